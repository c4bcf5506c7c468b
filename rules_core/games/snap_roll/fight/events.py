"""What can happen in a dogfight. Craft are named by id, and a roll left as `None` is rolled."""

from typing import NamedTuple

from rules_core.games.snap_roll.fight.state import Craft, Gun, Zone
from rules_core.games.snap_roll.rules.dice import Result


class Join(NamedTuple):
    craft: Craft
    copies: int = 1


class Leave(NamedTuple):
    who: int


class Correct(NamedTuple):
    """The gamemaster replaces any values by hand. No rule is checked."""

    craft: Craft


class Evade(NamedTuple):
    who: int
    evasive: bool


class GunneryCheck(NamedTuple):
    who: int
    target: int
    weapon: int | Gun = 0
    """The place of one of the craft's own weapons, or any other."""
    result: Result | None = None
    zone: Zone | None = None
    """Without one, the target shows its best."""
    has_advantage: bool = False
    pinned: bool = False
    boost: int = 0
    setback: int = 0


class Spending(NamedTuple):
    """What the attacker buys with Advantage and Triumphs."""

    hits: int = 1
    payments: int = 0
    """For a Critical Hit."""


class Answer(NamedTuple):
    """Settles the waiting hit."""

    spending: Spending
    rolls: int = 0
    spend_despair: bool = False
    percentile: int | None = None


class Inflict(NamedTuple):
    """A Critical Hit that the gamemaster names."""

    who: int
    hit: str
    zone: Zone = "fore"


class Repair(NamedTuple):
    who: int
    hit: str


class DamageControl(NamedTuple):
    """A check that succeeded at the table."""

    who: int


class NextRound(NamedTuple):
    pass


Event = (
    Join
    | Leave
    | Correct
    | Evade
    | GunneryCheck
    | Answer
    | Inflict
    | Repair
    | DamageControl
    | NextRound
)
