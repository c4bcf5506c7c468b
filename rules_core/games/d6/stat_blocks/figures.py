"""Die codes, counts and brackets, as stat blocks print them.

Every pattern in this package must take time in line with the text's length.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from rules_core.games.d6.rules.codes import MOST_DICE, Code
from rules_core.reading import EDGES, FIRST_STAND_IN, Mark, Passage, Span
from rules_core.tables import Row
from rules_core.text import squashed

_PIPS = r"(?:(?:\s?\+\s?|-)[0-9]{1,2}(?![0-9]|d\b|d\+))?"
PLAIN_CODE = rf"(?<![0-9])(?<![0-9]\.)[0-9]{{1,3}} ?d6?{_PIPS}(?![a-z0-9])"
_SCANNED = rf"\b(?-i:[OIl]D){_PIPS}\b(?!\s[0-9]+d)|\b[1-9]0\+[12]\b"
CODE = rf"(?<![+/])(?<!\+ )(?:{PLAIN_CODE}|{_SCANNED})"
"""Also as a scanner mistakes it: OD, ID, or 20+2 for 2D+2."""
BONUS = rf"(?:\+\s?)?(?:{PLAIN_CODE}|{_SCANNED})|\+\s?[0-9]{{1,2}}\b"
ANY_CODE = rf"{PLAIN_CODE}|(?<![\w/])[+-][0-9]{{1,2}}\b|\bstr(?:ength)?\+[0-9]"
STRENGTH_PLUS = rf"\bstr(?:ength)?\.?\s?\+\s?(?:{PLAIN_CODE}|[0-9]\b)"

_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_TEENS = "fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {
    **{word: at for at, word in enumerate(f"{_UNITS} {_TEENS}".split(), 1)},
    **{word: at * 10 for at, word in enumerate(_TENS.split(), 2)},
    **{"pair": 2, "brace": 2, "dozen": 12},
}
_IN_WORDS = "|".join(f"{_UNITS} {_TEENS}".split())
COUNT = (
    rf"(?:[0-9]{{1,4}}|(?:{_TENS.replace(' ', '|')})(?:[ -](?:{_IN_WORDS}))?|{_IN_WORDS}"
    r"|(?:a\s)?(?:(?:pair|brace)\sof|dozen))"
)
_ESCAPED = {"%": "%25", "«": "%AB", "»": "%BB", "\r": "%0D"}


@cache
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


def verbatim(text: str) -> str:
    """Text between « and » is taken just as it stands."""
    return f"«{text.translate(str.maketrans(_ESCAPED))}»"


def is_verbatim(text: str) -> bool:
    return len(bare := text.strip(EDGES)) == 1 and ord(bare) >= FIRST_STAND_IN


def id_called(rows: Iterable[Row], text: str) -> str | None:
    """The id of the row that has this id or this name, however it is spaced."""
    wanted = squashed(text)
    return next((row.id for row in rows if wanted in map(squashed, (row.id, row.name))), None)


def code_in(text: str) -> Code | None:
    """For a match of `CODE` or `BONUS`. `None` past the limit on dice."""
    plain = "".join(text.split()).lower().translate(str.maketrans("oil", "011"))
    plain = re.sub(r"^\+?([1-9])0\+", r"\1d+", plain)
    match = re.fullmatch(r"(?:\+?([0-9]+)d6?)?([+-][0-9]+)?", plain)
    code = match and Code(int(match[1] or 0), int(match[2] or 0))
    return code if code and code.dice <= MOST_DICE and (code.dice or code.pips >= 0) else None


def count_in(text: str) -> int:
    """For a match of `COUNT`."""
    words = re.findall(r"[a-z]+|[0-9]+", text.lower())
    return sum(int(word) if word.isdigit() else _NUMBERS.get(word, 0) for word in words)


def bracketed(text: str) -> Iterator[Span]:
    """The span of each outermost pair of round brackets."""
    depth = start = 0
    for match in re.finditer(r"[()]", text):
        if match[0] == "(":
            start = start if depth else match.start()
            depth += 1
        elif depth:
            depth -= 1
            if not depth:
                yield start, match.end()


def masked(text: str) -> str:
    """Of the same length, with whatever is in brackets blanked out. A lone code is left."""
    pieces, at = [], 0
    lone = pattern(rf"\(\s?(?:{CODE})\s?\)")
    for start, end in bracketed(text):
        if not lone.fullmatch(text, start, end):
            pieces += [text[at:start], "(", "~" * (end - start - 2), ")"]
            at = end
    return "".join(pieces) + text[at:]


def split(passage: Passage, separators: str) -> list[Passage]:
    """The parts that say something. Nothing in brackets separates."""
    gaps = (match.span() for match in pattern(separators).finditer(masked(passage.text)))
    return [part for part in passage.cut(gaps) if part]


def keep(passage: Passage, counts: str = ANY_CODE) -> None:
    """Marks what is left of it as stored in words. A sentence with a figure that `counts` is not
    applied by being stored, and so is reported."""
    for run in filter(None, passage.unmarked()):
        run.mark(Mark.KEPT)
        for sentence in run.cut(
            each.span() for each in pattern(r"\.\s|•|\n(?=(?-i:[A-Z]))").finditer(run.text)
        ):
            if pattern(counts).search(sentence.text):
                sentence.mark(Mark.UNAPPLIED)
