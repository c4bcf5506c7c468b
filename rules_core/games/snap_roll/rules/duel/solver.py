"""Solves a duel as a Markov chain, working back from its end over every pair of places."""

from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter, mul
from typing import NamedTuple

from rules_core.games.snap_roll.rules.duel.model import Duel, State
from rules_core.games.snap_roll.rules.duel.outlook import Outlooks
from rules_core.games.snap_roll.rules.duel.tracks import OUT, Moves, Track, tracks_of
from rules_core.pausable import Job, Work
from rules_core.probability import IMPOSSIBLE, Chance

ROUNDS_CHARTED = 16
_ATTACKS_A_PIECE = 200

_Scores = list[list["array[int]"]]
"""By attack of the round, the attacker's place and the target's: how well the target then does."""


class Solution(NamedTuple):
    wins: tuple[Chance, Chance]
    """For each side, in the order in which they shoot."""
    mean_rounds: float | None
    ends_in: Sequence[float]
    """The chance of ending in the first round, the second, and so on. Fit for a chart."""
    tracks: tuple[Track, ...] = ()
    scores: _Scores | None = None

    def best(self, attack: int, shooter: int, shooter_state: State, options: list[State]) -> State:
        """The option that gives the target its highest chance to win."""
        if len(options) == 1 or self.scores is None:
            return options[0]
        scores = self.scores[attack][self.tracks[shooter].place_of[shooter_state]]
        place_of = self.tracks[1 - shooter].place_of
        return max(options, key=lambda state: scores[place_of[state]])


@lru_cache(maxsize=2)
def solving(duel: Duel) -> Job[Solution]:
    """The last question's two fights are kept, so that rolling one doesn't solve it again."""
    return Job(solve(duel, ROUNDS_CHARTED))


def solve(duel: Duel, rounds_charted: int = 0) -> Work[Solution]:
    if duel.is_stalemate:
        return Solution((IMPOSSIBLE, IMPOSSIBLE), None, [0.0] * rounds_charted)
    volleys = [volley for side in duel.sides for volley in side.volleys if volley]
    outlooks = Outlooks(min(sum(chance for _, chance in each) for each in volleys), rounds_charted)
    tracks = yield from tracks_of(duel)
    board = _Board(duel, tracks, outlooks)
    start = yield from board.fill()
    first, second = (side.can_hurt for side in duel.sides)
    wins = Chance.of(outlooks.first_wins(start), can_happen=first, can_fail=second)
    return Solution(
        (wins, ~wins), outlooks.mean_rounds(start), outlooks.ends_in(start), tracks, board.scores
    )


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


class _Attack(NamedTuple):
    """One attack on one place, in weights."""

    misses: int
    weights: list[int]
    pick: Callable[[list[int]], tuple[int, ...]]
    """Takes the outlooks that those weights are for."""
    choices: list[tuple[int, tuple[int, ...]]]

    @staticmethod
    def of(moves: Moves, outlooks: Outlooks) -> "_Attack":
        weighted = [(outlooks.weight(chance), options) for options, chance in moves]
        forced = [(weight, options[0]) for weight, options in weighted if len(options) == 1]
        return _Attack(
            outlooks.one - sum(weight for weight, _ in weighted),
            [weight for weight, _ in forced],
            # Two spare places, since with fewer an itemgetter gives no tuple.
            itemgetter(*(place for _, place in forced), OUT, OUT),
            [move for move in weighted if len(move[1]) > 1],
        )


class _Board:
    """The outlook after each attack of a round, for each pair of places.

    An attack moves only its target. So outlooks are kept in lines along the target's track, one
    line for each of the attacker's places, and each grows as the board is filled.
    """

    def __init__(self, duel: Duel, tracks: tuple[Track, Track], outlooks: Outlooks) -> None:
        self.outlooks = outlooks
        self.shooters = duel.shooters
        self.places = [track.places for track in tracks]
        self.lines = [
            [[outlooks.ending(first_wins=shooter == 0)] for _ in self.places[shooter]]
            for shooter in self.shooters
        ]
        chooses = any(side.policy == "best" for side in duel.sides)
        self.scores: _Scores | None = (
            [[array("q", [0]) for _ in lines] for lines in self.lines] if chooses else None
        )
        self.repeats = lru_cache(maxsize=64)(outlooks.repeats)

    def fill(self) -> Work[int]:
        """Returns the outlook at the start of the fight."""
        attacks_on: list[list[list[_Attack]]] = [[], []]
        for attacks, places in zip(attacks_on, self.places, strict=True):
            for place in places:
                attacks.append([_Attack.of(moves, self.outlooks) for moves in place.moves])
                yield 0.0
        firsts, seconds = self.places
        stale_after = self._stale_after()
        piece, done = _ATTACKS_A_PIECE // len(self.shooters), 0
        for first in range(1, len(firsts)):
            for second in range(1, len(seconds)):
                attacks_by = (
                    attacks_on[1][second][firsts[first].volley],
                    attacks_on[0][first][seconds[second].volley],
                )
                outlook = self._visit((first, second), attacks_by)
                done += 1
                if done % piece == 0:
                    yield done / ((len(firsts) - 1) * (len(seconds) - 1))
            self._forget(first, stale_after[first])
        return outlook

    def _visit(self, at: tuple[int, int], attacks_by: tuple[_Attack, _Attack]) -> int:
        outlooks, scores, settled = self.outlooks, self.scores, self.outlooks.settled
        steps = []
        eventful, quiet = 0, outlooks.one
        for number in reversed(range(len(self.shooters))):
            shooter = self.shooters[number]
            misses, weights, pick, choices = attacks_by[shooter]
            line = self.lines[number][at[shooter]]
            hurts = sum(map(mul, weights, pick(line)))
            if choices and scores:
                score = scores[number][at[shooter]].__getitem__
                hurts += sum([weight * line[max(to, key=score)] for weight, to in choices])
            eventful = settled(hurts + misses * eventful)
            quiet = quiet * misses >> outlooks.bits
            steps.append((number, line, hurts, misses))

        # Neither can hurt the other only at pairs of places that no fight reaches.
        start = outlooks.repeated(eventful, self.repeats(quiet)) if quiet < outlooks.one else 0
        outlook = outlooks.next_round(start)
        for number, line, hurts, misses in steps:
            line.append(outlook)
            if scores:
                shooter = self.shooters[number]
                score_now = outlooks.score(outlook)
                scores[number][at[shooter]].append(score_now if shooter else -score_now)
            if number:
                outlook = settled(hurts + misses * outlook)
        return start

    def _stale_after(self) -> list[list[int]]:
        """For each of the first side's places, the lower ones that no higher place leads to."""
        last_use = {
            after: index
            for index, place in enumerate(self.places[0])
            for moves in place.moves
            for options, _ in moves
            for after in options
            if after != OUT
        }
        stale: list[list[int]] = [[] for _ in self.places[0]]
        for after, index in last_use.items():
            stale[index].append(after)
        return stale

    def _forget(self, first: int, stale: list[int]) -> None:
        """Frees outlooks that won't be read again, which keeps the largest fight small."""
        for shooter, lines in zip(self.shooters, self.lines, strict=True):
            if shooter == 0:
                lines[first].clear()
                continue
            for line in lines[1:]:
                for place in stale:
                    line[place] = 0
