"""Die codes, and how people type them."""

import re
from typing import NamedTuple

from rules_core.errors import BadValueError
from rules_core.tables.rulebook import rule
from rules_core.text import plain_dashes, quoted, require_between, signed

MOST_DICE = 100
MOST_PIPS = 999
LARGEST_TOTAL = 9999

# A 6 is the die's size only where it touches the D. A URL turns a + into a space.
_CODE = re.compile(r"([0-9]{1,15})\s*d6?(?:(?:\s*([+-])\s*|\s+)([0-9]{1,15}))?", re.IGNORECASE)
_PIPS_ALONE = re.compile(r"\+\s*([0-9]{1,15})")
_TOTAL = re.compile(r"-?[0-9]{1,15}")
_STRENGTH = re.compile(r"str(?:ength)?(?:(?:\s*\+\s*|\s+)(.+))?", re.IGNORECASE)


class Code(NamedTuple):
    dice: int
    pips: int = 0

    @staticmethod
    def parse(text: str) -> "Code":
        code = _read_code(text, "4D+2")
        if code.dice < 1:
            raise BadValueError("A code needs at least one die. Try 1D.")
        return code

    @staticmethod
    def parse_bonus(text: str) -> "Code":
        """What is added to another code, which may be pips alone: `1D`, `+1D+2` or `+2`."""
        if match := _PIPS_ALONE.fullmatch(text):
            return _read_code(f"0D+{match[1]}", "+2")
        return _read_code(text.removeprefix("+").strip(), "1D for a die, or +2 for pips")

    @staticmethod
    def from_pips(pips: int) -> "Code":
        """The code that is worth this much on the scale by which skills advance."""
        return Code(*divmod(pips, pips_per_die()))

    def plus(self, other: "Code") -> "Code":
        return Code(self.dice + other.dice, self.pips + other.pips)

    def less_dice(self, dice: int) -> "Code":
        return Code(self.dice - dice, self.pips)

    @property
    def in_pips(self) -> int:
        """Its worth on the scale by which skills advance."""
        return self.dice * pips_per_die() + self.pips

    @property
    def can_be_rolled(self) -> bool:
        return self.dice >= rule("d6/too-few-dice").numbers["fewest"]

    def __str__(self) -> str:
        return f"{self.dice}D{signed(self.pips) if self.pips else ''}"


Dice = Code | int
"""A code still to be rolled, or a total that was really rolled."""


class DamageCode(NamedTuple):
    """A weapon's damage: a code of its own, or one that is added to Strength."""

    code: Code
    adds_strength: bool = False

    @staticmethod
    def parse(text: str) -> "DamageCode":
        match = _STRENGTH.fullmatch(text)
        if not match:
            return DamageCode(Code.parse(text))
        bonus = match[1] or "0"
        return DamageCode(Code.parse_bonus(f"+{bonus}"), adds_strength=True)

    def __str__(self) -> str:
        if not self.adds_strength:
            return str(self.code)
        if self.code.dice:
            return f"STR+{self.code}"
        return f"STR{signed(self.code.pips) if self.code.pips else ''}"


def pips_per_die() -> int:
    return rule("d6/die-codes").numbers["pips_per_die"]


def parse_total(text: str) -> int | None:
    """The total, if the text is a bare number."""
    digits = plain_dashes(text)
    if not _TOTAL.fullmatch(digits):
        return None
    require_between(int(digits), -MOST_PIPS, LARGEST_TOTAL, "17")
    return int(digits)


def _read_code(text: str, example: str) -> Code:
    match = _CODE.fullmatch(plain_dashes(text))
    if not match:
        raise BadValueError(f"{quoted(text)} is not a D6 die code. Try {example}.")
    dice, pips = int(match[1]), int(match[3] or 0)
    if dice > MOST_DICE:
        raise BadValueError(f"The limit is {MOST_DICE}D a code. Try {example}.")
    if pips > MOST_PIPS:
        raise BadValueError(f"The limit is {MOST_PIPS} pips. Try {example}.")
    return Code(dice, -pips if match[2] == "-" else pips)
