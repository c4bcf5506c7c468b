"""Whose turn it is."""

from collections.abc import Sequence
from itertools import takewhile

from rules_core.fights.lineup import family
from rules_core.games.d6.fight.combatant import Combatant
from rules_core.games.d6.fight.pools import Pool, ability_of, skill_pool
from rules_core.games.d6.fight.state import Fight
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.initiative import acting_order
from rules_core.tables.library import per_object


def perception(who: Combatant) -> Pool:
    """After wounds and stuns, and with no Force Point."""
    pool = skill_pool(who, "perception", is_action=False)
    return pool._replace(code=ability_of(who, "perception").code)


def initiative_pool(who: Combatant) -> Pool:
    return perception(who).plus(("initiative bonus", who.initiative_bonus or Code(0)))


def by_perception(side: Sequence[Combatant]) -> list[Combatant]:
    """Those who aren't out of the fight, best first."""
    return [side[place] for place in acting_order(list(map(_alertness, side)))]


@per_object
def _alertness(who: Combatant) -> Code | None:
    return None if who.is_out else perception(who).left


def still_to_act(fight: Fight) -> list[Combatant]:
    """In the order of their next turns. A side that joined since initiative comes last."""
    sides = fight.sides
    names = dict.fromkeys([*(name for name in fight.initiative if name in sides), *sides])
    in_order = (who for name in names for who in by_perception(sides[name]))
    return sorted((who for who in in_order if who.has_turn_left), key=lambda who: who.turns)


def next_to_act(fight: Fight) -> list[Combatant]:
    """Whoever's turn it is, with those alike who follow and can act together with them."""
    waiting = still_to_act(fight)
    if not waiting or waiting[0].is_bound:
        return waiting[:1]
    first = _likeness(fight, waiting[0])
    return list(takewhile(lambda who: _likeness(fight, who) == first, waiting))


def _likeness(fight: Fight, who: Combatant) -> tuple[object, ...]:
    """Those who have the same can do the same things."""
    armed = (who.weapon, who.on_stun, who.range, who.shots_left(who.weapon) == 0, who.weapons)
    unit = fight.craft_of(who)
    aboard = unit.likeness_for(who.id) if unit else None
    return (family(who.name), who.side, who.turns, who.knocked_down, who.is_bound, aboard, *armed)
