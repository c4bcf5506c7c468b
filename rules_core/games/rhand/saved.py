"""Saved Rhand characters."""

from collections.abc import Mapping
from dataclasses import field

from rules_core.errors import BadValueError
from rules_core.games.rhand.rules.feats import name_key
from rules_core.games.rhand.rules.odds import HIGHEST_LEVEL
from rules_core.games.rhand.rules.rescue import dereks_levels
from rules_core.storage import Document
from rules_core.storage.members import by_name, require_own_names
from rules_core.tables import row_type
from rules_core.text import counted


@row_type
class Character:
    name: str
    levels: Mapping[str, int] = field(default_factory=dict)
    """By the skill's name, which may be a reader's own."""

    def __post_init__(self) -> None:
        if not all(0 <= level <= HIGHEST_LEVEL for level in self.levels.values()):
            raise BadValueError(f"a Skill Level must be from 0 to {HIGHEST_LEVEL}")

    def level(self, skill: str) -> int:
        key = name_key(skill)
        return next((level for name, level in self.levels.items() if name_key(name) == key), 0)

    @property
    def summary(self) -> str:
        levels = (f"{skill} {level}" for skill, level in self.levels.items())
        return ", ".join(levels) or "No Skill Levels"


@row_type
class Characters:
    members: tuple[Character, ...] = ()

    def __post_init__(self) -> None:
        require_own_names(self.members)


RHAND_CHARACTERS = Document(
    "rhand-characters",
    Characters,
    title="Rhand characters",
    shown_on="saved",
    summary=lambda saved: counted(len(saved.members), "character"),
    contents=lambda saved: by_name(saved.members),
)


def ready_made() -> tuple[Character, ...]:
    return (Character(name="Derek", levels=dereks_levels()),)
