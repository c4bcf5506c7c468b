"""From an edit to the new answer, in Chromium."""

from statistics import quantiles
from urllib.parse import urlencode

from rules_core.encounters.calculator import EncounterCalculator
from rules_core.forms import catalogue
from tests.benchmarks.measuring import against, new_page, print_table
from tests.support.largest import LARGEST
from tests.support.pages import Widget

INSTRUMENTS = """
window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" });

// The milliseconds from an action to its answer, laid out; or null if it is refused.
window.timed = async (action) => {
  const root = document.querySelector("[data-calculator]");
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  action();
  while (root.dataset.state === "loading") {
    await new Promise((resolve) => {
      const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
      watcher.observe(root, { attributeFilter: ["data-state"] });
    });
  }
  root.offsetHeight;
  return root.dataset.state === "live" ? performance.now() - start : null;
};"""

# Each preset, then its first numbers one step up and back, and its first lists one on and back.
EDIT_THE_PRESETS = """async () => {
  const times = [];
  const visible = (selector) =>
    [...document.querySelectorAll(`.calculator ${selector}`)].filter((it) => it.checkVisibility());
  for (const preset of document.querySelectorAll("[data-preset], [data-action=reset]")) {
    times.push(await timed(() => preset.click()));
    for (const box of visible(".stepper input").slice(0, 6)) {
      for (const key of ["ArrowUp", "ArrowDown"]) {
        const press = new KeyboardEvent("keydown", { key, bubbles: true });
        times.push(await timed(() => box.dispatchEvent(press)));
      }
    }
    for (const list of visible(".field select").slice(0, 2)) {
      for (const index of [(list.selectedIndex + 1) % list.length, list.selectedIndex]) {
        list.selectedIndex = index;
        times.push(await timed(() => list.dispatchEvent(new Event("input", { bubbles: true }))));
      }
    }
  }
  return times.filter((time) => time !== null);
}"""

OPEN_QUERY = """(query) => timed(() => {
  const link = Object.assign(document.createElement("a"), { href: `?${query}` });
  document.body.appendChild(link).click();
})"""


def live_page(browser, server, id):
    page = new_page(browser, server)
    page.add_init_script(INSTRUMENTS)
    Widget.open(page, id).reaches("live")
    page.evaluate("longTasks.length = 0")
    return page


def longest_task(page):
    longest = page.evaluate("Math.max(0, ...longTasks)")
    return f"{longest:.0f} ms" if longest else "none"


def run(browser, server):
    rows = []
    exact = (each for each in catalogue.everything() if not issubclass(each, EncounterCalculator))
    for id in (calculator.about.id for calculator in exact):
        page = live_page(browser, server, id)
        times = []
        while len(times) < 60:
            times += page.evaluate(EDIT_THE_PRESETS)
        slow = quantiles(times, n=20, method="inclusive")[-1]
        target = 250 if id == "dogfight" else 33
        met = against(target, slow < target)
        rows.append([f"`{id}`", len(times), f"{slow:.0f}", met, longest_task(page)])
        page.close()
    headings = ["Calculator", "Edits", "95th percentile, ms", "Target", "Task over 50 ms"]
    print_table("From an edit to the answer", headings, rows)


def slowest(browser, server):
    rows = []
    for id, questions in LARGEST.items():
        page = live_page(browser, server, id)
        longest = max(page.evaluate(OPEN_QUERY, urlencode(each) or "q") for each in questions)
        rows.append([f"`{id}`", f"{longest:,.0f}", longest_task(page)])
        page.close()
    print_table("The largest legal questions", ["Calculator", "ms", "Task over 50 ms"], rows)
