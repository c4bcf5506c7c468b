"""What a hit does."""

from functools import cached_property

from rules_core.forms.calculator import About, Calculator
from rules_core.forms.fields import Choice, Switch, Whole, one_of, rows_of
from rules_core.forms.form import Suggestion
from rules_core.forms.report import (
    Bar,
    Bars,
    Block,
    Figure,
    Figures,
    Grid,
    Note,
    Outcome,
    Report,
    Step,
)
from rules_core.games.d6.forms.blow import Blow, outcome_names, ring_offers
from rules_core.games.d6.forms.combat_fields import (
    DAMAGE_TYPES,
    TIE,
    damage_type_for,
    weapon_damage,
)
from rules_core.games.d6.forms.fields import (
    MOST_CHARACTER_POINTS,
    WILD,
    BonusField,
    CodeField,
    DamageField,
    DiceField,
    check_points,
)
from rules_core.games.d6.forms.gear_fields import suit_field, weapon_field
from rules_core.games.d6.forms.wording import RESULT_TONES, dice_rulings, thrown, wild_die_steps
from rules_core.games.d6.rules.damage import (
    CHART,
    STUNNED,
    Result,
    as_stun_damage,
    margins,
    regrouped,
    result_odds,
    result_of,
    wound_chance,
)
from rules_core.games.d6.rules.injuries import INJURIES, Injury, listed_accumulation
from rules_core.games.d6.rules.rolls import throw, totals
from rules_core.games.d6.rules.targets import Manner, Target
from rules_core.probability import Chance, Distribution, RandomSource
from rules_core.tables.rulebook import rule
from rules_core.text import counted, decimal

_MELEE, _ARMOUR = "Melee and brawling", "Armour"


