"""From opening the search to its first results, and from each keystroke to the next."""

import gzip
from pathlib import Path
from statistics import median, quantiles

import yaml

from tests.benchmarks.measuring import against, new_page, print_table

QUERIES = yaml.safe_load((Path(__file__).parents[1] / "search/queries.yaml").read_text("utf-8"))
TWO_FRAMES_MS = 33

# The milliseconds to each list, laid out: first for opening, and then for each text.
TYPE = """async (texts) => {
  const list = document.querySelector("[data-search-results]");
  const box = document.querySelector(".search input");
  const timed = async (action) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    action();
    await new Promise((resolve) => {
      const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
      watcher.observe(list, { attributeFilter: ["aria-busy"] });
    });
    list.offsetHeight;
    return performance.now() - start;
  };
  const times = [await timed(() => document.querySelector(".header-button--search").click())];
  for (const value of texts) {
    times.push(await timed(() => Object.assign(box, { value }).dispatchEvent(new Event("input"))));
  }
  return times;
}"""


def run(browser, server):
    page = new_page(browser, server)
    page.goto("d6/coverage/")
    fetched = set()
    page.context.on("request", lambda request: fetched.add(request.url))
    queries = [*QUERIES["first"], *list(QUERIES["near"])[::4]]
    texts = [query[: end + 1] for query in queries for end in range(len(query))]
    # Time on the processor, unlike time on the clock, holds up on a busy machine.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    opening, *times = page.evaluate(TYPE, texts)
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    work = next(each["value"] for each in metrics if each["name"] == "TaskDuration") * 1000
    size = sum(len(gzip.compress(page.request.get(url).body())) for url in list(fetched))
    slow = quantiles(times, n=20, method="inclusive")[-1]
    rows = [
        ["Fetched on opening, gzipped", f"{size / 1000:.0f} kB", ""],
        ["From opening to ready", f"{opening:.0f} ms", ""],
        [f"A keystroke, median of {len(times)}", f"{median(times):.1f} ms", ""],
        [
            "A keystroke, 95th percentile",
            f"{slow:.1f} ms",
            against(TWO_FRAMES_MS, slow < TWO_FRAMES_MS),
        ],
        ["The page's processor time, mean a keystroke", f"{work / len(times):.1f} ms", ""],
    ]
    print_table("The search", ["What", "Ours", "Target"], rows)
    page.close()
