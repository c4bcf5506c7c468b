"""One roll of a power, against its difficulty and whatever its targets resist with."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import RollRequest, make, on_average, reaching
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.combat.dice import ability_of
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.combat.powers import dropping, resistance_to
from rules_core.games.d6.rules.effects import Held, gaining
from rules_core.games.d6.rules.force.powers import POWERS, Power, PowerRoll
from rules_core.games.d6.rules.force.using import Casting, Needed, Use
from rules_core.games.d6.rules.rolls import Cause, Roll

NOBODY = 0
"""Stands for the target of a power that has none."""


class Made(NamedTuple):
    total: int
    margins: dict[int, int]
    """By each target that it overcame."""


def _resisters(
    referee: Referee, who: Fighter, power: Power, roll: PowerRoll, use: Use
) -> list[Fighter]:
    """Friends are taken to be willing, unless it would hurt them. A group has its best member."""
    hurts = power.dark_side_points or (power.harm and power.harm.by != "weight")
    targets = (it for it in referee.fight.fighters if it.id in use.targets)
    found = {
        it.id: dice.left.in_pips
        for it in targets
        if (hurts or it.side != who.side) and (dice := resistance_to(power, roll, it))
    }
    best_first = list(map(referee.find, sorted(found, key=lambda id: -found[id])))
    return best_first[:1] if power.resists_as_one else best_first


def casting_of(referee: Referee, who: Fighter, power: Power, use: Use, others: int) -> Casting:
    """With so many other actions this round, against the target who resists best."""
    casting = Casting.by(who, who.actor()._replace(actions=others), power, use, referee.wild)
    if not (targets := [it for it in referee.fight.fighters if it.id in use.targets]):
        return casting
    facts = {*casting.facts, "a-person"} - {who.state.id} | {targets[0].state.id}
    for roll in power.rolls:
        for each in _resisters(referee, who, power, roll, use)[:1]:
            theirs = resistance_to(power, roll, each)
            casting = replace(casting, resistance=theirs.however_few if theirs else None)
    return replace(casting, facts=facts)


def _resists(referee: Referee, who: Fighter, power: Power, roll: PowerRoll) -> int:
    def dice(target: Fighter) -> Roll:
        return resistance_to(power, roll, target) or Roll("", 0)

    purpose = f"to resist {power.in_a_sentence}"
    return make(referee, RollRequest("resists-power", who, purpose, dice, on_average)) or 0


def _guard(who: Fighter, power: Power) -> tuple[Held, Power] | None:
    """What they keep up against powers that act on them directly."""
    if power.harm and power.harm.by not in ("margin", "table"):
        return None
    rows = ((held, POWERS.by_id.get(held.effect)) for held in who.powers_up)
    return next(((held, row) for held, row in rows if row and row.protects), None)


def _guarding_roll(held: Held, guard: Power, who: Fighter) -> Roll:
    ability = ability_of(who, guard.protects)
    worn = Cause("worn", "worn down", "", Code(-(held.level or 0)))
    return Roll(ability.label, ability.code).plus(worn)


def _wear_down(referee: Referee, who: Fighter, held: Held, guard: Power) -> None:
    worn = held._replace(level=(held.level or 0) + 1)
    who = referee.change(who, powers_up=gaining(referee.now(who).powers_up, worn))
    referee.say(f"{guard.name} stops it, and {who.name}'s {guard.protects} loses a die.")
    if _guarding_roll(worn, guard, who).dice is None:
        referee.put(dropping(who, guard.id))
        referee.say(f"With none left, {guard.in_a_sentence} drops.")


def _own_roll(
    referee: Referee, who: Fighter, power: Power, use: Use, skill: str, least: int
) -> int | None:
    def dice(user: Fighter) -> Roll:
        return casting_of(referee, user, power, use, user.actor().actions - 1).roll(skill, 1)

    return make(referee, RollRequest("power", who, f"for {skill}", dice, reaching(least), least))


def roll_for(referee: Referee, who: Fighter, power: Power, use: Use, at: int) -> Made:
    """Makes the power's roll at this place. It has failed if it overcomes nobody."""
    needed: Needed = casting_of(referee, who, power, use, 0).needed[at]
    skill, numbers = needed.roll.skill, dict.fromkeys(use.targets or [NOBODY], needed.number)
    referee.say(f"The {skill} roll needs {needed}.", "d6/using-a-power")
    guarded: dict[int, tuple[Held, Power, int]] = {}
    for each in _resisters(referee, who, power, needed.roll, use) if needed.is_resisted else ():
        number = needed.against(_resists(referee, each, power, needed.roll))
        numbers |= dict.fromkeys(use.targets if power.resists_as_one else [each.id], number)
        if guard := _guard(each, power):
            dice, purpose = partial(_guarding_roll, *guard), f"for {guard[1].in_a_sentence}"
            numbers[each.id] += (
                make(referee, RollRequest("guards", each, purpose, dice, on_average)) or 0
            )
            guarded[each.id] = (*guard, number)
    total = _own_roll(referee, who, power, use, skill, min(numbers.values()))
    if total is None:
        return Made(0, {})
    margins = {id: total - number for id, number in numbers.items() if total >= number}
    for id, (held, row, plain) in guarded.items():
        if plain <= total < numbers[id]:
            _wear_down(referee, referee.find(id), held, row)
        elif id in margins and power.harm and power.harm.by == "margin":
            referee.say(
                f"It breaks through {row.in_a_sentence}, so both roll again for the damage."
            )
            again = needed.against(_resists(referee, referee.find(id), power, needed.roll))
            margins[id] = max(0, (_own_roll(referee, who, power, use, skill, again) or 0) - again)
    return Made(total, margins)
