"""`calculate(...).figures` beside icepool, each question asked once in a new process."""

import json
import subprocess
import sys
from statistics import geometric_mean, median

from tests.benchmarks.measuring import AS_INSTALLED, against, print_table
from tests.support import peer
from tests.support.cases import exactly

PROCESSES = 5


def questions():
    """Each question's name, calculator and inputs, and then the peer's function and arguments."""
    for dice, difficulty in [(4, 15), (20, 70)]:
        for wild in ("add", "drop", "off"):
            inputs = {"dice": f"{dice}D", "difficulty": str(difficulty), "wild": wild}
            theirs = peer.roll_figures, dice, wild, difficulty
            yield f"{dice}D, `wild={wild}`", "d6-roll", inputs, theirs
    for damage, resistance in [(5, 3), (12, 8)]:
        inputs = {"damage": f"{damage}D", "resistance": f"{resistance}D"}
        theirs = peer.damage_figures, damage, resistance
        yield f"{damage}D damage against {resistance}D", "d6-damage", inputs, theirs
    for difficulties in ([6, 8, 17], [8, 8, 8, 13, 13, 18]):
        inputs = {"skill": "5D", "attacks": ",".join(f"4D@{each}" for each in difficulties)}
        theirs = peer.dodge_figures, 5, 4, difficulties
        yield f"A dodge against {len(difficulties)}", "d6-reaction", inputs, theirs
    for pool in ("yggbrpkk", "yyygggbbrrpppkk"):
        theirs = peer.pool_figures, pool
        yield f"{len(pool)} narrative dice", "narrative-pool", {"pool": pool}, theirs

    # Of each of the rest, its default question and one that asks more of it.
    yield "A grenade at short range", "d6-grenade", {}, (peer.grenade_figures, 4, 8, 1, 3)
    inputs = {"skill": "5D", "range": "long", "difficulty": "18", "resistance": "4D"}
    yield "A grenade at long range", "d6-grenade", inputs, (peer.grenade_figures, 5, 18, 3, 4)

    yield "A medpac", "d6-healing", {}, (peer.medpac_figures, 3, 8)
    inputs = {"method": "rest", "state": "incapacitated"}
    yield "Resting to the end", "d6-healing", inputs, (peer.rest_figures, 3, "incapacitated")

    yield "A shot at a craft", "d6-craft-attack", {}, (peer.craft_figures, 4, 13, 0, 5, 4)
    inputs = {"skill": "7D", "defence": "normal", "defence_skill": "6D"}
    inputs |= {"damage": "7D", "hull": "5D"}
    theirs = peer.craft_figures, 7, 13, 6, 7, 5
    yield "A shot at a craft that dodges", "d6-craft-attack", inputs, theirs

    yield "A move at high speed", "d6-movement", {}, (peer.movement_figures, 4, 13, 3)
    inputs = {"skill": "7D", "terrain": "very-difficult"}
    yield "A move that may crash", "d6-movement", inputs, (peer.movement_figures, 7, 35, 3)

    yield "Initiative", "d6-initiative", {}, (peer.initiative_figures, (3, 2), (3, 0))
    theirs = peer.ambush_figures, [5, 4, 4], [2, 2, 2, 2]
    yield "An ambush, three on four", "d6-initiative", {"question": "ambush"}, theirs


def asked_once(side, subject, question):
    command = [sys.executable, "-m", "tests.benchmarks.asked_once"]
    command += [side, subject, json.dumps(question)]
    return json.loads(subprocess.check_output(command, env=AS_INSTALLED))


def compared(id, inputs, function, *arguments):
    """Ours and icepool's milliseconds to answer, and then to load. They take turns."""
    runs = []
    for _ in range(PROCESSES):
        ours = asked_once("ours", id, inputs)
        theirs = asked_once("icepool", function.__name__, arguments)
        expected = theirs["figures"]
        assert {name: ours["figures"][name] for name in expected} == exactly(expected), inputs
        runs.append([side[part] for part in ("answering", "loading") for side in (ours, theirs)])
    return [median(seconds) * 1000 for seconds in zip(*runs, strict=True)]


def run():
    rows, ratios, loading = [], [], []
    for name, id, inputs, asking_the_peer in questions():
        ours, theirs, *loads = compared(id, inputs, *asking_the_peer)
        ratios.append(theirs / ours)
        loading.append(loads)
        rows.append([name, f"{ours:.3f}", f"{theirs:.2f}", f"{ratios[-1]:.1f}"])
    mean = geometric_mean(ratios)
    rows.append(["**Geometric mean**", "", "", f"**{mean:.1f}** ({against('25', mean >= 25)})"])
    rows.append(["**Least**", "", "", f"**{min(ratios):.1f}**"])
    ours, theirs = map(median, zip(*loading, strict=True))
    rows.append(
        ["Loading, not counted above", f"{ours:.0f}", f"{theirs:.0f}", f"{theirs / ours:.1f}"]
    )
    print_table("Solving", ["Question", "Ours, ms", "icepool, ms", "Times faster"], rows)
