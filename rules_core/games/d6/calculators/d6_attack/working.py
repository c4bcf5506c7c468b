"""An attack told step by step: its working, the rulings that it leans on, and one roll of it."""

from rules_core.forms.report import Step
from rules_core.games.d6.calculators.d6_attack.plan import Adjustment, AttackPlan
from rules_core.games.d6.forms.wording import dice_rulings, thrown, wild_die_steps
from rules_core.games.d6.rules.attacks import halved, trick_bonus
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.damage import Result, result_of
from rules_core.games.d6.rules.equipment import MeleeWeapon
from rules_core.games.d6.rules.modifiers import signed_dice
from rules_core.games.d6.rules.reactions import MODE_RULES
from rules_core.games.d6.rules.rolls import action_penalty, throw, with_force_point
from rules_core.probability import RandomSource
from rules_core.text import counted, decimal, listed, signed


def all_adjustments(plan: AttackPlan) -> list[Adjustment]:
    at = plan.aimed_at
    located = Adjustment(at.name, "d6/knockout" if plan.knockout else "d6/hit-location", at.dice)
    return [located, *plan.adjustments] if at.dice else plan.adjustments


def base_reason(plan: AttackPlan) -> str:
    """What sets the difficulty when none is typed."""
    return plan.weapon.name if isinstance(plan.weapon, MeleeWeapon) else plan.reach.name


def working(plan: AttackPlan) -> list[Step]:
    steps = [*_skill_steps(plan), *_difficulty_steps(plan)]
    steps.append(Step(f"The chance to hit is {plan.attack.hit}.", "d6/making-an-attack"))
    if plan.does_damage:
        steps += _damage_steps(plan)
    return steps + wild_die_steps(plan.wild, [plan.attack.dice, plan.damage_dice])


def _skill_steps(plan: AttackPlan) -> list[Step]:
    if isinstance(plan.skill, int):
        return [Step(f"Your {plan.skill} is already rolled, so it takes no penalty.")]
    steps = []
    if plan.force_point:
        text = f"The Force Point makes {plan.skill} into {with_force_point(plan.skill)}."
        steps.append(Step(text, "d6/force-points"))
    losses = {
        counted(plan.all_actions, "action"): action_penalty(plan.all_actions),
        f"being {plan.wounds.name.lower()}": plan.wounds.penalty,
        "other causes": plan.penalty,
    }
    if lost := [f"{dice}D for {why}" for why, dice in losses.items() if dice]:
        left = plan.attack.dice or "too little to roll"
        reference = "d6/multiple-actions" if plan.all_actions > 1 else ""
        steps.append(Step(f"You lose {listed(lost)}, which leaves {left}.", reference))
    if plan.character_points:
        text = "Add a die for each Character Point."
        steps.append(Step(text, "d6/character-points"))
    return steps


def _difficulty_steps(plan: AttackPlan) -> list[Step]:
    band, number = plan.base.named_band, plan.base.number
    set_by = f"{base_reason(plan)} is {band.name}. " if band and not plan.difficulty else ""
    steps = [Step(f"{set_by}The difficulty starts at {number}.")]
    if plan.attack.terms.covered:
        reaction = plan.reacts_with
        does = "replaces it" if plan.defence == "normal" else "is added to it"
        text = f"The target's {reaction.name.lower()} of {plan.defence_skill} {does}."
        steps.append(Step(text, MODE_RULES[plan.defence]))
        if reaction.modifier and reaction.modifier.against == plan.kind:
            roll = "their roll" if reaction.modifier.to == "reaction" else "your roll"
            text = f"Against this attack, it adds {reaction.modifier.bonus} to {roll}."
            steps.append(Step(text))
    if all_adjustments(plan):
        dice, cover = plan.modifier_dice(plan.aimed_at)
        parts = [
            f"{signed_dice(dice)} in dice" if dice else "",
            f"{signed_dice(cover)} of solid cover" if cover else "",
            signed(flat) if (flat := sum(each.flat for each in plan.adjustments)) else "",
        ]
        net = listed(filter(None, parts)) or "nothing"
        steps.append(Step(f"The modifiers come to {net}.", "d6/modifiers-on-top"))
    if plan.modifier_roll is not None:
        steps.append(Step(f"Their dice were rolled at the table: {signed(plan.modifier_roll)}."))
    return steps


def _damage_steps(plan: AttackPlan) -> list[Step]:
    steps = plan.blow.steps()
    if plan.size:
        rolled = isinstance(plan.damage_dice, int)
        text = "is taken to be in your total" if rolled else f"makes it {plan.damage_dice}"
        steps.append(Step(f"The called shot's extra damage {text}.", "d6/called-shot"))
    if plan.damage_points:
        text = "Add a die for each Character Point on damage."
        steps.append(Step(text, "d6/character-points"))
    if bonus := plan.damage_bonus(plan.aimed_at):
        steps.append(Step(f"{plan.aimed_at.name}: {signed(bonus)} to damage.", "d6/hit-location"))
    if plan.trick is not None:
        dice, needed = plan.trick_dice(), plan.trick_difficulty.number
        text = f"The trick rolls {dice} against {needed}, and half its margin adds to damage."
        failed = "Too few dice are left for the trick, so it fails."
        steps.append(Step(failed if dice is None else text, "d6/acrobatic-trick"))
    if plan.halves_damage:
        steps.append(Step("The damage total is halved.", "d6/knockout-half-damage"))
    text = (
        f"After a hit, {plan.damage_dice} damage against {plan.blow.resistance_dice} takes the "
        f"target out {plan.target.out_after_hit(plan.odds)} of the time. That means dead, or "
        "unconscious from injury or from too many stuns."
    )
    return [*steps, Step(text, "d6/damage-roll")]


