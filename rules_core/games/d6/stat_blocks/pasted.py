"""Tidies pasted text, and finds die codes and brackets in it.

Every pattern in this package must take time in line with the text's length.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from rules_core.games.d6.rules.codes import MOST_DICE, Code
from rules_core.text import DIRECTION_MARKS, plain_characters

_PIPS = r"(?:(?:\s?\+\s?|-)[0-9]{1,2}(?![0-9]|d\b))?"
PLAIN_CODE = rf"(?<![0-9])[0-9]{{1,3}} ?d6?{_PIPS}(?![a-z0-9])"
_SCANNED = rf"\b(?-i:[OIl]D){_PIPS}\b(?!\s[0-9]+d)|\b[1-9]0\+[12]\b"
CODE = rf"(?<![+/])(?:{PLAIN_CODE}|{_SCANNED})"
"""Also as a scanner mistakes it: OD, ID, or 20+2 for 2D+2."""
BONUS = rf"(?:\+\s?)?(?:{PLAIN_CODE}|{_SCANNED})|\+\s?[0-9]{{1,2}}\b"
EDGES = " \n,;:.•-"

_UNSEEN = dict.fromkeys([0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFEFF])
_LIGATURES = {0xFB00: "ff", 0xFB01: "fi", 0xFB02: "fl", 0xFB03: "ffi", 0xFB04: "ffl"}
_FIRST_STAND_IN = 0xF0000
_STAND_IN = re.compile("[\U000f0000-\U0010ffff]")
_ESCAPED = {"%": "%25", "«": "%AB", "»": "%BB", "\r": "%0D"}
_POINTS = "character points|force points|dark side points|move|force sensitive"
_TIDYING = [
    (r"\*\*+|`|^ ?[#>]+", ""),
    (r"__+", "\n"),
    (r"[^\S\n]+|\|", " "),
    (r" +", " "),
    (r" ?\n ?", "\n"),
    (r"^[-=]{3,}$", ""),
    (r"^[-*+] |[·●▪◦\uf0b7]", "• "),
    (r"\n{3,}", "\n\n"),
]


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE | re.MULTILINE)


def verbatim(text: str) -> str:
    """Text between « and » is taken just as it stands."""
    return f"«{text.translate(str.maketrans(_ESCAPED))}»"


class Pasted:
    """Tidied text, in which one character stands in for each `verbatim` piece."""

    def __init__(self, text: str) -> None:
        self._pieces: dict[int, str] = {}
        text = _STAND_IN.sub("", re.sub("\r\n?", "\n", text))
        text = re.sub("«([^«»]*)»", self._set_aside, text)
        text = re.sub("[\v\f\x85\u2028\u2029]", "\n", plain_characters(text))
        text = text.translate(_UNSEEN | _LIGATURES | DIRECTION_MARKS)
        for old, new in _TIDYING:
            text = pattern(old).sub(new, text)
        self.text = _closed(_labels_first(text)).strip()

    def _set_aside(self, match: re.Match[str]) -> str:
        point = _FIRST_STAND_IN + len(self._pieces)
        self._pieces[point] = re.sub("%(25|AB|BB|0D)", lambda m: chr(int(m[1], 16)), match[1])
        return chr(point)

    def restored(self, text: str) -> str:
        return text.translate(self._pieces)

    def words(self, text: str) -> str:
        """A piece of the text on one line, without the punctuation around it."""
        return self.restored(" ".join(text.strip(EDGES).split()))


def is_verbatim(text: str) -> bool:
    return bool(_STAND_IN.fullmatch(text.strip(EDGES)))


def says_something(text: str) -> bool:
    return any(map(str.isalnum, text)) or bool(_STAND_IN.search(text))


def code_in(text: str) -> Code | None:
    """For a match of `CODE` or `BONUS`. `None` past the limit on dice."""
    plain = "".join(text.split()).lower().translate(str.maketrans("oil", "011"))
    plain = re.sub(r"^\+?([1-9])0\+", r"\1d+", plain)
    match = re.fullmatch(r"(?:\+?([0-9]+)d6?)?([+-][0-9]+)?", plain)
    code = match and Code(int(match[1] or 0), int(match[2] or 0))
    return code if code and code.dice <= MOST_DICE and (code.dice or code.pips >= 0) else None


def _labels_first(text: str) -> str:
    """Some web sheets put each number on the line above its label."""
    first = pattern(rf"^([0-9]{{1,4}}\n)?(?:{_POINTS})$").search(text)
    if not first or not first[1]:
        return text
    return pattern(rf"^([0-9]{{1,4}}|y|n|yes|no)\n({_POINTS})$").sub(r"\2: \1", text)


def _closed(text: str) -> str:
    """Closes each bracket that is left open: before the next bracketed item, or with its line."""
    opened: list[int] = []
    unclosed: list[int] = []
    for match in re.finditer(r"[()]|\n\n", text):
        if match[0] == "(":
            opened.append(match.start())
        elif match[0] == ")":
            del opened[-1:]
        else:
            unclosed += opened
            opened = []
    ends = []
    for start in unclosed + opened:
        stop = _NEXT_STOP.search(text, start + 1)
        end = stop.start() if stop else len(text)
        comma = text.rfind(",", start, end) if stop and stop[0] == "(" else -1
        ends.append(comma if comma > 0 else end)
    return ")".join(text[start:end] for start, end in pairwise([0, *ends, len(text)]))


_NEXT_STOP = re.compile(r"[(\n]")


def bracketed(text: str) -> Iterator[tuple[int, int]]:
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


def split_outside_brackets(text: str, separators: str) -> list[str]:
    cuts = [match.span() for match in re.finditer(separators, masked(text))]
    spans = pairwise([(0, 0), *cuts, (len(text), 0)])
    return [text[start:end] for (_, start), (end, _) in spans]
