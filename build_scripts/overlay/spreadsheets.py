"""Turns a site owner's spreadsheet into rows like those of a YAML file."""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path
from types import UnionType
from typing import Any, NamedTuple, Union, cast, get_args, get_origin, get_type_hints

import yaml

from rules_core.discovery import import_tree
from rules_core.errors import TableError
from rules_core.spreadsheet import Fault, Line, Sheet, SheetError, read_sheet
from rules_core.tables import Table
from rules_core.tables.raw import RawRow, RawValue
from rules_core.text import quoted


class SheetFormat(NamedTuple):
    """A game's own way to read one table's spreadsheet. Its module in `games/` declares it."""

    table: Table[Any]
    recognises: Callable[[bytes], bool]
    """Whether a file with any name is one of these."""
    lines: Callable[[bytes], list[Line]]
    """Its rows, by the table's keys. Raises a `SheetError`."""


def _formats() -> list[SheetFormat]:
    modules = import_tree("build_scripts.games")
    return [item for each in modules for item in vars(each).values() if type(item) is SheetFormat]


def table_recognised_in(file: Path) -> Table[Any] | None:
    content = file.read_bytes()
    return next((each.table for each in _formats() if each.recognises(content)), None)


def read(file: Path, table: Table[Any]) -> list[RawRow]:
    hints = get_type_hints(table.row)
    kinds = {field.name: hints[field.name] for field in fields(table.row)}
    try:
        own = next((each for each in _formats() if each.table is table), None)
        lines = own.lines(file.read_bytes()) if own else _lines(file, table, kinds)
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


def _lines(file: Path, table: Table[Any], kinds: Mapping[str, Any]) -> list[Line]:
    columns = {key: [table.columns[key]] if key in table.columns else [] for key in kinds}
    sheet = with_known_columns(read_sheet(file.read_bytes(), columns, ()), columns)
    if sheet.faults:
        raise SheetError(*sheet.faults)
    return sheet.lines


def with_known_columns(sheet: Sheet, columns: Mapping[str, object]) -> Sheet:
    if sheet.unknown_headings:
        cause = f"unknown column {quoted(sheet.unknown_headings[0])}; the columns are "
        raise SheetError(Fault(sheet.header_line, cause + ", ".join(columns)))
    if not sheet.lines and not sheet.faults:
        raise SheetError(Fault(sheet.header_line, "there are no rows under the header"))
    return sheet


def _value(kind: Any, cell: str, line: Line) -> RawValue:
    if get_origin(kind) in (Union, UnionType):
        kind = get_args(kind)[0]
    if get_origin(kind) is tuple:
        brackets = "[]"
    elif get_origin(kind) is Mapping or (is_dataclass(kind) and not hasattr(kind, "parse")):
        brackets = "{}"
    else:
        return cell
    text = cell if cell.startswith(brackets[0]) else brackets[0] + cell + brackets[1]
    try:
        # This loader leaves every scalar as text.
        return cast(RawValue, yaml.load(text, yaml.BaseLoader))
    except yaml.YAMLError:
        cause = f"{quoted(cell)} is not a list such as `one, two`, or pairs such as `one: 1`"
        raise SheetError(Fault(line.number, cause)) from None
