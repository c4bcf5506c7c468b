"""`calculate(...).figures` beside icepool."""

from functools import partial
from statistics import geometric_mean

from rules_core import calculate
from tests.benchmarks.measuring import against, caches_of, milliseconds, print_table, result_caches
from tests.support import peer
from tests.support.cases import exactly


def questions():
    for dice, difficulty in [(4, 15), (20, 70)]:
        for wild in ("add", "drop", "off"):
            inputs = {"dice": f"{dice}D", "difficulty": str(difficulty), "wild": wild}
            theirs = partial(peer.roll_figures, dice, wild, difficulty)
            yield f"{dice}D, `wild={wild}`", "d6-roll", inputs, theirs
    for damage, resistance in [(5, 3), (12, 8)]:
        inputs = {"damage": f"{damage}D", "resistance": f"{resistance}D"}
        theirs = partial(peer.damage_figures, damage, resistance)
        yield f"{damage}D damage against {resistance}D", "d6-damage", inputs, theirs
    for difficulties in ([6, 8, 17], [8, 8, 8, 13, 13, 18]):
        inputs = {"skill": "5D", "attacks": ",".join(f"4D@{each}" for each in difficulties)}
        theirs = partial(peer.dodge_figures, 5, 4, difficulties)
        yield f"A dodge against {len(difficulties)}", "d6-reaction", inputs, theirs
    for pool in ("yggbrpkk", "yyygggbbrrpppkk"):
        theirs = partial(peer.pool_figures, pool)
        yield f"{len(pool)} narrative dice", "narrative-pool", {"pool": pool}, theirs


def run():
    rows, ratios = [], []
    for name, id, inputs, theirs in questions():
        expected = {figure: float(value) for figure, value in theirs().items()}
        figures = calculate(id, inputs).figures
        assert {figure: figures[figure] for figure in expected} == exactly(expected), name
        our_time = milliseconds(partial(calculate, id, inputs), result_caches)
        their_time = milliseconds(theirs, partial(caches_of, "icepool"))
        ratios.append(their_time / our_time)
        rows.append([name, f"{our_time:.3f}", f"{their_time:.2f}", f"{ratios[-1]:.1f}"])
    mean, least = geometric_mean(ratios), min(ratios)
    rows.append(["**Geometric mean**", "", "", f"**{mean:.1f}** ({against('50', mean >= 50)})"])
    rows.append(["**Least**", "", "", f"**{least:.1f}** ({against('5', least >= 5)})"])
    print_table("Solving", ["Question", "Ours, ms", "icepool, ms", "Times faster"], rows)
