"""Read D6 stat blocks as the browser does, and print them as JSON."""

import json
from argparse import ArgumentParser, Namespace

from build_scripts.kept_tables import KeptTables
from build_scripts.text_files import add_file_arguments, reading, text_of
from rules_core.errors import BadValueError
from rules_core.games.d6.rules.codes import Code, short_form
from rules_core.games.d6.rules.equipment import Weapon
from rules_core.games.d6.rules.gear import Carried, Worn
from rules_core.games.d6.rules.skills import ATTRIBUTES
from rules_core.games.d6.stat_blocks.characters import ReadCharacter
from rules_core.games.d6.stat_blocks.craft import CraftRanges, ReadCraft, ReadCraftWeapon
from rules_core.games.d6.stat_blocks.reader import MOST_BYTES, TOO_LONG, read_blocks
from rules_core.tables import library

_MOST_BYTES_A_CHARACTER = 4
_ALWAYS_NAMED = ("type", "move", "character_points", "force_points", "scale", "armour")


def configure(parser: ArgumentParser) -> None:
    add_file_arguments(parser)


@library.using(KeptTables())
def run(options: Namespace) -> None:
    most = MOST_BYTES * _MOST_BYTES_A_CHARACTER
    with reading(options.file, most) as content:
        if len(content) > most:
            raise BadValueError(TOO_LONG)
        blocks = read_blocks(text_of(options.file, content, options.encoding))
    print(json.dumps(as_data(blocks), indent=2))


def as_data(value: object) -> object:
    """What was read, in the form that is printed."""
    match value:
        case Code():
            return short_form(value)
        case ReadCharacter(values):
            rest = {key: each for key, each in values.items() if key not in ATTRIBUTES}
            attributes = {name: values.get(name) for name in ATTRIBUTES}
            first = {"name": value.name, "attributes": attributes}
            return as_data(first | dict.fromkeys(_ALWAYS_NAMED) | rest | _account(value))
        case Carried():
            return as_data(_weapon(value, value.weapon))
        case Worn():
            keys = ("name", "physical", "energy", "dexterity_penalty", "perception_penalty")
            return as_data({key: getattr(value.suit or value, key) for key in keys})
        case ReadCraft():
            return as_data(_without(value, "reading") | _account(value))
        case ReadCraftWeapon():
            return as_data(_without(value, "mounts"))
        case CraftRanges():
            return value._asdict()
        case dict():
            return {key: as_data(each) for key, each in value.items()}
        case list() | tuple():
            return list(map(as_data, value))
    return None if value == "" else value


def _without(value: object, left_out: str) -> dict[str, object]:
    return {key: each for key, each in vars(value).items() if key != left_out}


def _account(block: ReadCharacter | ReadCraft) -> dict[str, object]:
    return {"unread": block.unread, "assumed": block.reading.assumed}


def _weapon(carried: Carried, weapon: Weapon | None) -> dict[str, object]:
    damage = weapon.damage if weapon else carried.damage
    return {
        "name": weapon.name if weapon else carried.name or carried.like,
        "damage": damage and str(damage._replace(stun=False)),
        "stun": bool(damage and damage.stun),
        "fire_control": carried.fire_control,
        "count": carried.count,
        "like": carried.like,
        "ranges": carried.ranges and str(carried.ranges),
    }
