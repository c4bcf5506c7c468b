"""Reads an edition of the tables, and checks all of it before anything is built."""

from pathlib import Path

from build_scripts import overlay
from rules_core import InputError, discovery
from rules_core.errors import LayoutError, TableError
from rules_core.forms import catalogue
from rules_core.forms.calculator import Answer
from rules_core.tables import Row, library
from rules_core.tables.catalogue import all_tables
from rules_core.tables.checks import refers
from rules_core.tables.files import table_files
from rules_core.tables.library import Library
from rules_core.tables.raw import RawRow
from rules_core.tables.rulebook import GAMES, SOURCES, Example, examples_of

_TOLERANCE = 1e-9


def require_a_package_for_each_game() -> None:
    listed, packaged = set(GAMES.by_id), set(discovery.game_ids())
    for game in sorted(listed - packaged):
        folder = discovery.package_of(game).replace(".", "/")
        raise LayoutError(f"the game `{game}` needs a package: add {folder}/__init__.py")
    for game in sorted(packaged - listed):
        raise LayoutError(f"the game `{game}` needs a row: add it in tables/games/{game}.yaml")


def require_no_stray_files(folder: Path) -> None:
    """A misspelt file name would otherwise be ignored without a word."""
    names = list(all_tables())
    known = {file for name in names for file in table_files(folder, name)}
    for file in sorted(folder.rglob("*.y*ml")):
        if file not in known:
            cause = f"no table has this file name; the tables are {', '.join(names)}, each .yaml"
            raise TableError(str(file), 1, cause)


def validated_rows() -> dict[str, list[RawRow]]:
    """Every table in force, as written, once each has passed its checks."""
    raw_tables = {}
    for table in all_tables().values():
        raw_tables[table.name] = list(library.current().read(table.name))
        pairs = list(zip(table, raw_tables[table.name], strict=True))
        if issubclass(table.row, Row):
            refers("source", SOURCES)(pairs)
    return raw_tables


def check_examples() -> None:
    """Holds the calculators to the figures that the sources give."""
    for game in GAMES:
        table = examples_of(game.id)
        for example, raw in zip(table, library.current().read(table.name), strict=True):
            _check_example(example, raw)


def _check_example(example: Example, raw: RawRow) -> None:
    try:
        question = catalogue.find(example.calculator)(example.inputs)
    except InputError as error:
        raise raw.error(f"`{error.field}`: {error}", "inputs", error.field) from None
    figures, facts = Answer(question).figures, question.facts()
    for name, text in example.expect_facts.items():
        if (fact := facts.get(name, "no such fact")) != text:
            raise raw.error(f"`{name}` should be {text}, and we get {fact}", "expect_facts", name)
    for name, expected in example.expect.items():
        if name not in figures or abs(figures[name] - expected) > _TOLERANCE:
            found = figures.get(name, "no such figure")
            raise raw.error(f"`{name}` should be {expected}, and we get {found}", "expect", name)


def with_overlay(folder: Path | None, encoding: str = "") -> Library:
    """Our tables, with a site owner's rows laid over them."""
    return library.OURS if folder is None else overlay.laid_over_ours(folder, encoding)
