"""A weapon's ranges from the muzzle outwards, as a block of a report."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_core.games.d6.rules.difficulty import RANGES, Range
from rules_core.games.d6.rules.equipment import RangedWeapon


class Stretch(NamedTuple):
    range: Range
    start: int
    end: int
    penalty: int = 0
    """What the weapon adds to the difficulty here."""


class RangeStrip(NamedTuple):
    title: str
    stretches: Sequence[Stretch]
    in_space: bool = False
    distance: float | None = None
    marked: Range | None = None


def stretches(short_from: int, short: int | None, medium: int | None, long: int) -> list[Stretch]:
    """A range that isn't known, or that the weapon lacks, is left out."""
    ends = {"point-blank": short_from or None, "short": short, "medium": medium, "long": long}
    found: list[Stretch] = []
    for id, end in ends.items():
        start = found[-1].end if found else 0
        if end is not None and end >= start:
            found.append(Stretch(RANGES[id], start, end))
    return found


def weapon_strip(weapon: RangedWeapon, metres: float | None = None) -> RangeStrip:
    plain = stretches(weapon.short_starts, weapon.short, weapon.medium, weapon.long)
    return RangeStrip(
        f"{weapon.name}: the difficulty at each range",
        [each._replace(penalty=weapon.penalty_at(each.range)) for each in plain],
        distance=metres,
        marked=None if metres is None else weapon.range_at(metres),
    )
