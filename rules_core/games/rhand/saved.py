"""Saved Rhand characters, one of whom is the reader's own throughout the section."""

from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from itertools import count

from rules_core.games.rhand.rules.characters import Character
from rules_core.games.rhand.rules.feats import name_key, skill_names
from rules_core.games.rhand.rules.rescue import dereks_levels
from rules_core.storage import Document
from rules_core.storage.members import MOST_MEMBERS, by_name, named, require_own_names
from rules_core.tables import row_type
from rules_core.text import counted

_FIRST_NAME = "My character"


@row_type
class Characters:
    members: tuple[Character, ...] = ()
    chosen: str | None = None
    """The name of the reader's own, or nothing for nobody. Until they choose, it is the first."""
    taken_in: Mapping[str, int] = field(default_factory=dict)
    """The former levels that have already been made into a character."""

    def __post_init__(self) -> None:
        require_own_names(self.members)

    @property
    def own(self) -> Character | None:
        if self.chosen is None:
            return next(iter(self.members), None)
        return named(self.members, self.chosen)

    def joined_by(self, former_levels: Mapping[str, int], skills: Iterable[str]) -> "Characters":
        """With a character made of the Skill Levels that version 1 kept beside the reader's rows.

        Those are never erased, and only this document says that they have been taken in. So no
        order of opening, undoing or restoring the two can lose them.
        """
        if not former_levels or former_levels == self.taken_in:
            return self
        if len(self.members) == MOST_MEMBERS:
            return self
        names = {name_key(name): name for name in (*skills, *skill_names())}
        levels = {names.get(key, key): level for key, level in former_levels.items()}
        member = next((each for each in self.members if _keyed(each) == former_levels), None)
        member = member or Character(name=self._free_name(), levels=levels)
        members = tuple((by_name(self.members) | {member.name: member}).values())
        return Characters(
            members=members, chosen=self.chosen or member.name, taken_in=former_levels
        )

    def with_members(self, members: tuple[Character, ...]) -> "Characters":
        """After one has been added, changed or deleted. The reader's own stays so if renamed."""
        chosen, own = self.chosen, self.own
        if own and len(members) == len(self.members):
            chosen = chosen and members[self.members.index(own)].name
        elif own and own not in members:
            chosen = "" if members else None
        return replace(self, members=members, chosen=chosen)

    def with_own_level(self, skill: str, level: int) -> "Characters":
        """A reader who has no character gets one. Raises a `BadValueError` if there is no room."""
        own = self.own or Character(name=self._free_name())
        members = by_name(self.members) | {own.name: own.with_level(skill, level)}
        return replace(self, members=tuple(members.values()), chosen=own.name)

    def with_skill_renamed(self, old: str, new: str) -> "Characters":
        members = (member.with_skill_renamed(old, new) for member in self.members)
        return replace(self, members=tuple(members))

    def _free_name(self) -> str:
        names = (f"{_FIRST_NAME} {number}" if number > 1 else _FIRST_NAME for number in count(1))
        return next(name for name in names if not named(self.members, name))


def _keyed(member: Character) -> dict[str, int]:
    return {name_key(skill): level for skill, level in member.levels.items() if level}


RHAND_CHARACTERS = Document(
    "rhand-characters",
    Characters,
    title="Rhand characters",
    shown_on="saved",
    summary=lambda saved: counted(len(saved.members), "character"),
    contents=lambda saved: by_name(saved.members),
    version=2,
    migrations=[lambda data: data],  # It only adds fields.
)


def ready_made() -> tuple[Character, ...]:
    return (Character(name="Derek", levels=dereks_levels()),)
