"""Reads the skills and specialisations that follow an attribute."""

import re

from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.skills import (
    ATTRIBUTES,
    MARTIAL_ARTS,
    Skill,
    parts_of,
    skill_name,
    skills_by_spelling,
)
from rules_core.games.d6.stat_blocks.pasted import (
    CODE,
    EDGES,
    Pasted,
    code_in,
    is_verbatim,
    pattern,
    says_something,
)
from rules_core.text import squashed

LISTED_CODE = rf"({CODE})\*?(?:\s?\((?:{CODE})\))?(?!\s?/\s?[0-9]|[0-9+]|-[0-9])"
"""A second code in brackets is the first after armour's penalty. `2D/4D` is a species' range."""

_MOST_WORDS = 7
_HEADINGS = pattern(rf"^(?:name|dice|(?:{'|'.join(ATTRIBUTES)}) (?:speciali[sz]ation|skill)s)$")
_GROUP = pattern(r"\(s ?[-:]([^()]*)\)")
_SPECIAL = pattern(r"\(s\)")
_FORCE_SKILL = pattern(rf"\b(control|sense|alter)[\s:]{{0,4}}{LISTED_CODE}")


def _exactly(text: str) -> Skill | None:
    known, name = skills_by_spelling(), squashed(text)
    return known.get(name) or known.get(name.removesuffix("s"))


def _leading_skill(words: list[str], at: int = 0) -> tuple[Skill, int] | None:
    """The skill with the longest name that starts at this word, and the word after it."""
    for end in range(min(len(words), at + _MOST_WORDS), at, -1):
        if skill := _exactly(" ".join(words[at:end])):
            return skill, end
    return None


def _only_skills(text: str) -> bool:
    words, at = text.split(), 0
    while at < len(words) and (found := _leading_skill(words, at)):
        at = found[1]
    return at == len(words)


def _trimmed(piece: str) -> str:
    """Without the brackets of a list that it starts or ends."""
    piece = pattern(r"\(a\)").sub("", piece).lstrip(EDGES + ")").rstrip(EDGES + "(")
    if piece.count("(") > piece.count(")"):
        piece = piece.removeprefix("(")
    if piece.count(")") > piece.count("("):
        piece = piece.removesuffix(")")
    return piece.strip(EDGES)


class Abilities:
    """Gathers one character's skills. What it can't place goes to `unread`."""

    def __init__(self, pasted: Pasted, unread: list[str]) -> None:
        self.codes: dict[str, Code] = {}
        self._pasted = pasted
        self._unread = unread
        self._last_skill = ""

    def read(self, text: str, *, any_name: bool = False) -> None:
        """With `any_name`, a name that no table has is a house skill."""
        text = _GROUP.sub(self._one_by_one, _HEADINGS.sub("", text))
        at = 0
        for match in pattern(LISTED_CODE).finditer(text):
            self._read_phrase(text[at : match.start()], match[1], any_name)
            at = match.end()
        self._pass_over(re.split("[,;•]", text[at:]))

    def without_force_skills(self, text: str) -> str:
        """Takes control, sense and alter from wherever they stand."""

        def take(match: re.Match[str]) -> str:
            self._add(match[1].lower(), match[2], match[1])
            return ""

        return _FORCE_SKILL.sub(take, text)

    @staticmethod
    def _one_by_one(group: re.Match[str]) -> str:
        each = re.split(r",(?: ?and )?|(?<=[0-9dD]) and ", group[1])
        return "".join(f", (s) {one}" for one in each)

    def _read_phrase(self, phrase: str, code: str, any_name: bool) -> None:
        *before, last = re.split("[,;•]", phrase.rstrip(EDGES))
        skill = _exactly(before[-1]) if before else None
        if skill and f"{before[-1]};{last}" in phrase and not self._named(_trimmed(last)):
            last = f"{before.pop()}: {last}"
        self._pass_over(before)
        special, last = bool(_SPECIAL.search(last)), _trimmed(_SPECIAL.sub("", last))
        words = self._pasted.words(last)
        if any_name and says_something(last):
            name = words if is_verbatim(last) else skill_name(words)
        elif special and self._last_skill and ":" not in last and words:
            name = f"{self._last_skill}: {words.lower()}"
        else:
            name = self._last_named(last)
        self._add(name, code, last)

    def _last_named(self, text: str) -> str:
        """Names with no code may come first, as on a template."""
        if skill := _exactly(text) if not re.search("[:(]", text) else None:
            return skill.key
        before, _, line = text.rpartition("\n")
        if _exactly(line) and not before.endswith((":", "/", "-")) and not self._runs_on(before):
            self._pass_over([before])
            return self._named(line)
        if name := self._named(text):
            return name
        if before and _only_skills(before):
            return self._named(line)
        return ""

    @staticmethod
    def _runs_on(line: str) -> bool:
        """`Starship` before `sensors` could be half a name, but only known names stand alone."""
        return "\n" not in line and not _only_skills(line) and bool(line)

    def _named(self, text: str) -> str:
        """The name on a sheet, if the text is one skill or one specialisation."""
        if squashed(text) == squashed(parts_of(MARTIAL_ARTS)[1]):
            return MARTIAL_ARTS
        head, mark, rest = re.split("([:(]|$)", text, maxsplit=1)
        words = head.split()
        if not (found := _leading_skill(words)):
            return ""
        skill, more = found[0], " ".join(words[found[1] :])
        if more and (mark or _only_skills(more)):
            return ""
        special = self._pasted.words(more or (rest.removesuffix(")") if mark == "(" else rest))
        return f"{skill.key}: {special.lower()}" if special else skill.key

    def _pass_over(self, pieces: list[str]) -> None:
        """A skill with no code is not listed, and that needs no remark."""
        for piece in map(_trimmed, pieces):
            if skill := _exactly(piece):
                self._last_skill = skill.key
            elif says_something(piece) and not _only_skills(piece):
                unknown = (line for line in piece.split("\n") if not _only_skills(line))
                self._unread.append(self._pasted.words(" ".join(unknown) or piece))

    def _add(self, name: str, text: str, written: str) -> None:
        code = code_in(text)
        if name and code and code.dice and self.codes.setdefault(name, code) == code:
            self._last_skill = parts_of(name)[0]
        else:
            self._last_skill = ""
            self._unread.append(self._pasted.words(f"{written} {text}"))
