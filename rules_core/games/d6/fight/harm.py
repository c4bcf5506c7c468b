"""From a hit to the new state, and from a mortal wound to death or to first aid."""

from dataclasses import replace

from rules_core.errors import InputError
from rules_core.games.d6.fight.events import HitDetails, Tend
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.state import KILLED, MORTALLY_WOUNDED, PRONE, Combatant
from rules_core.games.d6.rules.characters import HEALTHY
from rules_core.games.d6.rules.codes import Dice
from rules_core.games.d6.rules.damage import STUNNED, result_of
from rules_core.games.d6.rules.equipment import DamageType
from rules_core.games.d6.rules.injuries import listed_accumulation
from rules_core.games.d6.rules.targets import Effect
from rules_core.tables.rulebook import rule
from rules_core.text import counted


def roll_damage(damage: Dice, details: HitDetails, referee: Referee) -> int:
    return referee.roll("Damage, on stun" if details.stun else "Damage", damage)


def suffer(
    who: Combatant, dealt: int, damage_type: DamageType, details: HitDetails, referee: Referee
) -> Combatant:
    resisted = _resist(who, damage_type, details.resistance, referee)
    result = result_of(dealt - resisted, referee.rulings.tie)
    referee.say(
        f"{dealt} against {resisted}: {result.name.lower()}.",
        "d6/damage-tie" if dealt == resisted else "d6/damage-roll",
    )
    effect = who.as_target(stun=details.stun).effect(result)
    if effect.unconscious_from == "stun-setting":
        referee.say(f"On stun, that knocks {who.name} out instead.", "d6/stun-setting")
        return _knocked_out(who, rule("d6/stun-setting").numbers["minutes"], details, referee)
    if effect.injury.id == STUNNED:
        return _stunned(who, effect, details, referee)
    return _injured(who, effect, details, referee) if effect.injury.severity else who


def _resist(who: Combatant, damage_type: DamageType, typed: int | None, referee: Referee) -> int:
    what = f"{who.name}'s Strength"
    if who.suit and typed is None:
        what += f" {who.strength} and armour {who.suit.against(damage_type)} ({damage_type})"
    dice = who.resistance_to(damage_type) if typed is None else typed
    return referee.roll(what, dice, "d6/resisting")


def _stunned(who: Combatant, effect: Effect, details: HitDetails, referee: Referee) -> Combatant:
    who = replace(who, stuns=who.stuns + 1, stuns_this_round=who.stuns_this_round + 1)
    count = f"{who.name} has {counted(who.stuns, 'stun')}, and Strength {who.strength}"
    if not effect.unconscious_from:
        referee.say(f"{count}.", "d6/stunned")
        return who
    referee.say(f"{count}: knocked out.", "d6/stunned")
    return _knocked_out(who, rule("d6/stunned").numbers["out_minutes"], details, referee)


def _knocked_out(who: Combatant, dice: int, details: HitDetails, referee: Referee) -> Combatant:
    minutes = referee.roll_plain(
        "Minutes unconscious", dice, details.minutes, "d6/minutes-and-rounds"
    )
    return replace(_fallen(who), minutes_out=max(who.minutes_out, minutes))


def _fallen(who: Combatant) -> Combatant:
    return replace(who, posture=PRONE, knocked_down=True)


def _injured(who: Combatant, effect: Effect, details: HitDetails, referee: Referee) -> Combatant:
    was, new, now = who.state, effect.injury, effect.state
    if listed_accumulation(was, new):
        text = f"{was.name} and then {new.name.lower()} makes {now.name.lower()}."
        referee.say(text, f"d6/{was.rule}")
    elif was.id not in (HEALTHY, STUNNED):
        referee.say(f"Already {was.name.lower()}: the worse of the two stands.", "d6/worse-stands")
    if now == was:
        return who
    who = replace(_fallen(who), injury=now.id, lost_round=now.can_act)
    if now.rule:
        fall = "" if now.can_act else "d6/unconscious-are-prone"
        referee.say(f"{now.name}: {now.effect}", f"d6/{now.rule}", fall)
    if now.rule and (dice := rule(f"d6/{now.rule}").numbers.get("out_minutes")):
        return _knocked_out(who, dice, details, referee)
    if now.can_act:
        return who
    return replace(who, minutes_out=0, rounds_dying=0, stabilised=False)


def death_roll(who: Combatant, typed: int | None, referee: Referee) -> Combatant:
    rounds, dice = who.rounds_dying + 1, rule("d6/death-roll").numbers["dice"]
    total = referee.roll_plain(f"{who.name}'s death roll", dice, typed)
    dies = total < rounds
    referee.say(
        f"{total} is {'less' if dies else 'not less'} than {counted(rounds, 'round')} mortally "
        f"wounded: {who.name} {'dies' if dies else 'lives'}.",
        "d6/death-roll",
        "d6/first-death-roll",
    )
    return replace(who, rounds_dying=rounds, injury=KILLED if dies else who.injury)


def care_needed(who: Combatant) -> list[str]:
    needs = {
        "stabilise": who.is_dying,
        "wake": who.minutes_out and who.injury not in (MORTALLY_WOUNDED, KILLED),
        "rest": who.stuns and who.injury != KILLED,
    }
    return [care for care, needed in needs.items() if needed]


def tend(who: Combatant, event: Tend, referee: Referee) -> tuple[Combatant, str]:
    """Also gives what happened, in a sentence. Any first aid roll was made at the table."""
    if event.care not in care_needed(who):
        raise InputError("", f"{who.name} doesn't need that now.")
    if event.care == "stabilise":
        referee.say("There are no more death rolls. " + who.state.effect, "d6/mortally-wounded")
        return replace(who, stabilised=True), f"{who.name} is stabilised."
    if event.care == "rest":
        referee.say(f"{counted(who.stuns, 'stun')} gone.", "d6/stunned", "d6/minutes-and-rounds")
        rested = replace(who, stuns=0, stuns_this_round=0, stuns_last_round=0)
        return rested, f"{who.name}'s stuns no longer count."
    still = "" if who.state.can_act else f", but is still {who.state.name.lower()}"
    referee.say("Time or first aid ends unconsciousness.", "d6/minutes-and-rounds")
    return replace(who, minutes_out=0), f"{who.name} wakes{still}."
