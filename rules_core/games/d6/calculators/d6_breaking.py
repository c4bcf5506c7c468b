"""Breaking an object, with a weapon or with detonite."""

from functools import cached_property
from typing import Literal

from rules_core.errors import InputError
from rules_core.forms.calculator import About, Calculator
from rules_core.forms.fields import Choice, Whole, one_of, rows_of
from rules_core.forms.report import (
    Bar,
    Bars,
    Block,
    Figure,
    Figures,
    Grid,
    Outcome,
    Report,
    Stat,
    Stats,
    Step,
)
from rules_core.games.d6.forms.combat_fields import TIE
from rules_core.games.d6.forms.fields import WILD, DiceField, DifficultyField
from rules_core.games.d6.forms.wording import Roller, dice_rulings, wild_die_steps
from rules_core.games.d6.rules.breaking import (
    BARRIERS,
    DESTROYED,
    OBJECT_DAMAGE,
    OBJECTS,
    UNHARMED,
    ObjectResult,
    charge_damage,
    charge_margins,
    object_odds,
    object_result,
)
from rules_core.games.d6.rules.codes import Code, Dice
from rules_core.games.d6.rules.damage import result_odds, result_of, wound_chance
from rules_core.games.d6.rules.rolls import totals
from rules_core.probability import CERTAIN, IMPOSSIBLE, Chance, RandomSource
from rules_core.text import counted

_MOST_CUBES = 90
_METHODS: dict[Literal["weapon", "demolitions"], str] = {
    "weapon": "A weapon",
    "demolitions": "Detonite",
}
_SCALES: dict[Literal["character", "speeder"], str] = {
    "character": "Character",
    "speeder": "Speeder",
}
_BY_WEAPON, _BY_CHARGE = {"method": ("weapon",)}, {"method": ("demolitions",)}