class DamageCalculator(Calculator):
    about = About(
        "d6-damage",
        "How bad is the hit?",
        "The chance of each injury from damage against Strength, or the result of a real roll.",
        rule="d6/damage-roll",
        presets={
            "Settle a roll": {"damage": "17", "resistance": "9"},
            "Spend points to resist": {"damage": "17", "resistance": "9", "resistance_points": "2"},
            "Pistol on a stormtrooper": {
                "weapon": "blaster-pistol",
                "resistance": "2D",
                "suit": "stormtrooper",
            },
            "A punch": {"damage": "STR", "strength": "4D", "damage_type": "physical"},
        },
        keywords=("wound", "injury", "soak"),
    )

    weapon = weapon_field(blasts=True, fills=weapon_damage)
    damage = DamageField("Damage", "5D", hint="Such as 5D, STR+1D, or STR for a punch.")
    resistance = DiceField("Target's Strength", "3D")
    resistance_points = Whole(
        "Character Points", "0", high=MOST_CHARACTER_POINTS, hint="The target's, to resist."
    )
    state = Choice("Target is now", "healthy", options=rows_of(INJURIES))
    stun = Switch("Set to stun", "no")
    strength = CodeField("Attacker's Strength", "3D", fold=_MELEE, hint="For STR damage.")
    maximum = CodeField("Weapon's maximum", fold=_MELEE).optional()
    suit = suit_field("Armour worn", fold=_ARMOUR)
    damage_type = Choice("Kind of damage", "energy", options=one_of(DAMAGE_TYPES), fold=_ARMOUR)
    armour = BonusField("Other armour", fold=_ARMOUR, hint="Such as 1D, or +2.").optional()
    wild = WILD
    tie = TIE

    @damage_type.follows
    def _damage_type_of_the_damage(self) -> Suggestion | None:
        return None if self.weapon else damage_type_for(self.damage)

    def check(self) -> None:
        check_points(self.resistance_points, key="resistance_points")

    @cached_property
    def blow(self) -> Blow:
        return Blow.from_form(self)

    @cached_property
    def target(self) -> Target:
        manner: Manner = "stun" if self.stun else "lethal"
        return Target.of(self.state, self.blow.target_strength_dice, manner)

    @property
    def resistance_totals(self) -> Distribution:
        return totals(self.blow.resistance_dice, self.wild, self.resistance_points)

    @property
    def is_settled(self) -> bool:
        rolled = isinstance(self.damage, int) and isinstance(self.resistance, int)
        return rolled and not self.resistance_points

    @cached_property
    def odds(self) -> dict[str, Chance]:
        damage = totals(self.blow.damage_dice, self.wild)
        return result_odds(damage, self.resistance_totals, self.tie)

    def _after(self, result: Result) -> Injury:
        return self.target.effect(result).state

    def figures(self) -> Figures:
        if self.stun:
            return {f"result.{id}": chance for id, chance in as_stun_damage(self.odds).items()}
        states = regrouped(self.odds, INJURIES.by_id, lambda result: self._after(result).id)
        return {
            **{f"result.{id}": chance for id, chance in self.odds.items()},
            **{f"after.{id}": chance for id, chance in states.items()},
        }

    def meanings(self) -> dict[str, str]:
        return super().meanings() | self.blow.meanings()

    def report(self) -> Report:
        damage, resistance = self.blow.damage_dice, self.blow.resistance_dice
        blocks: list[Block] = [
            self._bars("result", "This hit"),
            *ring_offers(self.damage, weapon=self.weapon),
        ]
        if self.state.severity and not self.stun:
            blocks.append(self._bars("after", "The target ends up"))
        if self._one_stun_too_many:
            text = "One more stun makes as many as the target's Strength dice: unconscious."
            blocks.append(Note(text, "warning", "d6/stunned"))
        if isinstance(damage, int) and isinstance(resistance, int) and self.is_settled:
            verdict = self._settle(damage, resistance)
            blocks[:0] = self._effects(result_of(damage - resistance, self.tie))
        else:
            verdict = self._verdict()
        return Report(verdict, blocks, self._working(), self._rulings())

    def roll(self, random: RandomSource) -> Outcome:
        damage = throw(self.blow.damage_dice, self.wild, random)
        resistance = throw(self.blow.resistance_dice, self.wild, random, self.resistance_points)
        result = result_of(damage.total - resistance.total, self.tie)
        happened = {f"result.{result.on_stun if self.stun else result.id}"}
        happened.add(f"after.{self._after(result).id}")
        return Outcome(
            self._settle(damage.total, resistance.total),
            [
                *self.blow.steps(),
                thrown("Damage", self.blow.damage_dice, damage),
                thrown("Resistance", self.blow.resistance_dice, resistance),
                *(Step(note.text, note.rule) for note in self._effects(result)),
            ],
            {name: name in happened for name in self._figure_names},
        )

    @cached_property
    def _figure_names(self) -> list[str]:
        return list(self.figures())

    @property
    def _one_stun_too_many(self) -> bool:
        return self.state.can_act and self.target.struck(CHART[STUNNED]) is None

    def _verdict(self) -> str:
        fight = f"{self.blow.damage_dice} damage against {self.blow.resistance_dice}"
        if self.resistance_points:
            fight += f" and {counted(self.resistance_points, 'point')}"
        hurts, stops = wound_chance(self.odds), self.target.out_after_hit(self.odds)
        if self.stun:
            knocks_out = stops if self.state.can_act else hurts
            return f"{fight} knocks the target out {knocks_out} of the time."
        if not self.state.can_act:
            kills = self.figures()["after.killed"]
            return (
                f"{fight} wounds or worse {hurts} of the time, and leaves the target dead {kills}."
            )
        return f"{fight} wounds or worse {hurts} of the time, and takes the target out {stops}."

    def _settle(self, damage: int, resistance: int) -> str:
        result = result_of(damage - resistance, self.tie)
        if self._knocks_out(result):
            return f"{damage} damage against {resistance}: unconscious."
        if result.id == STUNNED and self._one_stun_too_many:
            return f"{damage} damage against {resistance}: stunned once too often, and unconscious."
        now = self._after(result)
        named = result.name.lower() if self.state.can_act or not self.stun else "no change"
        told = f"{damage} damage against {resistance}: {named}."
        if self.state.can_act and (self.stun or now == result.inflicts):
            return told
        return f"{told} The target is {'still' if now == self.state else 'now'} {now.name.lower()}."

    def _knocks_out(self, result: Result) -> bool:
        stuns = self.target.effect(result).unconscious_from == "stun-setting"
        return stuns and self.state.can_act

    def _effects(self, result: Result) -> list[Note]:
        if self._knocks_out(result):
            minutes = rule("d6/stun-setting").numbers["minutes"]
            return [Note(f"Unconscious for {minutes}D minutes.", rule="d6/stun-setting")]
        now = self._after(result)
        # Someone who can't act has nothing to lose to a lesser injury.
        lesser = self.state.can_act and (self.stun or now == self.state)
        shown = result.inflicts if lesser else now
        return (
            [Note(f"{shown.name}: {shown.effect}", rule=f"d6/{shown.rule}")] if shown.rule else []
        )

    def _bars(self, prefix: str, title: str) -> Bars:
        names = outcome_names()
        bars = []
        for name in self._figure_names:
            group, _, id = name.partition(".")
            if group == prefix and (
                group == "result" or INJURIES[id].severity >= self.state.severity
            ):
                bars.append(Bar(names[id], Figure(name), RESULT_TONES.get(id, "bad")))
        return Bars(title, bars)

    def _working(self) -> list[Step]:
        damage, resistance = self.blow.damage_dice, self.blow.resistance_dice
        steps = self.blow.steps() + wild_die_steps(self.wild, [damage, resistance])
        if self.resistance_points:
            text = "The target adds a die for each Character Point."
            steps.append(Step(text, "d6/character-points"))
        margin = totals(damage, self.wild).mean - self.resistance_totals.mean
        average = "" if self.is_settled else " on average"
        chart = Grid(
            "",
            ["Margin", "Result", "Chance"],
            [[str(margins(row, self.tie)), row.name, self.odds[row.id]] for row in CHART],
        )
        text = f"Damage less resistance is {decimal(margin, 1)}{average}. Read it on the chart."
        steps.append(Step(text, "d6/damage-roll", chart))
        if self.stun:
            steps.append(Step("Anything past stunned is unconscious instead.", "d6/stun-setting"))
        return steps

    def _rulings(self) -> list[str]:
        rulings = dice_rulings(self.wild, [self.blow.damage_dice, self.blow.resistance_dice])
        injuries = [CHART[id].inflicts for id, chance in self.odds.items() if chance.can_happen]
        unlisted = any(
            new.severity and not listed_accumulation(self.state, new) for new in injuries
        )
        if self.state.severity and unlisted and not self.stun:
            rulings.append("d6/worse-stands")
        return rulings + self.blow.rulings()
