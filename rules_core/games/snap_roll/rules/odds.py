"""Exact odds of a pool.

A pool's outcomes are the terms of a polynomial, the product of one for each die. All its
coefficients sit side by side in one big integer, so a die is added by a few shifts and sums.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import prod
from typing import NamedTuple

from rules_core.games.snap_roll.rules.dice import Faces, Pool, Result
from rules_core.probability import Chance

Handful = tuple[tuple[Faces, int], ...]
"""A pool by value: each kind's faces, and how many of it."""


def handful(pool: Pool, automatic: str = "") -> Handful:
    """Symbols that are added to every roll count as a die with one face."""
    fixed = [(Faces([automatic]), 1)] if automatic else []
    return (*((die.faces, count) for die, count in pool.kinds()), *fixed)


class _Shape(NamedTuple):
    """A die, with its Successes and Advantage counted up from the least that it can show."""

    least: tuple[int, int]
    spread: tuple[int, int, int]
    terms: tuple[tuple[int, int, int, int], ...]
    """Successes, Advantage, Triumphs, and how many faces show just those."""


@lru_cache(maxsize=32)
def _shape(faces: Faces) -> _Shape:
    shown = Counter(Result.of(face)[:3] for face in faces)
    successes, advantage, triumphs = zip(*shown, strict=True)
    low_s, low_a = min(successes), min(advantage)
    return _Shape(
        (low_s, low_a),
        (max(successes) - low_s, max(advantage) - low_a, max(triumphs)),
        tuple((s - low_s, a - low_a, t, ways) for (s, a, t), ways in shown.items()),
    )


class Tally:
    """In how many ways the dice give each result: a cell each, in a row for each net Successes.

    With `by_triumphs`, there is a whole grid for each number of Triumphs.
    """

    def __init__(self, dice: Handful, *, by_triumphs: bool = False) -> None:
        shapes = [(_shape(faces), count) for faces, count in dice]
        self.total = prod(len(faces) ** count for faces, count in dice)
        self.least_successes = self._least_advantage = 0
        self._rows = self._columns = 1
        for shape, count in shapes:
            self.least_successes += shape.least[0] * count
            self._least_advantage += shape.least[1] * count
            self._rows += shape.spread[0] * count
            self._columns += shape.spread[1] * count
        self._cell_bits = (self.total.bit_length() // 8 + 1) * 8
        self._row_bits = self._cell_bits * self._columns
        grid_bits = self._row_bits * self._rows if by_triumphs else 0

        packed = 1
        for shape, count in shapes:
            terms = [
                (ways, s * self._row_bits + a * self._cell_bits + t * grid_bits)
                for s, a, t, ways in shape.terms
            ]
            for _ in range(count):
                packed = sum([(packed * ways) << shift for ways, shift in terms])
        self._packed = packed

    def __iter__(self) -> Iterator[tuple[Result, int]]:
        """Each result that can come up, without its Despairs, and in how many ways."""
        size = self._cell_bits // 8
        cells = self._packed.to_bytes(self._packed.bit_length() // 8 + 1, "little")
        for index, start in enumerate(range(0, len(cells), size)):
            if ways := int.from_bytes(cells[start : start + size], "little"):
                row, column = divmod(index, self._columns)
                triumphs, row = divmod(row, self._rows)
                successes, advantage = row + self.least_successes, column + self._least_advantage
                yield Result(successes, advantage, triumphs), ways

    def chance(self, ways: int) -> Chance:
        return Chance.of(ways / self.total, can_happen=ways > 0, can_fail=ways < self.total)

    def successes(self) -> tuple[Chance, Chance]:
        """The chance of success, and of success with Advantage. Not for a tally by Triumphs."""
        failing = max(0, 1 - self.least_successes)
        row = _folded(self._packed >> failing * self._row_bits, self._row_bits)
        with_advantage = row >> max(0, 1 - self._least_advantage) * self._cell_bits
        every_cell = (1 << self._cell_bits) - 1  # As casting out nines sums a number's digits.
        return self.chance(row % every_cell), self.chance(with_advantage % every_cell)


def _folded(packed: int, bits: int) -> int:
    """The sum of the pieces of this many bits."""
    while (pieces := -(-packed.bit_length() // bits)) > 1:
        half = pieces // 2 * bits
        packed = (packed >> half) + (packed & (1 << half) - 1)
    return packed


def chance_of_any(dice: Handful, symbol: str) -> Chance:
    """That a symbol shows at least once."""
    none = prod((_faces_without(faces, symbol) / len(faces)) ** count for faces, count in dice)
    return Chance.of(1 - none, can_happen=none < 1, can_fail=none > 0)


@lru_cache(maxsize=32)
def _faces_without(faces: Faces, symbol: str) -> int:
    return sum(symbol not in face for face in faces)


def chance_of_success(pool: Pool) -> Chance:
    return _chance_of_success(handful(pool))


@lru_cache(maxsize=256)
def _chance_of_success(dice: Handful) -> Chance:
    return Tally(dice).successes()[0]
