"""From a damage total to the new state, and from a mortal wound to death."""

from collections.abc import Callable
from typing import Any

from rules_core.fights.lineup import Member
from rules_core.fights.questions import Answer, Question
from rules_core.forms.form import Form
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import RollRequest, make, plain
from rules_core.games.d6.fight.wording import change_of
from rules_core.games.d6.rules.attack_odds import converted
from rules_core.games.d6.rules.combat.fighter import KILLED, MORTALLY_WOUNDED, Fighter
from rules_core.games.d6.rules.combat.harm import (
    Damage,
    affected,
    as_felt,
    felled,
    unconscious,
    with_armour_damaged,
)
from rules_core.games.d6.rules.damage import (
    CHART,
    NO_EFFECT,
    STUNNED,
    UNCONSCIOUS,
    margins,
    regrouped,
    result_odds,
    result_of,
    wound_chance,
)
from rules_core.games.d6.rules.effects import rows_of
from rules_core.games.d6.rules.force.learning import known_powers
from rules_core.games.d6.rules.injuries import (
    INJURIES,
    Injury,
    death_dice,
    dies_on,
    listed_accumulation,
    survives_death_roll,
)
from rules_core.games.d6.rules.other_harm import ARMOUR_DAMAGE
from rules_core.games.d6.rules.rolls import Roll
from rules_core.games.d6.rules.targets import Harm, Manner, Odds, Target
from rules_core.probability import Distribution
from rules_core.tables.rulebook import rule
from rules_core.text import counted, signed

_MINUTES_AN_HOUR = 60
_UNHURT, _OUT = "unhurt", "out"


def deal_damage(
    referee: Referee,
    attacker: Fighter,
    dice: Callable[[Fighter], Roll],
    victim: Fighter,
    damage: Damage,
) -> None:
    """Rolls damage and resistance, and tells what became of the victim."""
    victim, landing = referee.now(victim), damage.landing
    if victim.injury == KILLED:
        referee.tell(f"{victim.name} is already dead.")
        return

    def outlook(rolled: Distribution) -> str:
        resists = referee.totals(damage.resisted_by(victim).dice or 0)
        odds = result_odds(converted(rolled, landing.dealt), resists, referee.rulings.tie)
        return f"{_WOUNDING[landing.manner]} {wound_chance(odds)} of the time"

    purpose = f"for {'stun ' if landing.manner == 'stun' else ''}damage to {victim.name}"
    total = make(
        referee,
        RollRequest(f"damage:{victim.id}", attacker, purpose, dice, outlook, force="barred"),
    )
    if total is None:
        referee.tell(*change_of(victim, victim))
        return
    if landing.bonus:
        text = (
            f"The hit location changes the damage by {signed(landing.bonus)}, "
            f"to {total + landing.bonus}."
        )
        referee.say(text, "d6/hit-location")
    if landing.halved:
        referee.say(
            f"A knockout blow does half damage, which is {landing.dealt(total)}.",
            "d6/knockout-half-damage",
        )
    suffer(referee, victim, landing.dealt(total), damage)


_WOUNDING: dict[Manner, str] = {
    "lethal": "wounds them or worse",
    "stun": "knocks them out",
    "knockout": "knocks them out",
}


