"""How saved characters fill in calculators. A game's `fills.py` declares its `FILLS`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from rules_core.discovery import game_module
from rules_core.forms.fields import Choice, one_of
from rules_core.forms.form import Field
from rules_core.storage import Document
from rules_core.storage.members import Member, named

M = TypeVar("M", bound=Member)
Inputs = Mapping[str, str]

MOST_AS_BUTTONS = 6
"""More ready-made members than this are offered as one list."""


def by_name_choice(label: str, members: Sequence[Member]) -> Field[str | None]:
    """A choice of one of these members' names, or of none."""
    options = one_of({each.name: each.name for each in members})
    return Choice(label, options=options, blank_label="Choose…").optional()


class Fill(NamedTuple):
    """One part that a character can take in a calculator."""

    id: str
    """The part, and after a colon any way of taking it, as in `attacker:2`."""
    label: str
    values: Inputs
    """They replace all that was last put in for the same part. A blank hands a field back."""
    said: str
    """What was put in, with whatever the fields don't show."""
    choice: str = ""
    """The key of a choice that stands for a saved craft. Choosing another replaces it all."""

    @property
    def part(self) -> str:
        return self.id.partition(":")[0]


class Joining(NamedTuple):
    """Another document that may hold a saved character."""

    document: Document[Any]
    join: Callable[[Any, Any], Any]
    """Given the characters and that document's value, it gives them all."""


class SavedFills(NamedTuple, Generic[M]):
    """One game's saved characters, and the parts that they can take in each calculator."""

    document: Document[Any]
    noun: str
    ready_made: Callable[[], Sequence[M]]
    parts: Mapping[str, Callable[[M, Inputs], Iterable[Fill]] | None]
    """By calculator, given its inputs as they stand. `None` where a character has no place."""
    plural: str = ""
    crewed: Callable[[Any, Sequence[Any]], M] | None = None
    """For a craft: gives what `parts` take, from it and the game's saved characters."""
    joined_with: Joining | None = None

    @property
    def nouns(self) -> str:
        return self.plural or f"{self.noun}s"

    def members(self, saved: Sequence[M]) -> list[M]:
        """A saved character takes the place of a ready-made namesake."""
        return [*saved, *(each for each in self.ready_made() if not named(saved, each.name))]


def every_fills(game: str) -> list[SavedFills[Any]]:
    """The game's characters, and then whatever else it declares in `OTHER_FILLS`."""
    module = game_module(game, "fills")
    return [module.FILLS, *getattr(module, "OTHER_FILLS", ())] if module else []
