"""Reading stat blocks and another tool's ships: in Python, by the command and in the page."""

import json
import tempfile
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

from rules_core.games.d6.stat_blocks.reader import read_blocks
from rules_core.games.snap_roll.imports.reader import read as read_ships
from tests.benchmarks import playing
from tests.benchmarks.measuring import (
    COMMAND,
    milliseconds,
    print_table,
    process_milliseconds,
    result_caches,
)
from tests.support.samples import SAMPLES

PASTE = """async (root, [opener, text]) => {
  const tap = (selector) => timed(() => root.querySelector(selector).click(), root);
  await tap(`[data-event=${opener}]`);
  root.querySelector("[data-event=read] textarea").value = text;
  const taken = await tap("[data-event=read] [type=submit]");
  if (root.dataset.state !== "live") throw new Error(root.innerText);
  return taken;
}"""


class Importer(NamedTuple):
    read: Callable[[str], list]
    command: str
    panel: str
    opener: str
    """The event that opens its box."""


BLOCKS = Importer(read_blocks, "stat-block", "d6-characters", "paste")
SHIPS = Importer(read_ships, "ships", "snap-roll-ships", "import")


def _sample(name):
    return (SAMPLES / name).read_text("utf-8")


def _blocks(count):
    return "\n\n".join(islice(cycle(_sample("stat-blocks.txt").strip().split("\n\n")), count))


def _vehicles(count):
    models = islice(cycle(json.loads(_sample("adversaries-vehicles.json"))), count)
    return json.dumps([it | {"name": f"Ship {at}"} for at, it in enumerate(models, 1)], indent=2)


def _cases():
    return {
        "1 stat block": (BLOCKS, _blocks(1)),
        "48 stat blocks": (BLOCKS, _blocks(48)),
        "1 OggDude ship": (SHIPS, _sample("oggdude-freighter.xml")),
        "2 sw-adversaries ships": (SHIPS, _vehicles(2)),
        "200 sw-adversaries ships": (SHIPS, _vehicles(200)),
    }


def _by_command(importer, text):
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "input.txt"
        file.write_text(text, "utf-8")
        return median(process_milliseconds([COMMAND, importer.command, file]) for _ in range(5))


def _in_the_page(importer, text, browser, server):
    """The first reading of a visit, which also loads the reader, and then one of a new text."""
    root = playing.live(browser, server, "saved/", f'[data-panel="{importer.panel}"]')
    first = root.evaluate(PASTE, [importer.opener, text])
    root.evaluate("(root) => timed(() => root.querySelector('[data-event=close]').click(), root)")
    again = root.evaluate(PASTE, [importer.opener, f"{text}\n "])
    root.page.close()
    return first, again


def run(browser, server, only=""):
    def row(name, importer, text):
        times = (
            milliseconds(lambda: importer.read(text), result_caches, runs=5),
            _by_command(importer, text),
            *_in_the_page(importer, text, browser, server),
        )
        return [name, f"{len(text.encode()) / 1000:.1f}", *(f"{time:,.0f}" for time in times)]

    headings = ["Input", "kB", "Python, ms", "The command, ms", "The page, ms", "Again, ms"]
    rows = (row(name, *case) for name, case in _cases().items() if only in name)
    print_table("Importing", headings, rows)
