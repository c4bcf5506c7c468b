"""A martial artist and an opponent, and what each technique needs between them."""

from functools import cached_property
from typing import Literal, NamedTuple

from rules_core.errors import InputError
from rules_core.forms.fields import Choice, Option, Switch, Whole, one_of, row_option, rows_of
from rules_core.forms.form import Form
from rules_core.forms.row_field import Rows
from rules_core.games.d6.forms.combat_fields import DEFENCES, REACTING, TIE
from rules_core.games.d6.forms.fields import (
    MOST_ACTIONS,
    MOST_CHARACTER_POINTS,
    WILD,
    BonusField,
    CodeField,
    DiceField,
    DifficultyField,
    check_points,
)
from rules_core.games.d6.rules.blows import damage_code, resistance
from rules_core.games.d6.rules.codes import MOST_DICE, Code, Dice
from rules_core.games.d6.rules.damage import result_odds, wound_chance
from rules_core.games.d6.rules.difficulty import Band
from rules_core.games.d6.rules.martial_arts import TECHNIQUES, Hurdle, Technique, raised
from rules_core.games.d6.rules.penalties import after_penalties, penalties
from rules_core.games.d6.rules.reactions import REACTIONS, Reaction, terms, usual_reaction
from rules_core.games.d6.rules.rolls import totals, with_force_point
from rules_core.probability import IMPOSSIBLE, Chance
from rules_core.tables.rulebook import rule

_MOST_PICKS = 100
_OPPONENT, _YOU = "Your opponent", "Your Strength, penalties and points"
_THEIR_GEAR = "Their attack and armour"
_UNTRAINED: dict[Literal["barred", "specialised", "unspecialised"], str] = {
    "barred": "Not allowed",
    "specialised": "Yes: specialised",
    "unspecialised": "Yes: brawling only",
}


def _parries() -> list[Option[Reaction]]:
    return [row_option(row) for row in REACTIONS if "unarmed" in row.answers]


class Pick(Form):
    technique = Choice("Technique", "disarm", options=rows_of(TECHNIQUES))


class Attempt(NamedTuple):
    """One technique, as this character would try it on this opponent."""

    technique: Technique
    dice: Dice | None
    band: Band | None
    difficulty: int
    opposing: Dice
    hurdle: Hurdle


