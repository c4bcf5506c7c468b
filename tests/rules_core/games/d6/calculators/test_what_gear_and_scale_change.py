"""What a reader was once told to apply for themselves."""

from dataclasses import replace

import pytest

from rules_core import calculate
from rules_core.forms.fills import every_fills
from rules_core.games.d6.rules.combat.attacks import FighterAttack, Setup
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.combat.rulings import Rulings
from rules_core.games.d6.stat_blocks.reader import read_characters
from tests.support.cases import exactly


def figures(id, **inputs):
    return calculate(id, inputs).figures


@pytest.mark.parametrize("id", ["d6-damage", "d6-attack"])
def test_a_slugthrower_loses_a_die_against_body_armour(id):
    def wounds(**inputs):
        return figures(id, **inputs)["result.wounded"]

    assert wounds(weapon="slugthrower-pistol", suit="blast-vest") == exactly(
        wounds(damage="2D", resistance="4D")
    )
    assert wounds(weapon="slugthrower-pistol", suit="Hide (+1D physical, +1 energy)") == exactly(
        wounds(damage="3D", resistance="4D")
    )
    assert wounds(weapon="slugthrower-pistol") == exactly(wounds(damage="3D"))


@pytest.mark.parametrize(
    ("suit", "location", "resistance"),
    [
        ("blast-vest", "head", "3D"),
        ("blast-vest", "heart", "3D+1"),
        ("blast-helmet", "head", "3D+1"),
        ("blast-helmet", "torso", "3D+1"),
        ("blast-helmet", "leg", "3D"),
        ("stormtrooper", "hand", "4D"),
    ],
)
def test_a_suit_protects_only_what_it_covers_from_an_aimed_shot(suit, location, resistance):
    assert figures("d6-attack", suit=suit, location=location) == exactly(
        figures("d6-attack", resistance=resistance, location=location)
    )


@pytest.mark.parametrize(("location", "dice"), [("torso", ("2D", "4D")), ("head", ("3D", "3D"))])
def test_so_it_is_in_a_fight(location, dice):
    block = (
        "Ann\nDEXTERITY 3D\nKNOWLEDGE 2D\nSTRENGTH 3D\nEquipment: Slugthrower pistol, blast vest"
    )
    who = Fighter.of(*read_characters(block))
    attack = FighterAttack.of(who, who.weapon, who, Setup(location=location))
    rolls = attack.damage_roll(who), attack.on_a_hit(Rulings(), 0).resisted_by(who)
    assert tuple(str(roll.dice) for roll in rolls) == dice


def test_damage_counts_scale():
    assert figures("d6-damage", attacker_scale="speeder") == figures("d6-damage", damage="7D")
    assert figures("d6-damage", target_scale="walker") == figures("d6-damage", resistance="7D")


def test_a_ram_counts_scale():
    ram = {"ram": "yes", "skill": "40", "speed": "high", "craft": "x-wing"}
    assert "takes 6D damage, and you take 3D." in calculate("d6-movement", ram).verdict
    assert calculate("d6-movement", ram | {"target_scale": "speeder"}).verdict.endswith(
        "takes 10D damage, and you take 3D. For your scale, you resist with 4D more."
    )


def test_a_saved_character_brings_their_scale_and_their_wounds():
    def given(id, part, who):
        return next(it.values for it in every_fills("d6")[0].parts[id](who, {}) if it.id == part)

    (who,) = read_characters("Ann\nDEXTERITY 3D\nSTRENGTH 3D\nMartial arts 5D")
    giant = replace(who, scale="speeder", injury="wounded")
    assert figures("d6-damage", **given("d6-damage", "target", replace(who, scale="speeder"))) == (
        figures("d6-damage", resistance="5D")
    )
    assert given("d6-damage", "attacker:unarmed", giant)["attacker_scale"] == "speeder"
    assert given("d6-martial-arts", "attacker", giant)["penalty"] == "1"
