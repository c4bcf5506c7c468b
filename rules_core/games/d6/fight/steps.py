"""One step of a fight: from a fight and an event to a fight and its explanation."""

from dataclasses import replace

from rules_core.fights import lineup
from rules_core.fights.log import Explanation, logged
from rules_core.games.d6.fight import actions, attacks, events, harm, wording
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.state import Combatant, Fight
from rules_core.games.d6.rules.modifiers import signed_dice
from rules_core.games.d6.rules.penalties import dice_lost
from rules_core.games.d6.rules.rolls import action_penalty
from rules_core.probability import RandomSource
from rules_core.text import counted, listed

StepResult = tuple[Fight, str]


def step(
    fight: Fight, event: events.Event, random: RandomSource, rulings: events.Rulings
) -> tuple[Fight, Explanation]:
    """Raises an `InputError` that says why, if the rules forbid the event."""
    referee = Referee(random, rulings)
    after, headline = _apply(fight, event, referee)
    told = referee.explanation(headline)
    return replace(after, log=logged(fight.log, fight.round, told)), told


def _apply(fight: Fight, event: events.Event, referee: Referee) -> StepResult:
    match event:
        case events.Join():
            return _join(fight, event)
        case events.Correct(combatant):
            lineup.require_own_name(fight.combatants, combatant)
            before = lineup.find(fight.combatants, combatant.id)
            referee.corrected(wording.values(before), wording.values(combatant))
            return fight.with_combatant(combatant), f"{combatant.name} is corrected by hand."
        case events.Declare():
            return _declare(fight, event, referee)
        case events.Volley():
            return _volley(fight, event, referee)
        case events.NextRound():
            return _next_round(fight, event, referee)
        case events.Leave(id):
            name = lineup.find(fight.combatants, id).name
            left = lineup.without(fight.combatants, id)
            return replace(fight, combatants=left), f"{name} leaves the fight."
        case _:
            changed, headline = _personal(lineup.find(fight.combatants, event.who), event, referee)
            return fight.with_combatant(changed), headline


def _personal(
    who: Combatant,
    event: events.Act | events.Move | events.React | events.Hurt | events.Tend,
    referee: Referee,
) -> tuple[Combatant, str]:
    match event:
        case events.Act():
            actions.require_able(who)
            ready = actions.declaring(who, False, referee)
            lost = dice_lost(ready.penalties())
            at = f", at {signed_dice(-lost)}" if lost else ""
            referee.say(f"Action {ready.taken + 1} of {ready.declared}.", "d6/multiple-actions")
            return actions.spent(ready), f"{who.name} takes an action{at}."
        case events.Move():
            moved = actions.move(who, event.posture, referee)
            return moved, f"{who.name} is {moved.stance.name.lower()}."
        case events.React():
            now = actions.react(who, event, referee)
            reacted = str(now.reactions[-1]).lower() if now != who else "too few dice to react"
            return now, f"{who.name}: {reacted}."
        case events.Hurt():
            dealt = harm.roll_damage(event.damage, event.details, referee)
            now = harm.suffer(who, dealt, event.damage_type, event.details, referee)
            return now, wording.change_of(who, now)
        case events.Tend():
            return harm.tend(who, event, referee)


def _join(fight: Fight, event: events.Join) -> StepResult:
    places = lineup.places(fight.combatants, event.combatant.name, event.copies)
    joining = tuple(replace(event.combatant, id=id, name=name) for id, name in places)
    return replace(fight, combatants=fight.combatants + joining), lineup.arrival(joining)


def _declare(fight: Fight, event: events.Declare, referee: Referee) -> StepResult:
    named = [lineup.find(fight.combatants, id) for id in event.who]
    for who in named:
        fight = fight.with_combatant(actions.declare(who, event.actions))
    lost = action_penalty(max(1, event.actions))
    cost = f"Each is at {signed_dice(-lost)}." if lost else "There is no penalty."
    referee.say(cost, "d6/multiple-actions")
    declared = counted(event.actions, "action")
    return fight, f"{listed(who.name for who in named)}: {declared} declared."


def _volley(fight: Fight, event: events.Volley, referee: Referee) -> StepResult:
    after, hits = attacks.resolve(fight, event, referee)
    before, now = (lineup.find(each.combatants, event.target) for each in (fight, after))
    if len(event.attacks) == 1:
        name = lineup.find(fight.combatants, event.attacks[0].who).name
        score = f"{name} {'hits' if hits else 'misses'}"
    else:
        score = f"{hits} of {len(event.attacks)} attacks hit"
    against = (
        f" against {str(now.reactions[-1]).lower()}" if now.reactions != before.reactions else ""
    )
    return after, f"{score}{against}. {wording.change_of(before, now)}"


def _next_round(fight: Fight, event: events.NextRound, referee: Referee) -> StepResult:
    referee.say("Actions and reactions are cleared.", "d6/normal-reaction")
    combatants, news = [], []
    for who in fight.combatants:
        if who.stuns_last_round:
            referee.say(f"{who.name} is no longer slowed by last round's stun.", "d6/stunned")
        if who.is_dying:
            who = harm.death_roll(who, event.death_rolls.get(who.id), referee)
            news.append(f"{who.name} {'lives' if who.is_dying else 'dies'}.")
        aged = replace(who, stuns_this_round=0, stuns_last_round=who.stuns_this_round)
        combatants.append(replace(aged, declared=0, taken=0, lost_round=False, reactions=()))
    after = replace(fight, round=fight.round + 1, combatants=tuple(combatants))
    return after, " ".join([f"Round {after.round} begins.", *news])
