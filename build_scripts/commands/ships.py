"""Read OggDude or sw-adversaries ships or pilots as the browser does, and print them as JSON."""

import json
from argparse import ArgumentParser, Namespace

from build_scripts.errors import announce
from build_scripts.kept_tables import KeptTables
from build_scripts.text_files import add_file_arguments, reading, text_of
from rules_core import InputError
from rules_core.games.snap_roll.imports.found import Found, FoundPilot, FoundShip, Remark
from rules_core.games.snap_roll.imports.reader import read
from rules_core.games.snap_roll.rules.pilots import CHARACTERISTICS
from rules_core.games.snap_roll.rules.weapons import Gun
from rules_core.spreadsheet.decoding import MOST_BYTES
from rules_core.tables import library
from rules_core.text import whole_number


def configure(parser: ArgumentParser) -> None:
    add_file_arguments(parser)


@library.using(KeptTables())
def run(options: Namespace) -> None:
    """A record that is refused is named on stderr. It is an error only if none is left."""
    with reading(options.file, MOST_BYTES) as content:
        found = read(text_of(options.file, content, options.encoding))
    refusals = [each.refusal for each in found if each.refusal]
    if len(refusals) == len(found):
        raise InputError(str(options.file), " ".join(refusals))
    for refusal in refusals:
        announce(f"{options.file}: {refusal}")
    print(json.dumps([as_data(each) for each in found if not each.refusal], indent=2))


def as_data(found: Found) -> dict[str, object]:
    """What was read, in the form that is printed."""
    own = _ship(found) if isinstance(found, FoundShip) else {}
    own |= _pilot(found) if isinstance(found, FoundPilot) else {}
    account = {"assumed": found.assumed, "unread": found.unread}
    return {
        "name": found.name,
        **own,
        **{key: list(map(_remark, it)) for key, it in account.items()},
    }


def _ship(ship: FoundShip) -> dict[str, object]:
    frame = ship.frame
    if_any = {
        "massive": frame.massive,
        "book": ship.book,
        "page": whole_number(ship.page) or ship.page,
    }
    return {
        "kind": ship.kind,
        "silhouette": frame.silhouette,
        "speed": frame.top_speed,
        "handling": frame.handling,
        "defence": {zone: frame.defence(zone) for zone in frame.zones},
        "armour": frame.armour,
        "hull_threshold": frame.hull_threshold,
        "strain_threshold": frame.strain_threshold,
        "skill": ship.skill,
        "crew": {"pilot": 1},
        "astromech": ship.has_astromech,
        **{key: value for key, value in if_any.items() if value},
        "weapons": list(map(_weapon, ship.guns)),
    }


def _weapon(gun: Gun) -> dict[str, object]:
    qualities = {key: rating for key, rating in sorted(gun.ratings.items()) if rating}
    return {
        "name": gun.name,
        "count": gun.count,
        "arcs": list(gun.arcs),
        "turret": gun.turret,
        "range": gun.range,
        "damage": gun.damage or None,
        "critical": gun.critical or None,
        "qualities": {key: rating for key, rating in qualities.items() if key != "personal"},
        **({"scale": "personal"} if gun.personal else {}),
    }


def _pilot(found: FoundPilot) -> dict[str, object]:
    pilot = found.pilot
    flying = {"piloting_space": pilot.piloting, "piloting_planetary": pilot.planetary}
    skills = [*flying.items(), ("gunnery", pilot.gunnery), *pilot.skills.items()]
    group = [f"piloting_{it}" if it in ("space", "planetary") else it for it in pilot.group_skills]
    is_known = "kind" not in found.lacks
    return {
        "kind": pilot.kind if is_known else None,
        "characteristics": {name: getattr(pilot, name) for name in CHARACTERISTICS},
        "skills": {skill: ranks for skill, ranks in skills if ranks},
        "group_skills": group,
        "wound_threshold": pilot.threshold if is_known and pilot.kind == "rival" else pilot.wounds,
        "strain_threshold": pilot.threshold if pilot.kind == "nemesis" else None,
        "adversary": pilot.adversary,
        "talents": dict(pilot.talents),
    }


def _remark(remark: Remark) -> dict[str, object]:
    taken = list(remark.taken_as) if isinstance(remark.taken_as, tuple) else remark.taken_as
    parts = {"field": remark.field, "weapon": remark.weapon, "text": remark.text, "as": taken}
    return {key: part for key, part in parts.items() if part not in ("", None)}
