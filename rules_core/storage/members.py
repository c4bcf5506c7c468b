"""What every game's saved characters have in common."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, TypeVar

from rules_core.errors import BadValueError
from rules_core.text import quoted

MOST_MEMBERS = 200
LONGEST_NAME = 60


class Member(Protocol):
    """Anything that is saved under a name."""

    @property
    def name(self) -> str: ...


M_co = TypeVar("M_co", bound=Member, covariant=True)


class Roster(Protocol[M_co]):
    """A document that is a list of saved members."""

    @property
    def members(self) -> tuple[M_co, ...]: ...


def require_own_names(members: Sequence[Member], most: int = MOST_MEMBERS) -> None:
    """Refuses a list with too many members, a blank name, or one name twice."""
    if len(members) > most:
        raise BadValueError(f"there are {len(members):,} saved, and the limit is {most:,}")
    seen = set()
    for member in members:
        if not member.name.strip():
            raise BadValueError("a name is blank")
        if member.name.casefold() in seen:
            raise BadValueError(f"the name {quoted(member.name)} is used twice")
        seen.add(member.name.casefold())


def named(members: Iterable[M_co], name: str) -> M_co | None:
    """The member with this name, whatever its case."""
    return next((each for each in members if each.name.casefold() == name.casefold()), None)


def by_name(members: Iterable[M_co]) -> dict[str, M_co]:
    """For a document's `contents`."""
    return {member.name: member for member in members}


def name_of(rows: Mapping[str, Member], id: str) -> str:
    """A row's name. What a reader has saved may name a row that this edition lacks."""
    return rows[id].name if id in rows else id and f"{id} (not in this edition)"
