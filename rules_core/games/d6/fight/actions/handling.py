"""Weapons, posture and the other things that need no roll."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules_core.games.d6.fight.acting import GOES_ON, Action, Outcome, an_action
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import may_use_force, use_force
from rules_core.games.d6.rules.blows import kind_of
from rules_core.games.d6.rules.bonuses import Effect
from rules_core.games.d6.rules.codes import Code, as_bonus
from rules_core.games.d6.rules.combat.arming import holding
from rules_core.games.d6.rules.combat.attacks import attack_roll, is_ready
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.combat.harm import risen
from rules_core.games.d6.rules.combat.powers import switched
from rules_core.games.d6.rules.effects import (
    AIM,
    free_effects,
)
from rules_core.games.d6.rules.equipment import Weapon
from rules_core.games.d6.rules.modifiers import POSTURES, Posture, signed_dice
from rules_core.text import counted

_FREE = "These cost no action"


def actions(referee: Referee, who: Fighter) -> Iterator[Action]:
    held = who.held
    if who.knocked_down:
        yield Action("rise", "Stand up", _rise, likely=True, together=True)
    if held and who.shots_used.get(who.weapon):
        empty = not is_ready(who, who.weapon)
        yield Action("reload", "Reload", _reload, likely=empty, together=True)
    if held and kind_of(held) == "ranged" and is_ready(who, who.weapon) and not who.taken:
        bonus = partial(_what_aiming_adds, who)
        yield Action(
            "aim", "Aim for the whole round", _aim, bonus, likely=who.has(AIM), together=True
        )
    if held and held.stun_setting and not held.stun_only:
        label = "Switch off stun" if who.on_stun else "Switch to stun"
        yield Action("stun", label, _switch_stun, together=True)
    for key, weapon in who.arms.items():
        if key != who.weapon and who.stock[key] and weapon.kind in ("ranged", "thrown", "melee"):
            label, draw = f"Draw {weapon.name.lower()}", partial(_draw, key, weapon)
            yield Action(f"draw-{key}", label, draw, likely=not held, together=True)
    if held and held.kind == "melee":
        yield Action("put-away", f"Put away {held.name.lower()}", _put_away, together=True)
    yield Action("other", "Move, or take another action", _other, together=True)
    if not who.knocked_down and not who.swept:
        for row in POSTURES:
            if row != who.stance:
                take_up = partial(_take_up, row)
                yield Action(row.id, row.name, take_up, together=True, row=_FREE)
    if may_use_force(who):
        yield Action("force", "Spend a Force Point", _use_force, row=_FREE)
    for effect in free_effects():
        label = f"{'End' if who.has(effect.id) else 'Begin'}: {effect.name}"
        yield Action(f"effect-{effect.id}", label, partial(_switch, effect), row=_FREE)


def _use_force(referee: Referee, who: Fighter) -> Outcome:
    use_force(referee, who)
    return GOES_ON


def _switch(effect: Effect, referee: Referee, who: Fighter) -> Outcome:
    on = not who.has(effect.id)
    referee.put(switched(who, effect.id, on=on))
    cause = effect.adding(Code(0))
    referee.say(f"{who.name} {'now has' if on else 'no longer has'} {cause.name}.", cause.rule)
    return GOES_ON


def _rise(referee: Referee, who: Fighter) -> None:
    with an_action(referee, who):
        referee.put(risen(referee.now(who)))
        referee.say("Rising after a knockdown is an action.", "d6/prone-and-crouching")
    referee.tell(f"{who.name} stands up.", "rises", who.id)


def _reload(referee: Referee, who: Fighter) -> None:
    with an_action(referee, who):
        others = {key: used for key, used in who.shots_used.items() if key != who.weapon}
        referee.change(who, shots_used=others)
        referee.say("Reloading is an action.", "d6/ready-a-weapon")
    referee.tell(f"{who.name} reloads.", "reloads", who.id)


def _what_aiming_adds(who: Fighter) -> str:
    aimed, unaimed = (attack_roll(it, who.held).left for it in (_aiming(who), who.losing(AIM)))
    return f"for {as_bonus(aimed.minus(unaimed))} to hit"


def _aiming(who: Fighter) -> Fighter:
    return who.gaining(AIM, who.rounds_aimed + 1)


def _aim(referee: Referee, who: Fighter) -> None:
    who = referee.put(replace(_aiming(who), declared=1, taken=1, turns=who.turns + 1))
    referee.say("Doing anything else, or being shot at, spoils the aim.", "d6/aiming")
    referee.tell(f"{who.name} has aimed for {counted(who.rounds_aimed, 'round')}.", "aims", who.id)


def _switch_stun(referee: Referee, who: Fighter) -> None:
    with an_action(referee, who):
        referee.change(who, on_stun=not who.on_stun)
        referee.say("Changing the setting is an action.", "d6/single-actions")
    referee.tell(
        f"{who.name} switches the weapon {'off' if who.on_stun else 'to'} stun.", "switches", who.id
    )


def _draw(key: str, weapon: Weapon, referee: Referee, who: Fighter) -> None:
    with an_action(referee, who):
        referee.put(holding(referee.now(who), key))
        referee.say("Drawing a weapon is an action.", "d6/ready-a-weapon")
    referee.tell(f"{who.name} draws the {weapon.name.lower()}.", "draws", who.id)


def _put_away(referee: Referee, who: Fighter) -> None:
    with an_action(referee, who):
        referee.change(who, weapon="", on_stun=False)
        referee.say("Putting a weapon away is an action, like drawing it.", "d6/ready-a-weapon")
    referee.tell(f"{who.name} now has empty hands.", "puts-away", who.id)


def _other(referee: Referee, who: Fighter) -> None:
    with an_action(referee, who) as ready:
        lost = -sum(each.code.dice for each in ready.actor().penalties)
    referee.tell(
        f"{who.name} takes an "
        f"action{f', with {signed_dice(-lost)} on any roll for it' if lost else ''}.",
        "acts",
        who.id,
    )


def _take_up(posture: Posture, referee: Referee, who: Fighter) -> Outcome:
    referee.change(who, posture=posture.id)
    referee.say(
        f"{who.name} is now {posture.name.lower()}. That takes no action.", "d6/prone-and-crouching"
    )
    return GOES_ON


def _do_nothing(referee: Referee, who: Fighter) -> None:
    """The turn's own declaration is taken back if they have done nothing yet."""
    if who.taken:
        referee.change(who, taken=min(who.declared, who.taken + 1), turns=who.turns + 1)
        referee.say("An action that is passed up is lost.", "d6/passing")
    else:
        referee.change(who, declared=0, turns=who.turns + 1)
    referee.tell(f"{who.name} does nothing.", "passes", who.id)


NOTHING = Action("nothing", "Do nothing", _do_nothing, likely=True, together=True)
