"""Turns a site owner's spreadsheet into rows like those of a YAML file."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import fields, is_dataclass
from difflib import get_close_matches
from functools import cache
from itertools import chain
from pathlib import Path
from types import UnionType
from typing import Any, NamedTuple, TypeVar, Union, cast, get_args, get_origin, get_type_hints

import yaml

from build_scripts.errors import announce
from build_scripts.overlay.page_columns import PageColumns, by_key
from build_scripts.text_files import text_of
from rules_core.discovery import import_tree
from rules_core.errors import BadValueError, TableError
from rules_core.spreadsheet import (
    MOST_ROWS,
    Fault,
    Line,
    Sheet,
    SheetError,
    plain_number,
    read_sheet,
    too_many_rows,
)
from rules_core.tables import Table
from rules_core.tables.raw import RawRow, RawValue
from rules_core.tables.yaml_files import require_modest
from rules_core.text import quoted, squashed

T = TypeVar("T")

SUFFIXES = (".csv", ".tsv")


class SheetFormat(NamedTuple):
    """A game's own way to read one table's spreadsheet. Its module in `games/` declares it."""

    table: Table[Any]
    recognises: Callable[[bytes], bool]
    """Whether a file with any name is one of these."""
    lines: Callable[[str], list[Line]]
    """The rows of a text, by the table's keys, or a `SheetError`."""


def _declared(kind: type[T]) -> list[T]:
    modules = import_tree("build_scripts.games")
    return [item for each in modules for item in vars(each).values() if type(item) is kind]


def _page_columns(table: Table[Any]) -> PageColumns:
    return next(
        (each for each in _page_columns_by_game() if each.table is table), PageColumns(table, {})
    )


@cache
def _page_columns_by_game() -> list[PageColumns]:
    return _declared(PageColumns)


def assumed_for(table: Table[Any], row: RawRow) -> dict[str, RawValue]:
    """What a spreadsheet's new row lacks because the page doesn't show it. The owner is told."""
    if not row.file.lower().endswith(SUFFIXES):
        return {}
    assumed = _page_columns(table).assumed
    lacking: dict[str, RawValue] = {key: assumed[key] for key in assumed if key not in row.values}
    for key, text in lacking.items():
        announce(f"{row.file}:{row.lines[()]}: no `{key}` is given, so it is taken as {text}")
    return lacking


def own_format(table: Table[Any]) -> SheetFormat | None:
    return next((each for each in _declared(SheetFormat) if each.table is table), None)


def table_recognised_in(file: Path) -> Table[Any] | None:
    content = file.read_bytes()
    return next((each.table for each in _declared(SheetFormat) if each.recognises(content)), None)


def read(file: Path, table: Table[Any], encoding: str) -> list[RawRow]:
    hints = get_type_hints(table.row)
    kinds = {field.name: hints[field.name] for field in fields(table.row)}
    try:
        own = own_format(table)
        text = text_of(file, file.read_bytes(), encoding)
        lines = own.lines(text) if own else _lines(text, table, kinds)
        return [
            RawRow(
                {key: _value(kinds[key], cell, line) for key, cell in line.cells.items()},
                str(file),
                {(): line.number},
            )
            for line in lines
        ]
    except SheetError as error:
        first, *others = error.faults
        more = f" {SheetError(*others)}" if others else ""
        raise TableError(str(file), first.line or 1, first.cause + more) from None


def _lines(text: str, table: Table[Any], kinds: Mapping[str, Any]) -> list[Line]:
    taken = set(map(squashed, kinds))
    columns: dict[str, list[str]] = {key: [] for key in kinds}
    # A heading that is also a key's name stands for that key.
    for key, heading in table.columns.items():
        if squashed(heading) not in taken:
            columns.setdefault(key, []).append(heading)
    sheet = with_known_columns(read_sheet(text.split("\n"), columns, ()), columns)
    if len(sheet.lines) > MOST_ROWS:
        raise too_many_rows(sheet.lines[MOST_ROWS].number)
    lines, faults = [], [Fault(line.number, line.fault) for line in sheet.lines if line.fault]
    for line in (line for line in sheet.lines if not line.fault):
        try:
            lines.append(line._replace(cells=by_key(line, _page_columns(table), kinds)))
        except BadValueError as fault:
            faults.append(Fault(line.number, f"{fault}."))
    if faults:
        raise SheetError(*sorted(faults))
    return lines


def with_known_columns(sheet: Sheet, columns: Mapping[str, Collection[str]]) -> Sheet:
    if sheet.unknown_headings:
        unknown, known = sheet.unknown_headings[0], [*chain(*columns.values()), *columns]
        nearest = get_close_matches(unknown, known, 1, cutoff=0.5)
        hint = "".join(f"did you mean {quoted(each)}? " for each in nearest)
        cause = f"unknown column {quoted(unknown)}; {hint}the columns are "
        raise SheetError(Fault(sheet.header_line, cause + ", ".join(columns)))
    if not sheet.lines:
        raise SheetError(Fault(sheet.header_line, "there are no rows under the header"))
    return sheet


def _value(kind: Any, cell: str, line: Line) -> RawValue:
    if get_origin(kind) in (Union, UnionType):
        kind = get_args(kind)[0]
    if get_origin(kind) is tuple:
        brackets = "[]"
    elif get_origin(kind) is Mapping or (is_dataclass(kind) and not hasattr(kind, "parse")):
        brackets = "{}"
    elif kind is int and cell == "None":  # As a page shows no modifier.
        return "0"
    else:
        return plain_number(cell) if kind in (int, float) else cell
    text = cell if cell.startswith(brackets[0]) else brackets[0] + cell + brackets[1]
    try:
        require_modest(text, "")
        # This loader leaves every scalar as text.
        return cast(RawValue, yaml.load(text, yaml.BaseLoader))
    except TableError as error:
        raise SheetError(Fault(line.number, error.cause)) from None
    except yaml.YAMLError:
        cause = f"{quoted(cell)} is not a list such as `one, two`, or pairs such as `one: 1`"
        raise SheetError(Fault(line.number, cause)) from None
