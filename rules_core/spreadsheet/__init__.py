"""Reads tables of text as people really save and paste them, and writes them safely."""

from rules_core.spreadsheet.decoding import MOST_BYTES
from rules_core.spreadsheet.faults import Fault, SheetError
from rules_core.spreadsheet.reader import MOST_ROWS, Line, Sheet, read_sheet
from rules_core.spreadsheet.writer import write_sheet

__all__ = [
    "MOST_BYTES",
    "MOST_ROWS",
    "Fault",
    "Line",
    "Sheet",
    "SheetError",
    "read_sheet",
    "write_sheet",
]
