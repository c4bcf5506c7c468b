"""A hit that waits: what its attacker can buy, what its target can do, and what comes of it."""

from dataclasses import replace
from typing import NamedTuple

from rules_core.errors import InputError
from rules_core.fights.log import Account
from rules_core.games.snap_roll.fight.events import Answer, Spending
from rules_core.games.snap_roll.fight.state import Craft, Incoming
from rules_core.games.snap_roll.rules import snap
from rules_core.games.snap_roll.rules.aftermath import Aftermath, Predicament
from rules_core.games.snap_roll.rules.criticals import payments_possible
from rules_core.games.snap_roll.rules.dice import Result
from rules_core.games.snap_roll.rules.gunnery import (
    advantage_per_hit,
    damage_of_hit,
    hits_from,
)
from rules_core.text import counted


class Offer(NamedTuple):
    """One way to answer a hit, and what it comes to before any Critical Hit."""

    rolls: int
    free: int
    price: snap.Price
    damage: int
    after: Craft
    warning: str
    """What the price alone would do, if it passes a threshold."""


def per_hit(incoming: Incoming, target: Craft) -> int:
    return damage_of_hit(incoming.gun, incoming.result.successes, target.frame.armour)


def spendings(incoming: Incoming, target: Craft) -> list[Spending]:
    """All that the roll can pay for, with the most hits first and then the most payments."""
    choices = []
    for hits in range(hits_from(incoming.result, incoming.gun.linked), 0, -1):
        most = _payments_left(incoming.result, hits - 1, incoming.gun.critical)
        # Paying again only raises a roll, and a minion group's loss is not rolled.
        most = min(most, 1) if target.minions else most
        choices += [Spending(hits, payments) for payments in range(most, -1, -1)]
    return choices


def _payments_left(result: Result, extra_hits: int, rating: int) -> int:
    """With the best split of the extra hits between Triumphs and Advantage."""
    leftovers = (
        Result(
            advantage=max(0, result.advantage) - (extra_hits - triumphs) * advantage_per_hit(),
            triumphs=result.triumphs - triumphs,
        )
        for triumphs in range(min(extra_hits, result.triumphs) + 1)
    )
    return max(payments_possible(left, rating) for left in leftovers if left.advantage >= 0)


def refusals(incoming: Incoming, target: Craft) -> list[snap.Obstacle]:
    found = target.obstacles(pinned=incoming.pinned)
    if found or target.cut:
        return found
    text = "Handling and Piloting come to nothing, so it would cut no damage"
    return [snap.Obstacle("no-cut", text, "snap-roll/cut-before-armour")]


def offers(
    incoming: Incoming, target: Craft, hits: int, reading: snap.LinkedReading, spend_despair: bool
) -> list[Offer]:
    """From no roll upwards, as far as the first that craft or pilot can't pay for."""
    predicament = Predicament(
        target.gauges,
        target.thresholds,
        per_hit(incoming, target),
        hits,
        incoming.gun.ion,
        target.cut,
        target.price,
        incoming.result.despairs if spend_despair else 0,
    )
    most = 0 if refusals(incoming, target) else predicament.free_rolls + target.rolls_left + 1
    found = []
    for outcome in predicament.choices(reading)[: most + 1]:
        rolls, (trauma, system_strain, pilot_strain) = outcome.rolls, outcome.gauges
        after = replace(
            target, hull_trauma=trauma, system_strain=system_strain, pilot_strain=pilot_strain
        )
        warning = _warning(predicament._replace(per_hit=0).after(rolls, reading)) if rolls else ""
        free = min(rolls, predicament.free_rolls)
        found.append(Offer(rolls, free, outcome.paid, outcome.damage, after, warning))
    return found


def _warning(price_alone: Aftermath) -> str:
    harms = {
        "disable the ship": price_alone.craft_is_out,
        "drop the pilot": price_alone.pilot_is_out,
    }
    return " and ".join(harm for harm, follows in harms.items() if follows)


def damage_name(incoming: Incoming) -> str:
    return "system strain" if incoming.gun.ion else "hull trauma"


def price_in_words(price: snap.Price, target: Craft) -> str:
    return (
        f"{price.system_strain} system strain and {price.pilot_strain} pilot {target.strain_name}"
    )


def take(
    incoming: Incoming, target: Craft, answer: Answer, reading: snap.LinkedReading, account: Account
) -> Offer:
    if answer.spending not in spendings(incoming, target):
        raise InputError("spending", "The roll can't pay for that. Choose again.")
    hits, barred = answer.spending.hits, refusals(incoming, target)
    possible = offers(incoming, target, hits, reading, answer.spend_despair)
    if not 0 <= answer.rolls < len(possible):
        why = barred[0].text if barred else f"the most is {len(possible) - 1}"
        raise InputError("", f"{target.name} can't make that Snap Roll: {why}.")
    chosen = possible[answer.rolls]
    if hits > 1:
        text = f"Linked makes it {hits} hits of {per_hit(incoming, target)}."
        account.say(text, "snap-roll/linked", "snap-roll/armour-each-hit")
    for obstacle in barred:
        account.say(f"No Snap Roll: {obstacle.text}.", obstacle.rule)
    if chosen.rolls:
        _tell_rolls(chosen, target, snap.LINKED_RULINGS[reading] if hits > 1 else "", account)
    account.say(
        f"{target.name} takes {chosen.damage} {damage_name(incoming)}.",
        "snap-roll/ion" if incoming.gun.ion else "snap-roll/vehicle-damage",
        "snap-roll/minion-groups" if target.minions else "",
        "snap-roll/minion-strain" if target.minions and incoming.gun.ion else "",
    )
    return chosen


def _tell_rolls(chosen: Offer, target: Craft, linked_ruling: str, account: Account) -> None:
    account.say(
        f"{counted(chosen.rolls, 'Snap Roll')}: Handling {target.frame.handling} and Piloting "
        f"{target.piloting} cut a hit by {target.cut}.",
        "snap-roll/snap-roll",
        "snap-roll/cut-before-armour",
        linked_ruling,
    )
    if chosen.free:
        account.say(f"Despair pays for {counted(chosen.free, 'roll')}.", "snap-roll/free-roll")
    if chosen.rolls > chosen.free:
        account.say(
            f"The price is {price_in_words(chosen.price, target)}.",
            "snap-roll/price",
            snap.PRICE_RULES[target.protection],
            "snap-roll/reach-not-pass" if chosen.warning else "",
        )
