from functools import partial

import pytest

from tests.support.cases import exactly
from tests.support.d6 import EXPLODING, RESULTS, Asked, on_chart, wild

hit = partial(Asked, "d6-damage")


def assert_results(asked, margins):
    expected = margins.map(on_chart)
    assert [asked[f"result.{id}"] for id in RESULTS] == exactly(
        [float(expected.probability(id)) for id in RESULTS]
    )


@pytest.mark.parametrize(
    ("inputs", "rolled"),
    [
        ({"damage": "STR", "strength": "3D+1"}, (3, 1)),
        ({"damage": "STR+1D+2", "strength": "3D+2"}, (4, 4)),
        ({"weapon": "knife", "strength": "4D+2"}, (5, 2)),
        ({"weapon": "knife", "strength": "5D+1"}, (6, 0)),
        ({"weapon": "vibro-ax", "strength": "6D"}, (7, 0)),
        ({"weapon": "club", "strength": "7D"}, (8, 0)),
        ({"weapon": "lightsaber", "strength": "7D"}, (5, 0)),
        ({"damage": "8D", "maximum": "6D"}, (8, 0)),
    ],
)
def test_strength_is_added_up_to_the_maximum(inputs, rolled):
    assert_results(hit(resistance=10, **inputs), wild(*rolled) - 10)


def test_pips_count_against_a_maximum_by_a_ruling():
    asked = hit(damage="STR+2D+2", strength="3D+2", maximum="6D")
    assert asked.report.verdict.startswith("6D damage")
    assert "d6/maximum-with-pips" in asked.report.rulings


@pytest.mark.parametrize(
    ("inputs", "resists"),
    [
        ({"weapon": "blaster-pistol", "suit": "stormtrooper"}, (3, 0)),
        ({"weapon": "lightsaber", "suit": "stormtrooper"}, (3, 0)),
        ({"weapon": "club", "suit": "stormtrooper"}, (4, 0)),
        ({"weapon": "bowcaster", "suit": "stormtrooper", "armour": "+2"}, (4, 2)),
    ],
)
def test_armour_adds_its_dice_for_the_kind_of_damage(inputs, resists):
    assert_results(hit(damage=20, resistance="2D", **inputs), 20 - wild(*resists))


def test_a_rolled_resistance_includes_its_armour():
    verdict = hit(damage=17, resistance=9, suit="stormtrooper").report.verdict
    assert verdict == "17 damage against 9: the target is wounded."


def test_points_spent_on_resisting_add_exploding_dice():
    assert_results(hit(damage=20, resistance=9, resistance_points=2), 11 - 2 @ EXPLODING)


def test_a_settled_roll_says_what_the_injuries_come_to():
    verdict = hit(damage=15, resistance=10, state="wounded_twice").report.verdict
    assert verdict == (
        "15 damage against 10 adds to an earlier injury. The target is now incapacitated."
    )


def test_an_unlisted_pair_of_injuries_brings_the_ruling():
    wound = {"damage": 15, "resistance": 10}
    assert hit(state="mortally_wounded", **wound).report.rulings == ["d6/worse-stands"]
    assert hit(state="wounded", **wound).report.rulings == []


def test_as_many_stuns_as_strength_dice_knock_out():
    asked = hit(damage=8, resistance="2D", state="stunned", stun="yes", wild="off")
    assert "58.3%" in asked.report.verdict  # 2D is 7 or less 21 times in 36.
    assert asked.rolled(3, 3).verdict.endswith("stun too many, and leaves the target unconscious.")


def test_stun_turns_a_kill_into_unconsciousness():
    outcome = hit(damage="2D", resistance="1D", stun="yes").rolled(6, 6, 2, 5, 1)
    assert outcome.verdict == "19 damage against 1 leaves the target unconscious."


def test_only_a_real_roll_is_looked_up_on_the_chart():
    settled = [step.text for step in hit(damage=17, resistance=9).report.working]
    assert "The damage wins by 8, which on the chart is wounded." in settled
    assert not any("average" in step.text for step in hit().report.working)


def test_a_point_spent_to_resist_is_the_targets():
    # The damage is 8 ahead, so it still wounds if the point's die shows 4 or less.
    assert hit(damage=17, resistance=9, resistance_points=1).report.verdict == (
        "If the target spends 1 Character Point, the hit causes a wound or worse 66.7% of the time."
    )
