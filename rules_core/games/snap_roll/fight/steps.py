"""One step of a dogfight: from a fight and an event to a fight and its explanation."""

from dataclasses import replace

from rules_core.errors import InputError
from rules_core.fights import lineup
from rules_core.fights.log import Account, Explanation, logged
from rules_core.games.snap_roll.fight import attacks, damage, events, hits, wording
from rules_core.games.snap_roll.fight.state import Craft, Dogfight
from rules_core.games.snap_roll.rules.criticals import CRITICAL_HITS
from rules_core.games.snap_roll.rules.snap import LinkedReading
from rules_core.probability import RandomSource
from rules_core.tables.rulebook import rule
from rules_core.text import counted

StepResult = tuple[Dogfight, str]


def step(
    fight: Dogfight, event: events.Event, random: RandomSource, reading: LinkedReading
) -> tuple[Dogfight, Explanation]:
    """Raises an `InputError` that says why, if the rules forbid the event."""
    if fight.incoming and isinstance(event, events.GunneryCheck | events.NextRound):
        raise InputError("", f"First settle the hit from {fight.incoming.attacker}.")
    account = Account()
    match event:
        case events.GunneryCheck():
            after, headline = attacks.fire(fight, event, random, account)
        case events.Answer():
            after, headline = _answer(fight, event, random, reading, account)
        case events.NextRound():
            after, headline = _next_round(fight, account)
        case events.Join(craft, copies):
            places = lineup.places(fight.craft, craft.name, copies)
            joining = tuple(replace(craft, id=id, name=name) for id, name in places)
            after, headline = replace(fight, craft=fight.craft + joining), lineup.arrival(joining)
        case events.Leave(id):
            waiting = fight.incoming if fight.incoming and fight.incoming.target != id else None
            after = replace(fight, craft=lineup.without(fight.craft, id), incoming=waiting)
            headline = f"{lineup.find(fight.craft, id).name} leaves the fight."
        case events.Correct(craft):
            lineup.require_own_name(fight.craft, craft)
            before = lineup.find(fight.craft, craft.id)
            account.corrected(wording.values(before), wording.values(craft))
            after, headline = fight.with_craft(craft), f"{craft.name} is corrected by hand."
        case _:
            changed, headline = _own(
                lineup.find(fight.craft, event.who), event, fight.round, account
            )
            after = fight.with_craft(changed)
    told = account.explanation(headline)
    return replace(after, log=logged(fight.log, fight.round, told)), told


def _answer(
    fight: Dogfight,
    answer: events.Answer,
    random: RandomSource,
    reading: LinkedReading,
    account: Account,
) -> StepResult:
    incoming = fight.incoming
    if not incoming:
        raise InputError("", "No hit is waiting.")
    target = lineup.find(fight.craft, incoming.target)
    chosen = hits.take(incoming, target, answer, reading, account)
    craft, critical = chosen.after, ""
    if answer.spending.payments and not chosen.damage:
        account.say("Nothing got through, so no Critical Hit.", "snap-roll/critical-after-roll")
    elif answer.spending.payments and craft.minions:
        craft, critical = damage.lose_minion(craft, account), " and a Critical Hit"
    elif answer.spending.payments:
        hit = damage.roll_critical(
            craft, answer.spending.payments, answer.percentile, random, account
        )
        craft = damage.inflict(craft, hit, incoming.zone, fight.round, account)
        critical = f" and {hit.name.rstrip('!')}"
    if craft.why_out:
        account.say(wording.standing(craft), "snap-roll/thresholds")
    rolled = f"makes {counted(chosen.rolls, 'Snap Roll')} and " if chosen.rolls else ""
    taken = f"{chosen.damage} {hits.damage_name(incoming)}" if chosen.damage else "no damage"
    headline = f"{craft.name} {rolled}takes {taken}{critical}. {wording.standing(craft)}"
    return replace(fight.with_craft(craft), incoming=None), headline


def _own(
    craft: Craft,
    event: events.Evade | events.Inflict | events.Repair | events.DamageControl,
    round: int,
    account: Account,
) -> tuple[Craft, str]:
    match event:
        case events.Evade(_, evasive):
            cited = rule("snap-roll/evasive-maneuvers")
            if evasive and not craft.can_evade:
                raise InputError("", f"{craft.name} is too big or too slow for {cited.name}.")
            account.say(cited.text, "snap-roll/evasive-maneuvers")
            verb = "starts" if evasive else "stops"
            return replace(craft, evasive=evasive), f"{craft.name} {verb} {cited.name}."
        case events.Inflict(_, id, zone):
            if craft.minions:
                now = damage.lose_minion(craft, account)
            else:
                now = damage.inflict(craft, CRITICAL_HITS[id], zone, round, account)
            return now, f"{craft.name} takes a Critical Hit. {wording.standing(now)}"
        case events.Repair(_, id):
            return _repair(craft, id, account)
        case events.DamageControl():
            mended = min(craft.system_strain, rule("snap-roll/damage-control").numbers["mends"])
            account.say("The check succeeded at the table.", "snap-roll/damage-control")
            now = replace(craft, system_strain=craft.system_strain - mended)
            return now, f"{craft.name} mends {mended} system strain. {wording.standing(now)}"


def _repair(craft: Craft, id: str, account: Account) -> tuple[Craft, str]:
    criticals = list(craft.criticals)
    repaired = next((critical for critical in criticals if critical.hit == id), None)
    if not repaired:
        raise InputError("", f"{craft.name} no longer has that Critical Hit.")
    criticals.remove(repaired)
    account.say("Its effect ends. Any strain that it caused stays.", "snap-roll/critical-hit")
    now = replace(craft, criticals=tuple(criticals))
    return now, f"{craft.name}: {wording.critical_name(repaired)} is repaired."


def _next_round(fight: Dogfight, account: Account) -> StepResult:
    craft = tuple(damage.end_round(each, fight.round, account) for each in fight.craft)
    news = [
        f"{now.name} is destroyed."
        for was, now in zip(fight.craft, craft, strict=True)
        if now.destroyed and not was.destroyed
    ]
    after = replace(fight, round=fight.round + 1, craft=craft)
    return after, " ".join([f"Round {after.round} begins.", *news])
