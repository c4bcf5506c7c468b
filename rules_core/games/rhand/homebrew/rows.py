"""A reader's own row: how it is checked, and how it travels in a link."""

import re
from typing import NamedTuple

from rules_core.errors import BadValueError
from rules_core.games.rhand.rules.feats import Feat, name_key
from rules_core.games.rhand.rules.odds import BaseOdds
from rules_core.text import plain_characters, quoted

LONGEST = {"skill": 100, "feat": 300, "notes": 1_000}
SEPARATOR = "|"

_NO_ODDS = ("", "-", "n/a", "none")
# These ride along with pasted text, and would make an export that can't be imported.
_INVISIBLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufeff\ud800-\udfff]")


class BadCellError(BadValueError):
    def __init__(self, column: str, message: str) -> None:
        super().__init__(message)
        self.column = column


class OwnRow(NamedTuple):
    """All text, as a spreadsheet has it, which keeps ten thousand of them cheap."""

    skill: str
    feat: str
    base_odds: str = ""
    notes: str = ""

    @staticmethod
    def checked(skill: str, feat: str, base_odds: str = "", notes: str = "") -> "OwnRow":
        """Raises a `BadCellError`."""
        skill, feat = checked_name("skill", skill), checked_name("feat", feat)
        odds = base_odds.strip()
        try:
            odds = "" if plain_characters(odds).lower() in _NO_ODDS else BaseOdds.parse(odds).typed
        except BadValueError as fault:
            raise BadCellError("base_odds", f"Base Odds: {fault}") from None
        return OwnRow(skill, feat, odds, _within_limit("notes", _INVISIBLE.sub("", notes).strip()))

    @staticmethod
    def from_link(text: str) -> "OwnRow":
        cells = [
            cell.replace("%7C", SEPARATOR).replace("%25", "%") for cell in text.split(SEPARATOR)
        ]
        if len(cells) not in (3, 4):
            raise BadValueError(
                f"{quoted(text)} is not a whole row. Try Swim a river | 25 | Swimming."
            )
        feat, odds, skill, *notes = cells
        return OwnRow.checked(skill, feat, odds, *notes)

    @property
    def in_link(self) -> str:
        """The whole row in one value, which reads well enough to stand in a stranger's picker."""
        cells = [self.feat, self.base_odds, self.skill, *([self.notes] if self.notes else [])]
        escaped = (
            " ".join(cell.replace("%", "%25").replace(SEPARATOR, "%7C").split()) for cell in cells
        )
        return f" {SEPARATOR} ".join(escaped)

    @property
    def key(self) -> tuple[str, str]:
        """Rows with the same key describe the same feat."""
        return name_key(self.skill), " ".join(self.feat.casefold().split())

    def as_feat(self) -> Feat:
        return Feat(
            id="homebrew",
            name=self.feat,
            skill=self.skill,
            base_odds=BaseOdds.parse(self.base_odds) if self.base_odds else None,
            notes=self.notes,
            source="homebrew",
            status="homebrew",
        )


def checked_name(column: str, text: str) -> str:
    name = text.strip() if text.isprintable() else " ".join(_INVISIBLE.sub(" ", text).split())
    if not name:
        example = "Climbing" if column == "skill" else "Climb a tree"
        raise BadCellError(column, f"The {column} is missing. Give one, such as {example}.")
    return _within_limit(column, name)


def _within_limit(column: str, text: str) -> str:
    if len(text) > LONGEST[column]:
        raise BadCellError(
            column, f"The limit for the {column} is {LONGEST[column]:,} characters. Shorten it."
        )
    return text
