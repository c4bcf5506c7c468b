"""A table's declaration: its file, its row type, its checks and how it is shown."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar, cast

from rules_core.tables import library, schema
from rules_core.tables.raw import RawRow
from rules_core.tables.rows import Entry

R = TypeVar("R", bound=Entry)

Check = Callable[[Sequence[tuple[Any, RawRow]]], None]
"""Looks at all the rows together, each beside its raw form, and raises a `TableError`."""


class Table(Generic[R]):
    """A table of rows. `name` is its path under `tables/`: one YAML file, or a folder of them.

    A table with `columns` (attribute: heading) appears on the page `shown_on`, in the search
    and, unless `on_screen` is false, on the gamemaster's screen. A long one is `folded` there,
    and left off the printed sheet. A site owner's row replaces the one of ours with its id,
    or else with its `identity`, unless the table is `fixed`.
    """

    def __init__(
        self,
        name: str,
        row: type[R],
        *,
        title: str = "",
        shown_on: str = "",
        columns: Mapping[str, str] | None = None,
        on_screen: bool = True,
        folded: bool = False,
        checks: Sequence[Check] = (),
        identity: Sequence[str] = ("name",),
        fixed: bool = False,
    ) -> None:
        self.name = name
        self.row = row
        self.title = title
        self.shown_on = shown_on
        self.columns = columns or {}
        self.on_screen = on_screen
        self.folded = folded
        self.checks = checks
        self.identity = identity
        self.fixed = fixed

    @property
    def by_id(self) -> Mapping[str, R]:
        edition = library.current()
        if (rows := edition.built.get(self.name)) is None:
            if edition.is_checked(self.name):
                rows = {id: _row(self, id) for id in _raw_rows(self)}
            else:
                rows = self._validated(raw_rows := edition.read(self.name))
                edition.passed(self.name, raw_rows)
            edition.built[self.name] = rows
        return rows

    def __getitem__(self, id: str) -> R:
        edition = library.current()
        if rows := edition.built.get(self.name):
            return cast(R, rows[id])
        return _row(self, id) if edition.is_checked(self.name) else self.by_id[id]

    def get(self, id: str) -> R | None:
        """The row, if there is one. Unlike `by_id`, it need not build the others."""
        edition = library.current()
        if self.name in edition.built or not edition.is_checked(self.name):
            return self.by_id.get(id)
        return _row(self, id) if id in _raw_rows(self) else None

    def __iter__(self) -> Iterator[R]:
        return iter(self.by_id.values())

    def anchor(self, row: R) -> str:
        return f"{self.name.rpartition('/')[2]}-{row.id}"

    def _validated(self, raw_rows: Sequence[RawRow]) -> dict[str, R]:
        pairs = [(schema.build(self.row, raw), raw) for raw in raw_rows]
        rows: dict[str, R] = {}
        for row, raw in pairs:
            if row.id in rows:
                raise raw.error(f"duplicate id `{row.id}`; each row needs its own", "id")
            rows[row.id] = row
        for check in self.checks:
            check(pairs)
        return rows


@library.per_edition
def _raw_rows(table: Table[Any]) -> dict[str, RawRow]:
    return {str(raw.values["id"]): raw for raw in library.current().read(table.name)}


@partial(library.per_edition, most=None)
def _row(table: Table[R], id: str) -> R:
    return schema.build(table.row, _raw_rows(table)[id])
