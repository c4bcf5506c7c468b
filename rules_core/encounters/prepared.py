"""Encounters that a gamemaster has saved by name. These annotations are a stored format."""

from collections.abc import Mapping
from dataclasses import field

from rules_core.encounters.sides import SideField, name_in
from rules_core.errors import InputError
from rules_core.forms.form import Form
from rules_core.storage import Document
from rules_core.storage.members import by_name, named, require_own_names
from rules_core.tables import row_type
from rules_core.text import counted, quoted

MOST_PREPARED = 10_000


@row_type
class Prepared:
    """All of an encounter but the players' side and the table's rulings."""

    name: str
    inputs: Mapping[str, str] = field(default_factory=dict)
    """As the game's encounter calculator takes them."""

    def begins(self, *, replaces: bool) -> str:
        """What a tracker says of it."""
        replaced = " It takes the place of the last fight, which Undo brings back."
        return f"“{self.name}” begins.{replaced if replaces else ''}"

    def as_it_stands(self, form: type[Form], saved: Mapping[str, str]) -> dict[str, str]:
        """Its inputs, with each opponent who is still saved as they now are.

        `saved` has each one's text as an entrant, by name.
        """
        opponents = form.fields["b"]
        assert isinstance(opponents, SideField)
        rows = opponents.rows_in(self.inputs.get("b", ""))
        current = [row | {"who": saved.get(name_in(row["who"]), row["who"])} for row in rows]
        known = {key: text for key, text in self.inputs.items() if key in form.fields}
        return known | {"b": opponents.join(current)}


@row_type
class Encounters:
    """One game's prepared encounters."""

    members: tuple[Prepared, ...] = ()

    def __post_init__(self) -> None:
        require_own_names(self.members, MOST_PREPARED)

    def called(self, name: str) -> Prepared:
        if not (found := named(self.members, name)):
            raise InputError("", f"Nothing was started: no encounter is called {quoted(name)}.")
        return found


def encounters_document(game: str, title: str) -> Document[Encounters]:
    """Where a game keeps its prepared encounters."""
    return Document(
        f"{game}-encounters",
        Encounters,
        title=title,
        shown_on=f"{game}/encounters",
        summary=lambda saved: counted(len(saved.members), "encounter"),
        contents=lambda saved: by_name(saved.members),
    )
