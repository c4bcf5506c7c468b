"""What the notes of the key come to in numbers."""

from typing import NamedTuple

from rules_core.games.rhand.rules.odds import Attempt
from rules_core.probability import Chance
from rules_core.tables.rulebook import Rule, rule

ESTIMATE = "rhand/note-1"
ON_THE_MOVE = "rhand/note-2"
INJURY = "rhand/note-3"
TRUTH = "rhand/note-4"


def reference_to(note: Rule) -> str:
    return f"rhand/{note.id}"


def estimate_error(tries: int) -> int:
    """The error, in percent, of an estimate that succeeds on this try."""
    return rule(ESTIMATE).numbers["percent"] * tries


def first_success_on(chance: Chance, tries: int) -> Chance:
    return (~chance).every_time(tries - 1) & chance


def injury_die() -> int:
    return rule("rhand/injury-die").numbers["sides"]


def injury(roll: float, percent: int, die: float) -> float:
    return roll / percent * die * rule(INJURY).numbers["factor"]


class Injuries(NamedTuple):
    least: float
    mean: float
    most: float


def injuries(attempt: Attempt) -> Injuries | None:
    """The injury after a failed roll. There is none if it can't fail, or can't succeed."""
    if not attempt.chance.can_fail or not attempt.percent:
        return None
    percent = attempt.percent
    low = attempt.percent + 1
    high = attempt.faces[-1]
    sides = injury_die()
    return Injuries(
        injury(low, percent, 1),
        injury((low + high) / 2, percent, (1 + sides) / 2),
        injury(high, percent, sides),
    )


def beliefs(chance: Chance) -> tuple[Chance, Chance, Chance]:
    """The chances of two successes, one and none."""
    one = Chance.of(
        2 * chance.value * (1 - chance.value), can_happen=chance.can_happen and chance.can_fail
    )
    return chance.every_time(2), one, (~chance).every_time(2)
