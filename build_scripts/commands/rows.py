"""Read Action/Reaction rows, printed or in a spreadsheet, as the browser does, and print JSON."""

import json
import sys
from argparse import ArgumentParser, Namespace

from build_scripts.kept_tables import KeptTables
from build_scripts.text_files import add_file_arguments, reading, text_of
from rules_core.games.rhand.homebrew.reading import read_import
from rules_core.games.rhand.homebrew.rows import OwnRow
from rules_core.spreadsheet import MOST_BYTES
from rules_core.tables import library
from rules_core.text import listed, quoted


def configure(parser: ArgumentParser) -> None:
    add_file_arguments(parser)


@library.using(KeptTables())
def run(options: Namespace) -> None:
    with reading(options.file, MOST_BYTES) as content:
        read = read_import(text_of(options.file, content, options.encoding))
        rows = [found.row for found in read.whole()]
    for line, text in read.left_out:
        print(f"base-odds: left out line {line}, {quoted(text)}", file=sys.stderr)
    if ignored := read.ignored_columns:
        print(f"base-odds: ignored the columns {listed(map(quoted, ignored))}", file=sys.stderr)
    print(json.dumps([_described(row) for row in rows], indent=2))


def _described(row: OwnRow) -> dict[str, object]:
    odds = int(row.base_odds) if row.base_odds.isdecimal() else row.base_odds or None
    return row._asdict() | {"base_odds": odds}
