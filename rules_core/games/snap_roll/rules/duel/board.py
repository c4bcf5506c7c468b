"""Solves a duel as a Markov chain, working back from its end over every pair of places."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from operator import mul

from rules_core.games.snap_roll.rules.duel.lanes import Outlooks
from rules_core.games.snap_roll.rules.duel.layouts import Layout
from rules_core.games.snap_roll.rules.duel.model import Duel
from rules_core.pausable import Work

_PAIRS_A_PIECE = 300

Passes = dict[int, bytearray]
"""Under one attack, by a fork's spot and then by the shooter's place: a 1 where the target does
best to pass over the first option. A fork at which it never does is left out."""


class Board:
    """The outlook after each attack of a round, for each pair of places."""

    def __init__(self, duel: Duel, layouts: tuple[Layout, Layout]) -> None:
        self.layouts = layouts
        volleys = [volley for side in duel.sides for volley in side.volleys if volley]
        rarest_hurt = min(sum(chance for _, chance in volley) for volley in volleys)
        self.outlooks = cache(partial(Outlooks, rarest_hurt=rarest_hurt))
        """By the width of their rows."""
        self.passes: list[list[Passes]] = [
            [defaultdict(partial(bytearray, len(own.places))) for _ in range(side.attacks)]
            for side, own in zip(duel.sides, layouts, strict=True)
        ]
        """By the side that shoots, and by which of its attacks it is."""
        self._latest = 0

    def fill(self) -> Work[tuple[float, float]]:
        """Returns the chance that the first side wins, and the mean number of rounds."""
        firsts, seconds = self.layouts
        replies = []
        for band in seconds.bands:
            replies.append(_Salvo(self, 1, band))
            yield 0.0
        total = 2 * (len(firsts.places) - 1) * (len(seconds.places) - 1)
        done = reported = 0
        for tier, stale in zip(firsts.tiers, _stale_after(firsts), strict=True):
            salvo = _Salvo(self, 0, tier)
            for reply in replies:
                for pairs in self._visit(salvo, reply):
                    done += pairs
                    if done >= reported + _PAIRS_A_PIECE:
                        reported = done
                        yield done / total
                reply.forget(stale)
        # Each side starts at its last place, which is alone in its tier.
        return salvo.outlooks.first_wins(self._latest), salvo.outlooks.mean_rounds(self._latest)

    def _visit(self, salvo: "_Salvo", reply: "_Salvo") -> Iterator[int]:
        """Solves a tier of the first side's places against a band of the second's.

        The second side's attacks lead only to lower tiers, which are known, so the whole band is
        taken at once. The first side's lead down the band, which is then climbed place by place.
        Each of the two counts the pairs that it has done.
        """
        taken = []
        for place in salvo.places:
            taken.append(reply.hurts(place))
            yield len(reply.places)
        replies = reply.outlooks.turned([reply.before(hurts, 0) for hurts in taken])

        outlooks, round_ends = salvo.outlooks, []
        repeats = outlooks.repeats(salvo.all_miss * reply.all_miss >> outlooks.bits)
        for place, replied in zip(reply.places, replies, strict=True):
            dealt = salvo.hurts(place)
            self._latest = outlooks.repeated(salvo.before(dealt, replied), repeats)
            round_end = self._latest + outlooks.one_round
            salvo.keep(place, dealt, replied + outlooks.settled(reply.all_miss * round_end))
            round_ends.append(round_end)
            yield len(salvo.places)

        for place, hurts, row in zip(salvo.places, taken, outlooks.turned(round_ends), strict=True):
            reply.keep(place, hurts, row)


class _Salvo:
    """One side's attacks of a round, the last first, from some places that fire the same volley.

    An attack moves only its target. So the outlooks after each are kept in a line along the
    target's track, as rows with a lane for each of the shooter's places.
    """

    def __init__(self, board: Board, shooter: int, places: range) -> None:
        own, target = board.layouts[shooter], board.layouts[1 - shooter]
        self.shooter, self.places, self.forks = shooter, places, target.forks
        self.outlooks = outlooks = board.outlooks(len(places))
        self.misses, self.hits = target.under(own.places[places.start].volley, outlooks.one)
        self.passes = board.passes[shooter][::-1]
        attacks = len(self.passes)
        self.all_miss: int = self.misses**attacks >> outlooks.bits * (attacks - 1)
        ending = outlooks.ending(first_wins=shooter == 0)
        self.lines = [[ending] * len(target.spots) for _ in range(attacks)]

    def hurts(self, place: int) -> list[int]:
        """For each attack on this place, the weighted outlooks if it hurts."""
        if self.forks[place]:
            self._choose(place)
        weights, pick = self.hits[place]
        return [sum(map(mul, weights, pick(line))) for line in self.lines]

    def before(self, hurts: list[int], row: int) -> int:
        """The outlooks before the first attack, where `row` follows if they all miss."""
        for hurt in hurts:
            row = self.outlooks.settled(hurt + self.misses * row)
        return row

    def keep(self, place: int, hurts: list[int], row: int) -> None:
        """Notes the outlooks after each attack, from those after the last."""
        self.lines[0][place] = row
        for line, hurt in zip(self.lines[1:], hurts, strict=False):
            line[place] = row = self.outlooks.settled(hurt + self.misses * row)

    def forget(self, stale: list[int]) -> None:
        """Frees rows that won't be read again, which keeps the largest fight small."""
        for line in self.lines:
            for spot in stale:
                line[spot] = 0

    def _choose(self, place: int) -> None:
        outlooks = self.outlooks
        for line, passes in zip(self.lines, self.passes, strict=True):
            for spot, first, rest in self.forks[place]:
                row, other = line[first], line[rest]
                passed = outlooks.below(row, other) if self.shooter else outlooks.below(other, row)
                if passed:
                    row = outlooks.mixed(row, other, passed)
                    passes[spot][self.places.start : self.places.stop] = outlooks.to_flags(passed)
                line[spot] = row


def _stale_after(target: Layout) -> list[list[int]]:
    """For each tier, the spots that no higher one reads."""
    last_read = {
        spot: index
        for index, tier in enumerate(target.tiers)
        for place in tier
        for spot in target.spots_read(place)
    }
    stale: list[list[int]] = [[] for _ in target.tiers]
    for spot, index in last_read.items():
        stale[index].append(spot)
    return stale
