"""Every block here is invented. The expected values are read off the text by hand."""

import pytest

from rules_core.errors import BadValueError
from rules_core.games.d6.rules.codes import Code, DamageCode
from rules_core.games.d6.rules.equipment import Ranges
from rules_core.games.d6.rules.gear import Carried, Worn
from rules_core.games.d6.stat_blocks.reader import read_blocks, read_characters
from tests.support.samples import SAMPLES

SAMPLE = (SAMPLES / "stat-blocks.txt").read_text("utf-8")


def codes(mapping):
    return {name: str(code) for name, code in mapping.items()}


def one(text):
    (block,) = read_blocks(text)
    return block


@pytest.mark.parametrize("gap", ["\n\n", "\n", "\r\n\r\n", "\n---\n"])
def test_several_blocks_read_as_each_does_alone(gap):
    texts = SAMPLE.strip().split("\n\n")
    blocks = read_blocks(gap.join(texts))
    assert [each.name for each in blocks] == [
        "Kessa Dray",
        "Dock Hand",
        "Marsh Lurker",
        "Tin Sparrow",
    ]
    assert blocks == list(map(one, texts))


def test_a_long_block():
    block = read_blocks(SAMPLE)[0]
    who = block.character
    assert " ".join(codes(who.attributes).values()) == "3D+2 2D 2D+1 3D 3D+1 2D"
    assert codes(who.skills) == {
        "blaster": "5D", "blaster: blaster carbine": "6D+1", "dodge": "5D+2",
        "streetwise": "4D", "search": "5D", "brawling": "4D",
    }  # fmt: skip
    assert (who.type, who.character_points, who.move, who.medpacs) == ("Bounty Hunter", 6, 10, 2)
    assert who.weapons == (
        Carried(like="blaster-carbine", damage=DamageCode(Code(5, 2)), ranges=Ranges(20, 60, 200)),
        Carried(like="stun-grenade", count=3),
    )
    assert who.armour == Worn(
        name="Hunter's plate", physical=Code(2), energy=Code(1, 1), dexterity_penalty=1
    )
    assert who.equipment == ("binders",)
    assert (block.unread, who.notes) == (["parry 4D"], "Not understood: parry 4D")


def test_a_short_block_fills_in_the_other_attributes():
    who = read_blocks(SAMPLE)[1].character
    assert " ".join(codes(who.attributes).values()) == "1D+2 1D+2 1D+2 1D+2 3D 1D+2"
    assert codes(who.skills) == {"brawling": "4D", "melee combat: club": "3D"}
    assert (who.weapons, who.equipment, who.move) == ((Carried(like="club"),), ("comlink",), 9)


def test_a_creatures_attacks_and_hide_are_among_its_abilities():
    who = read_blocks(SAMPLE)[2].character
    assert codes(who.attributes) == {"dexterity": "2D", "perception": "1D+1", "strength": "5D"}
    attacks = [(each.name, each.kind, str(who.damage_with(each))) for each in who.arms.values()]
    assert attacks == [("Tusks", "natural", "6D"), ("Tail", "unarmed", "5D+2")]
    assert (who.resistance_to("physical"), who.resistance_to("energy")) == (Code(6), Code(5, 2))


def test_a_craft():
    craft = read_blocks(SAMPLE)[3]
    assert (craft.scale, craft.space, craft.atmosphere, craft.move) == ("starfighter", 7, 350, None)
    assert (craft.manoeuvrability, craft.hull, craft.shields) == (Code(1, 2), Code(3, 1), None)
    assert (craft.crew, craft.skeleton_crew_penalty, craft.unread) == (2, 5, [])
    laser, ion = craft.weapons
    assert (laser.damage, laser.fire_control, len(laser.arcs)) == (Code(4), Code(2), 4)
    assert (laser.space_ranges, laser.ranges) == ((1, 3, 10, 20), (40, 300, 1000, 2000))
    assert (ion.count, ion.fire_linked, ion.ion, ion.scale) == (2, True, True, "speeder")
    assert (ion.arcs, ion.fire_control, ion.damage) == (("back",), None, Code(3, 2))


