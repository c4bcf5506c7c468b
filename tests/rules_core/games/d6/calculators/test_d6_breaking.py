from functools import partial

import pytest

from tests.support.cases import exactly
from tests.support.d6 import Asked, chance, plain, refusal, wild

smash = partial(Asked, "d6-breaking")
RESULTS = ("none", "light", "heavy", "severe", "destroyed")


def grade(margin):
    return sum(margin >= lowest for lowest in (4, 9, 13, 16))


@pytest.mark.parametrize(
    ("thing", "dice"),
    [
        ("flimsy-door", 1),
        ("wooden-door", 2),
        ("metal-door", 3),
        ("reinforced-door", 4),
        ("blast-door", 6),
    ],
)
def test_damage_against_each_door(thing, dice):
    asked, grades = smash(damage="6D", object=thing), (wild(6) - wild(dice)).map(grade)
    assert [asked[f"result.{id}"] for id in RESULTS] == exactly(
        [chance(grades == index) for index in range(5)]
    )


@pytest.mark.parametrize(("scale", "added"), [("character", 2), ("speeder", 0)])
def test_a_charge_gains_dice_by_the_margin_of_setting_it(scale, added):
    def graded(margin):
        bonus = sum(margin >= lowest for lowest in (1, 6, 11, 16, 21, 31))
        return 0 if margin < 0 else (plain(3 + added + bonus) - plain(4)).map(grade)

    grades = (plain(8) - 13).map(graded)
    asked = smash(
        method="demolitions",
        cubes=3,
        skill="8D",
        barrier="steel",
        strength="4D",
        scale=scale,
        wild="off",
    )
    assert [asked[f"result.{id}"] for id in RESULTS] == exactly(
        [chance(grades == index) for index in range(5)]
    )


@pytest.mark.parametrize("dice", [4, 6])
def test_someone_behind_takes_what_gets_through(dice):
    def wounded(graded):
        left = dice - (dice, 4, 2, 1, 0)[graded]
        return left >= 1 and wild(left) - wild(2) >= 4

    expected = chance((wild(dice) - wild(1)).map(grade).map(wounded))
    asked = smash(damage=f"{dice}D", strength="1D", sheltered="2D")
    assert asked["sheltered_wounded"] == exactly(expected)


def test_a_badly_set_charge_rolls_no_damage():
    asked = smash(method="demolitions", skill="2D", barrier="hull")
    assert asked.rolled(5, 5).verdict == "The charge is badly set."


def test_inputs_that_would_be_ignored_are_refused():
    assert refusal("d6-breaking", cubes=2)[0] == "cubes"
    assert refusal("d6-breaking", damage=17, sheltered="3D")[0] == "damage"
