"""Called shots: at something small, at a part of the body, or wherever the dice say."""

from typing import Literal

from rules_core.games.d6.rules.modifiers import DiceModifier
from rules_core.games.d6.rules.rolls import sides
from rules_core.probability import Chance, Distribution
from rules_core.probability.dice import sum_of
from rules_core.tables import Row, Span, Table, row_type
from rules_core.tables.checks import unbroken
from rules_core.tables.rulebook import rule
from rules_core.text import signed

Arms = Literal["printed", "either"]
"""The random table as printed, or with its lowest roll shared between the arms."""

HEAD = "head"
TORSO = "torso"


@row_type
class Location(DiceModifier):
    damage: int
    under: str = ""
    """What a suit must cover to protect it. Any suit protects where an ordinary attack lands."""

    @property
    def damage_modifier(self) -> str:
        return signed(self.damage) if self.damage else "None"


@row_type
class LastingEffect(Row):
    effect: str


@row_type
class RandomLocation(Row):
    roll: Span

    @property
    def chance(self) -> Chance:
        return location_roll().between(*self.roll)


SIZES = Table(
    "d6/called-shots",
    DiceModifier,
    title="Called shots",
    shown_on="d6/called-shots",
    columns={"name": "Length of the target", "modifier": "Added to the difficulty"},
)
LOCATIONS = Table(
    "d6/hit-locations",
    Location,
    title="Hit locations",
    shown_on="d6/called-shots",
    columns={
        "name": "Location",
        "modifier": "Added to the difficulty",
        "damage_modifier": "Damage",
    },
)
LASTING_EFFECTS = Table(
    "d6/lasting-effects",
    LastingEffect,
    title="Suggested lasting effects",
    shown_on="d6/called-shots",
    columns={"name": "Part", "effect": "Effect"},
)
RANDOM_LOCATIONS = Table(
    "d6/random-locations",
    RandomLocation,
    title="Random hit location",
    shown_on="d6/called-shots",
    columns={"name": "Location", "roll": "Roll", "chance": "Chance"},
    checks=[unbroken("roll")],
)


def location_dice() -> int:
    return rule("d6/random-location").numbers["dice"]


def location_roll() -> Distribution:
    return sum_of(location_dice(), sides())


def locations_for(total: int, arms: Arms) -> list[RandomLocation]:
    """Where this total lands: one row, or several that are equally likely."""
    if arms == "either" and total == location_roll().low:
        return [row for row in RANDOM_LOCATIONS if row.roll.low <= total]
    return [row for row in RANDOM_LOCATIONS if row.roll.holds(total)]


def location_odds(arms: Arms) -> dict[str, Chance]:
    values: dict[str, float] = {}
    for total, weight in location_roll():
        rows = locations_for(total, arms)
        for row in rows:
            values[row.id] = values.get(row.id, 0.0) + weight / len(rows)
    return {
        id: Chance.of(values.get(id, 0.0), can_happen=id in values, can_fail=len(values) > 1)
        for id in RANDOM_LOCATIONS.by_id
    }
