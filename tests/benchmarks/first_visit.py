"""From navigation to the first live answer, beside stock Pyodide with icepool."""

import shutil
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from zipfile import ZIP_DEFLATED, ZipFile

import icepool

from build_scripts.engine import runtime
from build_scripts.server import SiteServer
from tests.benchmarks.measuring import against, new_context, print_table

RUNS = 9
SETTLE_SECONDS = 1
"""Before each measurement, so that it doesn't share the cores with the end of the last."""
QUESTION = """
from icepool import d6
float((3 @ d6 + d6.explode(depth=12) + 2).probability(">=", 15))
"""
STOCK_PAGE = """<!doctype html><body><script>
new Worker("stock_worker.js", { type: "module" }).onmessage = () => {
  Object.assign(document.body.dataset, { calculator: "d6-roll", state: "live" });
};</script>"""
NOTE_WHEN_LIVE = """window.liveAt = {};
new MutationObserver(() => {
  const live = document.querySelector("[data-calculator][data-state=live]");
  if (!live || liveAt[live.dataset.calculator]) return;
  liveAt[live.dataset.calculator] = performance.now();
  console.log(`${live.dataset.calculator} ${performance.now()}`);
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
MOVE = """(id) => {
  const start = performance.now();
  document.querySelector(`.menu a[href$="/${id}/"]`).click();
  return start;
}"""


def write_stock_site(folder):
    shutil.copytree(runtime.folder(), folder)
    shutil.copy(Path(__file__).with_name("stock_worker.js"), folder)
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "question.py").write_text(QUESTION)
    package = Path(icepool.__file__).parent
    with ZipFile(folder / "icepool.whl", "w", ZIP_DEFLATED) as wheel:
        for file in package.rglob("*.py"):
            wheel.write(file, file.relative_to(package.parent))


@contextmanager
def stock_server():
    with tempfile.TemporaryDirectory() as scratch:
        write_stock_site(Path(scratch) / "stock")
        with SiteServer(Path(scratch) / "stock") as server:
            yield server


def live_after(page, id, action):
    """The page's clock when it goes live, and the action's result. Polling would take a core."""
    time.sleep(SETTLE_SECONDS)
    with page.expect_console_message(lambda said: said.text.startswith(id)) as message:
        result = action()
    return float(message.value.text.split()[1]), result


def open_until_live(context, address):
    """A new page, and its milliseconds to an answer."""
    page = context.new_page()
    page.add_init_script(NOTE_WHEN_LIVE)
    return page, live_after(page, "d6-roll", partial(page.goto, address, wait_until="commit"))[0]


def visit(browser, server, address):
    """With nothing cached, and with the bytes that the server had sent by then."""
    before = server.bytes_sent
    return *open_until_live(new_context(browser, server), address), server.bytes_sent - before


def run(browser, server):
    ours, stock, moves = [], [], {id: [] for id in ("d6-damage", "narrative-pool", "rhand-action")}
    with stock_server() as peer:
        for _ in range(RUNS + 1):  # The first run only warms the servers' compression.
            page, *measured = visit(browser, peer, "")
            stock.append(measured)
            page.context.close()
            page, *measured = visit(browser, server, "calculators/d6-roll/")
            ours.append(measured)
            for id, times in moves.items():
                end, start = live_after(page, id, partial(page.evaluate, MOVE, id))
                times.append(end - start)
            assert sum("engine" in worker.url for worker in page.workers) == 1
            page.context.close()

    our_time, our_bytes = map(median, zip(*ours[1:], strict=True))
    stock_time, stock_bytes = map(median, zip(*stock[1:], strict=True))

    def row(what, own, beside, unit, target):
        ratio = own / beside
        cells = [f"{own:,.0f} {unit}", f"{beside:,.0f} {unit}", f"{ratio:.2f}"]
        return [what, *cells, against(target, ratio <= target)]

    rows = [
        row("Time, beside stock", our_time, stock_time, "ms", 0.4),
        row("Bytes, beside stock", our_bytes / 1000, stock_bytes / 1000, "kB", 0.74),
        *(
            row(f"Moving to `{id}`, beside our first visit", median(times[1:]), our_time, "ms", 0.1)
            for id, times in moves.items()
        ),
    ]
    print_table("The first answer", ["What", "Ours", "Beside", "Ratio", "Target"], rows)