def rulings(plan: AttackPlan) -> list[str]:
    attack, adjustments = plan.attack, all_adjustments(plan)
    dice = [each.dice for each in adjustments if each.dice]
    posture_varies = plan.posture.near != plan.posture.far
    hurt = plan.wounds.penalty + plan.penalty
    adds_damage = plan.size or plan.trick is not None or plan.damage_bonus(plan.aimed_at)
    limited = plan.maximum and plan.blow.with_strength
    leaned_on = {
        "d6/difficulty-dice": dice,
        "d6/modifiers-on-top": adjustments and attack.terms.covered,
        "d6/modifiers-cancel": any(each < 0 for each in dice),
        "d6/solid-cover": plan.cover and (plan.smoke or plan.light),
        "d6/prone-in-melee": posture_varies and plan.kind != "ranged",
        "d6/range-from-difficulty": posture_varies
        and (plan.kind == "ranged" and plan.difficulty and plan.distance is None),
        "d6/suppression-burst": plan.bursts,
        "d6/full-reaction-type": plan.defence == "full" and not attack.terms.covered,
        "d6/force-point-order": plan.force_point and (hurt or plan.all_actions > 1 or limited),
        "d6/wounds-and-damage": hurt and plan.blow.with_strength,
        "d6/trick-is-an-action": plan.trick is not None,
        "d6/damage-bonuses": plan.does_damage and adds_damage and (plan.stun or limited),
        "d6/wound-levels": plan.knockout,
        "d6/knockout-half-damage": plan.knockout and not plan.halves_damage,
        "d6/knockout-head-bonus": plan.knockout and plan.knockout_bonus == "none",
        "d6/knockout-hours": plan.knockout,
    }
    reaction = attack.reaction if attack.terms.covered else None
    rolled = [attack.dice, reaction, plan.trick_dice(), plan.damage_dice, plan.blow.resistance_dice]
    replaced = plan.defence == "normal" and attack.terms.covered
    return [
        *dice_rulings(plan.wild, rolled, [] if replaced else [plan.base]),
        *(ruling for ruling, used in leaned_on.items() if used),
        *plan.blow.rulings(),
    ]


class RolledAttack:
    """Rolls an attack once, and keeps what happened."""

    def __init__(self, plan: AttackPlan, random: RandomSource) -> None:
        self.steps: list[Step] = []
        self.total: int | None = None
        self.margin = -1
        self.hit_cover = False
        self.result: Result | None = None
        self._plan, self._random = plan, random
        if plan.attack.dice is None:
            self.steps.append(Step("Too few dice are left to roll.", "d6/too-few-dice"))
            return
        bonus = self._trick()
        self._attack()
        if self.margin >= 0 and plan.does_damage:
            self._damage(bonus)

    def _trick(self) -> int:
        plan = self._plan
        if (dice := plan.trick_dice()) is None:
            return 0
        fell, needed = throw(dice, plan.wild, self._random), plan.trick_difficulty.number
        bonus = trick_bonus(fell.total, needed)
        self.steps.append(thrown("Trick", dice, fell, f"Against {needed}, it adds {bonus} damage."))
        return bonus

    def _modifier(self, name: str, dice: int) -> int:
        if not dice:
            return 0
        code = Code(abs(dice))
        fell = throw(code, "off", self._random)
        then = "That makes it harder." if dice > 0 else "That makes it easier."
        self.steps.append(thrown(name, code, fell, then))
        return fell.total if dice > 0 else -fell.total

    def _attack(self) -> None:
        plan, attack = self._plan, self._plan.attack
        reaction = 0
        if attack.terms.covered:
            fell = throw(attack.reaction, plan.wild, self._random)
            reaction = fell.total
            self.steps.append(thrown(plan.reacts_with.name, attack.reaction, fell))
        needed = attack.terms.difficulty(reaction)
        needed += self._modifier("Modifiers", attack.modifier_dice)
        cover = self._modifier("Cover", attack.cover_dice)
        fell = throw(attack.dice or 0, plan.wild, self._random, attack.character_points)
        self.total, bonus = fell.total, attack.terms.attack_bonus
        self.margin = fell.total + bonus - needed - cover
        self.hit_cover = -cover <= self.margin < 0
        counts = f"It counts as {fell.total + bonus} against this parry. " if bonus else ""
        then = f"{counts}The difficulty is {needed + cover}."
        self.steps.append(thrown("Attack", attack.dice or 0, fell, then))

    def _damage(self, from_trick: int) -> None:
        plan = self._plan
        fell = throw(plan.damage_dice, plan.wild, self._random, plan.damage_points)
        bonus = from_trick + plan.damage_bonus(plan.aimed_at)
        damage = fell.total + bonus
        then = f"With {signed(bonus)}, that is {damage}." if bonus else ""
        if plan.halves_damage:
            damage = halved(damage)
            then = f"{then} Halved, it is {damage}.".strip()
        self.steps.append(thrown("Damage", plan.damage_dice, fell, then))
        resisted = throw(plan.blow.resistance_dice, plan.wild, self._random)
        margin = damage - resisted.total
        self.result = result_of(margin, plan.tie)
        then = f"A margin of {decimal(margin)}: {self.result.name.lower()}."
        self.steps.append(thrown("Resistance", plan.blow.resistance_dice, resisted, then))
