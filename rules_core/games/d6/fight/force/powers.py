"""What a turn offers someone who knows powers, and the order in which one is rolled."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules_core.fights.questions import Answer, Question
from rules_core.games.d6.fight.acting import GOES_ON, Action, Outcome, an_action
from rules_core.games.d6.fight.force import dark_side
from rules_core.games.d6.fight.force.choosing import Plan, choose_power
from rules_core.games.d6.fight.force.harming import strike, throw
from rules_core.games.d6.fight.force.results import take_effect
from rules_core.games.d6.fight.force.rolling import Made, casting_of, roll_for
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.state import Fight
from rules_core.games.d6.fight.wording import condition
from rules_core.games.d6.rules.combat.actions import ready_to_act
from rules_core.games.d6.rules.combat.fighter import KILLED, Begun, Fighter
from rules_core.games.d6.rules.combat.powers import (
    actions_after,
    blade_power,
    dropping,
    usable,
    with_failure,
    with_roll_made,
)
from rules_core.games.d6.rules.effects import LIGHTSABER_COMBAT, Held, gaining, rows_of
from rules_core.games.d6.rules.force.learning import known_power
from rules_core.games.d6.rules.force.powers import POWERS, Power
from rules_core.games.d6.rules.force.using import Use, is_sensitive
from rules_core.games.d6.rules.lightsabers import is_lightsaber


def actions(referee: Referee, who: Fighter) -> Iterator[Action]:
    if not (is_sensitive(who) or who.powers_up or who.record_id):
        return
    powers = [power for power in usable(who) if not power.when_down]
    if who.raising and (power := known_power(who, who.raising.power)):
        yield _next_roll(referee, who, power, who.raising)._replace(likely=True)
    elif (blade := blade_power(who)) and not who.has(blade.id):
        begun = Begun(blade.id, margins=())
        yield _next_roll(referee, who, blade, begun)._replace(likely=is_lightsaber(who.held))
    if powers:
        knows_more = any(power.id != LIGHTSABER_COMBAT for power in powers)
        yield Action("use-power", "Use a power…", partial(_use, powers), likely=knows_more)
    for held in (*who.powers_up, *who.effects):
        if not held.by and (power := POWERS.by_id.get(held.effect)):
            yield from _while_it_lasts(who, power, held)
    if names := [row.in_a_sentence for _, row in rows_of(who.powers_up)]:
        label = "Let a power drop…" if names[1:] else f"Let {names[0]} drop"
        yield Action("drop-power", label, _drop, "takes no action")
    yield Action("dark-side", "Call on the dark side…", dark_side.call)
    yield Action("dark-side-point", "Earn a Dark Side Point", _earn, "takes no action")


def _while_it_lasts(who: Fighter, power: Power, held: Held) -> Iterator[Action]:
    if power.harm and power.harm.by == "weight":
        yield Action(
            "throw-held", "Throw what is held aloft…", partial(throw, power, held), likely=True
        )
    if (how := power.strikes) and (how.using == "hands" or (who.held and who.held.kind == "melee")):
        yield Action(
            f"strike-{power.id}", "Strike from afar…", partial(strike, power, how), likely=True
        )
    if power.prolonged and who.character_points:
        label, price = f"Prolong {power.in_a_sentence}", "a Character Point for a round"
        yield Action(f"prolong-{power.id}", label, partial(_prolong, power, held), price)


def _next_roll(referee: Referee, who: Fighter, power: Power, begun: Begun) -> Action:
    at = min(len(begun.margins), len(power.rolls) - 1)

    def detail() -> str:
        casting = casting_of(referee, who, power, begun.use, who.actor().actions - 1)
        skill = power.skills[at]
        return f"{casting.chances(1)[at].percent(0)} with {casting.roll(skill, 1)} of {skill}"

    label = f"{'Go on with' if at else 'Raise'} {power.in_a_sentence}"
    return Action(
        "power", label, partial(_roll, power, begun._replace(margins=begun.margins[:at])), detail
    )


def _use(powers: list[Power], referee: Referee, who: Fighter) -> Outcome:
    while plan := choose_power(referee, who, powers):
        if pace := plan.ask():
            power = plan.power
            if pace == "at-once" and not power.time:
                referee.put(ready_to_act(who, len(power.rolls) + actions_after(power)))
            return _roll(power, Begun(power.key, margins=(), use=plan.use), referee, who)
    return GOES_ON


def _roll(
    power: Power, begun: Begun, referee: Referee, who: Fighter, *, is_turn: bool = True
) -> Outcome:
    """The next roll, as one action. A power that takes its time has them all together."""
    made, left = Made(0, {}), range(len(begun.margins), len(power.rolls))
    if len(left) == 1:
        referee.put(ready_to_act(referee.now(who), 1 + actions_after(power)))
    with an_action(referee, who, is_turn=is_turn):
        for at in left if power.time else left[:1]:
            made = roll_for(referee, referee.now(who), power, begun.use, at)
            if not made.margins:
                break
            now = referee.put(with_roll_made(referee.now(who), begun, max(made.margins.values())))
            begun = now.raising or begun
    name = power.in_a_sentence
    if left and not made.margins:
        referee.put(with_failure(referee.now(who), power))
        barred = ", and can't try again in this fight" if power.one_try else ""
        referee.tell(
            f"{who.name} fails to {'raise' if power.is_kept_up else 'use'} {name}{barred}.",
            "fails",
            who.id,
        )
    elif len(begun.margins) < len(power.rolls):
        done, following = power.skills[len(begun.margins) - 1 :][:2]
        text = f"{who.name} makes the {done} roll for {name}. The {following} roll is next."
        referee.tell(text, "half-raises", who.id)
        return None
    else:
        take_effect(referee, who, power, begun, made)
    dark_side.earn(referee, who, power.dark_side_points)
    return None


def _drop(referee: Referee, who: Fighter) -> Outcome:
    answers = [Answer(held.effect, row.name, (held, row)) for held, row in rows_of(who.powers_up)]
    question = Question(f"drops:{who.id}", "Which power drops?", answers, about=[who.id])
    held, row = referee.pick(question)
    referee.put(dropping(who, held.effect))
    referee.say(f"{who.name} lets {row.in_a_sentence} drop.", "d6/keeping-a-power-up")
    return GOES_ON


def _earn(referee: Referee, who: Fighter) -> Outcome:
    dark_side.earn(referee, who)
    return GOES_ON


def _prolong(power: Power, held: Held, referee: Referee, who: Fighter) -> Outcome:
    who = referee.use_up(who, "character_points")
    referee.change(who, effects=gaining(who.effects, held._replace(age=held.age - 1)))
    referee.say(
        f"{who.name} spends a Character Point, and {power.in_a_sentence} lasts a round more."
    )
    return GOES_ON


def newly_fallen(fight: Fight) -> Fighter | None:
    """Someone who was taken out in the round before this, and knows a power for it."""
    return next((who for who in fight.fighters if who.fell_from), None)


def cling_on(referee: Referee, who: Fighter) -> None:
    """Their one chance, as the round opens."""

    def helps(power: Power) -> bool:
        if power.heals:
            return not who.wounds.can_act
        return (who.injury != KILLED) == bool(power.ignores)

    ready = replace(who, declared=0)
    plans = [Plan(referee, ready, it) for it in usable(who) if it.when_down and helps(it)]
    answers: list[Answer[Plan | None]] = [
        Answer(it.power.id, it.power.name, it, it.at_once(it.use).percent(0)) for it in plans
    ]
    answers.append(Answer("none", "Use no power", None, style="minor"))
    title = f"{who.name} is {condition(who)}"
    question = Question(f"clings-on:{who.id}", title, answers, about=[who.id])
    if plan := referee.choose(question) if plans and who.is_out else None:
        power = plan.power
        referee.put(ready_to_act(who, len(power.rolls) + actions_after(power)))
        begun: Begun | None = Begun(power.id, margins=(), use=Use())
        while begun:
            _roll(power, begun, referee, who, is_turn=False)
            begun = referee.now(who).raising
    else:
        referee.tell(f"{who.name} stays down." if who.is_out else f"{who.name} is up again.")
    referee.change(who, fell_from="")
