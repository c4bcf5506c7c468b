"""A pool's net Successes against its net Advantage, in few enough bands for a phone."""

from collections import Counter
from itertools import accumulate, count
from math import inf
from typing import NamedTuple

from rules_core.games.snap_roll.rules.odds import Tally
from rules_core.probability import Chance
from rules_core.tables import Span

_MOST_BANDS = 8
_TAIL = 0.02
"""At most this much is lumped into the band at either end."""


class Spread(NamedTuple):
    successes: list[Span]
    advantage: list[Span]
    chances: list[list[Chance]]
    """A row for each band of Successes."""

    @staticmethod
    def of(tally: Tally) -> "Spread":
        results = list(tally)
        by_successes: Counter[int] = Counter()
        by_advantage: Counter[int] = Counter()
        for result, ways in results:
            by_successes[result.successes] += ways
            by_advantage[result.advantage] += ways
        rows, columns = _bands(by_successes), _bands(by_advantage)
        cells: Counter[tuple[Span, Span]] = Counter()
        for result, ways in results:
            cells[rows[result.successes], columns[result.advantage]] += ways
        down, across = sorted(set(rows.values()), reverse=True), sorted(set(columns.values()))
        chances = [[tally.chance(cells[row, column]) for column in across] for row in down]
        return Spread(down, across, chances)


def _bands(ways: Counter[int]) -> dict[int, Span]:
    """The band of each number. None holds both 0 and 1, between which a check turns."""
    numbers, total = sorted(ways), ways.total()
    shares = list(accumulate(ways[number] / total for number in numbers))
    low = min(0, numbers[sum(share < _TAIL for share in shares)])
    high = max(1, numbers[sum(share < 1 - _TAIL for share in shares)])
    width = next(size for size in count(1) if (high - 1) // size - (low - 1) // size < _MOST_BANDS)
    first, last = (low - 1) // width, (high - 1) // width

    def band(number: int) -> Span:
        index = min(last, max(first, (number - 1) // width))
        start, end = index * width + 1, (index + 1) * width
        return Span(
            -inf if index == first and numbers[0] < start else start,
            inf if index == last and numbers[-1] > end else end,
        )

    return {number: band(number) for number in numbers}
