"""The inputs of a quick draw, and the splits that the rules forbid."""

from functools import cached_property
from typing import Literal

from rules_core.errors import InputError
from rules_core.forms.fields import Choice, Whole, one_of
from rules_core.forms.form import Form, Suggestion
from rules_core.games.d6.forms.combat_fields import DAMAGE_TYPES, TIE
from rules_core.games.d6.forms.damage_rolls import damage_dice
from rules_core.games.d6.forms.fields import (
    MOST_ACTIONS,
    TABLE_RULINGS,
    WILD,
    CodeField,
    DamageField,
    DiceField,
    DifficultyField,
)
from rules_core.games.d6.forms.gear_fields import suit_field
from rules_core.games.d6.rules.actors import Actor
from rules_core.games.d6.rules.blows import protection
from rules_core.games.d6.rules.codes import MOST_DICE, Code, Dice
from rules_core.games.d6.rules.damage import result_odds
from rules_core.games.d6.rules.quick_draw import DodgeCounts, Shooter
from rules_core.games.d6.rules.rolls import totals
from rules_core.games.d6.rules.targets import Odds

_HITS, _SHOTS = "Difficulty, damage and Strength", "Several shots"
_DUEL = {"against": ("duellist",)}
_DODGE = {"against": ("dodger",)}
_ARMOUR = "Armour"
_OPPONENTS: dict[Literal["duellist", "dodger"], str] = {
    "duellist": "Someone who draws too",
    "dodger": "Someone who dodges",
}
_DODGES: dict[DodgeCounts, str] = {"adds": "Adds to the difficulty", "replaces": "Replaces it"}


