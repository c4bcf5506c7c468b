"""A simulated encounter of three against six: in Chromium, and where its time goes."""

import cProfile
import os
import pstats
from statistics import median
from urllib.parse import urlencode

from rules_core import calculate
from tests.benchmarks.keystrokes import live_page
from tests.benchmarks.measuring import against, print_table, result_caches

# No two in a row share a fighter, so each starts with empty tables.
QUESTIONS = {
    "d6-encounter": [
        {"a": "arc-trooper*3", "b": "stormtrooper*6"},
        {"a": "smuggler,rebel-pilot*2", "b": "b1-battle-droid*6"},
        {"a": "clone-trooper*3", "b": "snowtrooper*6"},
    ],
    "snap-roll-encounter": [
        {"a": "x-wing*3", "b": "tie-fighter*6"},
        {"a": "a-wing*3", "b": "tie-interceptor*6"},
        {"a": "y-wing*3", "b": "z-95*6"},
    ],
}

# The milliseconds until the first estimate, the main answer, and all the rest.
MILESTONES = """async (query) => {
  const root = document.querySelector("[data-calculator]");
  const times = [];
  let start = 0;
  const watcher = new MutationObserver(() => {
    const text = root.querySelector(".answer").textContent;
    if (text) times[0] ??= performance.now() - start;
    if (text.includes("from 2,400 simulated")) times[1] ??= performance.now() - start;
  });
  const changes = { childList: true, characterData: true, subtree: true };
  watcher.observe(root.querySelector(".answer"), changes);
  times[2] = await timed(() => {
    start = performance.now();
    const link = Object.assign(document.createElement("a"), { href: `?${query}` });
    document.body.appendChild(link).click();
  });
  watcher.disconnect();
  return times;
}"""


def in_chromium(browser, server):
    rows = []
    for id, questions in QUESTIONS.items():
        page = live_page(browser, server, id)
        times = [page.evaluate(MILESTONES, urlencode(each)) for each in questions]
        first, main, whole = map(median, zip(*times, strict=True))
        met = against(300, first < 300), against(3000, main < 3000)
        rows.append([f"`{id}`", f"{first:.0f}", met[0], f"{main:,.0f}", met[1], f"{whole:,.0f}"])
        page.close()
    headings = ["Calculator", "First estimate, ms", "Target", "±2 points, ms", "Target", "All, ms"]
    print_table(f"Three against six, at a load of {os.getloadavg()[0]:.1f}", headings, rows)


def profile():
    for id, (question, *_) in QUESTIONS.items():
        calculate(id, question)
        for cache in result_caches():
            cache.cache_clear()
        profiler = cProfile.Profile()
        profiler.runcall(calculate, id, question)
        stats = pstats.Stats(profiler).get_stats_profile()
        slowest = sorted(stats.func_profiles.items(), key=lambda item: -item[1].tottime)[:8]
        rows = [
            [f"`{name}`", it.ncalls, f"{it.tottime / stats.total_tt:.0%}"] for name, it in slowest
        ]
        print_table(f"Where `{id}` spends its time", ["Function", "Calls", "Own time"], rows)
