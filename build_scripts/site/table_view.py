"""Shows a table from `tables/` on a page."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rules_core.render.blocks import scrolling
from rules_core.render.citations import status_mark
from rules_core.render.html import Content, Html, tag
from rules_core.tables import Table

_LONG_CELL = 45
_NARROW_COLUMNS = 2

CellView = Callable[[Any], Content]
Rank = Callable[[Any], float]


def cell_text(row: object, attribute: str) -> str:
    value = getattr(row, attribute)
    if isinstance(value, bool):
        return "Yes" if value else ""
    return "" if value is None else str(value)


def table_anchor(table: Table[Any]) -> str:
    return f"table-{table.name.rpartition('/')[2]}"


def table_view(
    table: Table[Any],
    root: str,
    *,
    sortable: bool = False,
    filters: Sequence[str] = (),
    ranks: Mapping[str, str | Rank] | None = None,
    cells: Mapping[str, CellView] | None = None,
    only: Sequence[str] = (),
) -> Html:
    """`filters` are columns to filter by, and `ranks` the attribute or function that sorts one.

    `cells` draws a column in a way of its own. With `only` those columns, the table is an index,
    and the rows' anchors are left for whatever shows them whole.
    """
    rows = list(table)
    columns = {key: table.columns[key] for key in only or table.columns}
    ranks, cells = ranks or {}, cells or {}
    statuses = [row.status for row in rows]
    usual = max(rows, key=lambda row: statuses.count(row.status))

    def cell(row: Any, attribute: str, first: bool) -> Html:
        content = cells[attribute](row) if attribute in cells else cell_text(row, attribute)
        by = ranks.get(attribute)
        rank = getattr(row, by) if isinstance(by, str) else by(row) if by else None
        if not first:
            return tag("td", content, data_label=columns[attribute], data_rank=rank)
        mark = status_mark(row, root, among=usual.status)
        return tag("th", content, mark and [" ", mark], scope="row", data_rank=rank)

    headings = (
        tag("th", heading, scope="col", data_filter=attribute in filters)
        for attribute, heading in columns.items()
    )
    body = (
        tag(
            "tr",
            (cell(row, attribute, at == 0) for at, attribute in enumerate(columns)),
            id=None if only else table.anchor(row),
        )
        for row in rows
    )
    wordy = any(len(cell_text(row, key)) > _LONG_CELL for row in rows for key in columns)
    drawn = tag(
        "table.rules.rules--stacked" if wordy and len(columns) > _NARROW_COLUMNS else "table.rules",
        tag("thead", tag("tr", headings)),
        tag("tbody", body),
        data_pairs=len(table.columns) == _NARROW_COLUMNS,
    )
    return tag(
        "section.table",
        tag("p.table__title", tag("b", table.title), " ", status_mark(usual, root)),
        scrolling(table.title, drawn),
        id=table_anchor(table),
        data_widget="table" if sortable or filters else None,
        data_sortable=sortable,
        data_search_exclude="",
    )
