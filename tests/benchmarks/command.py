"""`base-odds calc` as a whole process, beside a script that asks icepool the same."""

import sys
from statistics import median

from tests.benchmarks.measuring import COMMAND, against, print_table, process_milliseconds

RUNS = 21
THEIRS = """import icepool
print(float(({dice} @ icepool.d6 + icepool.d6.explode(depth=15)).probability(">=", {needed})))"""


def run():
    rows = []
    for dice, needed in [(4, 15), (20, 70)]:
        commands = (
            [COMMAND, "calc", "d6-roll", f"dice={dice}D", f"difficulty={needed}"],
            [sys.executable, "-c", THEIRS.format(dice=dice - 1, needed=needed)],
        )
        runs = [list(map(process_milliseconds, commands)) for _ in range(RUNS)]
        ours, theirs = map(median, zip(*runs, strict=True))
        cells = f"{ours:.0f}", f"{theirs:.0f}", f"{ours / theirs:.1f}", against("1", ours <= theirs)
        rows.append([f"{dice}D against {needed}", *cells])
    print_table("The command", ["Question", "Ours, ms", "icepool, ms", "Ratio", "Target"], rows)
