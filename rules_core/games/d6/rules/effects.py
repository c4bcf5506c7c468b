"""Effects: what someone holds that changes their rolls, such as an aim or a Force power."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules_core.games.d6.rules.bonuses import Effect, Ignored, Number
from rules_core.games.d6.rules.force.powers import OWN, POWERS
from rules_core.games.d6.rules.rolls import Roll
from rules_core.tables import Table
from rules_core.tables.checks import refers
from rules_core.tables.library import per_edition
from rules_core.tables.rulebook import rule, rules_of

AIM = "aim"
PREPARING = "preparing"
FORCE_POINT = "force-point"
DARK_FORCE_POINT = "dark-force-point"
DARK_SIDE = "dark-side"
LIGHTSABER_COMBAT = "lightsaber-combat"

EFFECTS = Table(
    "d6/effects",
    Effect,
    title="Effects on your rolls",
    shown_on="d6/dice",
    columns={"name": "Effect", "does": "What it does", "duration": "How long it lasts"},
    on_screen=False,
    checks=[refers("rule", rules_of("d6"))],
)


def free_effects() -> list[Effect]:
    """Those that are simply switched on. The rest are gained by rules of their own."""
    gained = (AIM, PREPARING, FORCE_POINT, DARK_FORCE_POINT, DARK_SIDE)
    return [row for row in EFFECTS if row.id not in gained]


def turns_for_certain(dark_side_points: int) -> bool:
    return dark_side_points > 0 and dark_side_points >= rule("d6/turning").numbers["certain"]


class Held(NamedTuple):
    """An effect that someone holds. These annotations are a stored format."""

    effect: str
    level: int | None = None
    """How much of it: the rounds spent aiming, the dice chosen, or a power's margin."""
    age: int = 0
    """The rounds that have ended since it began."""
    using: tuple[str, ...] = ()
    """The attribute or skills that were chosen for it."""
    by: int = 0
    """The id of the fighter who used the power on them."""


@per_edition
def _row_of(held: Held) -> Effect | None:
    """A power's row as it works for this holder. A reader's own power has its upkeep as level."""
    if held.effect.startswith(OWN):
        name, owed = held.effect.removeprefix(OWN), Number(held.level or 0)
        own = Effect(id="own", name=name, source="", status="homebrew", lasts="kept-up")
        return replace(own, upkeep=owed)
    power = POWERS.get(held.effect)
    return power and power.in_force(held.level, held.using, is_target=bool(held.by))


def rows_of(effects: Iterable[Held]) -> Iterator[tuple[Held, Effect]]:
    """Each beside its row, without any that has gone from the tables."""
    return (
        (held, row) for held in effects if (row := EFFECTS.by_id.get(held.effect) or _row_of(held))
    )


def ignores(effects: Iterable[Held], what: Ignored) -> bool:
    return any(what in row.ignores for _, row in rows_of(effects))


def holding(effects: Iterable[Held], id: str) -> Held | None:
    return next((held for held in effects if held.effect == id), None)


def without(effects: Iterable[Held], id: str) -> tuple[Held, ...]:
    return tuple(held for held in effects if held.effect != id)


def gaining(effects: Iterable[Held], new: Held) -> tuple[Held, ...]:
    """The effects with a new one, which takes the place of any like it."""
    return (*without(effects, new.effect), new)


def upkeep_of(effects: Iterable[Held]) -> int:
    """The actions that they count as in a round."""
    return sum(row.owed for _, row in rows_of(effects))


def after_action(effects: Sequence[Held]) -> tuple[Held, ...]:
    return tuple(held for held, row in rows_of(effects) if row.lasts != "action")


def used_up_by(effects: Iterable[Held], roll: Roll) -> list[Effect]:
    """Those that add to this roll, and allow no other action beside it."""
    rows = (row for _, row in rows_of(effects) if roll.has(row.id))
    return [row for row in rows if any(bonus.most_actions for bonus in row.bonuses)]


def after_injury(effects: Sequence[Held], state: str = "") -> tuple[Held, ...]:
    """What is left to someone who has just been stunned or worse, and is now in this state."""
    return tuple(
        held
        for held, row in rows_of(effects)
        if row.lasts != "kept-up" or held.by or state in row.outlasts
    )


def after_round(effects: Sequence[Held]) -> tuple[Held, ...]:
    return tuple(
        held._replace(age=held.age + 1) if row.lasts == "rounds" else held
        for held, row in rows_of(effects)
        if row.lasts != "rounds" or held.age + 1 < row.rounds
    )
