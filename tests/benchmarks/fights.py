"""From a tap in a D6 fight of ten to the next question, in Chromium."""

from dataclasses import replace
from statistics import median, quantiles

from rules_core.games.d6.panels.fight.document import D6_FIGHT
from rules_core.games.d6.rules.codes import Code
from tests.benchmarks.measuring import against, new_page, print_table
from tests.support.d6_fight import fight_of, hero, troopers
from tests.support.fight_driver import FightDriver
from tests.support.seeding import SEEDED_DICE

TAPS = 260
MEASURED = 60
TAP = """async (count) => {
  const panel = document.querySelector("[data-panel]"), times = [];
  while (times.length < count) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    panel.querySelector(".sheet .offer").click();
    while (panel.dataset.state === "loading") {
      await new Promise((resolve) => {
        const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
        watcher.observe(panel, { attributeFilter: ["data-state"] });
      });
    }
    if (panel.dataset.state !== "live") throw new Error("A tap was refused.");
    panel.offsetHeight;
    times.push(performance.now() - start);
  }
  return times;
}"""


def run(browser, server):
    """Nobody can be hurt, so the fight goes on until its log is full."""
    party = [hero(name, "blaster-pistol") for name in ("Ana", "Bo", "Cy", "Di")]
    people = [replace(who, strength=Code(30)) for who in (*party, *troopers(6))]
    page = new_page(browser, server)
    page.add_init_script(SEEDED_DICE)
    FightDriver(page, server, "d6", {D6_FIGHT: fight_of(*people, real=(), order=())})
    times = page.evaluate(TAP, TAPS)
    page.close()

    def row(what, some):
        slow = quantiles(some, n=20)[-1]
        return [what, f"{median(some):.0f}", f"{slow:.0f}", against(50, slow < 50)]

    rows = [row("From the start", times[:MEASURED]), row("With a full log", times[-MEASURED:])]
    headings = [f"{MEASURED} taps", "Median, ms", "95th percentile, ms", "Target"]
    print_table("A tap in a fight", headings, rows)
