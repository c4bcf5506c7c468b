"""What lies ahead of a position in a duel, packed into one integer.

From the top, its fixed-point lanes hold the chance that the first side wins, the mean number of
rounds left, and the chance of ending in each of the next few rounds. Every lane has room to be
multiplied by a weight, so one multiplication and one sum carry all these figures at once.
"""

from math import ceil, log2

_EXACT_BITS = 50
_CHART_BITS = 24
_MOST_HITS_BITS = 12
"""Room for the number of attacks that can hurt in one fight."""
_SCORE_BITS = 42


class Outlooks:
    """The arithmetic. The rarer the `rarest_hurt`, the more bits a long wait for it needs."""

    def __init__(self, rarest_hurt: float, rounds_charted: int) -> None:
        waiting_bits = ceil(-log2(rarest_hurt))
        self.bits = bits = _EXACT_BITS + waiting_bits
        self.one = 1 << bits
        self._rounds = rounds_charted
        self._lane = _CHART_BITS + bits + 1
        self._mean_at = self._lane * rounds_charted
        mean_bits = bits + waiting_bits + _MOST_HITS_BITS
        self._win_at = self._mean_at + mean_bits + bits
        self._chart = (1 << self._mean_at) - 1
        self._mean = (1 << mean_bits) - 1
        self._lanes = (
            sum(((2 << _CHART_BITS) - 1) << at * self._lane for at in range(rounds_charted))
            | self._mean << self._mean_at
            | (4 * self.one - 1) << self._win_at
        )
        self._one_round = self.one << self._mean_at

    def weight(self, chance: float) -> int:
        return round(chance * self.one)

    def settled(self, weighted: int) -> int:
        """A sum of outlooks times weights, as an outlook again."""
        return weighted >> self.bits & self._lanes

    def ending(self, *, first_wins: bool) -> int:
        """The fight ends in this round."""
        win = self.one if first_wins else 0
        return win << self._win_at | self._one_round | self._now

    @property
    def _now(self) -> int:
        return 1 << _CHART_BITS & self._chart

    def next_round(self, outlook: int) -> int:
        """The same future, seen from the round before."""
        chart = outlook & self._chart
        return outlook - chart + self._one_round + (chart << self._lane & self._chart)

    def repeats(self, quiet: int) -> tuple[int, int, int]:
        """What `repeated` needs, where a round in which nobody is hurt has this weight."""
        again = quiet / self.one
        series = sum(self.weight(again**at) << at * self._lane for at in range(self._rounds))
        return quiet, self.one * self.one // (self.one - quiet), series

    def repeated(self, eventful: int, repeats: tuple[int, int, int]) -> int:
        """The outlook at the start of a round, from the share of it in which somebody is hurt."""
        quiet, tries, series = repeats
        exact = ((eventful >> self._mean_at) + quiet) * tries
        return self.settled(
            exact << self._mean_at | (eventful & self._chart) * series & self._chart
        )

    def score(self, outlook: int) -> int:
        """The first side's chance, rounded so that equal chances compare as equal."""
        return (outlook >> self._win_at + self.bits - _SCORE_BITS - 1) + 1 >> 1

    def first_wins(self, outlook: int) -> float:
        return (outlook >> self._win_at) / self.one

    def mean_rounds(self, outlook: int) -> float:
        return (outlook >> self._mean_at & self._mean) / self.one

    def ends_in(self, outlook: int) -> list[float]:
        lanes = (outlook >> at * self._lane for at in range(self._rounds))
        return [lane % (1 << self._lane) / (1 << _CHART_BITS) for lane in lanes]
