"""How saved characters fill in calculators. Each game's module has a `CAST`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from rules_core.saved.roster import Member, named
from rules_core.storage import Document

M = TypeVar("M", bound=Member)
Inputs = Mapping[str, str]


class Fill(NamedTuple):
    """One part that a character can take in a calculator."""

    label: str
    values: Inputs
    said: str
    """What was put in, with whatever the fields don't show."""


class Cast(NamedTuple, Generic[M]):
    document: Document[Any]
    noun: str
    ready_made: Callable[[], Sequence[M]]
    parts: Mapping[str, Callable[[M, Inputs], Iterable[Fill]] | None]
    """By calculator, given its inputs as they stand. `None` where a character has no place."""

    def members(self, saved: Sequence[M]) -> list[M]:
        """A saved character takes the place of a ready-made namesake."""
        return [*saved, *(each for each in self.ready_made() if not named(saved, each.name))]


def cast_of(game: str) -> Cast[Any]:
    cast: Cast[Any] = import_module(f"{__name__}.{game.replace('-', '_')}").CAST
    return cast
