"""Finds the labels that divide stat blocks, and where one block gives way to the next."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rules_core.games.d6.rules.skills import ATTRIBUTES
from rules_core.games.d6.stat_blocks.pasted import BONUS, CODE, EDGES, masked, pattern
from rules_core.storage.members import LONGEST_NAME

DEFAULT = "default"
MANOEUVRABILITY = "man(?:eu|oeu|ue)ve?rability"

_GAP = r"[\s:=(-]{0,6}"
_SOLE_CODE = rf"(?=(?:{CODE})(?!\s?/\s?[0-9]))"
_HEADINGS = (
    r"gender/species|(?<!alien\s)species|gender|sex|age|height|weight|ht/sex|homeworld|source|stats"
    "|physical description|length|skill|crew"
)
_DETAILS = (
    "size|cost|availability|orneriness|capsule|background|personality|objectives|(?:a )?quote"
    "|description|story factors|force powers|initiative|health|credits"
)


def _attribute(name: str) -> str:
    """It may be broken over a line, shortened, or misspelt in one common way."""
    whole = r"(?:-?\s)?".join(name) + ("|strenght" if name == "strength" else "")
    return rf"(?:{whole}|{name[:3]}\.?){_GAP}{_SOLE_CODE}|{name}:?\s(?=\+[12]\b)"


def _with_colon(names: str) -> str:
    return rf"(?:{names}) ?:"


_LABELS: dict[str, str] = {
    "craft": _with_colon("craft"),
    "hull": rf"(?:body\sstrength|hull){_GAP}(?={BONUS})",
    "manoeuvrability": rf"{MANOEUVRABILITY}{_GAP}(?={BONUS})",
    DEFAULT: rf"all\s(?:other\s)?(?:stats|skills|attributes)(?:\sare|\sat)?{_GAP}{_SOLE_CODE}",
    **{str(name): _attribute(name) for name in ATTRIBUTES},
    "name": _with_colon(r"(?:character\s)?name"),
    "type": _with_colon(r"(?:character\s|template\s)?type"),
    "move": r"move(?: ?:|\s(?=[0-9]))",
    "character_points": r"character\spoints?(?: ?:|\s(?=[0-9]))",
    "force_points": r"force\spoints?(?: ?:|\s(?=[0-9]))",
    "brief": r"dark\sside\spoints?(?: ?:|\s(?=[0-9]))|force[\s-]sensitive ?(?:\?:?|:)",
    "equipment": _with_colon(
        r"equipment|equipped\swith|gear|armou?r|(?<!missile\s)(?<!thrown\s)(?<!heavy\s)weapons?"
    ),
    "special": r"special\sabilit(?:y|ies) ?:?",
    "other_skills": _with_colon(r"other\sskills"),
    "skills": _with_colon(r"(?:force\s)?skills"),
    "armour_damage": _with_colon(r"suit\sdamaged"),
    "initiative_bonus": _with_colon(r"initiative\sbonus"),
    "actions_without_penalty": _with_colon(r"actions\swithout\spenalty"),
    **{
        key: _with_colon(key)
        for key in ("scale", "techniques", "wounds", "party", "spent", "notes")
    },
    "shields": _with_colon(r"(?<!ship\s)shields"),
    "heading": _with_colon(_HEADINGS),
    "detail": _with_colon(_DETAILS),
}
_ANY_LABEL = pattern(
    r"(?<![a-z])(?:" + "|".join(f"(?P<{key}>{source})" for key, source in _LABELS.items()) + ")"
)
_OF_A_CRAFT = ("craft", "manoeuvrability", "hull")
_OF_A_CHARACTER = (DEFAULT, *ATTRIBUTES)
_POINTS = ("move", "character_points", "force_points", "brief")
_ABOVE_THE_CODES = ("name", "type", "heading")


class Label(NamedTuple):
    key: str
    start: int
    end: int


class Section(NamedTuple):
    key: str
    """Empty for what comes before the first label."""
    label: str
    text: str


def labels_in(text: str) -> list[Label]:
    labels: list[Label] = []
    for match in _ANY_LABEL.finditer(masked(text)):
        # Notes may speak of a Move or of points without giving them.
        in_notes = labels and labels[-1].key == "notes"
        if not (in_notes and match.lastgroup in _POINTS and ":" not in match[0]):
            labels.append(Label(str(match.lastgroup), *match.span()))
    return labels


def sections_of(text: str, labels: Sequence[Label]) -> list[Section]:
    bounds = [Label("", 0, 0), *labels, Label("", len(text), 0)]
    return [
        Section(this.key, text[this.start : this.end], text[this.end : following.start])
        for this, following in pairwise(bounds)
    ]


class Block(NamedTuple):
    text: str
    is_craft: bool


def blocks_in(text: str) -> list[Block]:
    """Empty if nothing has an attribute, or a craft's figures."""
    labels = labels_in(text)
    starts: list[tuple[int, bool]] = []
    seen: dict[str, int] = {}
    first, last = "", -1
    for at, label in enumerate(labels):
        if label.key in _OF_A_CRAFT + _OF_A_CHARACTER:
            if not first or _starts_anew(label.key, first, seen):
                top = at if label.key == "craft" else _top_label(text, labels, at, last, seen)
                floor = labels[top - 1].end if top else 0
                start = _name_start(text, floor, labels[top].start) if first else 0
                starts.append((start, label.key in _OF_A_CRAFT))
                first, seen = label.key, {each.key: top for each in labels[top:at]}
            last = at
        seen.setdefault(label.key, at)
    ends = [start for start, _ in starts[1:]] + [len(text)]
    return [
        Block(text[start:end], craft) for (start, craft), end in zip(starts, ends, strict=False)
    ]


def _starts_anew(key: str, first: str, seen: dict[str, int]) -> bool:
    if first in _OF_A_CRAFT:
        return key in ("craft", *ATTRIBUTES) or key in seen or (key != DEFAULT and "hull" in seen)
    if key in _OF_A_CRAFT:
        return True
    ended = seen.get("move", -1) > seen[first]
    if key == DEFAULT:
        return DEFAULT in seen or ended or seen.keys() >= set(ATTRIBUTES)
    if key == "dexterity" and first == DEFAULT and ended:
        return True
    return key in seen and key in (first, "dexterity")


def _top_label(text: str, labels: Sequence[Label], at: int, last: int, seen: dict[str, int]) -> int:
    """Goes back over a block's headings, and over points that the block before it already has."""
    top, taken = at, set[str]()
    for index in range(at - 1, last, -1):
        key, _, end = labels[index]
        coded = pattern(CODE).search(text, end, labels[index + 1].start)
        if key in taken or (coded and key not in _POINTS):
            break
        if key in _ABOVE_THE_CODES and index + 1 == top:
            top = index
        elif key not in _POINTS:
            break
        elif key != "brief" and seen[key] < index:
            top = index
        taken |= {key} - {"heading", "brief"}
    return top


def _name_start(text: str, floor: int, label: int) -> int:
    """The name is the line before the first label, or else the last sentence before it."""
    end = floor + len(text[floor:label].rstrip(EDGES))
    line = text.rfind("\n", floor, end) + 1
    short = line and end - line <= LONGEST_NAME
    if short and not pattern(rf"{CODE}|/[0-9]").search(text, line, end):
        stands_apart = text[line - 2] == "\n" or "\n\n" not in text[end:label]
        return line if stands_apart else label
    sentence = re.search(r"(?<=[.)] )[^.()\n]+$", text[max(floor, end - LONGEST_NAME) : end])
    return end - len(sentence[0]) if sentence and "\n" not in text[end:label] else label
