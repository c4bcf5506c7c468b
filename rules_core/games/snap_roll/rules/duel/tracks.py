"""The states that one side can pass through, and the moves between them.

Every attack that hurts adds trauma or uses up a roll, so no state comes round again. Each is given
a place on a track, and every move leads to a lower place.
"""

from collections import defaultdict
from typing import NamedTuple

from rules_core.games.snap_roll.rules.duel.model import Duel, Side, State
from rules_core.games.snap_roll.rules.gunnery import Strike, Volley
from rules_core.games.snap_roll.rules.snap import LinkedReading
from rules_core.pausable import Work

OUT = 0

Options = tuple[int, ...]
"""The places that a side may choose from when it is hurt."""

Moves = tuple[tuple[Options, float], ...]
"""What one attack can do, each with its chance."""


class Place(NamedTuple):
    depth: int
    """The most times that the side can yet be hurt. Places are in this order."""
    volley: int
    """Which of the side's distinct volleys it fires from here."""
    moves: tuple[Moves, ...]
    """Under each of the enemy's."""


class Track(NamedTuple):
    places: list[Place]
    """The first is `OUT`, and the last is the start."""
    place_of: dict[State, int]
    """For each state that can arise, on a track that keeps them apart."""


def tracks_of(duel: Duel) -> Work[tuple[Track, Track]]:
    first, second = duel.sides
    tracks = (
        (yield from _track(first, second, duel.reading)),
        (yield from _track(second, first, duel.reading)),
    )
    if all(side.policy != "best" and len(_distinct(side)) == 1 for side in duel.sides):
        return (yield from _ladder(tracks[0])), (yield from _ladder(tracks[1]))
    return tracks


def _distinct(side: Side) -> list[Volley]:
    return list(dict.fromkeys(side.volleys))


def _track(side: Side, enemy: Side, reading: LinkedReading) -> Work[Track]:
    own, incoming = _distinct(side), _distinct(enemy)
    strikes = {strike for volley in incoming for strike, _ in volley}
    responses: dict[State, dict[Strike, list[State]]] = {}
    onward: dict[State, set[State]] = {}
    waiting = {side.start}
    while waiting:
        state = waiting.pop()
        responses[state] = {strike: side.responses(state, strike, reading) for strike in strikes}
        reached = {after for options in responses[state].values() for after in options}
        onward[state] = set(filter(side.craft, reached))
        waiting |= onward[state].difference(responses)
        yield 0.0

    depths: dict[State, int] = {}
    for state in sorted(responses, key=lambda state: (state.rolls, -state.trauma)):
        depths[state] = 1 + max(map(depths.__getitem__, onward[state]), default=0)

    # States that behave alike share a place, such as all those that any hit would finish.
    places = {Place(0, -1, ()): OUT}
    place_of: dict[State, int] = {}
    for state in sorted(depths, key=depths.__getitem__):
        leads_to = {
            strike: tuple([place_of.get(after, OUT) for after in options])
            for strike, options in responses.pop(state).items()
        }
        moves = tuple(_merged(volley, leads_to) for volley in incoming)
        place = Place(depths[state], own.index(side.volleys[side.craft(state) - 1]), moves)
        place_of[state] = places.setdefault(place, len(places))
        yield 0.0
    return Track(list(places), place_of)


def _merged(volley: Volley, leads_to: dict[Strike, Options]) -> Moves:
    chances: dict[Options, float] = defaultdict(float)
    for strike, chance in volley:
        chances[leads_to[strike]] += chance
    return tuple(chances.items())


def _ladder(track: Track) -> Work[Track]:
    """A far shorter track, with a rung for each number of times that the side has been hurt.

    It gives the same odds when neither side's shooting or choices depend on the other's state.
    """
    hurt = sum(chance for _, chance in track.places[-1].moves[0])
    if not hurt:
        return track
    rungs: list[tuple[float, float]] = []
    shares = {len(track.places) - 1: 1.0}
    while shares:
        reached: dict[int, float] = defaultdict(float)
        for place, share in shares.items():
            for (after,), chance in track.places[place].moves[0]:
                reached[after] += share * chance
        falls = reached.pop(OUT, 0.0)
        holds = sum(reached.values())
        rungs.append((falls, holds))
        shares = {place: share / holds for place, share in reached.items() if share}
        yield 0.0
    places = [
        Place(below + 1, 0, ((((OUT,), falls), ((below,), holds)),))
        for below, (falls, holds) in enumerate(reversed(rungs))
    ]
    return Track([track.places[OUT], *places], {})