def suffer(referee: Referee, who: Fighter, dealt: int, damage: Damage) -> None:
    before, tie, landing = referee.now(who), referee.rulings.tie, damage.landing
    target = before.as_target(landing.manner)

    def outlook(rolled: Distribution) -> str:
        return _fates(target, result_odds(referee.totals(dealt), rolled, tie))

    # A knockout blow's wound levels are halved, so even a result of stunned leaves no mark.
    harmless = [each for each in CHART if target.effect(each).is_harmless]
    needs = dealt - int(margins(harmless[-1] if harmless else CHART[NO_EFFECT], tie).high)
    roll = RollRequest(
        "resist",
        who,
        f"to resist {dealt} damage",
        damage.resisted_by,
        outlook,
        needs,
        "urged",
        is_dire=lambda total: target.struck(result_of(dealt - total, tie)) is None,
    )
    resisted = make(referee, roll)
    if resisted is None:
        resisted = damage.resisted_without_dice(referee.now(who))
        referee.say(
            f"{who.name} has no dice to roll, and resists with {resisted}.",
            "d6/resisting-without-dice",
        )
    result = result_of(dealt - resisted, tie)
    referee.say(
        f"{_compared(dealt, resisted)}, so the result is “{result.name.lower()}”.",
        "d6/damage-tie" if dealt == resisted else "d6/damage-roll",
    )
    apply(referee, who, target.effect(result), damage.hours_out)
    if landing.manner == "lethal":
        _damage_armour(referee, who, result.inflicts)
    referee.tell(*change_of(before, referee.now(who)))


def _compared(dealt: int, resisted: int) -> str:
    if dealt > resisted:
        return f"The damage of {dealt} beats the resistance of {resisted} by {dealt - resisted}"
    verb = "equals" if dealt == resisted else "falls short of"
    return f"The damage of {dealt} {verb} the resistance of {resisted}"


def _fates(target: Target, odds: Odds) -> str:
    """Each way that a hit may leave them. No harm comes first, as the roll is made for that."""
    possible = [result for result in CHART if odds[result.id].can_happen]
    fates = {result.id: _fate(target.effect(result)) for result in possible}
    if len(set(fates.values())) == 1:
        return _in_words(fates[possible[0].id])
    felling = [result.id for result in possible if target.struck(result) is None]
    if INJURIES[target.state].can_act and len({fates[id] for id in felling}) > 1:
        fates |= dict.fromkeys(felling, _OUT)
    groups = dict.fromkeys([_UNHURT, *fates.values()])
    chances = regrouped(odds, groups, lambda result: fates[result.id])
    first = f"{_in_words(_UNHURT)} {chances.pop(_UNHURT)} of the time"
    *middle, last = (
        f"{_in_words(fate)} {chance if len(chances) > 1 else 'otherwise'}"
        for fate, chance in chances.items()
    )
    return ", ".join([first, *middle, f"and {last}"])


def _fate(harm: Harm) -> str:
    """The id of an injury, or of what a hit does in place of one."""
    if harm.is_harmless:
        return _UNHURT
    if harm.unconscious_from:
        return UNCONSCIOUS
    return STUNNED if harm.injury.id == STUNNED else harm.state.id


def _in_words(fate: str) -> str:
    others = {_UNHURT: "takes no harm", UNCONSCIOUS: "is knocked out", _OUT: "is out of the fight"}
    return others.get(fate) or f"is {INJURIES[fate].name.lower()}"


def ask_harm(referee: Referee, key: str, victim: Member, form: type[Form], **texts: str) -> Any:
    """The form that says what harms someone or a craft, or `None` if nothing does after all."""
    answers = [
        Answer("ok", "Apply the damage", None, style="submit"),
        Answer("never-mind", "Never mind", None, style="minor"),
    ]
    title = f"What harms {victim.name}?"
    return referee.asker.ask(
        Question(key, title, answers, about=[victim.id], form=form, texts=texts)
    )[1]


def inflict(referee: Referee, who: Fighter, result: str, manner: Manner = "lethal") -> None:
    """A result of the damage chart that needs no roll."""
    before = referee.now(who)
    apply(referee, who, before.as_target(manner).effect(CHART[result]))
    referee.tell(*change_of(before, referee.now(who)))


