"""Finds a sheet's header and its separator, and reads the rows under them."""

import csv
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from rules_core.spreadsheet.decoding import lines_of
from rules_core.spreadsheet.faults import Fault, SheetError
from rules_core.spreadsheet.formulas import unguarded
from rules_core.text import listed, quoted, squashed

MOST_ROWS = 10_000
_SEPARATORS = "\t,;|"
_MOST_TITLE_LINES = 30
_MOST_HEADER_LINES = 8
_MOST_COLUMNS = 100


class Line(NamedTuple):
    """One row of a sheet, with its line number in the file."""

    number: int
    cells: dict[str, str]
    """By column, without the empty ones."""


class Sheet(NamedTuple):
    """What was read from a spreadsheet."""

    lines: list[Line]
    faults: list[Fault]
    """The rows that could not be read. The caller adds its own, and refuses the whole sheet."""
    header_line: int
    unknown_headings: list[str]


class _Header(NamedTuple):
    start: int
    """The index of its line."""
    separator: str
    headings: list[str]
    columns: list[str]
    """What each heading stands for, or nothing."""

    @property
    def known(self) -> int:
        return len(set(self.columns) - {""})


def read_sheet(
    content: bytes, columns: Mapping[str, Collection[str]], required: Collection[str]
) -> Sheet:
    """Reads a sheet, or raises a `SheetError`. `columns` has each one's other headings."""
    texts = lines_of(content)
    meanings = {_gist(name): key for key, names in columns.items() for name in names}
    meanings |= {squashed(key): key for key in columns}
    header = _find_header(texts, meanings, required)
    lines: list[Line] = []
    faults: list[Fault] = []
    for number, cells in _records(texts, header, faults):
        if not any(cells) or _repeats(header, cells):
            continue
        if len(lines) + len(faults) == MOST_ROWS:
            raise SheetError(Fault(number, f"The limit is {MOST_ROWS:,} rows. Split the file up."))
        if stray := _stray_cell(header, cells):
            cause = (
                f"{quoted(stray)} is under no heading. "
                "Put quotation marks round a cell that has the separator in it."
            )
            faults.append(Fault(number, cause))
        else:
            pairs = zip(header.columns, cells, strict=False)
            lines.append(
                Line(number, {key: unguarded(cell) for key, cell in pairs if key and cell})
            )
    pairs = zip(header.headings, header.columns, strict=True)
    unknown = [heading for heading, key in pairs if heading and not key]
    return Sheet(lines, faults, header.start + 1, unknown)


def _gist(heading: str) -> str:
    """What is in brackets, as in "Base Odds (%)" or "Notes (optional)", doesn't matter."""
    return squashed(heading.partition("(")[0])


def _candidates(texts: Sequence[str], meanings: Mapping[str, str]) -> Iterator[_Header]:
    """Each of the first lines, split in each way. One title's stray quote spoils no other."""
    filled = (index for index, text in enumerate(texts) if text.strip(f"{_SEPARATORS} \n"))
    for index, _ in zip(filled, range(_MOST_TITLE_LINES), strict=False):
        for separator in _SEPARATORS:
            near = texts[index : index + _MOST_HEADER_LINES]
            try:
                cells = next(csv.reader(near, delimiter=separator, skipinitialspace=True))
            except csv.Error:
                continue
            del cells[_MOST_COLUMNS:]
            keys = [meanings.get(_gist(cell), "") for cell in cells]
            yield _Header(index, separator, [cell.strip() for cell in cells], keys)


def _find_header(
    texts: Sequence[str], meanings: Mapping[str, str], required: Collection[str]
) -> _Header:
    candidates = list(_candidates(texts, meanings))
    if not candidates:
        raise SheetError(Fault(0, "There is nothing in it."))
    whole = [each for each in candidates if each.known and set(required) <= set(each.columns)]
    header = max(whole or candidates, key=lambda each: (each.known > 1, -each.start, each.known))
    line = header.start + 1
    if not whole:
        missing = [key.replace("_", " ") for key in required if key not in header.columns]
        if header.known > 1:
            raise SheetError(Fault(line, f"The header has no column for {listed(missing)}."))
        names = listed(
            key.replace("_", " ") for key in required or dict.fromkeys(meanings.values())
        )
        raise SheetError(Fault(0, f"There is no header. Put a row above the others: {names}."))
    for key in filter(None, header.columns):
        if header.columns.count(key) > 1:
            cause = f"Two columns are for {key.replace('_', ' ')}. Rename or remove one."
            raise SheetError(Fault(line, cause))
    return header


def _records(
    texts: Sequence[str], header: _Header, faults: list[Fault]
) -> Iterator[tuple[int, list[str]]]:
    """Each record from the header on, with the number of its first line."""
    # A last line that no cell can hold shows up a quotation mark that is never closed.
    end = "\x01"
    reader = csv.reader(
        [*texts[header.start :], end], delimiter=header.separator, skipinitialspace=True
    )
    number = header.start + 1
    unclosed = "A quotation mark opens here and is never closed."
    try:
        for cells in reader:
            last = header.start + reader.line_num
            if last > len(texts):
                faults += [] if cells == [end] else [Fault(number, unclosed)]
            elif last > number and not _is_well_quoted(texts[number - 1 : last], header.separator):
                faults.append(Fault(number, unclosed))
            else:
                yield number, [cell.strip() for cell in cells]
            number = last + 1
    except csv.Error:
        faults.append(Fault(number, "A cell is far too long. Is a quotation mark left open?"))


def _is_well_quoted(texts: Sequence[str], separator: str) -> bool:
    """A cell may run over several lines, but so does a stray quote, which would swallow rows."""
    try:
        list(csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _repeats(header: _Header, cells: Sequence[str]) -> bool:
    pairs = zip(header.headings, cells, strict=False)
    return len(cells) >= header.known and all(a.lower() == b.lower() for a, b in pairs)


def _stray_cell(header: _Header, cells: Sequence[str]) -> str:
    """One past the last heading means that a cell was split, and the others may have shifted."""
    width = max(at for at, heading in enumerate(header.headings, 1) if heading)
    return next(filter(None, cells[width:]), "")
