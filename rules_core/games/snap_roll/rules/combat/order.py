"""The order of play: sides, initiative slots, and the moments at which effects end."""

from collections.abc import Container, Iterable
from typing import Literal, NamedTuple

Team = Literal["pc", "npc"]
TEAMS: tuple[Team, ...] = ("pc", "npc")


def opposing(team: Team) -> Team:
    return "npc" if team == "pc" else "pc"


class Who(NamedTuple):
    """Someone aboard a craft, by its id and their place in its crew."""

    craft: int
    seat: int = 0


class Slot(NamedTuple):
    team: Team
    successes: int = 0
    advantage: int = 0
    used: bool = False
    """In this round."""
    fallen: int = 0
    """A slot that has fallen to last has a higher number than any that fell before."""


def in_order(slots: Iterable[Slot]) -> tuple[Slot, ...]:
    return tuple(
        sorted(slots, key=lambda it: (it.fallen, -it.successes, -it.advantage, it.team != "pc"))
    )


def next_slot(slots: Iterable[Slot], waiting: Container[Team]) -> int | None:
    """The place of the first that is unused, and whose side has someone left to fill it."""
    return next((at for at, it in enumerate(slots) if not it.used and it.team in waiting), None)


class Moment(NamedTuple):
    """The start or the end of someone's turn in a round, or else the end of that round."""

    round: int
    edge: Literal["start", "end"] = "end"
    who: Who | None = None

    def has_come(self, now: "Moment") -> bool:
        """The round's end stands in for a turn that was never taken."""
        is_the_turn = (self.edge, self.who) == (now.edge, now.who)
        return self.round <= now.round and (now.who is None or is_the_turn)
