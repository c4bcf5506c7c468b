"""A side's track, laid out so that an attack on it is one weighted sum.

A line is a list with a spot for each place on the track, and after those for each choice that the
side may face. A choice's spot holds whatever its best option holds.
"""

from collections.abc import Callable
from itertools import accumulate, groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from rules_core.games.snap_roll.rules.duel.tracks import OUT, Moves, Options, Place, Track


class Fork(NamedTuple):
    """A choice between its first option and the best of the rest. All three are spots."""

    spot: int
    first: int
    rest: int


class Fire(NamedTuple):
    """One volley against every place, in weights."""

    misses: int
    hits: list[tuple[list[int], Callable[[list[int]], tuple[int, ...]]]]
    """By place: its weights, and what takes the rows that they are for from a line."""


class Layout:
    def __init__(self, track: Track) -> None:
        self.places, self.place_of = track
        self.spots: dict[Options, int] = {(place,): place for place in range(len(self.places))}
        self.forks = [self._new_forks(place) for place in self.places]
        """By place: the choices that no lower one faces, each after those that it is made from."""
        self.bands = self._runs(lambda place: place.volley)
        """Runs of places that fire the same volley."""
        self.tiers = self._runs(lambda place: (place.volley, place.depth))
        """Runs of those that never lead to one another either."""
        self._fire: dict[tuple[int, int], Fire] = {}

    def spots_read(self, place: int) -> set[int]:
        """All that an attack on this place needs of a line."""
        faced = {self.spots[options] for options in _options_at(self.places[place])}
        return faced.union(*self.forks[place])

    def under(self, volley: int, one: int) -> Fire:
        """`one` is the weight of a certainty."""
        if (volley, one) not in self._fire:
            moves = [place.moves[volley] for place in self.places[1:]]
            hurts = round(sum(chance for _, chance in moves[-1]) * one)
            hits = [(_shares(hurts, each), self._picker(each)) for each in [(), *moves]]
            self._fire[volley, one] = Fire(one - hurts, hits)
        return self._fire[volley, one]

    def _picker(self, moves: Moves) -> Callable[[list[int]], tuple[int, ...]]:
        # Two spare spots, since with fewer an itemgetter gives no tuple.
        return itemgetter(*[self.spots[options] for options, _ in moves], OUT, OUT)

    def _runs(self, alike: Callable[[Place], object]) -> list[range]:
        lengths = (len(list(run)) for _, run in groupby(self.places[1:], alike))
        return [range(*ends) for ends in pairwise(accumulate(lengths, initial=1))]

    def _new_forks(self, place: Place) -> list[Fork]:
        forks = []

        def spot_of(options: Options) -> int:
            if options not in self.spots:
                rest = spot_of(options[1:])
                self.spots[options] = len(self.spots)
                forks.append(Fork(self.spots[options], options[0], rest))
            return self.spots[options]

        for options in _options_at(place):
            spot_of(options)
        return forks


def _options_at(place: Place) -> list[Options]:
    return [options for moves in place.moves for options, _ in moves]


def _shares(whole: int, moves: Moves) -> list[int]:
    """Weights that add up to exactly `whole`, so that a volley misses every place equally often."""
    so_far = list(accumulate([chance for _, chance in moves]))
    edges = [round(part / so_far[-1] * whole) for part in so_far]
    return [high - low for low, high in pairwise([0, *edges])]
