"""The odds of a pool of narrative dice."""

from functools import cached_property

from rules_core.errors import InputError
from rules_core.forms.calculator import About, Calculator
from rules_core.forms.fields import Choice, Whole, one_of
from rules_core.forms.report import (
    Bar,
    Bars,
    Block,
    Figure,
    Figures,
    Note,
    Outcome,
    Report,
    Stat,
    Stats,
    Step,
)
from rules_core.games.snap_roll.forms.fields import (
    TappedPoolField,
    agility_field,
    ranks_field,
    vehicle_field,
)
from rules_core.games.snap_roll.forms.wording import gun_in_words
from rules_core.games.snap_roll.rules.dice import MOST_DICE, Pool, Result, roll
from rules_core.games.snap_roll.rules.gunnery import (
    gunnery_pool,
    may_evade,
    mean_damage,
    purple_dice,
    strike_from,
    volley,
)
from rules_core.games.snap_roll.rules.odds import Tally, chance_of_any, handful
from rules_core.games.snap_roll.rules.spread import Spread
from rules_core.games.snap_roll.rules.vehicles import MOST_STAT, Weapon
from rules_core.probability import Chance, RandomSource
from rules_core.text import counted, listed

_WAYS = {"dice": "Dice: tap or type", "skill": "Skill and difficulty", "gunnery": "A Gunnery check"}
_BUILT = {"build": ("skill", "gunnery")}
_GUNNERY = {"build": ("gunnery",)}
_UPGRADES = "Upgrades and downgrades"
_PROMPT = "Tap some dice, or type their letters, to see the odds."
_FIGURES = {
    "success": "Success",
    "success_with_advantage": "With Advantage",
    "triumph": "A Triumph",
    "despair": "A Despair",
}


def _extra(label: str, fold: str = "") -> Whole:
    return Whole(label, "0", high=MOST_STAT, when=_BUILT, fold=fold)


