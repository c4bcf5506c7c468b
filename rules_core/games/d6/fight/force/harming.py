"""The damage that powers do, and the attacks that they let someone make from afar."""

from dataclasses import replace
from functools import partial

from rules_core.fights.questions import BACK, Answer, Question
from rules_core.forms.form import Form
from rules_core.games.d6.fight.acting import GOES_ON, Outcome, an_action
from rules_core.games.d6.fight.attacks import attempt, resolve
from rules_core.games.d6.fight.force.absorbing import absorbs_lightning
from rules_core.games.d6.fight.force.dark_side import earn
from rules_core.games.d6.fight.force.rolling import Made
from rules_core.games.d6.fight.harm import deal_damage, inflict, knock_down
from rules_core.games.d6.fight.places import distance
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.targeting import hit_detail, usual_targets
from rules_core.games.d6.fight.wording import change_of
from rules_core.games.d6.forms.fields import CodeField
from rules_core.games.d6.rules import causes
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.combat.actions import after_action, ready_to_act
from rules_core.games.d6.rules.combat.attacks import FighterAttack, Setup
from rules_core.games.d6.rules.combat.dice import skill_roll
from rules_core.games.d6.rules.combat.fighter import KILLED, Fighter
from rules_core.games.d6.rules.combat.harm import Damage
from rules_core.games.d6.rules.combat.powers import dropping
from rules_core.games.d6.rules.damage import result_of
from rules_core.games.d6.rules.difficulty import Difficulty
from rules_core.games.d6.rules.effects import Held
from rules_core.games.d6.rules.equipment import CHARACTER_SCALE
from rules_core.games.d6.rules.force.dark_side import warning
from rules_core.games.d6.rules.force.powers import Harming, Power, Striking
from rules_core.games.d6.rules.force.using import is_sensitive
from rules_core.games.d6.rules.rolls import Roll
from rules_core.games.d6.rules.scale import SCALES, scale_dice
from rules_core.games.d6.rules.targets import Manner


class _Given(Form):
    damage = CodeField("Damage of the attack that was absorbed", "2D")


def harm(referee: Referee, who: Fighter, power: Power, how: Harming, made: Made) -> list[int]:
    """Gives the ids of those who were any the worse for it."""
    living = (it.id for it in referee.fight.fighters if it.injury != KILLED)
    margins = dict.fromkeys(living, 0) if how.everyone else made.margins
    before = {id: referee.find(id) for id in margins}
    for id, margin in margins.items():
        target = referee.find(id)
        if how.touch and not _touches(referee, who, target):
            continue
        if how.by == "margin":
            _read_on_the_chart(referee, target, margin, "stun" if how.stun else "lethal")
        elif how.absorbed and absorbs_lightning(referee, target, made.total):
            continue
        elif dice := _dice(referee, who, power, how, target, margin):
            damage = Damage(how.damage_type, bare=how.bare, resisted_with=how.resisted_with)
            deal_damage(referee, who, partial(_fixed, Roll(power.name, dice)), target, damage)
    if how.dark_if == "kills" and any(referee.find(id).injury == KILLED for id in before):
        earn(referee, who)
    return [id for id, was in before.items() if change_of(was, referee.find(id))[1] == "hurt"]


def _fixed(roll: Roll, _: Fighter) -> Roll:
    return roll


def _touches(referee: Referee, who: Fighter, target: Fighter) -> bool:
    with an_action(referee, who, is_turn=False) as ready:
        reaching = FighterAttack.of(ready, "", target, Setup())
        return attempt(referee, reaching, f"{who.name} fails to touch {target.name}")[0].lands


def _read_on_the_chart(referee: Referee, target: Fighter, margin: int, manner: Manner) -> None:
    result = result_of(margin)
    referee.say(f"A margin of {margin} gives the result “{result.name.lower()}”.", "d6/damage-roll")
    inflict(referee, target, result.id, manner)


def _dice(
    referee: Referee, who: Fighter, power: Power, how: Harming, target: Fighter, margin: int
) -> Code | None:
    if how.by == "skill":
        return how.dice_from(who.skills)
    if how.by == "given":
        return referee.asker.fill_in(f"redirects:{who.id}", "How strong is it?", _Given).damage
    if not (row := power.read(margin)):
        return None
    if how.fells:
        knock_down(referee, target)
    referee.tell(f"{target.name} is thrown {row.metres} m.", "thrown", target.id)
    answers = [Answer("solid", "Yes", True, f"{row.damage} damage"), Answer("clear", "No", False)]
    title = f"Does {target.name} hit something solid within {row.metres} m?"
    question = Question(f"collides:{target.id}", title, answers, about=[target.id])
    return row.damage if referee.choose(question) else None


