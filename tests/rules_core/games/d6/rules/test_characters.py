from dataclasses import replace

import pytest

from rules_core.games.d6.rules.cast import CHARACTERS
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import Code, DamageCode
from rules_core.games.d6.rules.equipment import ARMOUR, weapons_by_id
from rules_core.games.d6.rules.gear import Carried, Worn
from rules_core.games.d6.saved import D6_CHARACTERS, character_from_v1
from tests.support.samples import sample_of

ANN = Character(
    name="Ann",
    dexterity=Code(3),
    perception=Code(2, 1),
    strength=Code(2),
    technical=Code(4),
    skills={"blaster": Code(4), "blaster: heavy pistols": Code(6), "knife": Code(5)},
    armour=Worn(like="heavy-battle-armour"),
)


def test_the_catalogues_are_whole():
    assert (len(weapons_by_id()), len(ARMOUR.by_id), len(CHARACTERS.by_id)) == (58, 15, 67)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Blasters", ("4D", "skill", 2)),
        ("blaster (heavy pistols)", ("6D", "specialisation", 2)),
        ("blaster: carbine", ("4D", "skill", 2)),
        ("running", ("3D", "attribute", 2)),
        ("search", ("2D+1", "attribute", 2)),
        ("lifting", ("2D", "attribute", 0)),
        ("medicine", None),
        ("sense", None),
        ("streetwise", None),
    ],
)
def test_a_task_falls_back_on_the_skill_and_then_the_attribute(name, expected):
    found = ANN.ability(name)
    assert (found and (str(found.code), found.source, found.hindrance)) == expected


@pytest.mark.parametrize(
    ("carried", "code", "label"),
    [
        (Carried(like="heavy-blaster-pistol", name="Old Red"), "6D", "blaster: heavy pistols"),
        (Carried(like="blaster-pistol"), "4D", "blaster"),
        (Carried(like="bowcaster"), "3D", "Dexterity (no bowcaster skill)"),
        (Carried(like="knife"), "5D", "knife"),
        (Carried(name="Gun", damage=DamageCode(Code(4))), "4D", "blaster"),
    ],
)
def test_a_weapon_says_which_code_it_uses(carried, code, label):
    used = ANN.ability_with(carried.weapon)
    assert (str(used.code), used.label, used.hindrance) == (code, label, 2)


def test_a_changed_weapon_keeps_the_rest_of_its_like():
    axe = Carried(like="vibro-ax", damage=DamageCode.parse("STR+3D+1")).weapon
    assert (axe.band, replace(ANN, strength=Code(4)).damage_with(axe)) == ("moderate", Code(7))
    bomb = Carried(name="Bomb", damage=DamageCode.parse("6D/3D")).weapon
    assert (bomb.skill, bomb.rings, bomb.radii) == ("grenade", (Code(6), Code(3)), (2, 4))


def test_shields_and_armour_add_to_strength():
    assert CHARACTERS["droideka"].character.resistance_to("energy") == Code(3 + 1 + 3)


def test_a_reset_gives_back_what_was_spent_and_keeps_what_was_gained():
    full = replace(
        ANN, character_points=5, medpacs=1, weapons=(Carried(like="stun-grenade", count=3),)
    )
    worn = full.with_stock({"stun-grenade": 2}).with_stock(
        {"stun-grenade": 0, "character_points": 4, "medpacs": 2}
    )
    assert replace(worn, injury="wounded").reset() == replace(full, medpacs=2)


def test_a_version_1_character_opens_whole():
    thannik = sample_of(D6_CHARACTERS).members[0]
    assert list(thannik.arms) == ["blaster-pistol", "knife", "bowcaster"]
    assert (thannik.suit.name, thannik.perception) == ("Stormtrooper armour", None)
    used = [thannik.ability_with(each).code for each in (*thannik.arms.values(), None)]
    assert used == [Code(5), Code(3, 1), Code(6), Code(5)]


def test_a_migration_renames_specialisations_and_loses_none():
    skills = {"blaster (carbine)": "5D", "bows:long": "4D", "bows: long": "3D"}
    assert character_from_v1({"skills": skills})["skills"] == {
        "blaster: carbine": "5D",
        "bows:long": "4D",
        "bows: long": "3D",
    }
