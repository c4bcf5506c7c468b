"""Read a spreadsheet of Action/Reaction rows as the browser does, and print them as JSON."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rules_core import InputError
from rules_core.games.rhand.homebrew.rows import OwnRow
from rules_core.games.rhand.homebrew.sheets import read_rows
from rules_core.spreadsheet import MOST_BYTES, SheetError
from rules_core.text import listed, quoted


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(options: Namespace) -> None:
    try:
        with options.file.open("rb") as file:
            rows, ignored = read_rows(file.read(MOST_BYTES + 1))
    except SheetError as error:
        raise InputError(str(options.file), str(error)) from None
    except OSError as error:
        raise InputError(str(options.file), f"It can't be read: {error.strerror}.") from None
    if ignored:
        print(f"base-odds: ignored the columns {listed(map(quoted, ignored))}", file=sys.stderr)
    print(json.dumps([_described(row) for row in rows], indent=2))


def _described(row: OwnRow) -> dict[str, object]:
    odds = int(row.base_odds) if row.base_odds.isdecimal() else row.base_odds or None
    return row._asdict() | {"base_odds": odds}
