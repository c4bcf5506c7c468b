"""Finds where the title and the key end, and the table starts."""

import re
from collections.abc import Sequence

from rules_core.games.rhand.homebrew.capitals import is_in_capitals
from rules_core.games.rhand.homebrew.printed import words
from rules_core.games.rhand.homebrew.printed.lines import Stretch
from rules_core.games.rhand.homebrew.printed.tokens import Token
from rules_core.games.rhand.rules.letters import LETTERS
from rules_core.text import squashed

LONGEST_HEADING = 6
_FURTHEST = 30
"""Both are in words."""


def after_the_key(stretches: list[Stretch]) -> list[Stretch]:
    """From the first skill's heading on. It is empty if nothing looks like a row."""
    start: int | None = None
    has_capability = explains_a_letter = False
    for index, stretch in enumerate(stretches):
        at = first_row_in(stretch)
        # Under "E = the environment", "2 FERTILE" is no row.
        if at == 0 and (not explains_a_letter or stretch.tokens[-1].kind == "note"):
            return stretches[index if start is None else start :]
        if at:
            tokens = stretch.tokens[_start_of_heading(stretch.tokens, at) :]
            if start is not None and tokens == stretch.tokens and tokens[0].text.isupper():
                return stretches[start:]
            text = " ".join(token.text for token in tokens)
            return [Stretch(stretch.line, text, tokens), *stretches[index + 1 :]]
        if _is_of_the_key(stretch):
            start, has_capability = None, False
            explains_a_letter = _explains_a_letter(stretch)
        elif start is not None and _is_a_capability(stretch, under=stretches[start]):
            has_capability = True
        elif _may_be_a_heading(stretch) and not has_capability:
            is_remark = start is not None and stretches[start].marked and not stretch.marked
            start, explains_a_letter = start if is_remark else index, False
    return []


def first_row_in(stretch: Stretch) -> int | None:
    """The index of the first Base Odds that plainly start a row."""
    tokens = [] if stretch.marked else stretch.tokens
    return next((at for at in range(len(tokens) - 1) if _starts_a_row(tokens, at)), None)


def _starts_a_row(tokens: Sequence[Token], at: int) -> bool:
    odds, name = tokens[at], tokens[at + 1].text.lstrip('"“')
    if odds.kind != "odds" or odds.text.isalpha() or tokens[at + 1].kind == "note":
        return False
    if at == 0:
        has_note = tokens[-1].kind == "note"
        return has_note or words.is_verb(name) or (name[:1].isupper() and not words.is_unit(name))
    if not name.isupper() or words.is_unit(name) or words.dangles(tokens[at - 1].text):
        return False
    ends = (token.kind for token in tokens[at + 1 : at + _FURTHEST] if token.kind != "word")
    return tokens[at - 1].is_ordinary or words.is_verb(name) or next(ends, "") == "note"


def _start_of_heading(tokens: Sequence[Token], row: int) -> int:
    """In a line that runs from the key into the table."""
    start = row
    while start > max(0, row - _FURTHEST) and (before := tokens[start - 1]).kind == "word":
        in_heading = any(token.is_ordinary for token in tokens[start:row])
        goes_on = before.is_ordinary or before.text in ("and", "of", "&")
        if before.text.endswith(".") or not (goes_on or (before.text.isupper() and not in_heading)):
            break
        start -= 1
    return start


def _explains_a_letter(stretch: Stretch) -> bool:
    first = stretch.tokens[0].text.partition(" ")[0].rstrip(":=")
    meanings = (squashed(letter.name) for letter in LETTERS)
    return (first.isupper() and first.lower() in LETTERS.by_id) or squashed(first) in meanings


def _is_of_the_key(stretch: Stretch) -> bool:
    if stretch.marked:
        return stretch.names_the_key
    is_numbered = stretch.tokens[0].kind == "note" or bool(re.match(r"[0-9]+\. ", stretch.text))
    return stretch.names_the_key or is_numbered or _explains_a_letter(stretch)


def _may_be_a_heading(stretch: Stretch) -> bool:
    is_short = len(stretch.tokens) <= LONGEST_HEADING and not stretch.text.endswith(".")
    return stretch.marked or (stretch.is_bare and is_short)


def _is_a_capability(stretch: Stretch, under: Stretch) -> bool:
    is_plain_heading = under.marked or not is_in_capitals(under.text)
    return (
        is_plain_heading
        and not stretch.marked
        and len(stretch.tokens) > 1
        and is_in_capitals(stretch.text)
        and stretch.tokens[0].kind == "word"
    )


def notes_in_the_key(stretches: Sequence[Stretch], table_starts: int) -> set[str]:
    """The numbers that it explains, before the first row or at the start of a later line."""
    numbers = set()
    for stretch in stretches:
        line, text, tokens, _ = stretch
        if line <= table_starts:
            before = tokens[: first_row_in(stretch)]
            numbers |= {token.text.rstrip(")") for token in before if token.kind == "note"}
        if explained := re.match(r"([0-9]+)[.)] [^\W\d_]", text):
            numbers.add(explained[1])
    return numbers
