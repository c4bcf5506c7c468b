"""What a power leaves once all its rolls are made: on its user, and on its targets."""

from dataclasses import replace
from functools import partial

from rules_core.fights.questions import Answer, Question
from rules_core.games.d6.fight.force.harming import harm, throw
from rules_core.games.d6.fight.force.rolling import Made, casting_of
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import RollRequest, make, on_average
from rules_core.games.d6.fight.wording import condition
from rules_core.games.d6.rules.combat.dice import skill_roll
from rules_core.games.d6.rules.combat.fighter import Begun, Fighter
from rules_core.games.d6.rules.combat.powers import with_power_up
from rules_core.games.d6.rules.effects import Held, gaining
from rules_core.games.d6.rules.force.powers import Power
from rules_core.games.d6.rules.force.using import held_by_user
from rules_core.games.d6.rules.injuries import INJURIES, after
from rules_core.games.d6.rules.modifiers import signed_dice
from rules_core.text import counted


def take_effect(referee: Referee, who: Fighter, power: Power, begun: Begun, made: Made) -> None:
    """`begun` has the margins of all the rolls, and `made` is the last."""
    use, who = begun.use, referee.change(who, raising=None)
    margin = dict(zip(map(str, power.skills), begun.margins, strict=True)).get(power.margin_of, 0)
    held = held_by_user(who, power, use, margin)
    if power.level == "chosen":
        held = held._replace(level=_damage_dice(referee, who))
    if lifts := power.harm and power.harm.by == "weight":
        roll = power.rolls[-1]
        case = casting_of(referee, who, power, use, 0).case(roll)
        held = Held(
            power.id, roll.cases.index(case) if case else 0, using=tuple(map(str, use.targets))
        )
    is_up = power.lingers and (power.on == "user" or power.is_kept_up)
    referee.tell(
        f"{who.name} has {power.in_a_sentence} up."
        if power.is_kept_up
        else f"{who.name} uses {power.in_a_sentence}.",
        "raises",
        who.id,
    )
    referee.say(power.effect)
    if (row := power.read(margin)) and not (power.harm or power.margin_against):
        referee.tell(f"{row}.")
    if power.is_kept_up:
        referee.say(
            f"It counts as {counted(power.owed, 'action')} in each round.", "d6/keeping-a-power-up"
        )
    reached = list(made.margins)
    if power.harm and not lifts:
        reached = harm(referee, who, power, power.harm, made)
    if is_up:
        who = referee.put(
            with_power_up(referee.now(who), power, held, len(begun.margins) - begun.earlier)
        )
        _wait(referee, who, power if power.on == "user" else None)
    for id in reached if power.on != "user" and power.lingers else ():
        _give(referee, who, power, held, referee.find(id))
    if power.heals:
        _heal(referee, who, power, referee.find(use.targets[0]) if use.targets else who)
    if power.margin_against:
        _sense_each(referee, who, power)
    if lifts:
        throw(power, held, referee, who, is_turn=False)


def _wait(referee: Referee, who: Fighter, power: Power | None) -> None:
    if power and power.waits:
        referee.change(who, waiting=(*referee.now(who).waiting, power.id))


def _give(referee: Referee, user: Fighter, power: Power, held: Held, target: Fighter) -> None:
    held = held._replace(by=user.id)
    if power.chooses == "attribute" and target.side != user.side:
        name = held.using[-1]
        spare = getattr(target, name).dice - 1 if name in target.attributes else 0
        held = held._replace(level=-max(0, min(held.level or 0, spare)), using=(name,))
    elif power.chooses == "attribute":
        held = held._replace(using=held.using[:1])
    stopped = target.lost_round or power.stops
    _wait(
        referee,
        referee.change(target, effects=gaining(target.effects, held), lost_round=stopped),
        power,
    )
    referee.say(f"{power.name} takes hold of {target.name}.")


def _heal(referee: Referee, who: Fighter, power: Power, patient: Fighter) -> None:
    if power.heals == "stabilises":
        referee.change(patient, stabilised=patient.is_dying or patient.stabilised)
        referee.say(
            "The Force Point comes back at the end of the adventure.", "d6/force-points-back"
        )
    else:
        earlier = INJURIES.by_id.get(patient.fell_from) or next(iter(INJURIES))
        state = after(earlier, INJURIES["wounded"])
        healed = referee.now(patient).with_injury(state.id)
        referee.put(replace(healed, minutes_out=0 if state.can_act else healed.minutes_out))
    referee.use_up(who, "force_points", min(power.force_points, referee.now(who).force_points))
    now = referee.now(patient)
    stable = ", but stable" if now.stabilised else ""
    referee.tell(f"{now.name} is {condition(now)}{stable}.", "healed", now.id)


def _sense_each(referee: Referee, who: Fighter, power: Power) -> None:
    """One further roll, which each enemy answers. None of them is an action."""

    def rolled(roller: Fighter, *skills: str) -> int:
        known = [name for name in skills if name in roller.skills or name == skills[-1]]
        best = max(known, key=lambda name: skill_roll(roller, name).left.in_pips)
        dice = partial(skill_roll, name=best, is_action=False)
        request = RollRequest("senses", roller, f"for {power.in_a_sentence}", dice, on_average)
        return make(referee, request) or 0

    if enemies := referee.fight.enemies_of(who):
        total = rolled(who, power.margin_of)
        for each in enemies:
            row = power.read(total - rolled(each, *power.margin_against))
            referee.tell(f"{each.name}: {row or 'Not sensed'}.")


def _damage_dice(referee: Referee, who: Fighter) -> int | None:
    control = who.skills["control"]
    answers: list[Answer[int | None]] = [
        Answer("all", f"Add all {control} of control to the damage", None),
        *(
            Answer(
                str(dice),
                signed_dice(dice),
                dice,
                style="minor",
                row="Or add or take away this many dice",
            )
            for dice in range(control.dice, -control.dice - 1, -1)
        ),
    ]
    title = f"How does {who.name} change the blade's damage?"
    note = "The choice stands for as long as the power is up."
    return referee.choose(
        Question(f"blade:{who.id}", title, answers, note, rules=["d6/lightsaber-combat"])
    )