class MartialForm(Form):
    base = CodeField("Starting code", "3D+2", hint="Your brawling, before you specialised.")
    skill = CodeField("Martial arts now", "5D+2")
    techniques = Rows(
        "Your techniques",
        row=Pick,
        noun="technique",
        most=_MOST_PICKS,
        hint="Add none to compare them all.",
    ).optional()
    technique = Choice(
        "Technique to use", options=rows_of(TECHNIQUES), blank_label="The first"
    ).optional()
    difficulty = DifficultyField("Its difficulty", hint="Blank: set by its band.").optional()
    untrained = Choice("Untrained use", "barred", options=one_of(_UNTRAINED))

    defence = Choice("Their reaction", "none", options=one_of(DEFENCES), group=_OPPONENT)
    reaction = Choice(
        "Reacts with",
        options=_parries,
        blank_label="The usual skill",
        when=REACTING,
        group=_OPPONENT,
    ).optional()
    defence_skill = DiceField("Their parry or dodge", "4D", when=REACTING, group=_OPPONENT)
    resistance = DiceField("Their Strength", "3D", group=_OPPONENT)
    attack_skill = DiceField("Their attack", "4D", hint="For your blocks.", fold=_THEIR_GEAR)
    armour = BonusField("Their armour", hint="Such as 1D, or +2.", fold=_THEIR_GEAR).optional()

    strength = CodeField("Your Strength", "3D", fold=_YOU)
    actions = Whole("Actions this round", "1", low=1, high=MOST_ACTIONS, fold=_YOU)
    penalty = Whole("Other dice lost", "0", high=MOST_DICE, fold=_YOU, hint="To wounds or stuns.")
    character_points = Whole("Character Points", "0", high=MOST_CHARACTER_POINTS, fold=_YOU)
    force_point = Switch("Force Point", "no", fold=_YOU)
    wild = WILD
    tie = TIE

    def check(self) -> None:
        if self.skill.in_pips < self.base.in_pips:
            text = f"A specialisation never falls below its starting code. Try {self.base}."
            raise InputError("skill", text)
        check_points(self.character_points, force_point=self.force_point)
        if self.untrained == "unspecialised" and self.picks:
            text = "Only the specialisation earns techniques. Try specialised, or remove them."
            raise InputError("untrained", text)
        if self.technique and self.technique not in self.usable:
            text = f"You haven't learned this. Try {self.usable[0].name}, or allow untrained use."
            raise InputError("technique", text)
        if self.difficulty and not self.in_use.band:
            text = f"{self.in_use.name} is an opposed roll. Try leaving this blank."
            raise InputError("difficulty", text)

    @property
    def in_use(self) -> Technique:
        return self.technique or self.usable[0]

    @cached_property
    def picks(self) -> list[Technique]:
        return list(dict.fromkeys(pick.technique for pick in self.techniques or ()))

    @cached_property
    def usable(self) -> list[Technique]:
        """The character's own come first. With none named, any might be theirs."""
        if self.picks and self.untrained == "barred":
            return self.picks
        others = (each for each in TECHNIQUES if each not in self.picks)
        return self.picks + sorted(others, key=lambda each: each.rank)

    def bands_harder(self, technique: Technique) -> int:
        if self.untrained == "barred" or technique in self.picks:
            return 0
        return rule("d6/untrained-bands").numbers[self.untrained]

    def _own(self, code: Code) -> Code:
        return with_force_point(code) if self.force_point else code

    def own_dice(self, *, or_strength: bool = False) -> Dice | None:
        code = self.base if self.untrained == "unspecialised" else self.skill
        if or_strength:
            code = max(code, self.strength, key=lambda each: each.in_pips)
        return after_penalties(self._own(code), penalties(actions=self.actions, other=self.penalty))

    def attempt(self, technique: Technique, *, number: int | None = None, by: int = 0) -> Attempt:
        """`number` picks another difficulty within the band, and `by` asks for a margin over it."""
        band, added = raised(technique, self.bands_harder(technique))
        difficulty = (number or band.start if band else 0) + added
        if self.difficulty and number is None and technique == self.in_use:
            difficulty = self.difficulty.number
        least = difficulty + technique.exceed + by
        opposing: Dice = 0
        hurdle = Hurdle(least, None)
        if technique.test in ("parry", "escape"):
            # A tie goes to whoever started it: the attacker, or the one who is escaping.
            parries = technique.test == "parry"
            opposing = self.attack_skill if parries else self.resistance
            hurdle = Hurdle(least, int(parries)) if band else Hurdle(None, added + parries)
        elif technique.test == "attack" and self.defence != "none":
            faced = terms(self.reacts_with, self.defence, "unarmed", least)
            opposing, hurdle = self.defence_skill, Hurdle(least, faced.base - faced.attack_bonus)
        dice = self.own_dice(or_strength=technique.test == "escape")
        return Attempt(technique, dice, band, difficulty, opposing, hurdle)

    @property
    def reacts_with(self) -> Reaction:
        return self.reaction or usual_reaction("unarmed")

    def works(self, attempt: Attempt) -> Chance:
        if attempt.dice is None:
            return IMPOSSIBLE
        own = totals(attempt.dice, self.wild, self.character_points)
        return attempt.hurdle.chance(own, totals(attempt.opposing, self.wild))

    def damage_dice(self, technique: Technique) -> Code | None:
        return technique.damage and damage_code(technique.damage, self._own(self.strength), None)

    @property
    def resistance_dice(self) -> Dice:
        return resistance(self.resistance, self.armour or Code(0))

    def wounds(self, technique: Technique, works: Chance) -> Chance | None:
        """The chance that it works and wounds or worse, for one that can."""
        if (damage := self.damage_dice(technique)) is None:
            return works if technique.always_wounds else None
        resists = totals(self.resistance_dice, self.wild)
        return works & wound_chance(result_odds(totals(damage, self.wild), resists, self.tie))