def throw(
    power: Power, held: Held, referee: Referee, who: Fighter, *, is_turn: bool = True
) -> Outcome:
    """What is done with something that is held aloft. Its level is the place of its weight."""
    how, cases = power.harm, power.rolls[-1].cases
    assert how is not None
    who, case = referee.now(who), cases[min(held.level or 0, len(cases) - 1)]
    lifted = next((it for it in referee.fight.fighters if str(it.id) in held.using), None)
    name, risk = lifted.name if lifted else "it", warning(who) if how.dark_if == "attacks" else ""

    def damage(target: Fighter) -> Roll:
        scale = scale_dice(SCALES[case.scale or CHARACTER_SCALE], target.size)
        return Roll(power.name, case.damage or Code(0)).plus(causes.scale(scale.damage))

    def aimed_at(target: Fighter) -> FighterAttack:
        return replace(
            FighterAttack.of(who, "", target, Setup(Difficulty.of_band(how.aimed_at).number)),
            to_hit=lambda user: skill_roll(user, how.aimed_with),
            damage=lambda _: damage(target),
            is_hurled=True,
        )

    aimed = [aimed_at(it) for it in usual_targets(referee, who) if it is not lifted]
    answers: list[Answer[FighterAttack | Fighter | None]] = [
        Answer(
            f"at-{it.target.id}", f"Hurl {name} at {it.target.name}", it, hit_detail(referee, [it])
        )
        for it in aimed
    ]
    if lifted:
        detail = f"{damage(lifted)} damage"
        answers.insert(0, Answer("dash", f"Throw {name} against something solid", lifted, detail))
    answers.append(Answer("hold", f"Only move {name}", None, style="minor"))
    note = f"An attack has a price. {risk}" if risk else ""
    question = Question(
        f"throws:{who.id}", f"{who.name} holds {name} aloft", answers, note, about=[who.id]
    )
    if not (chosen := referee.choose(question)):
        return GOES_ON
    if isinstance(chosen, FighterAttack):
        with an_action(referee, who, is_turn=is_turn) as ready:
            resolve(referee, chosen.between(ready, chosen.target))
    else:
        knock_down(referee, chosen)
        referee.tell(f"{who.name} throws {chosen.name}.", "thrown", chosen.id)
        deal_damage(referee, who, partial(_fixed, damage(chosen)), chosen, Damage(how.damage_type))
        if is_turn:
            referee.put(after_action(ready_to_act(referee.now(who)), is_turn=True))
    referee.put(dropping(referee.now(who), power.id))
    if risk:
        earn(referee, who)
    return None


def strike(power: Power, how: Striking, referee: Referee, who: Fighter) -> Outcome:
    def is_near(target: Fighter) -> bool:
        return not how.metres or (distance(referee.fight, who, target) or 0) <= how.metres

    def offer(target: Fighter, *, stuns: bool) -> Answer[FighterAttack | None]:
        attack = FighterAttack.of(who, who.weapon if how.using == "weapon" else "", target, Setup())
        unseen = how.using == "hands" and not is_sensitive(target)
        attack = replace(attack, stuns=stuns, is_unseen=unseen)
        dark = warning(who) if how.dark_unless_stun and not stuns else ""
        id, label = ("stun", "Stun") if stuns else ("at", "Strike")
        detail = hit_detail(referee, [attack])
        return Answer(f"{id}-{target.id}", f"{label} {target.name}", attack, detail, warning=dark)

    ways = (True, False) if how.dark_unless_stun else (False,)
    answers = [
        offer(it, stuns=way) for it in usual_targets(referee, who) if is_near(it) for way in ways
    ]
    answers.append(BACK)
    question = Question(f"strikes:{who.id}", f"{who.name} uses {power.in_a_sentence}", answers)
    if not (attack := referee.choose(question)):
        return GOES_ON
    with an_action(referee, who) as ready:
        resolve(referee, attack.between(ready, attack.target))
    if how.dark_unless_stun and not attack.stuns:
        earn(referee, who)
    return None
