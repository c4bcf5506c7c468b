from functools import partial

import icepool
import pytest

from rules_core.games.d6.rules.martial_arts import TECHNIQUES
from tests.support.cases import exactly
from tests.support.d6 import Asked, chance, refusal, wild

fight = partial(Asked, "d6-martial-arts", base="3D", skill="6D", strength="4D", resistance="3D")
ROLL = wild(6)

# Typed from the book: the lowest total that works, and the dice of damage with Strength 4D.
ATTACKS = {
    "disarm": (13, None),
    "elbow-smash": (3, 5),
    "flip": (13, 3),
    "flying-kick": (19, 6),
    "foot-sweep": (13, None),
    "head-butt": (8, 5),
    "hold": (13, None),
    "instant-knockdown": (13, None),
    "instant-stun": (13, None),
    "instant-wound": (18, None),
    "multiple-strikes": (13, 3),
    "nerve-punch": (25, None),
    "shoulder-throw": (13, 3),
    "spinning-kick": (14, 5),
}


@pytest.mark.parametrize(
    ("base", "skill", "earned", "following"),
    [("3D+2", "3D+2", 0, "4D+2"), ("3D+2", "6D+1", 2, "6D+2"), ("3D", "4D+4", 2, "6D")],
)
def test_each_whole_die_earns_a_technique(base, skill, earned, following):
    asked = fight(base=base, skill=skill)
    assert asked["techniques_allowed"] == earned
    assert f"the next comes at {following}." in asked.report.verdict


def test_there_are_twenty_techniques_and_five_are_reactions():
    assert len(list(TECHNIQUES)) == 20
    assert [each.id for each in TECHNIQUES if each.reaction] == [
        "blindfighting",
        "flip",
        "head-butt",
        "power-block",
        "reversal",
    ]


@pytest.mark.parametrize("technique", ATTACKS)
def test_one_roll_must_reach_both_the_difficulty_and_the_parry(technique):
    least, damage = ATTACKS[technique]
    asked = fight(technique=technique, defence="normal", defence_skill="4D")
    works = chance(icepool.highest(wild(4), least) <= ROLL)
    assert asked["success"] == exactly(works)
    if damage:
        assert asked["wounds"] == exactly(works * chance(wild(damage) - wild(3) >= 4))


def test_a_full_parry_adds_and_a_melee_parry_gains_five():
    asked = fight(technique="disarm", defence="full", defence_skill="2D", reaction="melee-parry")
    assert asked["success"] == exactly(chance(wild(2, 13 + 5) <= ROLL))


@pytest.mark.parametrize(
    ("technique", "least"), [("blindfighting", 25), ("instant-stand", 13), ("silent-strike", 18)]
)
def test_some_techniques_face_no_parry(technique, least):
    asked = fight(technique=technique, defence="normal", defence_skill="9D")
    assert asked["success"] == exactly(chance(least <= ROLL))


def test_a_kick_that_only_equals_its_difficulty_leaves_you_off_balance():
    asked = fight(
        technique="spinning-kick", base="2D", skill="3D", defence="normal", defence_skill=16
    )
    assert asked["off_balance"] == exactly(chance(wild(3) <= 13))
    assert asked.rolled(4, 4, 5).verdict == "Spinning Kick fails, and you are off balance."
    assert asked.rolled(4, 5, 5).verdict == "Spinning Kick fails."


def test_nerve_punch_knocks_out_at_a_margin_of_fifteen():
    assert fight(technique="nerve-punch", skill="10D")["knockout"] == exactly(
        chance(wild(10) >= 40)
    )


def test_the_gamemasters_number_is_for_the_technique_in_use_alone():
    asked = fight(techniques="nerve-punch,flip", difficulty=21)
    assert [row[1] for row in asked.grid("The techniques").rows] == [21, 13]
    assert asked["knockout"] == exactly(chance(ROLL >= 36))
    assert refusal("d6-martial-arts", technique="reversal", difficulty=9)[0] == "difficulty"


def test_instant_wound_needs_no_damage_roll():
    assert fight(technique="instant-wound", armour="9D")["wounds"] == exactly(chance(ROLL >= 18))


def test_a_block_must_exceed_the_attack():
    weapon, power = (
        fight(technique=id, attack_skill="5D") for id in ("weapon-block", "power-block")
    )
    assert weapon["success"] == exactly(chance(wild(5) < ROLL))
    assert power["success"] == exactly(chance(icepool.highest(wild(5, 1), 13) <= ROLL))


@pytest.mark.parametrize(("strength", "dice"), [("4D", 6), ("7D", 7)])
def test_holds_use_the_higher_of_strength_and_martial_arts(strength, dice):
    reversal, hold = (
        fight(technique=id, strength=strength, resistance="5D", armour="2D")
        for id in ("reversal", "hold")
    )
    assert reversal["success"] == exactly(chance(wild(dice) >= wild(5)))
    assert hold["breaks_free"] == exactly(chance(wild(5) > wild(dice)))


@pytest.mark.parametrize(
    ("untrained", "technique", "works"),
    [
        ("specialised", "disarm", wild(6) >= 18),
        ("specialised", "nerve-punch", wild(6) >= 35),
        ("specialised", "weapon-block", wild(6) > wild(4, 5)),
        ("unspecialised", "disarm", wild(3) >= 25),
        ("unspecialised", "nerve-punch", wild(3) >= 40),
    ],
)
def test_untrained_use_is_one_or_two_bands_harder(untrained, technique, works):
    assert fight(technique=technique, untrained=untrained)["success"] == exactly(chance(works))


def test_your_own_techniques_come_first_and_are_no_harder():
    asked = fight(techniques="flip,disarm,flip", untrained="specialised")
    rows = [(row[0].text, row[1]) for row in asked.grid("Your techniques").rows]
    assert rows[:3] == [("Flip", 13), ("Disarm", 13), ("Elbow Smash", 8)]
    assert "may forbid Silent Strike" in asked.notes


def test_too_many_picks_bring_a_warning():
    assert "2 techniques, but have earned 1" in fight(skill="4D", techniques="flip,disarm").notes


def test_a_force_point_doubles_skill_and_strength_but_not_the_bonus():
    asked = fight(
        technique="flying-kick", base="2D", skill="3D", force_point="yes", actions=2, armour="4D"
    )
    assert asked["wounds"] == exactly(chance(wild(5) > 18) * chance(wild(10) - wild(7) >= 4))


@pytest.mark.parametrize("technique", ["power-block", "reversal", "nerve-punch", "instant-wound"])
def test_many_rolls_agree_with_the_figures(technique):
    fight(technique=technique, skill="8D", defence="normal", resistance="6D").assert_rolls_agree()


@pytest.mark.parametrize(
    ("inputs", "field"),
    [
        ({"base": "4D", "skill": "3D+2"}, "skill"),
        ({"base": 12}, "base"),
        ({"techniques": "flip", "technique": "disarm"}, "technique"),
        ({"techniques": "flip", "untrained": "unspecialised"}, "untrained"),
        ({"character_points": 1, "force_point": "yes"}, "character_points"),
    ],
)
def test_what_the_rules_forbid_is_refused(inputs, field):
    assert refusal("d6-martial-arts", **inputs)[0] == field
