"""What a hit does."""

from functools import cached_property

from rules_core.calculators.shared.d6_fields import (
    TIE,
    WILD,
    BonusField,
    CodeField,
    DamageField,
    DiceField,
    weapon_damage,
    weapon_options,
)
from rules_core.calculators.shared.d6_wording import (
    RESULT_TONES,
    dice_rulings,
    thrown,
    wild_die_steps,
)
from rules_core.d6.codes import Code, DamageCode, Dice
from rules_core.d6.damage import (
    CHART,
    NO_EFFECT,
    STUNNED,
    UNCONSCIOUS,
    Result,
    damage_code,
    margins,
    regrouped,
    result_odds,
    result_of,
)
from rules_core.d6.equipment import ARMOUR, DamageType
from rules_core.d6.injuries import INJURIES, Injury, after, listed_accumulation
from rules_core.d6.rolls import throw, totals
from rules_core.framework.calculator import About, Calculator
from rules_core.framework.fields import Choice, Switch, one_of, rows_of
from rules_core.framework.report import (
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
from rules_core.probability import Chance, RandomSource
from rules_core.tables.rulebook import rule
from rules_core.text import decimal

_TYPES: dict[DamageType, str] = {"energy": "Energy", "physical": "Physical"}
_MELEE, _ARMOUR = "Melee and brawling", "Armour"


class Damage(Calculator):
    about = About(
        "d6-damage",
        "How bad is the hit?",
        "The chance of each injury from damage against Strength, or the result of a real roll.",
        rule="d6/damage-roll",
        presets={
            "Settle a roll": {"damage": "17", "resistance": "9"},
            "Pistol on a stormtrooper": {
                "weapon": "blaster-pistol",
                "resistance": "2D",
                "suit": "stormtrooper",
            },
            "A punch": {"damage": "STR", "strength": "4D", "damage_type": "physical"},
        },
        keywords=("wound", "injury", "soak"),
    )

    weapon = Choice(
        "Weapon", options=weapon_options, fills=weapon_damage, blank_label="Any other"
    ).optional()
    damage = DamageField("Damage", "5D", hint="Such as 5D, STR+1D, or STR for a punch.")
    resistance = DiceField("Target's Strength", "3D")
    state = Choice("Target is now", "healthy", options=rows_of(INJURIES))
    stun = Switch("Set to stun", "no")
    strength = CodeField("Attacker's Strength", "3D", fold=_MELEE, hint="For STR damage.")
    maximum = CodeField("Weapon's maximum", fold=_MELEE).optional()
    suit = Choice("Armour worn", options=rows_of(ARMOUR), fold=_ARMOUR).optional()
    damage_type = Choice("Kind of damage", "energy", options=one_of(_TYPES), fold=_ARMOUR)
    armour = BonusField("Other armour", fold=_ARMOUR, hint="Such as 1D, or +2.").optional()
    wild = WILD
    tie = TIE

    @cached_property
    def damage_dice(self) -> Dice:
        if isinstance(self.damage, int):
            return self.damage
        return damage_code(self.damage, self.strength, self.maximum)

    @cached_property
    def protection(self) -> Code:
        worn = self.suit.against(self.damage_type) if self.suit else Code(0)
        return worn.plus(self.armour or Code(0))

    @cached_property
    def resistance_dice(self) -> Dice:
        if isinstance(self.resistance, int):
            return self.resistance
        return self.resistance.plus(self.protection)

    @cached_property
    def odds(self) -> dict[str, Chance]:
        damage = totals(self.damage_dice, self.wild)
        return result_odds(damage, totals(self.resistance_dice, self.wild), self.tie)

    def _after(self, result: Result) -> Injury:
        return after(self.state, result.inflicts)

    def figures(self) -> Figures:
        if self.stun:
            groups = (NO_EFFECT, STUNNED, UNCONSCIOUS)
            odds = regrouped(self.odds, groups, lambda result: result.on_stun)
            return {f"result.{id}": chance for id, chance in odds.items()}
        states = regrouped(self.odds, INJURIES.by_id, lambda result: self._after(result).id)
        return {
            **{f"result.{id}": chance for id, chance in self.odds.items()},
            **{f"after.{id}": chance for id, chance in states.items()},
        }

    def report(self) -> Report:
        damage, resistance = self.damage_dice, self.resistance_dice
        blocks: list[Block] = [self._bars("result", "This hit")]
        if self.state.severity and not self.stun:
            blocks.append(self._bars("after", "The target ends up"))
        if isinstance(damage, int) and isinstance(resistance, int):
            verdict = self._settle(damage, resistance)
            blocks[:0] = self._effects(result_of(damage - resistance, self.tie))
        else:
            verdict = self._verdict()
        return Report(verdict, blocks, self._working(), self._rulings())

    def roll(self, random: RandomSource) -> Outcome:
        damage = throw(self.damage_dice, self.wild, random)
        resistance = throw(self.resistance_dice, self.wild, random)
        result = result_of(damage.total - resistance.total, self.tie)
        happened = {f"result.{result.on_stun if self.stun else result.id}"}
        happened.add(f"after.{self._after(result).id}")
        return Outcome(
            self._settle(damage.total, resistance.total),
            [
                thrown("Damage", self.damage_dice, damage),
                thrown("Resistance", self.resistance_dice, resistance),
                *(Step(note.text, note.rule) for note in self._effects(result)),
            ],
            {name: name in happened for name in self._figure_names},
        )

    @cached_property
    def _figure_names(self) -> list[str]:
        return list(self.figures())

    def _verdict(self) -> str:
        fight = f"{self.damage_dice} damage against {self.resistance_dice}"
        if self.stun:
            return (
                f"{fight} knocks the target out {self.figures()['result.unconscious']} of the time."
            )
        hurts = regrouped(self.odds, [UNCONSCIOUS], lambda result: result.on_stun)[UNCONSCIOUS]
        stops = regrouped(
            self.odds, ["out"], lambda result: "in" if self._after(result).can_act else "out"
        )["out"]
        if not self.state.can_act:
            kills = self.figures()["after.killed"]
            return (
                f"{fight} wounds or worse {hurts} of the time, and leaves the target dead {kills}."
            )
        return f"{fight} wounds or worse {hurts} of the time, and takes the target out {stops}."

    def _settle(self, damage: int, resistance: int) -> str:
        result = result_of(damage - resistance, self.tie)
        if self.stun and result.on_stun == UNCONSCIOUS:
            return f"{damage} damage against {resistance}: unconscious."
        now = self._after(result)
        told = f"{damage} damage against {resistance}: {result.name.lower()}."
        if self.stun or now == result.inflicts:
            return told
        return f"{told} The target is {'still' if now == self.state else 'now'} {now.name.lower()}."

    def _effects(self, result: Result) -> list[Note]:
        if self.stun and result.on_stun == UNCONSCIOUS:
            minutes = rule("d6/stun-setting").numbers["minutes"]
            return [Note(f"Unconscious for {minutes}D minutes.", rule="d6/stun-setting")]
        now = self._after(result)
        shown = result.inflicts if self.stun or now == self.state else now
        return (
            [Note(f"{shown.name}: {shown.effect}", rule=f"d6/{shown.rule}")] if shown.rule else []
        )

    def _bars(self, prefix: str, title: str) -> Bars:
        names = {row.id: row.name for row in (*INJURIES, *CHART)} | {UNCONSCIOUS: "Unconscious"}
        bars = []
        for name in self._figure_names:
            group, _, id = name.partition(".")
            if group == prefix and (
                group == "result" or INJURIES[id].severity >= self.state.severity
            ):
                bars.append(Bar(names[id], Figure(name), RESULT_TONES.get(id, "bad")))
        return Bars(title, bars)

    def _working(self) -> list[Step]:
        damage, resistance = self.damage_dice, self.resistance_dice
        steps = []
        if isinstance(self.damage, DamageCode) and self.damage.adds_strength:
            combined = self.strength.plus(self.damage.code)
            held = f", held to the maximum of {damage}" if combined != damage else ""
            text = f"{self.damage} with Strength {self.strength} is {combined}{held}."
            steps.append(Step(text, "d6/melee-damage"))
        if self.protection != Code(0):
            if isinstance(resistance, int):
                text = f"The rolled {resistance} is taken to include the armour."
            else:
                text = f"Strength {self.resistance} and armour {self.protection} make {resistance}."
            steps.append(Step(text, "d6/resisting"))
        steps += wild_die_steps(self.wild, [damage, resistance])
        margin = totals(damage, self.wild).mean - totals(resistance, self.wild).mean
        average = "" if isinstance(damage, int) and isinstance(resistance, int) else " on average"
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
        rulings = dice_rulings(self.wild, [self.damage_dice, self.resistance_dice])
        injuries = [CHART[id].inflicts for id, chance in self.odds.items() if chance.can_happen]
        unlisted = any(
            new.severity and not listed_accumulation(self.state, new) for new in injuries
        )
        if self.state.severity and unlisted and not self.stun:
            rulings.append("d6/worse-stands")
        if self.weapon and self.weapon.ruling and self.suit:
            rulings.append(f"d6/{self.weapon.ruling}")
        if isinstance(self.damage, DamageCode) and self.damage.adds_strength and self.maximum:
            combined = self.strength.plus(self.damage.code)
            if combined.dice < self.maximum.dice and combined != self.damage_dice:
                rulings.append("d6/maximum-with-pips")
        return rulings
