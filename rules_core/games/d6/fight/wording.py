"""A combatant in words."""

from rules_core.games.d6.fight.state import MORTALLY_WOUNDED, Combatant
from rules_core.text import counted


def condition(who: Combatant) -> str:
    """To follow "is": wounded twice, or stunned and unconscious."""
    state = who.state
    if not who.minutes_out or not state.can_act:
        return state.name.lower()
    return f"{state.name.lower()} and unconscious" if state.severity else "unconscious"


def change_of(before: Combatant, now: Combatant) -> str:
    """A sentence on what some damage did."""
    if condition(now) != condition(before):
        return f"{now.name} is {condition(now)}."
    if now.stuns > before.stuns:
        return f"{now.name} has {counted(now.stuns, 'stun')}, and is {condition(now)}."
    if now.state.severity or now.is_out:
        return f"{now.name} is still {condition(now)}."
    return f"{now.name} is unhurt."


def dying_note(who: Combatant) -> str:
    if who.injury != MORTALLY_WOUNDED:
        return ""
    return "stabilised" if who.stabilised else f"{counted(who.rounds_dying, 'round')} dying"


def values(who: Combatant) -> dict[str, str]:
    """Everything that can be corrected by hand, for saying what was."""
    flags = {
        "Stabilised": who.stabilised,
        "Knocked down": who.knocked_down,
        "Lost the round": who.lost_round,
    }
    shown = {
        "Name": who.name,
        "Dexterity": who.dexterity,
        "Strength": who.strength,
        **{skill.capitalize(): code for skill, code in who.skills.items()},
        "Armour": who.suit.name if who.suit else "",
        "Weapons": ", ".join(who.carried),
        "In hand": who.held.name if who.held else "",
        "Injury": who.state.name,
        "Stuns": who.stuns,
        "Stuns this round": who.stuns_this_round,
        "Stuns last round": who.stuns_last_round,
        "Minutes unconscious": who.minutes_out,
        "Rounds mortally wounded": who.rounds_dying,
        "Posture": who.stance.name,
        "Actions declared": who.declared,
        "Actions taken": who.taken,
        "Reactions": ", ".join(map(str, who.reactions)),
        **{label: "yes" if flag else "no" for label, flag in flags.items()},
    }
    return {label: str(value) for label, value in shown.items()}
