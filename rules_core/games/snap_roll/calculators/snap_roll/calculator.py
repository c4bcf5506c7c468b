"""Whether to Snap Roll against an attack that has just hit."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from rules_core.errors import InputError
from rules_core.forms.calculator import About, Calculator
from rules_core.forms.fields import Choice, Option, Switch, Whole, one_of, row_option, rows_of
from rules_core.forms.report import Block, Figure, Figures, Note, Offer, Report, Stat, Stats, Step
from rules_core.games.snap_roll.calculators.snap_roll.advice import (
    Advice,
    advice,
    cheaper,
    choices_grid,
    fate,
    readings_grid,
    warnings,
)
from rules_core.games.snap_roll.forms.fields import (
    LINKED,
    craft_threshold_field,
    handling_field,
    protection_field,
    ranks_field,
    threshold_field,
    vehicle_field,
)
from rules_core.games.snap_roll.forms.figures import SNAP_ROLL_FIGURES
from rules_core.games.snap_roll.forms.wording import cut_step, other_strain_offer
from rules_core.games.snap_roll.rules import snap
from rules_core.games.snap_roll.rules.aftermath import Aftermath, Gauges, Predicament
from rules_core.games.snap_roll.rules.criticals import CRITICAL_HITS, CriticalHit
from rules_core.games.snap_roll.rules.gunnery import past_armour
from rules_core.games.snap_roll.rules.limits import (
    MOST_CRAFT_THRESHOLD,
    MOST_DAMAGE,
    MOST_STAT,
    MOST_THRESHOLD,
)
from rules_core.games.snap_roll.rules.vehicles import Vehicle
from rules_core.text import counted, listed

_ROLES = {"pilot": "The pilot", "crew": "Other crew", "minion": "A minion pilot"}
_PILOT, _ATTACK, _CRAFT = "The pilot", "The attack", "The craft's stats"
_OPTIONAL = "Optional rules"


def _stats(vehicle: Vehicle) -> Mapping[str, str]:
    return {key: str(getattr(vehicle, key)) for key in SNAP_ROLL_FIGURES}


def _barring_criticals() -> Sequence[Option[CriticalHit]]:
    return [row_option(hit) for hit in CRITICAL_HITS if hit.ends_snap_rolls]


class SnapRollCalculator(Calculator):
    about = About(
        "snap-roll",
        "I've been hit: should I roll?",
        "The damage and both prices, with a Snap Roll and without, and whether you survive.",
        rule="snap-roll/snap-roll",
        presets={
            "A-wing in trouble": {"vehicle": "a-wing", "damage": "9"},
            "Three Linked hits": {"damage": "7", "hits": "3"},
            "Out of strain": {"trauma_now": "2", "system_strain_now": "9", "strain_now": "9"},
            "A torpedo": {"vehicle": "y-wing", "damage": "10", "breach": "6"},
        },
        keywords=("hit", "incoming damage", "survive"),
    )

    vehicle = vehicle_field("Vehicle", "x-wing", _stats)
    piloting = ranks_field("Piloting ranks")
    damage = Whole("Damage before armour", "8", high=MOST_DAMAGE, hint="With net Successes.")
    hits = Whole("Hits", "1", low=1, high=MOST_STAT + 1, hint="With Linked ones.")
    trauma_now = Whole("Hull trauma now", "0", high=MOST_CRAFT_THRESHOLD)
    system_strain_now = Whole("System strain now", "0", high=MOST_CRAFT_THRESHOLD)
    strain_now = Whole("Pilot's strain now", "0", high=MOST_THRESHOLD)
    speed = Whole("Speed now", "5", high=MOST_STAT)

    strain = threshold_field("Strain threshold", "12", fold=_PILOT, hint="A rival uses wounds.")
    protection = protection_field(fold=_PILOT)
    role = Choice("You are", "pilot", options=one_of(_ROLES), fold=_PILOT)

    breach = Whole("Breach", "0", high=MOST_STAT, fold=_ATTACK)
    ion = Switch("Ion", "no", fold=_ATTACK)
    personal = Switch("A personal-scale weapon", "no", fold=_ATTACK)
    not_gunnery = Switch("Not a Gunnery check", "no", fold=_ATTACK)

    handling = handling_field(fold=_CRAFT)
    silhouette = Whole("Silhouette", "3", high=MOST_STAT, fold=_CRAFT)
    armour = Whole("Armour", "3", high=MOST_STAT, fold=_CRAFT)
    hull_threshold = craft_threshold_field("Hull threshold", fold=_CRAFT)
    strain_threshold = craft_threshold_field("System strain threshold", fold=_CRAFT)
    critical = Choice("Critical Hit it has", options=_barring_criticals, fold=_CRAFT).optional()

    free_roll = Switch("I spend a Despair on a free Snap Roll", "no", fold=_OPTIONAL)
    shaken_crew = Switch("The attacker makes all aboard pay", "no", fold=_OPTIONAL)
    pinned = Switch("The attacker spent a Triumph to stop my rolls", "no", fold=_OPTIONAL)
    species = Choice(
        "Hardy species (withdrawn)", options=rows_of(snap.SPECIES), fold=_OPTIONAL
    ).optional()
    linked = LINKED

    def check(self) -> None:
        limits = {
            "trauma_now": (self.hull_threshold, "craft"),
            "system_strain_now": (self.strain_threshold, "craft"),
            "strain_now": (self.strain, "pilot"),
        }
        for key, (threshold, who) in limits.items():
            if getattr(self, key) > threshold:
                past = f"That is past the threshold of {threshold}, so the {who} is already out."
                raise InputError(key, f"{past} Try {threshold}.")

    @cached_property
    def obstacles(self) -> list[snap.Obstacle]:
        return snap.obstacles(
            self.silhouette,
            self.speed,
            minion=self.role == "minion",
            at_controls=self.role != "crew",
            gunnery=not self.not_gunnery,
            pinned=self.pinned,
            criticals=[self.critical] if self.critical else [],
        )

    @cached_property
    def predicament(self) -> Predicament:
        return Predicament(
            Gauges(self.trauma_now, self.system_strain_now, self.strain_now),
            Gauges(self.hull_threshold, self.strain_threshold, self.strain),
            past_armour(self.damage, self.armour, breach=self.breach, personal=self.personal),
            self.hits,
            self.ion,
            0 if self.obstacles else snap.cut(self.handling, self.piloting),
            snap.price(self.protection, self.species),
            int(self.free_roll),
        )

    @cached_property
    def _unrolled(self) -> Aftermath:
        return self.predicament.after(0, self.linked)

    @cached_property
    def _rolled(self) -> Aftermath:
        return self._unrolled if self.obstacles else self.predicament.rolled(self.linked)

    def figures(self) -> Figures:
        predicament, rolled = self.predicament, self._rolled
        ship_rolls = snap.rolls_affordable(predicament.price, self.strain_threshold, None)
        more_to_come = rolled.flies_on and not self.obstacles
        return {
            "reduction": predicament.cut,
            "ship_rolls": 0 if self.obstacles else ship_rolls,
            "trauma_without": self._unrolled.gauges.trauma - self.trauma_now,
            "trauma_with": rolled.gauges.trauma - self.trauma_now,
            "system_strain": rolled.paid.system_strain,
            "pilot_strain": rolled.paid.pilot_strain,
            "rolls_left": predicament.rolls_left(rolled.gauges) if more_to_come else 0,
        }

    @cached_property
    def _advice(self) -> Advice:
        if not self.obstacles:
            return advice(self.predicament, self.linked)
        text = f"No Snap Roll: {self.obstacles[0].text}. {fate(self.predicament)}"
        return Advice(text, self._unrolled)

    def report(self) -> Report:
        return Report(self._advice.text, list(self._blocks()), self._working(), self._rulings())

    def _blocks(self) -> Iterator[Block]:
        predicament = self.predicament
        if self.obstacles:
            yield from (
                Note(f"Not allowed: {each.text}.", "bad", each.rule) for each in self.obstacles
            )
            yield choices_grid(predicament, [self._unrolled])
            return
        chosen = self._advice.choice
        yield self._stats() if chosen.rolls else self._stats_with_no_roll()
        yield from cheaper(predicament, self.linked, chosen)
        yield from warnings(predicament, self.linked)
        yield choices_grid(predicament, predicament.choices(self.linked), chosen)
        if self.hits > 1:
            yield readings_grid(predicament, self.linked)
        if self.personal:
            yield Offer("It was not fired with Gunnery, so allow no roll", {"not_gunnery": "yes"})
        if self.shaken_crew and chosen.rolls:
            each = snap.price().times(max(0, chosen.rolls - self.free_roll)).pilot_strain
            text = f"Everyone else aboard takes {each} strain, before any protection of their own."
            yield Note(text, "warning", "snap-roll/shaken-crew")
        if self.species:
            text = "The author withdrew the rule for hardy species."
            yield Note(text, "warning", "snap-roll/hardy-species")
        yield from other_strain_offer(self.vehicle, self.strain_threshold, "strain_threshold")

    def _stats_with_no_roll(self) -> Stats:
        predicament, unrolled = self.predicament, self._unrolled
        taken = Stat("With no roll", Figure("trauma_without"), ("hull trauma",))
        if self.ion:
            taken = Stat("With no roll", unrolled.damage, ("ion damage",))
        if not unrolled.flies_on:
            return Stats([taken, Stat("The craft is", "Out", tone="bad")])
        left = predicament.rolls_left(unrolled.gauges)
        return Stats([taken, Stat("Rolls left", left, ("each cuts ", Figure("reduction")))])

    def _stats(self) -> Stats:
        unrolled, rolled = self._unrolled, self._rolled
        label = f"With {counted(rolled.rolls, 'roll')}"
        if self.ion:
            taken = Stat(label, rolled.damage, (f"ion damage, not {unrolled.damage}",))
        else:
            taken = Stat(
                label, Figure("trauma_with"), ("hull trauma, not ", Figure("trauma_without"))
            )
        price = ("system strain, and ", Figure("pilot_strain"), " strain")
        return Stats(
            [
                taken,
                Stat("The price", Figure("system_strain"), price),
                Stat("Rolls left", Figure("rolls_left"), ("each cuts ", Figure("reduction"))),
            ]
        )

    def _working(self) -> list[Step]:
        predicament = self.predicament
        breach = (
            f", of which Breach ignores {min(self.breach, self.armour)}," if self.breach else ""
        )
        steps, damage = [], self.damage
        if self.personal:
            damage = past_armour(self.damage, 0, personal=True)
            text = f"Damage {self.damage} at personal scale is {damage} at the craft's."
            steps.append(Step(text, "snap-roll/personal-weapons"))
        text = f"Damage {damage} less armour {self.armour}{breach} is {predicament.per_hit}."
        steps.append(Step(text, "snap-roll/vehicle-damage"))
        if self.ion:
            steps.append(Step("It is taken as system strain.", "snap-roll/ion"))
        if self.obstacles:
            return steps
        price = predicament.price
        text = f"A roll costs {price.system_strain} system strain and {price.pilot_strain} strain."
        steps += [
            cut_step(self.handling, self.piloting),
            Step(text, snap.PRICE_RULES[self.protection]),
        ]
        if self.free_roll:
            steps.append(Step("The Despair pays for one roll.", "snap-roll/free-roll"))
        gauges = zip(predicament.gauges[1:], predicament.thresholds[1:], strict=True)
        spare = listed(str(threshold - now) for now, threshold in gauges)
        rolls = counted(predicament.rolls_left(predicament.gauges), "roll")
        text = f"Craft and pilot have {spare} to spare, which pays for {rolls}."
        return [*steps, Step(text, "snap-roll/reach-not-pass")]

    def _rulings(self) -> list[str]:
        allowed = not self.obstacles
        leaned_on = {
            "snap-roll/cut-before-armour": allowed,
            "snap-roll/reach-not-pass": allowed,
            "snap-roll/personal-weapons": self.personal,
            snap.LINKED_RULINGS[self.linked]: allowed and self.hits > 1,
            "snap-roll/suit-or-species": allowed
            and self.species
            and self.protection == "flight-suit",
        }
        if self.critical and self.critical.ruling:
            leaned_on[self.critical.reference] = True
        return [ruling for ruling, used in leaned_on.items() if used]
