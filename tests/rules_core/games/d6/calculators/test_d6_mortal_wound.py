from functools import partial

from tests.support.d6 import Asked

dying = partial(Asked, "d6-mortal-wound")


def test_a_roll_equal_to_the_round_survives_and_a_six_does_not_explode():
    asked = dying(survived=6, rounds=3)
    assert asked.rolled(6, 1, 6, 1).verdict == "You die at the end of round 8."


def test_first_aid_comes_after_the_last_death_roll():
    asked = dying(rounds=1, first_aid="3D")
    assert asked.rolled(1, 1, 4, 4, 5).verdict == "You are stabilised."
    assert asked.rolled(1, 1, 4, 4, 4).verdict == "You are alive, but the first aid fails."


def test_the_table_goes_on_from_the_rounds_survived():
    rows = dying(survived=11).grid("Round by round").rows
    assert [(number, str(alive)) for number, _, alive in rows] == [(12, "2.8%"), (13, "0%")]
