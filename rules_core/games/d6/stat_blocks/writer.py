"""Writes a character as a classic stat block."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from rules_core.errors import BadValueError
from rules_core.games.d6.rules.characters import HEALTHY, Character
from rules_core.games.d6.rules.codes import short_form
from rules_core.games.d6.rules.equipment import CHARACTER_SCALE
from rules_core.games.d6.rules.force.powers import POWERS
from rules_core.games.d6.rules.injuries import INJURIES
from rules_core.games.d6.rules.martial_arts import TECHNIQUES
from rules_core.games.d6.rules.other_harm import ARMOUR_DAMAGE
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.rules.skills import listed_skill
from rules_core.games.d6.stat_blocks.figures import verbatim
from rules_core.games.d6.stat_blocks.gear_text import gear_text, plus, verbatim_gear
from rules_core.games.d6.stat_blocks.reader import read_characters
from rules_core.storage.codec import defaults_of
from rules_core.tables import Table

_FREE_TEXT = ("notes", "equipment", "name", "skills")
"""What a reader may have typed, with the likeliest to be misread first."""
_NOT_WRITTEN = (
    "record_id",
    "mine",
    "in_hand",
    "raised",
    "days_trained",
    "power_pips",
    "own_powers",
    "powers_up",
    "refuses_dark_side",
    "turned",
    "rounds_dying",
    "stabilised",
    "medpacs_today",
    "medpacs_barred",
    "this_round",
)
"""What only this site keeps track of. It passes between phones with the record."""
_WORTH_TRYING_PLAIN = 5000
"""Characters of free text. With more, reading the block back would hold up the page."""


class BlockLine(NamedTuple):
    label: str
    text: str


def stat_block(who: Character) -> str:
    """It reads back unchanged, among others too. Text that would be misread is `verbatim`."""
    unwritten: dict[str, Any] = {key: defaults_of(Character)[key] for key in _NOT_WRITTEN}
    who = replace(who, **unwritten)
    long = len(who.notes) + sum(map(len, who.equipment)) > _WORTH_TRYING_PLAIN
    for count in range(len(_FREE_TEXT) if long else 0, len(_FREE_TEXT) + 1):
        text = _written(who, _FREE_TEXT[:count])
        with suppress(BadValueError):
            if long or read_characters(f"{text}\n\n{text}") == [who, who]:
                break
    return text


def verbatim_block(who: Character) -> str:
    """A block that only the site reads. Nothing in it can be misread, so it isn't read back."""
    return _written(who, (*_FREE_TEXT, "gear"))


def _written(who: Character, marked: Collection[str]) -> str:
    lines = (f"{label} {text}".rstrip() for label, text in block_lines(who, marked))
    return "\n".join([verbatim(who.name) if "name" in marked else who.name, *lines])


def _row_name(table: Table[Any], id: str) -> str:
    return table[id].name if id in table.by_id else verbatim(id)


def block_lines(
    who: Character, marked: Collection[str] = (), leaving_out: Collection[str] = ()
) -> list[BlockLine]:
    """All but the name."""

    def free(part: str, text: str) -> str:
        return verbatim(text) if text and part in marked else text

    things = () if "Equipment:" in leaving_out else (*who.weapons, who.armour)
    gear = [verbatim_gear(it) if "gear" in marked else gear_text(it) for it in things if it]
    gear += [f"Medpac ({who.medpacs})"] if who.medpacs else []
    gear += [free("equipment", each) for each in who.equipment]
    facts = {
        "Species Bonuses": ", ".join(f"{key} {plus(it)}" for key, it in who.bonuses.items()),
        "Techniques": ", ".join(_row_name(TECHNIQUES, id) for id in who.techniques),
        "Scale": who.scale != CHARACTER_SCALE and _row_name(SCALES, who.scale),
        "Shields": who.shields and short_form(who.shields),
        "Initiative Bonus": who.initiative_bonus and plus(who.initiative_bonus),
        "Actions Without Penalty": who.actions_without_penalty != 1
        and str(who.actions_without_penalty),
        "Force Powers": who.powers is not None
        and (", ".join(_row_name(POWERS, id) for id in who.powers) or "None"),
        "Force Sensitive": who.force_sensitive and "Yes",
        "Force Points": who.force_points,
        "Dark Side Points": who.dark_side_points,
        "Character Points": who.character_points,
        "Credits": who.credits,
        "Move": who.move is not None and str(who.move),
        "Equipment": ", ".join(gear),
        "Wounds": who.injury != HEALTHY and _row_name(INJURIES, who.injury),
        "Suit Damaged": who.armour_damage and _row_name(ARMOUR_DAMAGE, who.armour_damage),
        "Party": who.party and "Yes",
        "Spent": ", ".join(f"{key} {amount}" for key, amount in who.spent.items()),
        "Notes": free("notes", who.notes),
    }
    return [
        *([BlockLine("Type:", free("name", who.type))] if who.type else []),
        *([BlockLine("Species:", free("name", who.species))] if who.species else []),
        *_ability_lines(who, verbatim_names="skills" in marked),
        *(
            BlockLine(f"{label}:", str(text))
            for label, text in facts.items()
            if text and f"{label}:" not in leaving_out
        ),
    ]


def _ability_lines(who: Character, *, verbatim_names: bool) -> Iterator[BlockLine]:
    headings: dict[str | None, str] = {
        name: f"{name.upper()} {short_form(code)}" for name, code in who.attributes.items()
    }
    under: dict[str, list[str]] = {heading: [] for heading in headings.values()}
    for name, code in who.skills.items():
        row = None if verbatim_names else listed_skill(name)
        others = "Force Skills:" if row and not row.attribute else "Other Skills:"
        heading = headings.get(row.attribute, others) if row else others
        written = verbatim(name) if verbatim_names else name
        advanced = "(A) " if row and row.advanced else ""
        under.setdefault(heading, []).append(f"{advanced}{written} {code}")
    return (BlockLine(heading, ", ".join(skills)) for heading, skills in under.items())
