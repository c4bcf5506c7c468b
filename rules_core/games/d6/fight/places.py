"""Where everyone is: how far from their enemies, and what a move does to that.

All stand on one line. Each has an `offset` from one spot on it, and enemies measure theirs in
opposite directions. Someone on foot who has no offset is at that spot as far as craft go, and the
gamemaster says how far they are from others on foot.
"""

from collections.abc import Iterator

from rules_core.games.d6.fight.craft.units import Unit
from rules_core.games.d6.fight.state import Fight
from rules_core.games.d6.rules.combat.fighter import Fighter

Member = Fighter | Unit


def enemy_craft(fight: Fight, side: str) -> list[Unit]:
    return [unit for unit in fight.craft if unit.side != side and not unit.vessel.destroyed]


def _place(fight: Fight, member: Member) -> Member:
    """What gives a member their offset: their craft, or its wreck until they walk away."""
    if not fight.craft or isinstance(member, Unit):
        return member
    wreck = (unit for unit in fight.craft if member.offset is None and unit.post_of(member.id))
    return fight.craft_of(member) or next(wreck, member)


def offset_of(fight: Fight, member: Member) -> float:
    return _place(fight, member).offset or 0.0


def _in_space(place: Member) -> bool:
    return isinstance(place, Unit) and place.craft.in_space


def distance(fight: Fight, one: Member, other: Member) -> float | None:
    """How far apart two are, if that is known. Space units can't be measured against metres."""
    first, second = _place(fight, one), _place(fight, other)
    are_friends = first.side == second.side
    if _in_space(first) != _in_space(second):
        return None
    on_foot = not any(isinstance(it, Unit) or fight.craft_of(it) for it in (one, other))
    if on_foot and (are_friends or not _is_measured(fight, one, other)):
        return None
    ours, theirs = first.offset or 0.0, second.offset or 0.0
    return abs(ours - theirs if are_friends else ours + theirs)


def _is_measured(fight: Fight, *people: Member) -> bool:
    """Whether each has an offset, or one of them got out of a craft."""
    has_ridden = any(unit.post_of(who.id) for unit in fight.craft for who in people)
    return has_ridden or all(who.offset is not None for who in people)


def _enemies(fight: Fight, member: Member) -> Iterator[tuple[Member, float]]:
    """Those whose distance is known, with their offsets. A craft goes by its like, if any."""
    craft = enemy_craft(fight, member.side)
    if isinstance(member, Unit):
        craft = [each for each in craft if each.craft.type == member.craft.type]
    on_foot = () if craft and isinstance(member, Unit) else fight.enemies_of(member)
    for enemy in (*craft, *on_foot):
        if distance(fight, member, enemy) is not None:
            yield enemy, offset_of(fight, enemy)


def nearest(fight: Fight, member: Member) -> tuple[Member, float] | None:
    """The nearest enemy whose distance is known, with that distance."""
    if not fight.craft and member.offset is None:
        return None
    own = offset_of(fight, member)
    gaps = ((enemy, abs(own + at)) for enemy, at in _enemies(fight, member))
    return min(gaps, key=lambda pair: pair[1], default=None)


def offset_at(fight: Fight, member: Member, gap: float) -> float:
    """The offset that puts a member this far from their nearest enemy."""
    found = nearest(fight, member)
    theirs = offset_of(fight, found[0]) if found else 0.0
    return float(gap - theirs if offset_of(fight, member) + theirs >= 0 else -gap - theirs)


def offset_after(fight: Fight, unit: Unit, covered: float) -> float:
    """A craft's offset after a move. A pursuer goes no further than the furthest enemy."""
    lead = max((unit.offset + at for _, at in _enemies(fight, unit)), default=0.0)
    change = {"back": covered, "front": -min(covered, abs(lead))}.get(unit.facing, 0)
    return unit.offset + (change if lead >= 0 else -change)
