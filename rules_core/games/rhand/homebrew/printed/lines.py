"""Tidies a pasted table's lines, and finds where its key ends."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules_core.games.rhand.homebrew.capitals import is_in_capitals
from rules_core.games.rhand.homebrew.printed import words
from rules_core.games.rhand.homebrew.printed.tokens import Token, Tokeniser

_MARKED = re.compile(r"(?<!=)={2,}+([^=]{1,120}+)={2,}+|^#{1,6} (.{1,120})$")
_DECORATION = re.compile(r"^[*•·>] |^- (?=[0-9(A-Z]\S* )|\*\*|\\\\|[|^]|\.{4,}+")
_KEY = re.compile(r"\W*(?:the )?(?:key|notes?|legend|footnotes)(?: (?:of|to) [\w /]*)?\W*", re.I)
_TITLE_WORD = r"(?:action|reaction|table|base|odds|feat|skill|notes?|continued|page [0-9]+)"
_RUNNING_TITLE = re.compile(rf"\W*+(?:(?:{_TITLE_WORD}\b\W*+){{2,8}}|page [0-9]+\W*)?", re.I)
# Where the key's last sentence runs into the first heading and its first row.
_END_OF_KEY = re.compile(r"(?<=[.)]) (?=(?:[A-Z][\w'’-]{1,30} (?:and |of )?){1,4}[0-9(]\S{0,20} )")


class Stretch(NamedTuple):
    """A line, or the part of one on either side of a marked heading."""

    line: int
    text: str
    tokens: list[Token]
    marked: bool = False
    """It is a heading, as the transcription's source marks them."""

    @property
    def names_the_key(self) -> bool:
        return bool(_KEY.fullmatch(self.text))

    @property
    def belongs_in_a_key(self) -> bool:
        explains = re.match(r"(?:[0-9]{1,2}\.|[A-Z]{1,2} ?[=:]) ", self.text)
        return self.names_the_key or self.tokens[0].kind == "note" or bool(explains)

    @property
    def is_bare(self) -> bool:
        return all(token.kind == "word" for token in self.tokens)

    @property
    def first_row(self) -> int | None:
        """The index of its first Base Odds, if it starts with a row or a heading and a row."""
        at = next((at for at, token in enumerate(self.tokens) if token.kind != "word"), None)
        if at is None or self.marked or self.tokens[at].kind != "odds":
            return None
        name = [token.text for token in self.tokens[at + 1 : at + 3]]
        if not name or not name[0].lstrip('"“(')[:1].isupper() or words.is_counted(name[0]):
            return None
        if at == 0:
            # "E IS THE ENVIRONMENT" is the key's.
            return None if self.tokens[0].text.isalpha() else 0
        is_heading = (
            at <= 4 and self.text[0].isupper() and not words.dangles(self.tokens[at - 1][1])
        )
        return at if is_heading and is_in_capitals(" ".join(name)) else None


def stretches_in(lines: Sequence[str]) -> list[Stretch]:
    tokenise = Tokeniser()
    return [
        Stretch(number, text, tokenise(text), marked)
        for number, line in _rejoined(lines)
        for text, marked in _around_headings(line)
        if text and (marked or not _RUNNING_TITLE.fullmatch(text) or _KEY.fullmatch(text))
    ]


def _rejoined(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """A bracket that opens on one line and closes on the next makes one line of the two."""
    tidied = (" ".join(_DECORATION.sub(" ", line.strip()).split()) for line in lines)
    start, open_line = 0, ""
    for number, line in enumerate(tidied, 1):
        if open_line and re.match(r"[^()]*[^()0-9]\)", line):
            yield start, f"{open_line} {line}"
            open_line = ""
            continue
        if open_line:
            yield start, open_line
        start, open_line = number, line if line.rfind("(") > line.rfind(")") else ""
        if line and not open_line:
            yield number, line
    if open_line:
        yield start, open_line


def _around_headings(line: str) -> Iterator[tuple[str, bool]]:
    start = 0
    for match in _MARKED.finditer(line):
        yield line[start : match.start()].strip(), False
        yield (match[1] or match[2]).strip(), True
        start = match.end()
    yield line[start:].strip(), False


def after_the_key(stretches: list[Stretch]) -> list[Stretch]:
    """From the heading of the first row on. A title is passed over with the key."""
    is_marked = any(each.marked and not each.names_the_key for each in stretches)
    in_key, start = False, 0
    for index, stretch in enumerate(stretches):
        if stretch.belongs_in_a_key:
            in_key, start = True, index + 1
        elif stretch.marked:
            in_key, start = False, index
        elif stretch.first_row is None:
            if (
                _may_be_a_heading(stretch, after=stretches[start : min(index, start + 1)])
                and not is_marked
            ):
                start = index
        elif not (in_key and is_marked) or stretch.tokens[-1].kind == "note":
            under_heading = start < index and not stretch.first_row
            if under_heading and (stretches[start].marked or _may_be_a_heading(stretches[start])):
                return stretches[start:]
            return stretches[index:]
        if not is_marked and (rest := _table_within(stretch)):
            return [rest, *stretches[index + 1 :]]
    return []


def _may_be_a_heading(stretch: Stretch, after: Sequence[Stretch] = ()) -> bool:
    """Under a heading in ordinary case, a line in capitals is a capability."""
    if not stretch.is_bare or len(stretch.tokens) > 6 or stretch.text.endswith("."):
        return False
    under_heading = any(_may_be_a_heading(each) and not is_in_capitals(each.text) for each in after)
    return not (under_heading and is_in_capitals(stretch.text))


def _table_within(stretch: Stretch) -> Stretch | None:
    tokenise = Tokeniser()
    for match in _END_OF_KEY.finditer(stretch.text):
        start = stretch.text[match.end() : match.end() + 200]
        if Stretch(stretch.line, start, tokenise(start)).first_row:
            text = stretch.text[match.end() :]
            return Stretch(stretch.line, text, tokenise(text))
    return None
