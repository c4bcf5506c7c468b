"""The dice that come off a skill roll, each with its cause."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_core.games.d6.rules.codes import Dice
from rules_core.games.d6.rules.damage import STUNNED
from rules_core.games.d6.rules.injuries import INJURIES, Injury
from rules_core.games.d6.rules.modifiers import signed_dice
from rules_core.games.d6.rules.rolls import action_penalty, penalised
from rules_core.text import listed


class Penalty(NamedTuple):
    dice: int
    cause: str
    rule: str


def penalties(
    *,
    actions: int = 1,
    state: Injury | None = None,
    stuns: int = 0,
    armour: int = 0,
    other: int = 0,
) -> list[Penalty]:
    """Those that apply. `stuns` are the recent ones, and someone stunned has at least one."""
    found = [Penalty(armour, "armour", "d6/armour-hinders")]
    if state and state.id == STUNNED:
        stuns = max(stuns, 1)
    elif state:
        found.append(Penalty(state.penalty, state.name.lower(), f"d6/{state.rule}"))
    found += [
        Penalty(stuns * INJURIES[STUNNED].penalty, STUNNED, "d6/stunned"),
        Penalty(action_penalty(actions), f"{actions} actions", "d6/multiple-actions"),
        Penalty(other, "other causes", ""),
    ]
    return [penalty for penalty in found if penalty.dice]


def dice_lost(applied: Sequence[Penalty]) -> int:
    return sum(penalty.dice for penalty in applied)


def after_penalties(dice: Dice, applied: Sequence[Penalty]) -> Dice | None:
    """`None` when too little is left to roll. A total takes no penalty."""
    return penalised(dice, dice_lost(applied))


def penalties_in_words(applied: Sequence[Penalty]) -> str:
    return listed(f"{signed_dice(-penalty.dice)} ({penalty.cause})" for penalty in applied)