class PoolCalculator(Calculator):
    about = About(
        "narrative-pool",
        "Will this pool succeed?",
        "The exact odds of any pool of narrative dice, or of one craft's shot at another.",
        rule="snap-roll/reading-a-roll",
        presets={
            "yygpp": {"pool": "yygpp"},
            "X-wing at a TIE": {"build": "gunnery"},
            "A hard check": {"build": "skill", "difficulty": "3", "difficulty_upgrades": "1"},
        },
        keywords=("dice roller", "dice pool", "probability", "gunnery"),
    )

    build = Choice("Build it from", "dice", options=one_of(_WAYS))
    pool = TappedPoolField(
        "Pool", hint="Colour letters, such as yygpp or 2y1g2p.", when={"build": ("dice",)}
    )
    attacker = vehicle_field("Attacker", "x-wing", when=_GUNNERY)
    target = vehicle_field("Target", "tie-fighter", when=_GUNNERY)
    characteristic = agility_field("Characteristic", when=_BUILT)
    skill = ranks_field("Skill ranks", when=_BUILT)
    difficulty = Whole("Difficulty (purple)", "2", high=MOST_STAT, when={"build": ("skill",)})
    defence = Whole(
        "Target's defence", high=MOST_STAT, when=_GUNNERY, hint="If blank, its best zone."
    ).optional()
    evading = Whole("Craft evading", "0", high=2, when=_GUNNERY)
    boost = _extra("Boost (blue)")
    setback = _extra("Setback (black)")
    upgrades = _extra("Ability upgrades", _UPGRADES)
    difficulty_upgrades = _extra("Difficulty upgrades", _UPGRADES)
    downgrades = _extra("Ability downgrades", _UPGRADES)
    difficulty_downgrades = _extra("Difficulty downgrades", _UPGRADES)

    def check(self) -> None:
        for key, field in self.fields.items():
            ways = field.when.get("build")
            if ways and self.build not in ways and self.texts[key] != field.default:
                raise InputError(key, f"This is used only when build is {listed(ways, 'or')}.")
        if self.evading:
            able = sum(may_evade(it.silhouette, it.speed) for it in (self.attacker, self.target))
            if self.evading > able:
                raise InputError("evading", f"One of these is too slow or too big. Try {able}.")
        if self.dice.size > MOST_DICE:
            extras = ("boost", "setback", "upgrades", "difficulty_upgrades")
            raise InputError(
                max(extras, key=lambda key: getattr(self, key)),
                f"The limit is {MOST_DICE} dice, and this makes {self.dice.size}. Try 0.",
            )

    @property
    def _defence(self) -> int:
        return self.target.best_defence if self.defence is None else self.defence

    @property
    def _gun(self) -> Weapon | None:
        return self.attacker.main_gun if self.build == "gunnery" else None

    @cached_property
    def dice(self) -> Pool:
        if self.build == "dice":
            return self.pool
        if self.build == "skill":
            pool = Pool.for_skill(self.characteristic, self.skill, self.difficulty)
        else:
            sizes = self.attacker.silhouette, self.target.silhouette
            pool = gunnery_pool(
                self.characteristic, self.skill, *sizes, self._defence, self.evading
            )
        return (
            pool.plus(boost=self.boost, setback=self.setback)
            .upgraded(self.upgrades, self.downgrades)
            .made_harder(self.difficulty_upgrades, self.difficulty_downgrades)
        )

    @cached_property
    def _tally(self) -> Tally:
        return Tally(handful(self.dice))

    @cached_property
    def _odds(self) -> dict[str, Chance]:
        dice = handful(self.dice)
        chances = *self._tally.successes(), chance_of_any(dice, "!"), chance_of_any(dice, "?")
        return dict(zip(_FIGURES, chances, strict=True))

    def figures(self) -> Figures:
        return self._odds

    def report(self) -> Report:
        if not self.dice.size:
            return Report(_PROMPT)
        what = "The shot hits" if self.build == "gunnery" else "It succeeds"
        verdict = (
            f"{what} {self._odds['success']} of the time, "
            f"and with Advantage {self._odds['success_with_advantage']}."
        )
        bars = [
            Bar(label, Figure(name), "bad" if name == "despair" else "")
            for name, label in _FIGURES.items()
        ]
        # A typed pool is already echoed in words under its field.
        title = "The chance of" if self.build == "dice" else self.dice.in_words
        blocks = [
            self.dice,
            Bars(title, bars),
            *self._damage(),
            Spread.of(self._tally),
        ]
        linked = self._gun and self._gun.linked
        rulings = ["snap-roll/armour-each-hit"] if linked else []
        return Report(verdict, blocks, self._working(), rulings)

    def _damage(self) -> list[Block]:
        if self.build != "gunnery":
            return []
        if self._gun is None:
            return [Note(f"The {self.attacker.name} has no gun at this scale.", "warning")]
        strikes = volley(self.dice, self._gun, self.target.armour)
        hurts = Chance.of(sum(chance for _, chance in strikes), can_happen=bool(strikes))
        bought = ("buying every Linked hit",) if self._gun.linked else ()
        past = Stat("Gets past armour", hurts, (f"with {gun_in_words(self._gun)}",))
        return [Stats([past, Stat("Average damage", mean_damage(strikes), bought)])]

    def _working(self) -> list[Step]:
        steps = []
        if self.build != "dice":
            text = (
                f"Characteristic {self.characteristic} and {counted(self.skill, 'rank')} give "
                f"{Pool.for_skill(self.characteristic, self.skill).in_words}."
            )
            steps.append(Step(text, "snap-roll/building-a-pool"))
        if self.build == "gunnery":
            sizes = self.attacker.silhouette, self.target.silhouette
            text = (
                f"Silhouette {sizes[0]} against {sizes[1]} gives {purple_dice(*sizes)} purple, and "
                f"the target's defence {self._defence} black."
            )
            steps.append(Step(text, "snap-roll/gunnery"))
        if self.evading:
            text = "Each evading craft upgrades the difficulty."
            steps.append(Step(text, "snap-roll/evasive-maneuvers"))
        if any(getattr(self, key) for key, field in self.fields.items() if field.fold == _UPGRADES):
            steps.append(Step("Upgrades come first, and then downgrades.", "snap-roll/upgrades"))
        text = f"The pool is {self.dice.in_words}. Every way that it can fall is counted."
        symbols = "A Triumph or a Despair counts here whether or not the check succeeds."
        return [
            *steps,
            Step(text, "snap-roll/reading-a-roll"),
            Step(symbols, "snap-roll/triumph-and-despair"),
        ]

    def roll(self, random: RandomSource) -> Outcome:
        fell = roll(self.dice, random)
        result = fell.result
        happened = (
            result.succeeds,
            result.succeeds and result.advantage > 0,
            result.triumphs > 0,
            result.despairs > 0,
        )
        sample = dict(zip(_FIGURES, happened, strict=True))
        if not self.dice.size:
            return Outcome("There are no dice to roll yet.", [], sample)
        verdict = f"{'It succeeds' if result.succeeds else 'It fails'}, with {result}."
        steps = [Step(f"Rolling {self.dice.in_words}.", "snap-roll/reading-a-roll", fell)]
        return Outcome(verdict, steps + self._hits(result), sample)

    def _hits(self, result: Result) -> list[Step]:
        gun, armour = self._gun, self.target.armour
        if gun is None or not result.succeeds:
            return []
        per_hit, hits = strike_from(result, gun, armour)
        text = f"Damage {gun.damage + result.successes}, or {per_hit} past armour."
        if extra := hits - 1:
            text += f" It can buy {counted(extra, 'more hit')}."
        return [Step(text, "snap-roll/vehicle-damage")]
