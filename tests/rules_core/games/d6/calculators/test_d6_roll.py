from functools import partial

from tests.support.cases import exactly
from tests.support.d6 import Asked, refusal

roll = partial(Asked, "d6-roll")


def test_a_total_that_equals_the_difficulty_succeeds():
    assert [roll(dice=total, difficulty=15).report.verdict for total in (14, 15, 17)] == [
        "A total of 14 against difficulty 15 fails by 1.",
        "A total of 15 against difficulty 15 just succeeds.",
        "A total of 17 against difficulty 15 succeeds by 2.",
    ]


def test_a_point_spent_after_the_roll_explodes():
    # Eight short: a 6, and then 2 or more.
    assert roll(dice=7, difficulty=15, character_points=1)["success"] == exactly(5 / 36)


def test_more_than_two_points_bring_a_warning_and_more_than_five_are_refused():
    assert not roll(character_points=2).notes
    assert "specialisation" in roll(character_points=3).notes
    assert refusal("d6-roll", character_points=6)[0] == "character_points"


def test_a_band_shows_the_odds_across_it():
    asked = roll(dice="2D", difficulty="Easy", wild="off")
    across = {number: chance.value for number, chance in asked.grid("Each number that Easy").rows}
    assert across == exactly({6: 26 / 36, 7: 21 / 36, 8: 15 / 36, 9: 10 / 36, 10: 6 / 36})
    assert asked.report.rulings == ["d6/band-start"]


def test_a_roll_shows_which_dice_were_taken_away():
    outcome = roll(dice="3D+1", difficulty=5, wild="drop").rolled(1, 3, 5)
    assert outcome.verdict == "A total of 4 against difficulty 5 fails by 1."
    assert outcome.steps[0].shows.faces == [
        (1, "wild", True),
        (3, "plain", False),
        (5, "plain", True),
    ]


def test_a_rolled_total_succeeds_or_fails_at_each_number():
    grid = roll(dice=12, difficulty="Moderate").report.blocks[-1]
    assert [result for _, result in grid.rows] == ["Succeeds"] * 2 + ["Fails"] * 3
