"""The fields of D6 calculators."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeVar

from rules_core.d6.codes import Code, DamageCode, Dice, parse_total
from rules_core.d6.damage import Tie
from rules_core.d6.difficulty import Difficulty, band_of
from rules_core.d6.equipment import MELEE_WEAPONS, RANGED_WEAPONS, Weapon
from rules_core.d6.rolls import Wild
from rules_core.errors import BadValueError
from rules_core.framework.fields import Choice, Option, one_of, row_option
from rules_core.framework.form import Field
from rules_core.text import quoted

T = TypeVar("T")

MOST_ACTIONS = 20
TABLE_RULINGS = "Your table's rulings"


class DieCodeField(Field[T]):
    """Any field that is typed and stepped as a die code."""

    takes_total: ClassVar[bool] = False

    def echo(self, value: T) -> str:
        if not isinstance(value, int):
            return ""
        return f"A total of {value}, already rolled. For dice, add a D."


class DiceField(DieCodeField[Dice]):
    """A code, or a total that was really rolled."""

    takes_total = True

    def parse(self, text: str) -> Dice:
        total = parse_total(text)
        return Code.parse(text) if total is None else total


class CodeField(DieCodeField[Code]):
    """A code, where a total would make no sense."""

    def parse(self, text: str) -> Code:
        if parse_total(text) is not None:
            example = self.default or "4D"
            raise BadValueError(f"{quoted(text)} is a total, and this needs dice. Try {example}.")
        return Code.parse(text)


class BonusField(DieCodeField[Code]):
    """Dice or pips that are added to another code."""

    def parse(self, text: str) -> Code:
        return Code(0) if text == "0" else Code.parse_bonus(text)


class DamageField(DieCodeField[DamageCode | int]):
    """A code, `STR+1D`, or a total that was really rolled."""

    takes_total = True

    def parse(self, text: str) -> DamageCode | int:
        total = parse_total(text)
        return DamageCode.parse(text) if total is None else total


class DifficultyField(Field[Difficulty]):
    def parse(self, text: str) -> Difficulty:
        return Difficulty.parse(text)

    def echo(self, value: Difficulty) -> str:
        if value.named_band:
            return f"{value.named_band.span}: we use {value.number}"
        band = band_of(value.number)
        return band.name if band else ""


_WILD_READINGS: dict[Wild, str] = {
    "add": "A 1 counts",
    "drop": "A 1 takes the highest die with it",
    "off": "No Wild Die",
}
_TIE_READINGS: dict[Tie, str] = {
    "nothing": "Does nothing (REUP)",
    "stunned": "Stuns (earlier edition)",
}

WILD = Choice(
    "Wild Die", "add", options=one_of(_WILD_READINGS), fold=TABLE_RULINGS, remembered=True
)
TIE = Choice(
    "A tie on damage", "nothing", options=one_of(_TIE_READINGS), fold=TABLE_RULINGS, remembered=True
)
FULL_COVERS = Choice(
    "A full reaction covers",
    "own",
    options=one_of({"own": "Its own type of attack", "all": "Every attack"}),
    fold=TABLE_RULINGS,
    remembered=True,
)


def weapon_options() -> Sequence[Option[Weapon]]:
    groups: dict[str, Sequence[Weapon]] = {
        "Ranged": list(RANGED_WEAPONS),
        "Melee": list(MELEE_WEAPONS),
    }
    return [row_option(weapon, group) for group, weapons in groups.items() for weapon in weapons]


def weapon_damage(weapon: Weapon) -> Mapping[str, str]:
    return {
        "damage": str(weapon.damage),
        "maximum": str(weapon.maximum or ""),
        "damage_type": weapon.damage_type,
    }
