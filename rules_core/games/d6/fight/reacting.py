"""Offers someone who is attacked the reactions that they may make, each with its odds."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from rules_core.fights.questions import Answer, Question
from rules_core.games.d6.fight.actions import MOST_OFFERED, an_action
from rules_core.games.d6.fight.combatant import Combatant, RolledReaction
from rules_core.games.d6.fight.craft.units import Unit
from rules_core.games.d6.fight.pools import Pool, best_pool, pool_of, skill_pool
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import Roll, make, may_use_force, use_force
from rules_core.games.d6.rules.attacks import Defence
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.lightsabers import LIGHTSABER_PARRY, is_lightsaber
from rules_core.games.d6.rules.modifiers import signed_dice
from rules_core.games.d6.rules.reactions import (
    MODE_RULES,
    REACTIONS,
    AttackKind,
    Reaction,
    usual_reaction,
)
from rules_core.games.d6.rules.rolls import action_penalty
from rules_core.probability import Chance, Distribution
from rules_core.text import counted

T = TypeVar("T")

_ACROBATICS = "acrobatics"
_A_PAIR = 2
_WITH_A_TURN = 2
"""What someone who reacts before their turn usually declares: the reaction, and one more."""


class Threat(NamedTuple):
    attacker: Combatant
    kind: AttackKind
    title: str
    risk: Callable[[Defence | None, Distribution], Chance]
    """The chance of being hit, given a reaction whose own total is left at 0, and its totals."""
    is_bolt: bool = False
    scale: Code = Code(0)
    """What the target adds for being the smaller."""
    attacks: int = 1
    """The `risk` is that any of this many hits."""

    @property
    def hit(self) -> str:
        return "is hit at least once" if self.attacks > 1 else "is hit"


class _Plan(NamedTuple):
    reaction: RolledReaction
    declared: int


def standing(referee: Referee, who: Combatant, kind: AttackKind, *, bolt: bool) -> Defence | None:
    """The reaction that they have already rolled against such an attack."""
    covers_all = referee.rulings.full_covers_all
    defences = (reacted.against(bolt=bolt) for reacted in who.reactions)
    answering = (
        each
        for each in defences
        if kind in each.reaction.answers or (covers_all and each.mode == "full")
    )
    return next(answering, None)


def is_surprised(referee: Referee, who: Combatant | Unit, attacker: Combatant) -> bool:
    surprised = attacker.side == referee.fight.ambushers != who.side and not attacker.turns
    if surprised:
        referee.say(f"{who.name} is surprised, and can't react.", "d6/surprise")
    return surprised


def may_react(referee: Referee, who: Combatant, threat: Threat) -> bool:
    if is_surprised(referee, who, threat.attacker):
        return False
    unable = who.restriction or who.is_bound
    return not unable and not standing(referee, who, threat.kind, bolt=threat.is_bolt)


def normal_reactions(who: Combatant, kind: AttackKind, *, bolt: bool) -> Iterator[RolledReaction]:
    """Those that they could make, each with its total left at 0."""
    for row in _rows(who, kind, bolt=bolt):
        yield RolledReaction(row.id, "normal", 0, bool(who.jedi) and row.id == LIGHTSABER_PARRY)


def _rows(who: Combatant, kind: AttackKind, *, bolt: bool) -> Iterator[Reaction]:
    held = who.held
    if kind == "ranged":
        yield usual_reaction("ranged")
        parried = any(reacted.reaction == LIGHTSABER_PARRY for reacted in who.reactions)
        if bolt and who.jedi and is_lightsaber(held) and not parried:
            yield REACTIONS[LIGHTSABER_PARRY]
    elif is_lightsaber(held):
        yield REACTIONS[LIGHTSABER_PARRY]
    else:
        yield usual_reaction("armed" if held and held.kind == "melee" else "unarmed")


def reaction_pool(scale: Code, row: Reaction, who: Combatant) -> Pool:
    if row.id == LIGHTSABER_PARRY:
        pool = pool_of(who, who.ability_with(who.held))
    elif "ranged" in row.answers:
        trained = [_ACROBATICS] if _ACROBATICS in who.skills else []
        pool = best_pool(who, row.skill, *trained).plus(("scale", scale))
    else:
        pool = skill_pool(who, row.skill)
    return pool._replace(special=True)


def _plans(who: Combatant, threat: Threat, declaring: int) -> Iterator[tuple[str, str, _Plan]]:
    """Each with its id and its label."""
    for normal in normal_reactions(who, threat.kind, bolt=threat.is_bolt):
        row, full = normal.row, normal._replace(mode="full")
        extra = (f"{row.id}-extra", f"{row.name}, as an extra action")
        if not who.has_declared:
            yield row.id, row.name, _Plan(normal, declaring)
        elif who.taken < who.declared:
            yield row.id, f"{row.name}, as a declared action", _Plan(normal, who.declared)
            yield *extra, _Plan(normal, who.declared + 1)
        else:
            yield row.id, extra[1] if who.taken else row.name, _Plan(normal, who.taken + 1)
        if not who.taken:
            yield f"{row.id}-full", f"{full.name}, and nothing else", _Plan(full, 1)


def _outlook(threat: Threat, reacted: RolledReaction | None, rolled: Distribution) -> str:
    defence = reacted.against(bolt=threat.is_bolt) if reacted else None
    return f"{threat.hit} {threat.risk(defence, rolled)} of the time"


def react(
    referee: Referee,
    who: Combatant,
    threat: Threat,
    others: Callable[[Combatant], Sequence[Answer[T]]] = lambda _: (),
) -> T | None:
    """Asks, and rolls the reaction. If one of the `others` is chosen, gives its value."""
    if not may_react(referee, referee.now(who), threat):
        return None
    declaring = _WITH_A_TURN
    while True:
        who = referee.now(who)
        ready = who if who.has_declared else replace(who, declared=declaring)
        plans = list(_plans(who, threat, declaring))
        legal = list(_legal(referee, who, threat, plans))
        answers: list[Answer[_Plan | int | Literal["force"] | Answer[T] | None]] = [
            *legal,
            *(Answer(each.id, each.label, each, each.detail) for each in others(ready)),
        ]
        if not answers and who.has_declared:
            return None
        unaided = partial(_sentence, threat, None, referee.totals(0))
        answers.append(Answer("none", "No reaction", None, unaided))
        if not who.has_declared:
            answers[:0] = action_settings(who, declaring)
        if may_use_force(who):
            answers.append(Answer("force", "Spend a Force Point", "force", style="minor"))
        note = _note(who, threat, lacks_dice=len(legal) < len(plans))
        question = Question(f"{who.id} reacts", threat.title, answers, note, about=[who.id])
        match referee.choose(question):
            case _Plan() as plan:
                _roll(referee, who, threat, plan)
                return None
            case int() as actions:
                declaring = actions
            case "force":
                use_force(referee, who)
            case Answer(value=value):
                referee.put(ready)
                return value
            case _:
                return None


def _note(who: Combatant, threat: Threat, *, lacks_dice: bool) -> str:
    sentences = []
    if threat.attacks > 1:
        every = f"all {threat.attacks}" if threat.attacks > _A_PAIR else "both"
        sentences.append(f"The chances cover {every} attacks.")
    if not who.has_declared:
        sentences.append(
            f"First set how many actions {who.name} will take this round. A reaction is one of "
            "them."
        )
    if lacks_dice:
        sentences.append("A reaction that has too few dice to roll is left out.")
    return " ".join(sentences)


def action_settings(who: Combatant, chosen: int) -> list[Answer[int]]:
    def cost(actions: int) -> str:
        lost = action_penalty(who.counted_actions(actions))
        return signed_dice(-lost) if lost else "no cost"

    def said(actions: int) -> str:
        each = " each" if actions > 1 and action_penalty(who.counted_actions(actions)) else ""
        return f"Chose {counted(actions, 'action')} this round, at {cost(actions)}{each}."

    return [
        Answer(
            f"actions-{n}",
            str(n),
            n,
            partial(cost, n),
            style="setting",
            row="Actions",
            chosen=n == chosen,
            said=partial(said, n),
        )
        for n in range(1, MOST_OFFERED + 1)
    ]


def _sentence(threat: Threat, reacted: RolledReaction | None, rolled: Distribution) -> str:
    return f"{_outlook(threat, reacted, rolled).capitalize()}."


def _legal(
    referee: Referee, who: Combatant, threat: Threat, plans: Sequence[tuple[str, str, _Plan]]
) -> Iterator[Answer[_Plan]]:
    """One that has too few dice to roll is not made, and so is not offered."""

    def detail(plan: _Plan, dice: Code) -> str:
        rolled = referee.totals(dice)
        risk = threat.risk(plan.reaction.against(bolt=threat.is_bolt), rolled)
        worse = (
            " That is worse than no reaction."
            if risk > threat.risk(None, referee.totals(0))
            else ""
        )
        return f"Rolls {dice}, and {threat.hit} {risk} of the time.{worse}"

    for id, label, plan in plans:
        ready = replace(who, declared=plan.declared)
        if dice := reaction_pool(threat.scale, plan.reaction.row, ready).dice:
            yield Answer(id, label, plan, partial(detail, plan, dice))


def _roll(referee: Referee, who: Combatant, threat: Threat, plan: _Plan) -> None:
    reacted, pool = plan.reaction, partial(reaction_pool, threat.scale, plan.reaction.row)
    with an_action(referee, referee.change(who, declared=plan.declared), is_turn=False):
        purpose = f"for a {reacted.name.lower()}"
        total = make(referee, Roll(who, purpose, pool, partial(_outlook, threat, reacted)))
    reacted = reacted._replace(total=total or 0)
    referee.change(who, reactions=(*who.reactions, reacted))
    effect = "is added to" if reacted.mode == "full" else "replaces"
    referee.say(
        f"The {str(reacted).lower()} {effect} the difficulty of each attack of this kind on "
        f"{who.name} until the round ends.",
        MODE_RULES[reacted.mode],
        "d6/one-roll",
    )
