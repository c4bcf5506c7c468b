"""Base Odds, and the chance that a Skill Level makes of them."""

import re
from collections.abc import Iterable
from math import floor, prod
from typing import Literal, NamedTuple

from rules_core.errors import BadValueError
from rules_core.probability import Chance, RandomSource
from rules_core.tables.rulebook import rule
from rules_core.text import quoted, require_between, squashed

Reading = Literal["1-100", "0-99"]
"""The numbers that the percentile dice are taken to show."""

HIGHEST_LEVEL = 20
MOST_ROLLS = 1_000
MOST_DIVISORS = 4
_HIGHEST_ODDS = 100_000
_GOOD_VALUES = "25, or 300 / hexes / Infiltration"
_NUMBER = re.compile(r"\+?([0-9]{1,15})(?:[.,]([0-9]*))?%?")
_QUANTITY = re.compile(r"[^\W\d_][\w '’-]{0,39}")
# A true half, such as 33 ÷ 4.4, can come out a hair under it.
_HALF = 0.5 + 1e-9


class BaseOdds(NamedTuple):
    """A number, and the names of any quantities that divide it."""

    number: int
    divisors: tuple[str, ...] = ()

    @staticmethod
    def parse(text: str) -> "BaseOdds":
        first, *names = (" ".join(part.split()) for part in text.replace("÷", "/").split("/"))
        match = _NUMBER.fullmatch(first.replace(" %", "%"))
        if not match or not all(map(_QUANTITY.fullmatch, names)):
            raise BadValueError(
                f"{quoted(text)} is not a number, or a number divided by names. Try {_GOOD_VALUES}."
            )
        whole, decimals = match[1], match[2] or ""
        if len(decimals) == 3 and len(whole) <= 3:
            raise BadValueError(
                f"{quoted(first)} can be read two ways. Write {whole} or {whole}{decimals}."
            )
        if decimals.strip("0"):
            raise BadValueError(f"{quoted(first)} is not a whole number. For 25%, write 25.")
        require_between(int(whole), 0, _HIGHEST_ODDS, "25")
        if len(names) > MOST_DIVISORS:
            raise BadValueError(f"The limit is {MOST_DIVISORS} quantities. Try {_GOOD_VALUES}.")
        return BaseOdds(int(whole), tuple(names))

    @property
    def quantities(self) -> dict[str, str]:
        """Each name once, by the form in which names are compared."""
        return {squashed(name): name for name in self.divisors}

    @property
    def typed(self) -> str:
        """As any keyboard and any encoding can write it."""
        return " / ".join([str(self.number), *self.divisors])

    def __str__(self) -> str:
        return self.typed.replace("/", "÷")


def effective_level(level: int) -> int:
    return level or rule("rhand/chance").numbers["untrained"]


def divided(number: int, divisors: Iterable[float]) -> int:
    return floor(number / prod(divisors) + _HALF)


class Attempt(NamedTuple):
    """One character's try at one feat, with every quantity known."""

    number: int
    divisors: tuple[float, ...]
    level: int
    reading: Reading = "1-100"

    @property
    def base_odds(self) -> int:
        return divided(self.number, self.divisors)

    @property
    def percent(self) -> int:
        """Never capped."""
        return self.base_odds * effective_level(self.level)

    @property
    def faces(self) -> range:
        lowest = 0 if self.reading == "0-99" else 1
        return range(lowest, lowest + rule("rhand/percentile").numbers["sides"])

    @property
    def is_automatic(self) -> bool:
        return self.percent > rule("rhand/automatic").numbers["certain"]

    @property
    def chance(self) -> Chance:
        """Of one roll."""
        faces = self.faces
        good = len(faces) if self.is_automatic else self.percent - faces.start + 1
        return Chance.of(good / len(faces), can_happen=good > 0, can_fail=good < len(faces))

    def at_level(self, level: int) -> "Attempt":
        return self._replace(level=level)

    def sure_from(self) -> int | None:
        """The lowest Skill Level at which it can't fail."""
        levels = range(HIGHEST_LEVEL + 1)
        return next((level for level in levels if not self.at_level(level).chance.can_fail), None)

    def throw(self, times: int, random: RandomSource, *, until: bool) -> "Throws":
        """Rolls up to `times`, and stops at the first roll whose success is `until`."""
        if self.is_automatic:
            return Throws((), succeeded=True)
        faces, percent, rolls = self.faces, self.percent, []
        for _ in range(times):
            rolls.append(random.randint(faces[0], faces[-1]))
            if (rolls[-1] <= percent) == until:
                break
        return Throws(tuple(rolls), succeeded=rolls[-1] <= percent)


class Throws(NamedTuple):
    rolls: tuple[int, ...]
    succeeded: bool
    """Whether the last one did."""
