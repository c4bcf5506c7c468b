"""Decides what each stretch of a printed table is, and asks where that is in doubt."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rules_core.games.rhand.homebrew.capitals import (
    as_sentence,
    as_title,
    in_small_letters,
    is_in_capitals,
)
from rules_core.games.rhand.homebrew.entries import Entry, Piece, heading
from rules_core.games.rhand.homebrew.printed import words
from rules_core.games.rhand.homebrew.printed.key import LONGEST_HEADING, after_the_key, first_row_in
from rules_core.games.rhand.homebrew.printed.lines import Stretch, stretches_in
from rules_core.games.rhand.homebrew.printed.splitting import Part, Splitter
from rules_core.games.rhand.homebrew.rows import OwnRow, Skills
from rules_core.spreadsheet import MOST_ROWS, too_many_rows
from rules_core.text import quoted

_LONGEST_IN_CAPITALS = 3
"""In words."""
# A scan mistakes some digits for letters, and adds specks.
_MISSPELT = re.compile(r"(?=\S{0,2}[0-9])([0-9OIlSB]{2,3}) |[^\w\s\"“(]*([0-9]\S*?)[.,:;]? ")
_AS_DIGITS = str.maketrans("OIlSB", "01158")


class Printed(NamedTuple):
    entries: list[Entry]
    key_lines: int
    """How many lines at the top were taken for a title and the key."""


def read_printed(lines: Sequence[str], skills: Skills) -> Printed:
    """There are no entries if no line looks like a row."""
    everything = stretches_in(lines)
    table = after_the_key(everything)
    if not table:
        return Printed([], 0)
    entries: list[Entry] = []
    for entry in _Reader(table, skills).entries():
        if len(entries) == 2 * MOST_ROWS:
            raise too_many_rows(entry.line)
        entries.append(entry)
    return Printed(entries, table[0].line - 1 if everything[0].line < table[0].line else 0)


class _Reader:
    def __init__(self, table: list[Stretch], skills: Skills) -> None:
        self.table, self.skills = table, skills
        self.is_marked = any(stretch.marked for stretch in table)
        self.parts = _rejoined(self._parts())
        self.runs_together = any(
            part.odds and not (part.starts_line or part.doubtful) for part in self.parts
        )
        self.has_capital_headings = all(
            part.odds or not part.name or is_in_capitals(part.name) for part in self.parts
        )
        self.has_heading = False
        self.open_row: Part | None = None
        """The last row, if no note has shown where it ends."""

    def entries(self) -> Iterator[Entry]:
        for part, following in zip_longest(self.parts, self.parts[1:]):
            entry = self._entry(part, following)
            kinds = {piece.kind for piece in entry.readings}
            self.has_heading |= "heading" in kinds
            self.open_row = None if part.notes or kinds == {"heading"} else part
            yield entry

    def _parts(self) -> Iterator[Part]:
        splitter, in_key = Splitter(self.table, self.skills), False
        for stretch in self.table:
            # A key may be printed again on each page, or at the end.
            if (
                stretch.names_the_key
                or stretch.marked
                or (in_key and first_row_in(stretch) is not None)
            ):
                in_key = stretch.names_the_key
            elif in_key and stretch.is_bare and self._is_plainly_a_heading(stretch.text):
                in_key = False
            if not in_key:
                yield from splitter.parts(stretch)

    def _is_plainly_a_heading(self, text: str) -> bool:
        return bool(self.skills.named(text)) or not (is_in_capitals(text) or _is_a_sentence(text))

    def _heading(self, text: str) -> Piece:
        name = re.sub(r"(?i)\W{0,3}\bcont(?:inued|'d|\.)\W{0,3}$|:$", "", text) or text
        return heading(self.skills.named(name) or as_title(name))

    def _entry(self, part: Part, following: Part | None) -> Entry:
        if part.marked:
            return Entry(part.line, (self._heading(part.name),))
        if not part.name and not part.odds:
            return Entry(part.line, (_tail(part),))
        return self._with_odds(part) if part.odds else self._bare(part, following)

    def _with_odds(self, part: Part) -> Entry:
        row, first = _row(part), part.name.partition(" ")[0]
        if part.doubtful:
            question = f"Does a new row start at {quoted(part.text)}, or is that part of a name?"
            readings = (row, _tail(part)) if self.runs_together else (_tail(part), row)
            return Entry(part.line, readings, question)
        if part.rejoined:
            question = f"Are the Base Odds of {quoted(part.name)} the {part.odds} above it?"
            return Entry(part.line, (row,), question)
        if not part.name:
            question = f"{quoted(part.odds)} has no feat after it. It may be a page's number."
            return Entry(part.line, (row,), question)
        is_counted = words.is_unit(first) or first[0].islower()
        if self.open_row and part.starts_line and (is_counted or self.open_row.dangles):
            question = f"Is {quoted(part.text)} a row, or the end of the line above?"
            return Entry(part.line, (_tail(part), row), question)
        if not re.match(r"""["“'\u2018(]?[^\W\d_]|[0-9]+[ -][^\W\d_]""", part.name) or (
            first.isdigit() and not words.is_unit(part.name.partition(" ")[2])
        ):
            question = f"Where do the Base Odds of {quoted(part.text)} end?"
            tidied = part._replace(name=part.name.lstrip("-–—: "))
            return Entry(part.line, (_row(tidied),), question)
        return Entry(part.line, (row,))

    def _bare(self, part: Part, following: Part | None) -> Entry:
        row, tail, skill = _row(part), _tail(part), self._heading(part.name)
        is_skill = f"Is {quoted(part.name)} a skill, with its rows below?"
        if part.doubtful:
            return Entry(part.line, (skill, tail), is_skill)
        if self.skills.named(skill.cells.skill) and not part.notes:
            return Entry(part.line, (skill,))
        if misspelt := _MISSPELT.match(part.name):
            odds = (misspelt[1] or misspelt[2]).translate(_AS_DIGITS)
            mended = _row(part._replace(odds=odds, name=part.name[misspelt.end() :]))
            return Entry(part.line, (mended,), f"What are the Base Odds of {quoted(part.text)}?")
        may_go_on = self.open_row if part.starts_line else None
        if may_go_on and may_go_on.dangles:
            return Entry(part.line, (tail,))
        if may_go_on and (part.notes or part.name[0].islower() or part.name[0] == "("):
            question = f"Is {quoted(part.text)} the end of the line above, or a remark of its own?"
            return Entry(part.line, (tail, row), question)
        if part.notes:
            return Entry(part.line, (row,))
        if is_in_capitals(part.name):
            doubtful = self._may_be_a_skill(part.name) and following and following.odds
            return (
                Entry(part.line, (skill, row), is_skill) if doubtful else Entry(part.line, (row,))
            )
        if not _is_a_sentence(part.name):
            return Entry(part.line, (skill,))
        if self.is_marked:
            return Entry(part.line, (row,))
        return Entry(part.line, (row, skill), is_skill)

    def _may_be_a_skill(self, capitals: str) -> bool:
        if self.is_marked or not self.has_heading:
            return not self.has_heading
        longest = _LONGEST_IN_CAPITALS if self.has_capital_headings else 1
        return len(capitals.split()) <= longest and not words.is_verb(capitals)


def _rejoined(parts: Iterable[Part]) -> list[Part]:
    found: list[Part] = []
    for part in parts:
        is_name = not part.odds and not part.marked and is_in_capitals(part.name)
        if is_name and found and found[-1].odds and not (found[-1].name or found[-1].notes):
            found[-1] = found[-1]._replace(name=part.name, notes=part.notes, rejoined=True)
        else:
            found.append(part)
    return found


def _is_a_sentence(text: str) -> bool:
    return len(text.split()) > LONGEST_HEADING or text.endswith((".", "!", "?"))


def _row(part: Part) -> Piece:
    return Piece("row", OwnRow("", as_sentence(part.name), part.odds, part.notes))


def _tail(part: Part) -> Piece:
    return Piece("tail", OwnRow("", in_small_letters(part.text), "", part.notes))
