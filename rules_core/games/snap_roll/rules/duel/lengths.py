"""In which round a duel ends, once each side's choices are known."""

from itertools import pairwise
from operator import mul

from rules_core.games.snap_roll.rules.duel.board import Board
from rules_core.games.snap_roll.rules.duel.lanes import Chances
from rules_core.pausable import Work

_AS_GOOD_AS_OVER = 1 - 5e-6


def ends_in(board: Board, rounds: int) -> Work[list[float]]:
    """The chance of ending in each of the first rounds. Fit for a chart."""
    countdown = _Countdown(board)
    over_by = [0.0]
    while len(over_by) <= rounds and over_by[-1] < _AS_GOOD_AS_OVER:
        for shooter in (1, 0):
            yield from countdown.put_before(shooter, done=(len(over_by) - 1) / rounds)
        over_by.append(countdown.from_the_start)
    chances = [now - before for before, now in pairwise(over_by)]
    return chances + [0.0] * (rounds - len(chances))


class _Countdown:
    """From each pair of places, the chance that the attacks counted so far end the fight.

    For each band of the side whose attacks are counted next, `over` has a row for each of the
    target's places but `OUT`.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.bands = [
            {band: Chances(len(band)) for band in target.bands} for target in board.layouts
        ]
        self.over = [[0] * (len(board.layouts[0].places) - 1) for _ in self.bands[1]]

    @property
    def from_the_start(self) -> float:
        """After whole rounds. Each side starts at its last place."""
        *_, chances = self.bands[1].values()
        return chances.turned(self.over[-1][-1:])[-1] / chances.one

    def put_before(self, shooter: int, done: float) -> Work[None]:
        """Counts one side's attacks of a round, as coming before all those counted so far."""
        own, target = self.board.layouts[shooter], self.board.layouts[1 - shooter]
        forks = [fork for new in target.forks for fork in new]
        turned: dict[range, list[int]] = {band: [] for band in self.bands[1 - shooter]}
        for (band, chances), rows in zip(self.bands[shooter].items(), self.over, strict=True):
            misses, hits = target.under(own.places[band.start].volley, chances.one)
            for passes in reversed(self.board.passes[shooter]):
                line = [chances.certain, *rows]
                for spot, first, rest in forks:
                    row = line[first]
                    if spot in passes and row != line[rest]:
                        passed = chances.from_flags(passes[spot][band.start : band.stop])
                        row = chances.mixed(row, line[rest], passed)
                    line.append(row)
                rows = [
                    chances.settled(sum(map(mul, weights, pick(line)), misses * row))
                    for (weights, pick), row in zip(hits[1:], rows, strict=True)
                ]
                yield done
            for other, columns in turned.items():
                columns += chances.turned(rows[other.start - 1 : other.stop - 1])
        self.over = list(turned.values())
