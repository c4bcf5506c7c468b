"""Dice that join a roll, each with its cause, such as aiming, fire control or scale."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_core.forms.report import Step
from rules_core.games.d6.rules.codes import Code, Dice, as_bonus
from rules_core.games.d6.rules.rolls import joined
from rules_core.text import listed


class Added(NamedTuple):
    code: Code
    cause: str
    rule: str


def additions(
    *,
    sense: Code | None = None,
    aiming: Code | None = None,
    fire_control: Code | None = None,
    manoeuvrability: Code | None = None,
    shields: Code | None = None,
    scale: Code | None = None,
) -> list[Added]:
    """Those that come to anything."""
    named = [
        (sense, "sense", "d6/lightsaber-combat"),
        (aiming, "aiming", "d6/aiming"),
        (fire_control, "fire control", "d6/fire-control"),
        (manoeuvrability, "manoeuvrability", "d6/dodging-in-a-craft"),
        (shields, "shields", "d6/raising-shields"),
        (scale, "scale", "d6/scale"),
    ]
    return [Added(code, cause, rule) for code, cause, rule in named if code and any(code)]


def with_added(dice: Dice, added: Sequence[Added]) -> Dice:
    return joined(dice, *(each.code for each in added))


def added_steps(what: str, dice: Dice, added: Sequence[Added]) -> list[Step]:
    """Why more dice are rolled than the sheet has."""
    if not added:
        return []
    if isinstance(dice, int):
        causes = listed(each.cause for each in added)
        return [Step(f"{what} {dice} is taken to include {causes}.", "d6/added-dice")]
    parts = listed(f"{as_bonus(each.code)} ({each.cause})" for each in added)
    return [Step(f"{what} {dice}, with {parts}, makes {with_added(dice, added)}.", added[0].rule)]