def test_a_craft_on_one_line():
    craft = one("Hay Wagon. Speeder, manoeuvrability OD, Move 15; 45 kmh, body strength 1D+2.")
    assert (craft.name, craft.scale, craft.move) == ("Hay Wagon", "speeder", 15)
    assert (craft.manoeuvrability, craft.hull) == (Code(0), Code(1, 2))


@pytest.mark.parametrize(
    ("text", "skills", "unread"),
    [
        ("blaster carbine 5D", {"blaster: carbine": "5D"}, []),
        ("blaster; carbine 5D; dodge 4D", {"blaster: carbine": "5D", "dodge": "4D"}, []),
        ("Blaster 4D, (s) carbine 5D", {"blaster": "4D", "blaster: carbine": "5D"}, []),
        (
            "Bows (S - Longbow 5D, and Crossbow 6D)",
            {"bows: longbow": "5D", "bows: crossbow": "6D"},
            [],
        ),
        ("Melee Combat (lightsaber) 5D", {"melee combat: lightsaber": "5D"}, []),
        (
            "brawling parry 4D, blaster repair 5D",
            {"brawling parry": "4D", "blaster repair": "5D"},
            [],
        ),
        (
            "vehicleblasters 4d6+1, Street Wise 3D*",
            {"vehicle blasters": "4D+1", "streetwise": "3D"},
            [],
        ),
        ("computer pro- gramming/\nrepair\n4D+0", {"computer programming/repair": "4D"}, []),
        ("sneak, 3D, hide ID, con 20+2", {"sneak": "3D", "hide": "1D", "con": "2D+2"}, []),
        ("dodge 5D (4D), running", {"dodge": "5D"}, []),
        ("Blaster\nBargain\nDodge 4D", {"dodge": "4D"}, []),
        (
            "missile weapons: 4D, alien species: 3D",
            {"missile weapons": "4D", "alien species": "3D"},
            [],
        ),
        ("(A) medicine 2D, Control: 1D", {"medicine": "2D", "control": "1D"}, []),
        ("Blaster Bargain Dodge 4D", {}, ["Blaster Bargain Dodge 4D"]),
        ("Hide/Sneak 4D, dodge 4D, dodge 5D", {"dodge": "4D"}, ["Hide/Sneak 4D", "dodge 5D"]),
        ("dodge 101D", {}, ["dodge 101D"]),
    ],
)
def test_skills(text, skills, unread):
    block = one(f"Dex\nterity 3D {text} STRENGHT 2D")
    assert (codes(block.character.skills), block.unread) == (skills, unread)


@pytest.mark.parametrize(
    "text",
    [
        "- DEX 3D — Blaster 4D\n- STR 2D",
        "DEX 3D (Blaster 4D), STR 2D",
        "**Dexterity (3D):** Blaster 4D\n**Strength (2D)**",
        "DEXTERITY ____ 3D Blaster ___ 4D STRENGTH ____ 2D Lifting ______",
        "Strength\n2D\n\nDexterity\n3D\n\nName\nDice\nBlaster\n4D",
        "Dexterity 3D (2D), blaster 4D, Strength 2D. Move 9. Fur (+1D to STR to resist damage",
    ],
)
def test_layouts(text):
    block = one(text)
    who = block.character
    assert (who.dexterity, who.strength, who.skills) == (Code(3), Code(2), {"blaster": Code(4)})
    assert block.unread == []


def test_what_stands_in_an_items_brackets_is_never_a_skill_or_an_attribute():
    who = one(
        "All stats are 2D. Move 10. Lightsaber (6D), grenade (5D), scope (+1D to search)"
    ).character
    assert (who.skills, who.equipment) == ({}, ("scope (+1D to search)",))
    assert [str(each.damage) for each in who.arms.values()] == ["6D", "5D/4D/3D/2D"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No stat block was found"),
        ("Dexterity 2D/4D Strength 1D/3D", "No stat block was found"),
        ("é" * 50_001, "The limit is 100 kB"),
        ("Ann\nDexterity 3D", "“Ann” has no Strength"),
        ("Sled\nHull: 2D", "“Sled” is a craft"),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(BadValueError, match=cause):
        read_characters(text)
