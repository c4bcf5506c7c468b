"""Where the search finds rows that a reader has stored, which no build can know."""

from collections.abc import Mapping
from typing import NamedTuple

from rules_core.discovery import import_tree


class OwnRows(NamedTuple):
    """A module under `build_scripts/games/` declares one. See `OwnRows` in `search/types.d.ts`."""

    game: str
    document: str
    rows: str
    """The key, in the document's data, of a list of rows whose values are texts."""
    name: str
    within: str
    """This and `name` are keys of a row."""
    columns: Mapping[str, str]
    """Labels, by key."""
    address: str
    """The row's name is added to it."""


def own_rows() -> list[dict[str, object]]:
    modules = import_tree("build_scripts.games")
    declared = (item for each in modules for item in vars(each).values())
    return [item._asdict() for item in declared if isinstance(item, OwnRows)]
