"""From a row's Base Odds and what is known of the moment, to an attempt."""

from collections.abc import Mapping

from rules_core.games.rhand.rules.feats import FEATS, INFILTRATION, name_key
from rules_core.games.rhand.rules.odds import Attempt, BaseOdds, Reading
from rules_core.tables.rulebook import rule
from rules_core.text import squashed

STILL, MOVING = "spot-still", "spot-moving"

STEALTH = squashed(INFILTRATION)
RANGE_NAMES = ("hexes", "hex", "range", "rangeinhexes")
SPOTTING_NAMES = (STEALTH, *RANGE_NAMES)

Quantities = Mapping[str, float]
"""By squashed name."""


def attempt(
    odds: BaseOdds, quantities: Quantities, level: int, reading: Reading, speed: float = 1
) -> Attempt:
    """`speed` is in times Combat Speed. Going slower than that is no help."""
    # Only Infiltration may be 0.
    untrained = rule("rhand/no-infiltration").numbers["untrained"]
    divisors = [quantities[squashed(name)] or untrained for name in odds.divisors]
    return Attempt(odds.number, (*divisors, speed) if speed > 1 else (*divisors,), level, reading)


def sighting(hexes: float, infiltration: int) -> Quantities:
    """The quantities that a watcher always has."""
    return dict.fromkeys(RANGE_NAMES, hexes) | {STEALTH: infiltration}


def is_for_watchers(skill: str, typed_odds: str) -> bool:
    """Whether Infiltration divides a row, or it stands under the watchers' skill."""
    if "/" in typed_odds and STEALTH in map(squashed, typed_odds.split("/")):
        return True
    return bool(typed_odds) and name_key(skill) == name_key(FEATS[STILL].skill)
