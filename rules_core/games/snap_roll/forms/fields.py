"""The fields of Snap Roll calculators."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from rules_core.forms.fields import Choice, Whole, one_of, rows_of
from rules_core.forms.form import Field
from rules_core.games.snap_roll.rules.dice import Pool
from rules_core.games.snap_roll.rules.snap import LINKED_READINGS, PROTECTIONS, Protection
from rules_core.games.snap_roll.rules.vehicles import (
    MOST_AGILITY,
    MOST_RANKS,
    MOST_THRESHOLD,
    VEHICLES,
    Vehicle,
)

LINKED = Choice(
    "Snap Rolls against Linked hits",
    "each",
    options=one_of(LINKED_READINGS),
    fold="Your table's rulings",
    remembered=True,
)


class PoolField(Field[Pool]):
    def parse(self, text: str) -> Pool:
        return Pool.parse(text)

    def echo(self, value: Pool) -> str:
        return value.in_words


class TappedPoolField(PoolField):
    """It has a button for each die, as well as the letters."""


@dataclass(eq=False, repr=False, kw_only=True)
class VehicleField(Choice[Vehicle]):
    def parse(self, text: str) -> Vehicle:
        # An id needs no list of options, and making one would cost more than most answers do.
        return VEHICLES.by_id.get(text) or super().parse(text)


def vehicle_field(
    label: str,
    default: str,
    fills: Callable[[Vehicle], Mapping[str, str]] | None = None,
    **layout: Any,
) -> VehicleField:
    return VehicleField(label, default, options=rows_of(VEHICLES), fills=fills, **layout)


def agility_field(label: str = "Agility", default: str = "4", **layout: Any) -> Whole:
    return Whole(label, default, low=1, high=MOST_AGILITY, **layout)


def ranks_field(label: str, default: str = "2", **layout: Any) -> Whole:
    return Whole(label, default, high=MOST_RANKS, **layout)


def threshold_field(label: str, default: str = "", **layout: Any) -> Whole:
    return Whole(label, default, low=1, high=MOST_THRESHOLD, **layout)


def protection_field(**layout: Any) -> Choice[Protection]:
    return Choice("Pilot's protection", "none", options=one_of(PROTECTIONS), **layout)
