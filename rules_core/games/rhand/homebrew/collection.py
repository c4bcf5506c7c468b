"""Everything that a reader has added to the table, as it is stored."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from rules_core.errors import BadValueError
from rules_core.games.rhand.homebrew.rows import OwnRow
from rules_core.games.rhand.rules.feats import name_key
from rules_core.games.rhand.rules.odds import HIGHEST_LEVEL, BaseOdds
from rules_core.storage import Document
from rules_core.text import counted, require_between


@dataclass(frozen=True)
class Homebrew:
    rows: tuple[OwnRow, ...] = ()
    skills: tuple[str, ...] = ()
    """Those added by name, which may have no rows yet."""
    levels: Mapping[str, int] = field(default_factory=dict)
    """The reader's Skill Levels, by `name_key`."""

    def __post_init__(self) -> None:
        for odds in {row.base_odds for row in self.rows} - {""}:
            BaseOdds.parse(odds)
        if not all(row.skill.strip() and row.feat.strip() for row in self.rows):
            raise BadValueError("a row has no skill or no feat")
        for level in self.levels.values():
            require_between(level, 0, HIGHEST_LEVEL, "3")

    @cached_property
    def by_skill(self) -> dict[str, list[OwnRow]]:
        """By `name_key`, in the order in which they were added."""
        groups: dict[str, list[OwnRow]] = {name_key(skill): [] for skill in self.skills}
        keys = {skill: name_key(skill) for skill in {row.skill for row in self.rows}}
        for row in self.rows:
            groups.setdefault(keys[row.skill], []).append(row)
        return groups

    def matching(self, query: str) -> list[OwnRow]:
        """Skill by skill."""
        words = query.casefold().split()
        rows = (row for group in self.by_skill.values() for row in group)
        return [row for row in rows if matches(words, row)] if words else list(rows)

    def with_row(self, row: OwnRow, *, instead_of: OwnRow | None = None) -> "Homebrew":
        rows = [row if each == instead_of else each for each in self.rows]
        return replace(self, rows=tuple(dict.fromkeys([*rows, row])))

    def without_row(self, row: OwnRow) -> "Homebrew":
        return replace(self, rows=tuple(each for each in self.rows if each != row))

    def with_level(self, skill: str, level: int) -> "Homebrew":
        levels = {**self.levels, name_key(skill): level}
        return replace(self, levels={key: level for key, level in levels.items() if level})

    def with_skill(self, name: str) -> "Homebrew":
        return replace(self, skills=(*self.skills, name))

    def without_skill(self, name: str) -> "Homebrew":
        gone = set(self.by_skill.get(name_key(name), ()))
        return replace(
            self,
            rows=tuple(row for row in self.rows if row not in gone),
            skills=tuple(skill for skill in self.skills if name_key(skill) != name_key(name)),
        )

    def with_skill_renamed(self, old: str, new: str) -> "Homebrew":
        """If the new name is taken, the two are joined, at the level of the one that had it."""
        key = name_key(old)
        moved = set(self.by_skill.get(key, ()))
        rows = (row._replace(skill=new) if row in moved else row for row in self.rows)
        skills = (new if name_key(skill) == key else skill for skill in self.skills)
        carried = {name_key(new): self.levels[key]} if key in self.levels else {}
        return Homebrew(
            tuple(dict.fromkeys(rows)), tuple(dict.fromkeys(skills)), {**carried, **self.levels}
        )

    def merged(self, imported: Sequence[OwnRow]) -> "Merge":
        """An imported row takes the place of one with the same skill and feat."""
        arriving: dict[tuple[str, str], list[OwnRow]] = {}
        for row in dict.fromkeys(imported):
            arriving.setdefault(row.key, []).append(row)
        rows = [new for row in self.rows for new in arriving.get(row.key, [row])]
        after = tuple(dict.fromkeys([*rows, *imported]))
        before = set(self.rows)
        return Merge(replace(self, rows=after), len(set(after) - before), len(before - set(after)))


class Merge(NamedTuple):
    result: Homebrew
    added: int
    replaced: int


def matches(words: Iterable[str], texts: Iterable[str]) -> bool:
    """Whether each word, already case-folded, is somewhere in the texts."""
    whole = " ".join(texts).casefold()
    return all(word in whole for word in words)


HOMEBREW = Document(
    "rhand-rows",
    Homebrew,
    title="Your Rhand rows",
    shown_on="rhand/table",
    summary=lambda own: (
        f"{counted(len(own.rows), 'row')}, {counted(len(own.levels), 'Skill Level')}"
    ),
    contents=lambda own: (
        {f"{row.feat} ({row.skill})": row for row in own.rows}
        | {f"the skill {skill}": skill for skill in own.skills}
        | {f"your level in {skill}": level for skill, level in own.levels.items()}
    ),
)
