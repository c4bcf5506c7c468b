"""The damage of a crash, and ramming."""

from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.craft.guns import Arc
from rules_core.games.d6.rules.craft.movement import (
    COLLISION_DAMAGE,
    CRAFT_FAILURES,
    Mishap,
    Movement,
)
from rules_core.games.d6.rules.modifiers import DiceModifier
from rules_core.games.d6.rules.reactions import Mode
from rules_core.probability import Chance, Distribution
from rules_core.tables import Table, row_type
from rules_core.tables.rulebook import rule


@row_type
class Angle(DiceModifier):
    arcs: tuple[Arc, ...] = ()
    """Those of the other craft in which it meets at this angle."""


ANGLES = Table(
    "d6/collision-angles",
    Angle,
    title="Hitting another craft",
    shown_on="d6/collisions",
    columns={"name": "Angle", "modifier": "Added to the damage"},
)


def angle_in(arc: Arc) -> Angle | None:
    return next((row for row in ANGLES if arc in row.arcs), None)


def _impact(move: Movement, angle: Angle | None, more: int) -> Code | None:
    row = COLLISION_DAMAGE[move.speed.id]
    plain = row.on_foot if move.mover == "foot" else row.in_craft
    damage = plain.plus(Code((angle.dice if angle else 0) + more))
    return damage if damage.can_be_rolled else None


def crash_damage(move: Movement, mishap: Mishap | None, angle: Angle | None = None) -> Code | None:
    """A crash's damage, if there is one that is hard enough. The `angle` is to another craft."""
    if mishap is None or mishap.collision is None:
        return None
    return _impact(move, angle, mishap.collision)


def with_nothing_to_hit(move: Movement, mishap: Mishap) -> Mishap:
    """A craft spins instead, unless it is a vehicle that flips."""
    if move.mover == "foot" or mishap.collision is None:
        return mishap
    if mishap.flips and move.mover == "vehicle":
        return mishap
    return next((row for row in CRAFT_FAILURES if row.spins), mishap)


def ram_damage(move: Movement, angle: Angle | None) -> tuple[Code | None, Code | None]:
    """A ram's damage to the target, and to the rammer."""
    return _impact(move, angle, 0), _impact(move, angle, -rule("d6/ramming").numbers["less"])


def ram_needs(move: Movement, dodge: int = 0, mode: Mode = "none") -> int:
    """The total that rams. A normal dodge is a second number to reach, and a full one is added."""
    needed = (move.needed or 0) + rule("d6/ramming").numbers["harder"]
    return {"none": needed, "normal": max(needed, dodge), "full": needed + max(0, dodge)}[mode]


def ram_chance(move: Movement, rolled: Distribution, dodge: Distribution, mode: Mode) -> Chance:
    return Chance.across(
        (dodge.between(total, total), rolled.at_least(ram_needs(move, total, mode)))
        for total, _ in dodge
    )
