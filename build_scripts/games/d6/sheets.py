"""How the columns of the D6 pages are read from a site owner's spreadsheet."""

import re
from collections.abc import Mapping

from build_scripts.overlay.page_columns import PageColumns, Reader, matching
from rules_core.errors import BadValueError
from rules_core.games.d6.rules.cast import CHARACTERS
from rules_core.games.d6.rules.difficulty import BANDS
from rules_core.games.d6.rules.equipment import ARMOUR, GRENADES, MELEE_WEAPONS, RANGED_WEAPONS
from rules_core.games.d6.rules.locations import LOCATIONS
from rules_core.games.d6.rules.modifiers import CIRCUMSTANCES, COVER, POSTURES
from rules_core.text import listed, quoted, squashed

_RANGES = matching(
    r"(?:(?P<short_from>\d+) *- *)?(?P<short>\d+) */ *(?P<medium>\d+) */ *(?P<long>\d+)(?: *m)?"
    r"(?: *\((?P<long_range_penalty>[+-]?\d+)(?: difficulty)?(?: at long)?\))?",
    "10 / 30 / 120, or 25 / 50 / 250 (+5 difficulty at long)",
)
_NOTES = matching(
    r"(?s)(?:At most (?P<maximum>\d+D(?:[+-]\d+)?)(?:\.|$) *)?(?P<note>.*?)"
    r"(?: *Missing the base difficulty by more than (?P<backfires_past>\d+) injures you\.?)?",
    "At most 6D.",
)
_HINDRANCE = matching(r"-(?P<dexterity_penalty>\d+)D", "−1D")


def _ranges(cell: str) -> Mapping[str, str]:
    return {"long_range_penalty": "0", "short_from": "", **_RANGES(cell)}


def _notes(cell: str) -> Mapping[str, str]:
    return {"maximum": "", "note": "", "backfires_past": "", **_NOTES(cell)}


def _note(cell: str) -> Mapping[str, str]:
    return {"note": cell}


def _radii(cell: str) -> Mapping[str, str]:
    return {"radii": cell.replace("/", ",")}


def _band(cell: str) -> Mapping[str, str]:
    for band in BANDS:
        if squashed(cell) in (squashed(band.id), squashed(band.name)):
            return {"band": band.id}
    raise BadValueError(f"{quoted(cell)} is not {listed((band.name for band in BANDS), 'or')}")


def _dice(key: str) -> Reader:
    read = matching(rf"(?P<{key}>[+-]?\d+)D|None", "+2D, −1D or None")
    return lambda cell: {key: "0", **read(cell)}


def _skills(cell: str) -> Mapping[str, str]:
    pairs = re.sub(r"([^,\s][^,]*?):? +(?=\d+D)", r'"\1": ', cell, flags=re.IGNORECASE)
    return {"skills": pairs}


def _gear(cell: str) -> Mapping[str, str]:
    tables = {"weapon": RANGED_WEAPONS.by_id, "armour": ARMOUR.by_id}
    known = {
        squashed(row.name): (key, id) for key, rows in tables.items() for id, row in rows.items()
    }
    names = [squashed(name) for name in cell.split(",")]
    found = dict(known[name] for name in names if name in known)
    if len(found) < len(names):
        cause = "is not one of our ranged weapons and armour; give ids under `weapon` and `armour`"
        raise BadValueError(f"{quoted(cell)} {cause}")
    return {"weapon": "", "armour": "", **found}


RANGED = PageColumns(RANGED_WEAPONS, {"ranges": _ranges, "notes": _note}, {"damage_type": "energy"})
BLASTS = PageColumns(
    GRENADES, {"ranges": _ranges, "blast": _radii, "notes": _note}, {"damage_type": "physical"}
)
MELEE = PageColumns(
    MELEE_WEAPONS, {"difficulty": _band, "notes": _notes}, {"damage_type": "physical"}
)
SUITS = PageColumns(ARMOUR, {"hindrance": _HINDRANCE, "notes": _note})
PEOPLE = PageColumns(CHARACTERS, {"skill_list": _skills, "gear": _gear})
PARTS = PageColumns(LOCATIONS, {"modifier": _dice("dice")})
CONDITIONS = PageColumns(CIRCUMSTANCES, {"modifier": _dice("dice")})
SHELTER = PageColumns(COVER, {"modifier": _dice("dice")})
STANCES = PageColumns(POSTURES, {"when_near": _dice("near"), "when_far": _dice("far")})
