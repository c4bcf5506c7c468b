"""What someone brings to a skill roll besides the skill: actions, wounds and points."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rules_core.forms.fields import Choice, Option, Switch, Whole, row_option
from rules_core.forms.form import Field, Form
from rules_core.forms.report import Step
from rules_core.games.d6.forms.fields import MOST_ACTIONS, MOST_CHARACTER_POINTS, dice_lost_field
from rules_core.games.d6.forms.wording import Roller, penalty_steps
from rules_core.games.d6.rules.codes import Dice
from rules_core.games.d6.rules.injuries import HEALTHY, INJURIES, Injury
from rules_core.games.d6.rules.penalties import Penalty, after_penalties, penalties
from rules_core.games.d6.rules.rolls import Wild, totals, with_force_point
from rules_core.probability import Distribution


def able_to_act() -> Sequence[Option[Injury]]:
    return [row_option(state) for state in INJURIES if state.can_act]


def effort_fields(
    who: str, **layout: Any
) -> tuple[Field[int], Field[Injury], Field[int], Field[int], Field[bool]]:
    """For the keys `actions`, `wounds`, `penalty`, `character_points` and `force_point`."""
    layout["fold"] = f"{who}'s penalties and points"
    return (
        Whole("Actions this round", "1", low=1, high=MOST_ACTIONS, **layout),
        Choice(f"{who} is", HEALTHY, options=able_to_act, **layout),
        dice_lost_field("Other dice lost", hint="Such as to armour or stuns.", **layout),
        Whole("Character Points spent", "0", high=MOST_CHARACTER_POINTS, **layout),
        Switch("Spend a Force Point", "no", **layout),
    )


class Effort(NamedTuple):
    actions: int
    wounds: Injury
    penalty: int
    character_points: int
    force_point: bool
    wild: Wild
    further: tuple[Penalty, ...] = ()

    @staticmethod
    def from_form(form: Form) -> "Effort":
        """From a form that has the `effort_fields` and `wild`."""
        return Effort(*(getattr(form, key) for key in Effort._fields[:-1]))

    @property
    def penalties(self) -> list[Penalty]:
        own = penalties(actions=self.actions, state=self.wounds, other=self.penalty)
        return [*own, *self.further]

    def _doubled(self, skill: Dice) -> Dice:
        return with_force_point(skill) if self.force_point else skill

    def dice(self, skill: Dice) -> Dice | None:
        """`None` when too little is left to roll."""
        return after_penalties(self._doubled(skill), self.penalties)

    def totals(self, skill: Dice) -> Distribution | None:
        dice = self.dice(skill)
        return None if dice is None else totals(dice, self.wild, self.character_points)

    def known_total(self, skill: Dice) -> int | None:
        """The total, if nothing is left to roll."""
        return skill if isinstance(skill, int) and not self.character_points else None

    def _force_steps(self, skill: Dice) -> list[Step]:
        if self._doubled(skill) == skill:
            return []
        text = f"The Force Point makes {skill} into {self._doubled(skill)}."
        return [Step(text, "d6/force-points")]

    def steps(self, what: str, skill: Dice) -> list[Step]:
        steps = self._force_steps(skill) + penalty_steps(what, self._doubled(skill), self.penalties)
        if isinstance(skill, int) and self.penalties:
            steps.append(Step(f"The {skill} is already rolled, so it takes no penalty."))
        if self.character_points:
            steps.append(Step("Add a die for each Character Point.", "d6/character-points"))
        return steps

    def roll(self, what: str, skill: Dice, roller: Roller) -> int | None:
        roller.steps += self._force_steps(skill)
        return roller.roll_skill(what, self._doubled(skill), self.penalties, self.character_points)
