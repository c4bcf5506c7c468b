"""Bacta and surgery."""

from rules_core.forms.report import (
    Bar,
    Bars,
    Block,
    Figure,
    Figures,
    Note,
    Offer,
    Outcome,
    Stat,
    Stats,
)
from rules_core.games.d6.calculators.d6_healing.form import HealingForm, procedure_of
from rules_core.games.d6.calculators.d6_healing.treatment import Treatment
from rules_core.games.d6.forms.wording import Roller
from rules_core.games.d6.rules.healing.cures import CURES
from rules_core.games.d6.rules.injuries import KILLED
from rules_core.probability import IMPOSSIBLE
from rules_core.text import counted


class CareTreatment(Treatment):
    def __init__(self, form: HealingForm) -> None:
        super().__init__(form)
        cure, self.is_surgery = CURES[form.state.id], form.method == "surgery"
        self.rule = "d6/surgery" if self.is_surgery else "d6/bacta"
        self.time = cure.surgery if self.is_surgery else cure.bacta
        self.after_failure = procedure_of(form).after(form.state, succeeded=False)

    def figures(self) -> Figures:
        return {
            "success": self.success,
            "dies": ~self.success if self.after_failure.id == KILLED else IMPOSSIBLE,
            f"mean_{self.time.unit}s": self.time.totals.mean,
        }

    @property
    def _failure(self) -> str:
        if self.after_failure == self.form.state:
            return "nothing changes"
        dies = self.after_failure.id == KILLED
        return (
            "the patient dies" if dies else f"the patient is left {self.after_failure.name.lower()}"
        )

    def verdict(self) -> str:
        what = "Surgery" if self.is_surgery else "Bacta"
        otherwise = f" Otherwise {self._failure}." if self.success.can_fail else ""
        return (
            f"{what} heals the patient fully {self.success} of the time, in {self.time}.{otherwise}"
        )

    def blocks(self) -> list[Block]:
        unit, harmless = self.time.unit, self.after_failure == self.form.state
        stats = [
            Stat("Roll needed", self.form.needed.number),
            Stat(f"Average {unit}s, if it works", Figure(f"mean_{unit}s")),
            Stat("The patient dies", Figure("dies")),
        ]
        failed = "No change" if harmless else self.after_failure.name
        bars = [
            Bar("Healed", Figure("success"), "good"),
            Bar(failed, ~self.success, "muted" if harmless else "bad"),
        ]
        blocks: list[Block] = [Stats(stats), Bars("What happens to the patient", bars)]
        if self.is_surgery:
            blocks.append(
                Note("In the field, the gamemaster raises the difficulty.", rule=self.rule)
            )
        elif not self.form.rolls_medicine:
            blocks.append(
                Note("Without (A) medicine, a bacta tank is a gamble.", "warning", self.rule)
            )
        elif self.form.bacta_rule == "rules":
            blocks.append(
                Offer("Use the equipment chapter's harsher rule", {"bacta_rule": "equipment"})
            )
        return blocks

    def rulings(self) -> list[str]:
        follows_ours = self.form.rolls_medicine and self.form.bacta_rule == "rules"
        disputed = ["d6/bacta-difficulty"] if follows_ours and not self.is_surgery else []
        return [*disputed, "d6/healing-time"]

    def settled(self, total: int | None) -> str:
        if self.succeeds(total):
            return f"The patient heals fully in {self.time}."
        return f"It fails, and {self._failure}."

    def roll(self, roller: Roller) -> Outcome:
        outcome = super().roll(roller)
        healed = bool(outcome.sample["success"])
        sample = {"success": healed, "dies": not healed and self.after_failure.id == KILLED}
        if not healed:
            return outcome._replace(sample=sample)
        taken = roller.roll_plain(
            f"{self.time.unit.capitalize()}s to heal", self.time.dice, None, "d6/healing-time"
        )
        verdict = f"The patient heals fully in {counted(taken, self.time.unit)}."
        return Outcome(verdict, roller.steps, sample)
