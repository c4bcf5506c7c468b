"""Finds the entries of a text again after it has been changed, so that their answers can stay."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rules_core.games.rhand.homebrew.entries import Entry
from rules_core.games.rhand.homebrew.rows import OwnRow

_Words = tuple[OwnRow, bool]
"""What an entry says, and whether that is in doubt."""


def _words_of(entry: Entry) -> _Words:
    row = next((piece for piece in entry.readings if piece.kind == "row"), entry.readings[0])
    return row.cells, bool(entry.question)


def _places(words: Sequence[_Words]) -> dict[_Words, list[int]]:
    places = defaultdict(list)
    for place, each in enumerate(words):
        places[each].append(place)
    return places


def new_places(places: Iterable[int], old: Sequence[Entry], new: Sequence[Entry]) -> dict[int, int]:
    """Where each of these entries of `old` is in `new`, if it is unchanged."""
    before, after = [*map(_words_of, old)], [*map(_words_of, new)]
    were, are = _places(before), _places(after)
    moved = {}
    for place in places:
        copies, found = were[before[place]], are[before[place]]
        may_go_on = any(piece.kind == "tail" for piece in old[place].readings)
        if len(found) == len(copies):
            found = [found[copies.index(place)]]
        # The entry before tells copies apart, and an answer about a row's end is about that row.
        if may_go_on or len(are[before[place]]) != len(copies):
            found = [at for at in found if after[at - 1 : at] == before[place - 1 : place]]
        if len(found) == 1:
            moved[place] = found[0]
    return moved