def apply(referee: Referee, who: Fighter, harm: Harm, hours_out: int = 0) -> None:
    before = referee.now(who)
    who = referee.put(affected(before, harm))
    harm = as_felt(before, harm)
    for held, row in rows_of((*before.effects, *before.powers_up)):
        if row.lasts == "kept-up" and not who.has(held.effect):
            referee.say(f"{who.name}'s {row.in_a_sentence} drops.", "d6/keeping-a-power-up")
    if before.raising and not who.raising:
        referee.say(f"{who.name} must start again on the power.", "d6/spreading-the-rolls")
    if harm.injury.id == STUNNED:
        referee.say(
            f"{who.name} has now taken {counted(who.stuns, 'stun')}. It takes "
            f"{max(1, who.strength.dice)} to knock out someone with Strength {who.strength}.",
            "d6/stunned",
        )
    elif harm.injury.severity:
        _injure(referee, before, harm)
    match harm.unconscious_from:
        case "stun-setting":
            referee.say(
                f"The weapon is set to stun, so it knocks {who.name} out instead.",
                "d6/stun-setting",
            )
            knock_out(referee, who, rule("d6/stun-setting").numbers["minutes"])
        case "stuns":
            knock_out(referee, who, rule("d6/stunned").numbers["out_minutes"])
        case "knockout":
            text = f"The blow knocks {who.name} out for {counted(hours_out, 'hour')}."
            referee.say(text, "d6/knockout", "d6/knockout-hours")
            referee.put(unconscious(referee.now(who), max(1, hours_out * _MINUTES_AN_HOUR)))
    is_down = referee.now(who).is_out and (not before.is_out or who.injury != before.injury)
    if is_down and any(power.when_down for power in known_powers(who)):
        referee.change(who, fell_from=who.fell_from or before.wounds.id)
        referee.say(f"{who.name} may still try a power as the next round opens.")


def knock_out(referee: Referee, who: Fighter, dice: int) -> None:
    what = f"Minutes that {who.name} stays unconscious"
    minutes = referee.roll_plain(what, dice, None, "d6/minutes-and-rounds")
    referee.put(unconscious(referee.now(who), minutes))


def knock_down(referee: Referee, who: Fighter) -> Fighter:
    return referee.put(felled(referee.now(who)))


def _injure(referee: Referee, who: Fighter, harm: Harm) -> None:
    was, new, now = who.wounds, harm.injury, harm.state
    if listed_accumulation(was, new):
        text = (
            f"{who.name} was already {was.name.lower()}, so a result of “{new.name.lower()}” "
            f"leaves them {now.name.lower()}."
        )
        referee.say(text, f"d6/{was.rule}")
    elif was.severity:
        text = f"{who.name} was already {was.name.lower()}, and keeps the worse injury."
        referee.say(text, "d6/worse-stands")
    if now == was:
        return
    if now.rule:
        referee.say(f"{who.name} is {now.name.lower()}. {now.effect}", f"d6/{now.rule}")
    if not now.can_act and now.id not in (MORTALLY_WOUNDED, KILLED):
        knock_out(referee, who, rule("d6/incapacitated").numbers["out_minutes"])


def _damage_armour(referee: Referee, who: Fighter, inflicted: Injury) -> None:
    before = referee.now(who)
    who = referee.put(with_armour_damaged(before, inflicted))
    if who.armour_damage != before.armour_damage:
        effect = ARMOUR_DAMAGE[who.armour_damage].effect
        referee.say(
            f"The hit damages {who.name}'s armour. Its protection: {effect}.", "d6/damaged-armour"
        )


def death_roll(referee: Referee, who: Fighter) -> None:
    rounds = who.rounds_dying + 1
    note = (
        f"{who.name} needs {rounds} or more, and survives {survives_death_roll(rounds)} of the "
        "time."
    )
    total = plain(referee, who, "to stay alive", death_dice().dice, note)
    dies = dies_on(total, rounds)
    referee.say(
        f"{who.name} has been mortally wounded for {counted(rounds, 'round')}, "
        f"and so dies on a roll of less than {rounds}.",
        "d6/death-roll",
        "d6/first-death-roll",
    )
    referee.change(who, rounds_dying=rounds, injury=KILLED if dies else who.injury)
    text, kind = ("dies", "dies") if dies else ("is still alive", "lives")
    referee.tell(f"{who.name} {text}.", kind, who.id)
