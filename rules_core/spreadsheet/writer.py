"""Writes a table as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence

from rules_core.spreadsheet.formulas import guarded


def write_sheet(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> bytes:
    """A CSV file. It has a byte-order mark, without which Excel misreads UTF-8.

    Every cell is quoted, or a spreadsheet that also splits at semicolons could find a formula.
    """
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(headings)
    writer.writerows(map(guarded, row) for row in rows)
    return f"\ufeff{text.getvalue()}".encode()
