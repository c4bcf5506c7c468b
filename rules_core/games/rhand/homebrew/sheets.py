"""Action/Reaction rows as a spreadsheet, for the browser, the command line and the build."""

from collections.abc import Iterable
from typing import NamedTuple

from rules_core.errors import BadValueError
from rules_core.games.rhand.homebrew.rows import OwnRow
from rules_core.spreadsheet import Fault, Sheet, SheetError, read_sheet, write_sheet

COLUMNS = {
    "skill": ("skills", "skill name"),
    "feat": ("feats", "name", "action", "action/reaction"),
    "base_odds": ("odds", "base odd"),
    "notes": ("note",),
}
REQUIRED = ("skill", "feat", "base_odds")


class Imported(NamedTuple):
    rows: list[OwnRow]
    ignored_columns: list[str]


def read_rows(content: bytes) -> Imported:
    """All of them, or a `SheetError`."""
    sheet = read_sheet(content, COLUMNS, REQUIRED)
    return Imported(checked_rows(sheet), sheet.unknown_headings)


def checked_rows(sheet: Sheet) -> list[OwnRow]:
    """One for each of the sheet's lines."""
    rows, faults = [], list(sheet.faults)
    for line in sheet.lines:
        try:
            rows.append(OwnRow.checked(*(line.cells.get(column, "") for column in COLUMNS)))
        except BadValueError as fault:
            faults.append(Fault(line.number, str(fault)))
    if faults:
        raise SheetError(*faults)
    return rows


def write_rows(rows: Iterable[OwnRow]) -> bytes:
    return write_sheet([column.replace("_", " ") for column in COLUMNS], rows)
