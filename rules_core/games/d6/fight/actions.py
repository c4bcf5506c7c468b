"""Counting a fighter's actions, and what a turn offers them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rules_core.fights.questions import Lazy
from rules_core.games.d6.fight.combatant import Combatant
from rules_core.games.d6.fight.referee import Referee

MOST_OFFERED = 5
"""The most actions that can be declared in one tap. More can be added late."""


class Deed(NamedTuple):
    """Something that a fighter may do on their turn."""

    id: str
    label: str
    do: Callable[[Referee, Combatant], str | None]
    """Gives the headline, or `None` if it was free and the turn goes on."""
    detail: Lazy = ""
    likely: bool = False
    """It is offered at once, and not only under More."""
    together: bool = False
    """A group can do it in one tap."""
    row: str = ""


@contextmanager
def an_action(referee: Referee, who: Combatant, *, is_turn: bool = True) -> Iterator[Combatant]:
    """Counts what is done within as one action, declared late if it has to be."""
    who = referee.now(who)
    if who.taken >= who.declared:
        who = referee.change(who, declared=who.taken + 1)
        if who.declared > 1:
            text = f"{who.name} adds an action, and so has {who.declared} actions this round."
            referee.say(text, "d6/multiple-actions")
    yield who
    who = referee.now(who)
    referee.change(who, taken=who.taken + 1, turns=who.turns + is_turn, aimed=0)
