from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from rules_core.games.snap_roll.calculators.dogfight.calculator import DogfightCalculator
from rules_core.games.snap_roll.rules.duel.model import Duel, Flyer, Side
from rules_core.games.snap_roll.rules.duel.solver import ROUNDS_CHARTED, solve
from rules_core.games.snap_roll.rules.gunnery import Strike
from rules_core.games.snap_roll.rules.vehicles import VEHICLES, Mount
from rules_core.pausable import Job
from tests.support.cases import exactly
from tests.support.snap_roll import Craft, PlainDuel

GUNS = {"auto-blaster": 3, "light-blaster": 4, "medium-laser": 6}


def invented(random, *, minions):
    """One small side, as we describe it and as the plain solver does."""
    gun = random.choice(list(GUNS))
    plain = Craft(
        hull=random.randint(1, 3 if minions else 7),
        armour=random.randint(1, 4),
        damage=GUNS[gun],
        linked=random.randint(0, 3),
        against="pp",
        agility=random.randint(2, 4),
        gunnery=random.randint(0, 3),
        minions=minions,
    )
    if not minions:
        plain = replace(
            plain,
            cut=random.randint(1, 5),
            rolls=random.randint(1, 3),
            policy=random.choice(["never", "always", "last-resort", "best", "best"]),
            attacks=random.randint(1, 3),
        )
    vehicle = replace(
        VEHICLES["tie-fighter"],
        hull_threshold=plain.hull,
        armour=plain.armour,
        handling=0,
        mounts=(Mount(weapon=gun, linked=plain.linked),),
    )
    flyer = Flyer(
        vehicle,
        vehicle.main_gun,
        plain.agility,
        plain.gunnery,
        piloting=plain.cut,
        policy=plain.policy,
        strain=12,
        strain_threshold=3 * plain.rolls + random.randint(0, 2),
        minions=minions,
        attacks=plain.attacks,
        evasive=False,
        protection="none",
    )
    return flyer, plain


@pytest.mark.parametrize("seed", range(60))
def test_the_solver_agrees_with_following_every_state_forwards(seed):
    random = Random(seed)
    sides = (invented(random, minions=random.choice([0, 0, 0, 1, 3, 7])) for _ in range(2))
    flyers, plain = zip(*sides, strict=True)
    reading = random.choice(["each", "one", "all"])
    solution = Job(solve(Duel.between(*flyers, reading), ROUNDS_CHARTED)).result()
    ended = PlainDuel(*plain, reading).endings()

    wins = [sum(chance for (who, _), chance in ended.items() if who == side) for side in (0, 1)]
    assert [chance.value for chance in solution.wins] == exactly(wins)
    assert solution.mean_rounds == exactly(sum(at * chance for (_, at), chance in ended.items()))
    lengths = [ended[0, at] + ended[1, at] for at in range(1, ROUNDS_CHARTED + 1)]
    assert solution.ends_in == pytest.approx(lengths, abs=1e-5)


@pytest.mark.parametrize("chance", [0.5, 1e-4, 1e-13])
def test_a_rare_hit_loses_no_precision(chance):
    """Each needs one hit, so the fight is a geometric series."""
    side = Side(1, (((Strike(2, 1), chance),),), attacks=1, cut=0, rolls=0, policy="never")
    solution = Job(solve(Duel((side, side), "each"))).result()
    assert solution.wins[0].value == exactly(1 / (2 - chance))
    assert solution.mean_rounds == pytest.approx(1 / (chance * (2 - chance)), rel=1e-12)


def test_the_best_play_can_beat_both_simple_policies():
    inputs = {"a": "a-wing", "b": "tie-interceptor", "a_piloting": "2", "b_piloting": "2"}

    def wins(policy):
        return DogfightCalculator(inputs | {"b_policy": policy}).figures()["b_wins"].value

    assert wins("best") > max(wins("always"), wins("last-resort"), wins("never")) + 0.005


def test_with_nothing_to_gain_the_best_play_still_rolls():
    def rounds(policy):
        return DogfightCalculator({"a": "t-16", "a_policy": policy}).figures()["mean_rounds"]

    assert rounds("best") == exactly(rounds("always"))
    assert rounds("best") > rounds("never")


def test_a_large_fight_pauses_often_and_its_progress_only_rises():
    question = DogfightCalculator(
        {"a": "yt-2400", "a_policy": "best", "b": "at-st", "b_minions": "5"}
    )
    progress = list(question.prepare())
    assert len(set(progress)) > 50
    assert all(0 <= before <= after <= 1 for before, after in pairwise(progress))
