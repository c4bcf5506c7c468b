"""Characters in the calculators for grenades, healing and initiative, and as Jedi."""

from dataclasses import replace

import pytest

from rules_core.forms import catalogue
from rules_core.forms.fills import every_fills
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.gear import Carried, Worn

SKILLS = {"lightsaber": "4D", "control": "5D", "sense": "4D+2", "grenade": "5D", "sneak": "6D"}
ANA = Character(
    name="Ana",
    dexterity=Code(3),
    perception=Code(3, 1),
    strength=Code(2, 2),
    technical=Code(4),
    skills={name: Code.parse(code) for name, code in SKILLS.items()},
    weapons=(Carried(like="lightsaber"), Carried(like="thermal-detonator")),
)
HURT = replace(ANA, injury="wounded", armour=Worn(like="stormtrooper"))


def filled(id, who, label, **inputs):
    (fill,) = (each for each in every_fills("d6")[0].parts[id](who, inputs) if each.label == label)
    return catalogue.find(id)(inputs | dict(fill.values))


@pytest.mark.parametrize(
    ("id", "who", "label", "fact", "dice"),
    [
        ("d6-attack", ANA, "Strikes with the power up", "attack_dice", "6D+2"),
        ("d6-attack", HURT, "Strikes with the power up", "attack_dice", "4D+2"),
        ("d6-attack", HURT, "Strikes with the power up", "damage_dice", "7D"),
        ("d6-attack", ANA, "Aims a parried bolt", "attack_dice", "2D"),
        ("d6-attack", ANA, "Target, with the power up", "defence_dice", "6D+2"),
        ("d6-reaction", HURT, "Parries with the power up", "normal_dice", "4D+2"),
        ("d6-healing", HURT, "Healer", "dice", "3D"),
        ("d6-healing", HURT, "Treats themselves", "dice", "2D"),
    ],
)
def test_wounds_and_armour_come_off_once(id, who, label, fact, dice):
    assert filled(id, who, label).facts()[fact] == dice


def test_the_next_attacker_does_not_inherit_the_power():
    assert filled("d6-attack", ANA, "Attacker: bare hands", power="up").power == "off"


def test_a_thrower_brings_their_grenade():
    throw = filled("d6-grenade", HURT, "Thrower: Thermal detonator", radii="1/2/3/4")
    assert (throw.throwing.dice, throw.radii) == (Code(3), (2, 8, 12, 20))
    assert filled("d6-grenade", HURT, "Target, dodging").dodge == Code(1)


def test_a_wounded_side_rolls_less_for_initiative():
    assert filled("d6-initiative", HURT, "Their side").sides[1].dice == Code(2, 1)


def test_ambushers_join_one_by_one():
    first = filled("d6-initiative", ANA, "Join the ambushers", question="ambush")
    both = filled("d6-initiative", HURT, "Join the ambushers", **first.texts)
    assert both.texts["ambushers"] == "6D,5D"
