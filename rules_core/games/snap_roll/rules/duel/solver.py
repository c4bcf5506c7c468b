"""The exact answer to a duel."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rules_core.games.snap_roll.rules.duel.board import Board
from rules_core.games.snap_roll.rules.duel.layouts import Layout
from rules_core.games.snap_roll.rules.duel.lengths import ends_in
from rules_core.games.snap_roll.rules.duel.model import Duel, State
from rules_core.games.snap_roll.rules.duel.tracks import tracks_of
from rules_core.pausable import Job, Work, as_part
from rules_core.probability import IMPOSSIBLE, Chance

ROUNDS_CHARTED = 16
_SHARE_OF_THE_BOARD = 0.7
"""About how much of the time it takes. The chart takes the rest."""


class Solution(NamedTuple):
    wins: tuple[Chance, Chance]
    """For each side, in the order in which they shoot."""
    mean_rounds: float | None
    ends_in: Sequence[float]
    """The chance of ending in the first round, the second, and so on. Fit for a chart."""
    board: Board | None = None

    def best(self, attack: int, shooter: int, shooter_state: State, options: list[State]) -> State:
        """The option that gives the target its highest chance to win."""
        if len(options) == 1 or self.board is None:
            return options[0]
        own, target = self.board.layouts[shooter], self.board.layouts[1 - shooter]
        passes = [*self.board.passes[0], *self.board.passes[1]][attack]
        spot = target.spots[tuple(target.place_of[state] for state in options)]
        if spot in passes and passes[spot][own.place_of[shooter_state]]:
            return self.best(attack, shooter, shooter_state, options[1:])
        return options[0]


@lru_cache(maxsize=2)
def solving(duel: Duel) -> Job[Solution]:
    """The last question's two fights are kept, so that rolling one doesn't solve it again."""
    return Job(solve(duel, ROUNDS_CHARTED))


def solve(duel: Duel, rounds_charted: int = 0) -> Work[Solution]:
    if duel.is_stalemate:
        return Solution((IMPOSSIBLE, IMPOSSIBLE), None, [0.0] * rounds_charted)
    first, second = yield from tracks_of(duel)
    board = Board(duel, (Layout(first), Layout(second)))
    first_wins, mean_rounds = yield from as_part(board.fill(), 0, _SHARE_OF_THE_BOARD)
    lengths = yield from as_part(ends_in(board, rounds_charted), _SHARE_OF_THE_BOARD, 1)
    can_win, can_lose = (side.can_hurt for side in duel.sides)
    wins = Chance.of(first_wins, can_happen=can_win, can_fail=can_lose)
    return Solution((wins, ~wins), mean_rounds, lengths, board)


def earliest_end(duel: Duel, solution: Solution, last_round: int) -> int:
    """The first round in which the fight can end, which a chance that rounds to 0 can't tell.

    It is quickest when one side only misses. Past `last_round`, it gives the round after.
    """
    reached = [{side.start} for side in duel.sides]
    newest = [{side.start} for side in duel.sides]
    for round in range(1, last_round + 1):
        for attack, shooter in enumerate(duel.shooters):
            side, target = duel.sides[shooter], duel.sides[1 - shooter]
            answers = (
                target.responses(state, strike, duel.reading)
                for state in newest[1 - shooter]
                for strike, _ in side.volleys[-1]
            )
            after = {solution.best(attack, shooter, side.start, options) for options in answers}
            if not all(map(target.craft, after)):
                return round
            newest[1 - shooter] = after - reached[1 - shooter]
            reached[1 - shooter] |= after
    return last_round + 1