class DuelForm(Form):
    against = Choice(
        "Against",
        "duellist",
        options=one_of(_OPPONENTS),
        fills=lambda against: {"b_dodge": "5D"} if against == "dodger" else {},
        fills_are_examples=True,
    )
    a_skill = CodeField("Your blaster skill", "8D")
    a_speed = Whole(
        "Dice that you put into speed",
        "5",
        high=MOST_DICE,
        units=("d",),
        hint="You roll the rest to hit.",
    )
    a_difficulty = DifficultyField("Your difficulty to hit", "13", fold=_HITS)
    a_damage = DamageField("Your damage", "5D", fold=_HITS)
    a_resistance = DiceField("Your Strength", "3D", fold=_HITS, when=_DUEL)
    b_skill = CodeField("Their blaster skill", "7D", when=_DUEL)
    b_speed = Whole("Dice that they put into speed", "3", high=MOST_DICE, units=("d",), when=_DUEL)
    b_difficulty = DifficultyField("Their difficulty to hit", "8", fold=_HITS, when=_DUEL)
    b_damage = DamageField("Their damage", "4D", fold=_HITS, when=_DUEL)
    b_dodge = DiceField("Their dodge", when=_DODGE).optional()
    b_resistance = DiceField("Their Strength", "3D", fold=_HITS)
    a_suit = suit_field("Your armour", fold=_ARMOUR, when=_DUEL)
    b_suit = suit_field("Their armour", fold=_ARMOUR)
    a_damage_type = Choice("Your damage is", "energy", options=one_of(DAMAGE_TYPES), fold=_ARMOUR)
    b_damage_type = Choice(
        "Their damage is", "energy", options=one_of(DAMAGE_TYPES), fold=_ARMOUR, when=_DUEL
    )

    a_shots = Whole("Your shots", "1", low=1, high=MOST_ACTIONS, fold=_SHOTS)
    a_targets = Whole(
        "Your targets", "1", low=1, high=MOST_ACTIONS, fold=_SHOTS, hint="Others get one shot each."
    )
    b_shots = Whole("Their shots", "1", low=1, high=MOST_ACTIONS, fold=_SHOTS, when=_DUEL)
    b_targets = Whole("Their targets", "1", low=1, high=MOST_ACTIONS, fold=_SHOTS, when=_DUEL)
    wild = WILD
    tie = TIE
    quick_dodge = Choice(
        "A dodge that beats a quick draw",
        "adds",
        options=one_of(_DODGES),
        fold=TABLE_RULINGS,
        remembered=True,
    )

    @a_speed.follows
    def _your_split(self) -> Suggestion:
        return _usual_split("a", self.a_skill, self.a_shots, self.a_targets)

    @b_speed.follows
    def _their_split(self) -> Suggestion:
        return _usual_split("b", self.b_skill, self.b_shots, self.b_targets)

    def damage_of(self, side: str) -> Dice:
        damage, strength = getattr(self, f"{side}_damage"), getattr(self, f"{side}_resistance")
        unknown = isinstance(strength, int) or self.against == "dodger"
        if unknown and not isinstance(damage, int) and damage.adds_strength:
            text = "We don't know the Strength to add here. Try the whole damage, such as 5D."
            raise InputError(f"{side}_damage", text)
        return damage_dice(damage, strength)

    @property
    def resistances(self) -> dict[str, Dice]:
        """Each side's Strength, with its armour against the other's kind of damage."""
        armour = {
            "a": (self.a_resistance, protection(self.a_suit, self.b_damage_type)),
            "b": (self.b_resistance, protection(self.b_suit, self.a_damage_type)),
        }
        return {side: Actor().resistance("", *own).however_few for side, own in armour.items()}

    def _odds(self, damage: Dice, resisting: Dice) -> Odds:
        return result_odds(totals(damage, self.wild), totals(resisting, self.wild), self.tie)

    @cached_property
    def a(self) -> Shooter:
        odds = self._odds(self.damage_of("a"), self.resistances["b"])
        needs = self.a_difficulty.number
        return Shooter(self.a_skill, self.a_speed, needs, odds, self.a_shots, self.a_targets)

    @cached_property
    def b(self) -> Shooter:
        odds = self._odds(self.damage_of("b"), self.resistances["a"])
        needs = self.b_difficulty.number
        return Shooter(self.b_skill, self.b_speed, needs, odds, self.b_shots, self.b_targets)

    def check(self) -> None:
        _check_split("a", self.a)
        if self.against == "duellist":
            if self.b_dodge is not None:
                text = "Someone who makes a quick draw can't dodge. Try against=dodger."
                raise InputError("b_dodge", text)
            _check_split("b", self.b)


def _usual_split(side: str, skill: Code, shots: int, targets: int) -> Suggestion:
    """The default's share of the dice, or the nearest to it that the rules allow."""
    speed, whole = (DuelForm.fields[f"{side}_{key}"].default for key in ("speed", "skill"))
    share = round(skill.dice * int(speed) / Code.parse(whole).dice)
    allowed = Shooter(skill, share, 0, {}, shots, targets).splits()
    return Suggestion(str(min(allowed, key=lambda dice: abs(dice - share), default=share)))


def _check_split(side: str, shooter: Shooter) -> None:
    if shooter.targets > shooter.shots:
        text = f"Each target needs a shot. Try {shooter.shots}, or more shots."
        raise InputError(f"{side}_targets", text)
    splits = shooter.splits()
    if shooter.speed_dice in splits:
        return
    if splits:
        too_few = shooter.speed_dice < splits[0]
        part, nearest = ("speed", splits[0]) if too_few else ("accuracy", splits[-1])
        after = " after the penalties for several shots" if shooter.shots > 1 else ""
        text = f"Speed and accuracy each need dice, and this leaves none for {part}{after}."
        raise InputError(f"{side}_speed", f"{text} Try {nearest}.")
    text = "A quick draw needs dice for both speed and accuracy"
    if shooter._replace(shots=1, targets=1).splits():
        raise InputError(f"{side}_shots", f"{text}, and so many shots leave too few. Try 1.")
    raise InputError(f"{side}_speed", f"{text}, and {shooter.skill} can't be split. Try 4D.")