class BreakingCalculator(Calculator):
    about = About(
        "d6-breaking",
        "Will it break?",
        "Damage to a door or other object, by weapon or demolitions, and to someone behind it.",
        rule="d6/breaking-things",
        presets={
            "Blow a blast door": {
                "method": "demolitions",
                "object": "blast-door",
                "barrier": "blast-door",
                "cubes": "6",
                "skill": "6D",
            },
            "Shoot through a door": {"damage": "6D", "object": "flimsy-door", "sheltered": "3D"},
        },
        keywords=("demolitions", "door", "explosives"),
    )

    method = Choice(
        "Break it with",
        "weapon",
        options=one_of(_METHODS),
        fills=lambda method: {"cubes": "3"} if method == "demolitions" else {},
    )
    object = Choice(
        "Object",
        options=rows_of(OBJECTS),
        fills=lambda thing: {"strength": str(thing.strength)},
        blank_label="Any other",
    ).optional()
    strength = DiceField("Its strength", "3D")
    damage = DiceField("Damage", "5D", when=_BY_WEAPON)
    cubes = Whole("Cubes", low=1, high=_MOST_CUBES, when=_BY_CHARGE).optional()
    scale = Choice("Its scale", "character", options=one_of(_SCALES), when=_BY_CHARGE)
    skill = DiceField("Demolitions", "4D", when=_BY_CHARGE)
    barrier = Choice(
        "As hard to rig as",
        options=rows_of(BARRIERS),
        fills=lambda barrier: {"difficulty": barrier.difficulty},
        blank_label="Any other",
        when=_BY_CHARGE,
    ).optional()
    difficulty = DifficultyField("Difficulty", "Moderate", when=_BY_CHARGE)
    sheltered = DiceField(
        "Strength of someone behind it", hint="With any armour. Blank for nobody."
    ).optional()
    wild = WILD
    tie = TIE

    def check(self) -> None:
        if self.method == "weapon" and self.cubes is not None:
            raise InputError("cubes", "Cubes are for detonite. Try method=demolitions.")
        if self.sheltered is not None and self.cubes is None and isinstance(self.damage, int):
            text = "Shelter takes dice from the damage, so this needs a code. Try 5D."
            raise InputError("damage", text)

    def _charge(self, margin: int) -> Code | None:
        return charge_damage(self.cubes or 0, margin, character_scale=self.scale == "character")

    @cached_property
    def blasts(self) -> list[tuple[Chance, Dice | None]]:
        """Each damage that may be rolled, with its chance. `None` is a badly set charge."""
        if self.cubes is None:
            return [(CERTAIN, self.damage)]
        margins = totals(self.skill, self.wild) - self.difficulty.number
        cases: list[tuple[Chance, Dice | None]] = [(~margins.at_least(0), None)]
        cases += [(margins.between(*run), self._charge(int(run.low))) for run in charge_margins()]
        return [case for case in cases if case[0].can_happen]

    def _odds(self, damage: Dice | None) -> dict[str, Chance]:
        if damage is None:
            return {id: Chance.known(id == UNHARMED) for id in OBJECT_DAMAGE.by_id}
        return object_odds(totals(damage, self.wild), totals(self.strength, self.wild))

    def _through(self, damage: Dice | None, result: ObjectResult) -> Code | None:
        return result.lets_through(damage) if isinstance(damage, Code) else None

    def _wounds(self, damage: Code | None) -> Chance:
        if damage is None or self.sheltered is None:
            return IMPOSSIBLE
        resistance = totals(self.sheltered, self.wild)
        return wound_chance(result_odds(totals(damage, self.wild), resistance, self.tie))

    @cached_property
    def chances(self) -> dict[str, Chance]:
        cases = [(chance, damage, self._odds(damage)) for chance, damage in self.blasts]
        chances = {
            f"result.{id}": Chance.across((chance, odds[id]) for chance, _, odds in cases)
            for id in OBJECT_DAMAGE.by_id
        }
        if self.cubes is not None:
            chances["set"] = totals(self.skill, self.wild).at_least(self.difficulty.number)
        if self.sheltered is not None:
            chances["sheltered_wounded"] = Chance.across(
                (chance & odds[row.id], self._wounds(self._through(damage, row)))
                for chance, damage, odds in cases
                for row in OBJECT_DAMAGE
            )
        return chances

    def figures(self) -> Figures:
        return self.chances

    def report(self) -> Report:
        chances = self.chances
        if self.cubes is None and isinstance(self.damage, int) and isinstance(self.strength, int):
            result = object_result(self.damage - self.strength)
            verdict = f"{self.damage} damage against {self.strength}: {result.name.lower()}."
        else:
            harmed, destroyed = ~chances[f"result.{UNHARMED}"], chances[f"result.{DESTROYED}"]
            verdict = f"You damage it or worse {harmed} of the time, and destroy it {destroyed}."
        labels = {"set": "Charge set properly", "sheltered_wounded": "Someone behind is wounded"}
        stats = [Stat(label, Figure(name)) for name, label in labels.items() if name in chances]
        bars = [
            Bar(row.name, Figure(f"result.{row.id}"), "muted" if row.id == UNHARMED else "")
            for row in OBJECT_DAMAGE
        ]
        blocks: list[Block] = [Bars("The object", bars), *([Stats(stats)] if stats else [])]
        rulings = [] if self.sheltered is None else ["d6/sheltering"]
        rolled = [self.strength, *(damage for _, damage in self.blasts)]
        if self.cubes is not None:
            rulings += [
                "d6/failed-charge",
                *dice_rulings(self.wild, [self.skill], [self.difficulty]),
            ]
        working = self._working() + wild_die_steps(self.wild, rolled)
        return Report(verdict, blocks, working, rulings + dice_rulings(self.wild, rolled))

    def _working(self) -> list[Step]:
        steps = []
        if self.cubes is not None:
            rows = [(str(damage or "Badly set"), chance) for chance, damage in self.blasts]
            text = (
                f"With {counted(self.cubes, 'cube')} at {self.scale} scale, the charge does "
                f"{self._charge(0)}, and more as your {self.skill} beats {self.difficulty.number}."
            )
            steps.append(Step(text, "d6/demolitions", Grid("", ["Damage", "Chance"], rows)))
        chart = [(str(row.margin), row.name, row.behind) for row in OBJECT_DAMAGE]
        what = self.damage if self.cubes is None else "that"
        text = f"Roll {what} against the object's {self.strength}, and read the margin."
        grid = Grid("", ["Margin", "Result", "Gets through"], chart)
        return [*steps, Step(text, "d6/breaking-things", grid)]

    def roll(self, random: RandomSource) -> Outcome:
        roller = Roller(self.wild, random)
        rolled, steps = roller.total, roller.steps

        damage: Dice | None = self.damage
        if self.cubes is not None:
            needed = self.difficulty.number
            damage = self._charge(rolled("Demolitions", self.skill, f"It needs {needed}.") - needed)
        result, verdict = OBJECT_DAMAGE[UNHARMED], "The charge is badly set."
        if damage is not None:
            result = object_result(rolled("Damage", damage) - rolled("The object", self.strength))
            verdict = f"{result.name}."
        happened = {f"result.{result.id}": True, "set": damage is not None}
        if self.sheltered is not None and (through := self._through(damage, result)):
            margin = rolled("What gets through", through) - rolled("Resistance", self.sheltered)
            injury = result_of(margin, self.tie)
            happened["sheltered_wounded"] = injury.wounds
            verdict += f" Behind it: {injury.name.lower()}."
        return Outcome(verdict, steps, {name: happened.get(name, False) for name in self.chances})
