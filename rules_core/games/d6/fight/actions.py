"""A combatant's round: the actions declared and taken, reactions among them."""

from dataclasses import replace

from rules_core.errors import InputError
from rules_core.games.d6.fight.events import React
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.state import PRONE, Combatant, RolledReaction
from rules_core.games.d6.rules.modifiers import POSTURES
from rules_core.games.d6.rules.reactions import MODE_RULES, REACTIONS
from rules_core.text import counted


def require_able(who: Combatant, field: str = "") -> None:
    if who.restriction:
        raise InputError(field, f"{who.name} {who.restriction.text}, and can't act.")


def declaring(who: Combatant, late: bool, referee: Referee) -> Combatant:
    """Makes room for one more action, if it isn't among those declared."""
    if who.taken < who.declared and not late:
        return who
    actions = max(who.declared, who.taken) + 1
    if actions > 1:
        text = f"{who.name} declares an action late, which makes {actions} this round."
        referee.say(text, "d6/multiple-actions")
    return replace(who, declared=actions)


def spent(who: Combatant) -> Combatant:
    return replace(who, taken=who.taken + 1)


def declare(who: Combatant, actions: int) -> Combatant:
    require_able(who)
    if actions < who.taken:
        raise InputError("", f"{who.name} has already taken {counted(who.taken, 'action')}.")
    return replace(who, declared=actions)


def move(who: Combatant, posture: str, referee: Referee) -> Combatant:
    if who.knocked_down and posture != PRONE:
        require_able(who)
        who = replace(spent(declaring(who, False, referee)), knocked_down=False)
        referee.say("Rising after a knockdown is an action.", "d6/prone-and-crouching")
    else:
        referee.say("Dropping or rising by choice is free.", "d6/prone-and-crouching")
    return replace(who, posture=POSTURES[posture].id)


def reaction_refused(who: Combatant, reaction: str, mode: str) -> str:
    """Why this reaction can't be made now, or nothing if it can."""
    if who.restriction:
        return f"{who.name} {who.restriction.text}, and can't react."
    for kind in REACTIONS[reaction].answers:
        if reacted := who.reaction_to(kind):
            name = str(reacted).lower()
            return f"{who.name}'s {name} stands against that type of attack this round."
    if mode == "full" and who.taken:
        return f"A full reaction is the whole round, and {who.name} has already acted."
    return ""


def react(who: Combatant, event: React, referee: Referee) -> Combatant:
    if refusal := reaction_refused(who, event.reaction, event.mode):
        raise InputError("reaction", refusal)
    skill = REACTIONS[event.reaction].skill.lower()
    full = event.mode == "full"
    ready = replace(who, declared=1) if full else declaring(who, event.late, referee)
    dice = who.skill(skill) if event.roll is None else event.roll
    total = referee.roll_skill(f"{who.name}'s {skill}", dice, ready.penalties(skill))
    if total is None:
        referee.say("The reaction is not made, and costs no action.", "d6/unrollable-reaction")
        return who
    reacted = RolledReaction(event.reaction, event.mode, total)
    effect = "is added to" if full else "replaces"
    referee.say(
        f"{reacted} {effect} the difficulty of each attack of its type until the round ends.",
        MODE_RULES[event.mode],
        "d6/one-roll",
    )
    return replace(spent(ready), reactions=(*who.reactions, reacted))
