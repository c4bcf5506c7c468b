"""Cuts a printed line into words, notes, and what could be Base Odds."""

import re
from typing import Literal, NamedTuple

from rules_core.games.rhand.rules.arithmetic import DIVIDED, TIMES
from rules_core.games.rhand.rules.attempts import SPOTTING_NAMES
from rules_core.games.rhand.rules.letters import LETTERS
from rules_core.text import MINUS

_SIGN = rf"(?:[-+*/{TIMES}{DIVIDED}{MINUS}–]|[xX](?![^\W\d_]{{3}}))"
_NUMBER = r"[0-9]++(?:[.,][0-9]++)?+(?: ?%)?+"
_BRACKETS = r"\((?:[^()]{1,300}+|\((?:[^()]{1,100}+|\([^()]{0,100}+\)){0,9}+\)){0,9}+\)"
_NOTE = r"[0-9]{1,2}(?:, ?[0-9]{1,2}){0,5}\)"
_GLUED_NOTE = re.compile(rf"(?<=[^\W\d_][^\W\d_]|.[.!?\"”]){_NOTE}(?= |$)")


class Token(NamedTuple):
    kind: Literal["note", "odds", "word"]
    """What is in brackets is one word, unless it is arithmetic."""
    text: str

    @property
    def is_ordinary(self) -> bool:
        """A word with a capital, and then small letters."""
        return self.kind == "word" and self.text[0].isupper() and self.text[1:2].islower()


def _pattern() -> re.Pattern[str]:
    letters = "|".join(re.escape(id.upper()) for id in LETTERS.by_id)
    names = rf"(?:{letters}|(?i:{'|'.join(SPOTTING_NAMES)}))(?![^\WxX])"
    sums = rf"(?=\([^()]{{0,60}}?(?:\(|(?:[0-9]|\b{names}) ?{_SIGN}|[/{DIVIDED}])){_BRACKETS}"
    first = rf"(?:{_NUMBER}|{sums}|\((?:{_NUMBER}|{names})\)|{names})"
    divisor = rf"(?<=[/{DIVIDED}]) ?[^\W\d_]++"
    odds = rf"{first}(?: ?{_SIGN}(?: ?(?!{_NOTE}){first}|{divisor})){{0,20}}"
    return re.compile(
        rf"(?P<note>{_NOTE})|(?P<odds>{odds})(?= |$)|(?P<word>(?:{_BRACKETS}|[^ (]++|\()++)"
    )


class Tokeniser:
    def __init__(self) -> None:
        self._pattern = _pattern()

    def __call__(self, line: str) -> list[Token]:
        """The line's spaces are single."""
        tokens = []
        for match in self._pattern.finditer(line):
            text = match[0]
            if match.lastgroup != "word":
                tokens.append(Token("note" if match["note"] else "odds", text))
            elif "(" not in text and (note := _GLUED_NOTE.search(text)):
                tokens += [Token("word", text[: note.start()]), Token("note", note[0])]
            else:
                tokens.append(Token("word", text))
        return tokens
