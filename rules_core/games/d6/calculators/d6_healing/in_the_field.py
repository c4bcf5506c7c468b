"""A medpac, and first aid without one."""

from functools import cached_property

from rules_core.forms.report import (
    Bar,
    Bars,
    Block,
    Figure,
    Figures,
    Grid,
    Offer,
    Stat,
    Stats,
)
from rules_core.games.d6.calculators.d6_healing.treatment import Treatment
from rules_core.games.d6.rules.healing.medpacs import FIRST_AID, Medpac, MedpacResult
from rules_core.games.d6.rules.healing.rest import REST
from rules_core.probability import Chance
from rules_core.tables.rulebook import rule

_FIGURES: dict[MedpacResult, str] = {
    "healed": "success",
    "saved": "saved_only",
    "failed": "no_change",
    "blocked": "blocked",
}


class FirstAidTreatment(Treatment):
    rule = "d6/first-aid"

    @property
    def _effect(self) -> str:
        return FIRST_AID[self.form.state.id].effect.lower()

    def figures(self) -> Figures:
        return {"success": self.success}

    def verdict(self) -> str:
        return f"First aid works {self.success} of the time. The patient then {self._effect}."

    def blocks(self) -> list[Block]:
        stats = [Stat("Roll needed", self.form.needed.number), Stat("It works", Figure("success"))]
        return [Stats(stats), Offer("Use a medpac instead", {"method": "medpac"})]

    def settled(self, total: int | None) -> str:
        return f"The patient {self._effect}." if self.succeeds(total) else "Nothing changes."


class MedpacTreatment(Treatment):
    rule = "d6/medpac"

    def _medpac(self, earlier: int) -> Medpac:
        medpac = Medpac.on(self.form.state, earlier, stabilised=self.form.stabilised)
        assert medpac is not None
        return medpac

    @cached_property
    def medpac(self) -> Medpac:
        return self._medpac(self.form.earlier).against(self.form.needed)

    @cached_property
    def odds(self) -> dict[MedpacResult, Chance]:
        odds = self.medpac.odds(self.totals)
        return {id: odds[id] for id in odds if id != "saved" or self.medpac.saves_at}

    def figures(self) -> Figures:
        return {_FIGURES[id]: chance for id, chance in self.odds.items()}

    @property
    def _becomes(self) -> str:
        return self.medpac.becomes.name.lower()

    def verdict(self) -> str:
        # "Leaves them incapacitated" would read as a mishap, though it is the best result.
        whom = "them" if self.totals and self.medpac.saves_at else "the patient"
        heals = f"heals {whom} fully {self.success}"
        if self.medpac.becomes.severity:
            heals = f"improves {whom} to {self._becomes} {self.success}"
        if self.totals and self.medpac.saves_at:
            lives = self.totals.at_least(self.medpac.helps_from)
            return (
                f"The medpac saves the patient's life {lives} of the time, and {heals} of the time."
            )
        blocked = self.odds["blocked"]
        bars = f" It fails so badly that no more can be used {blocked} of the time."
        return f"The medpac {heals} of the time.{bars if blocked.can_happen else ''}"

    def blocks(self) -> list[Block]:
        medpac, form = self.medpac, self.form
        stats = [Stat("Roll needed to heal", medpac.heals_at.number)]
        if medpac.saves_at:
            stats.append(Stat("Roll needed to save their life", medpac.saves_at.number))
        bars: dict[MedpacResult, Bar] = {
            "healed": Bar(f"Now {self._becomes}", Figure("success"), "good"),
            "saved": Bar("Saved, not healed", Figure("saved_only"), "warning"),
            "failed": Bar("No change", Figure("no_change"), "muted"),
            "blocked": Bar("Bad failure: no more medpacs", Figure("blocked"), "bad"),
        }
        blocks: list[Block] = [
            Stats(stats),
            Bars("What this medpac does", [bars[id] for id in self.odds]),
        ]
        if self.totals and not isinstance(form.skill, int):
            blocks.append(self._later_medpacs())
            if form.state.id in REST.by_id:
                blocks.append(Offer("Compare it with resting", {"method": "compare"}))
        return blocks

    def _later_medpacs(self) -> Grid:
        earlier = self.form.earlier
        tries = [self.medpac, *(self._medpac(earlier + later) for later in (1, 2))]
        rows = [
            (number, each.heals_at.number, odds["healed"], odds["blocked"])
            for number, each in enumerate(tries, earlier + 1)
            for odds in [each.odds(self.totals)]
        ]
        headings = ["Today's medpac", "Roll needed", "It heals", "Bad failure"]
        return Grid("If it fails and you try again", headings, rows, [0])

    def rulings(self) -> list[str]:
        leaned_on = {
            "d6/failed-medpacs": self.form.earlier,
            "d6/past-heroic": not self._medpac(self.form.earlier).heals_at.named_band,
            "d6/saving-and-healing": self.medpac.saves_at,
        }
        return [ruling for ruling, used in leaned_on.items() if used]

    def settled(self, total: int | None) -> str:
        hours = rule("d6/medpac").numbers["hours"]
        told: dict[MedpacResult, str] = {
            "healed": f"The patient is now {self._becomes}.",
            "saved": f"The patient will live, but is still {self.form.state.name.lower()}.",
            "failed": "Nothing changes."
            if total is None
            else "The medpac is used up, and nothing changes.",
            "blocked": f"It fails so badly that this patient can have no medpac for {hours} hours.",
        }
        return told[self.medpac.result(total)]

    def measured_against(self, total: int) -> int:
        return self.medpac.heals_at.number if self.succeeds(total) else self.medpac.helps_from

    def sample(self, total: int | None) -> dict[str, float]:
        return {_FIGURES[id]: id == self.medpac.result(total) for id in self.odds}
