"""Bacta and surgery, which heal fully or not at all."""

from typing import Literal

from rules_core.games.d6.rules.difficulty import BANDS, Task
from rules_core.games.d6.rules.injuries import HEALTHY, INJURIES, KILLED, Injury
from rules_core.games.d6.rules.rolls import sides
from rules_core.probability import Distribution
from rules_core.probability.dice import sum_of
from rules_core.tables import Row, Table, row_type
from rules_core.tables.checks import refers
from rules_core.tables.rulebook import rule, rules_of
from rules_core.text import counted


@row_type
class Duration:
    dice: int
    unit: Literal["hour", "day"]

    @property
    def totals(self) -> Distribution:
        return sum_of(self.dice, sides())

    def __str__(self) -> str:
        return f"{self.dice}D {self.unit}s"


@row_type
class Cure(Row):
    bacta: Duration
    surgery: Duration


@row_type
class Procedure(Task):
    rule: str = ""

    @property
    def levels_lost(self) -> int:
        return rule(f"d6/{self.rule}").numbers.get("levels", 0) if self.rule else 0

    @property
    def on_failure(self) -> str:
        return f"{counted(self.levels_lost, 'level')} worse" if self.levels_lost else "No change"

    def after(self, state: Injury, *, succeeded: bool) -> Injury:
        if succeeded:
            return INJURIES[HEALTHY]
        return list(INJURIES)[min(state.severity + self.levels_lost, INJURIES[KILLED].severity)]


CURES = Table(
    "d6/cures",
    Cure,
    title="Time to heal fully",
    shown_on="d6/healing",
    columns={"name": "Patient", "bacta": "In bacta", "surgery": "After surgery"},
    checks=[refers("id", INJURIES)],
)
PROCEDURES = Table(
    "d6/procedures",
    Procedure,
    title="Rolls for bacta and surgery",
    shown_on="d6/healing",
    columns={"name": "Treatment", "difficulty": "Difficulty", "on_failure": "On failure"},
    on_screen=False,
    checks=[refers("band", BANDS), refers("rule", rules_of("d6"))],
)
