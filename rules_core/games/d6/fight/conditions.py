"""What harm, rising and a new round do to one fighter. Nothing here asks, rolls or explains."""

from dataclasses import replace

from rules_core.games.d6.fight.combatant import (
    KILLED,
    MORTALLY_WOUNDED,
    PRONE,
    STANDING,
    Combatant,
    Power,
)
from rules_core.games.d6.rules.damage import STUNNED
from rules_core.games.d6.rules.injuries import INJURIES, Injury
from rules_core.games.d6.rules.lightsabers import drops_power
from rules_core.games.d6.rules.other_harm import armour_damage
from rules_core.games.d6.rules.targets import Effect

_POWER_NEXT_ROUND: dict[Power, Power] = {"begun": "begun-last-round", "begun-last-round": ""}


def affected(who: Combatant, effect: Effect) -> Combatant:
    """With all that a hit does, but for leaving them `unconscious`, which takes a roll."""
    if who.power not in ("", "failed") and (drops_power(effect.injury) or effect.unconscious_from):
        who = replace(who, power="")
    if effect.injury.id == STUNNED:
        return replace(who, stuns=who.stuns + 1, stuns_this_round=who.stuns_this_round + 1)
    now = effect.state
    if not effect.injury.severity or now == who.wounds:
        return who
    who = replace(felled(who), injury=now.id, lost_round=now.can_act)
    if now.id in (MORTALLY_WOUNDED, KILLED):
        return replace(who, minutes_out=0, rounds_dying=0, stabilised=False)
    return who


def felled(who: Combatant) -> Combatant:
    return replace(who, posture=PRONE, knocked_down=True, aimed=0)


def unconscious(who: Combatant, minutes: int) -> Combatant:
    if who.injury in (MORTALLY_WOUNDED, KILLED):
        return felled(who)
    return replace(felled(who), minutes_out=max(who.minutes_out, minutes))


def with_armour_damaged(who: Combatant, inflicted: Injury) -> Combatant:
    is_creature = who.knowledge is None and who.perception is not None
    damage = armour_damage([INJURIES.by_id.get(who.armour_damage, inflicted), inflicted])
    if damage and damage.id != who.armour_damage and who.suit and not is_creature:
        return replace(who, armour_damage=damage.id)
    return who


def risen(who: Combatant) -> Combatant:
    return replace(who, posture=PRONE if who.swept else STANDING, knocked_down=False)


def in_a_new_round(who: Combatant) -> Combatant:
    return replace(
        who,
        stuns_this_round=0,
        stuns_last_round=who.stuns_this_round,
        posture=STANDING if who.swept and not who.knocked_down else who.posture,
        swept=False,
        power=_POWER_NEXT_ROUND.get(who.power, who.power),
        pays_upkeep=who.power == "up",
        declared=0,
        taken=0,
        turns=0,
        lost_round=False,
        occupied="",
        free_technique_used=False,
        points_used="",
        reactions=(),
    )
