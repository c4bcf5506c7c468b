"""An attack told step by step: its working, and the rulings that it leans on."""

from rules_core.forms.report import Step
from rules_core.games.d6.calculators.d6_attack.plan import AttackPlan
from rules_core.games.d6.forms.wording import dice_rulings, penalty_steps, wild_die_steps
from rules_core.games.d6.rules.modifiers import signed_dice
from rules_core.games.d6.rules.reactions import MODE_RULES
from rules_core.games.d6.rules.rolls import with_force_point
from rules_core.text import listed, signed


def working(plan: AttackPlan) -> list[Step]:
    steps = [*_skill_steps(plan), *_difficulty_steps(plan)]
    steps.append(Step(f"The chance to hit is {plan.to_hit.hit}.", "d6/making-an-attack"))
    if plan.does_damage:
        steps += _damage_steps(plan)
    return steps + wild_die_steps(plan.wild, [plan.to_hit.dice, plan.damage_dice])


def force_point_steps(plan: AttackPlan) -> list[Step]:
    if not plan.force_point or isinstance(plan.skill, int):
        return []
    text = f"The Force Point makes {plan.skill} into {with_force_point(plan.skill)}."
    return [Step(text, "d6/force-points")]


def defence_steps(plan: AttackPlan) -> list[Step]:
    if plan.defence == "none":
        return []
    what = f"The target's {plan.reacts_with.name.lower()} of"
    return penalty_steps(what, plan.defence_skill, plan.defence_penalties)


def _skill_steps(plan: AttackPlan) -> list[Step]:
    if isinstance(plan.skill, int):
        return [Step(f"Your {plan.skill} is already rolled, so it takes no penalty.")]
    steps = force_point_steps(plan)
    steps += penalty_steps("Your", plan.own_code(plan.skill), plan.penalties(plan.shots))
    if plan.character_points:
        text = "Add a die for each Character Point."
        steps.append(Step(text, "d6/character-points"))
    return steps


def _difficulty_steps(plan: AttackPlan) -> list[Step]:
    attack = plan.attack
    number, band, _ = attack.base
    set_by = f"{attack.base_reason} is {band.name}. " if band and not attack.difficulty else ""
    steps = [Step(f"{set_by}The difficulty starts at {number}."), *defence_steps(plan)]
    if plan.to_hit.terms.covered:
        reaction = plan.reacts_with
        does = "replaces it" if plan.defence == "normal" else "is added to it"
        text = f"The target's {reaction.name.lower()} of {plan.defence_dice} {does}."
        steps.append(Step(text, MODE_RULES[plan.defence]))
        if reaction.modifier and reaction.modifier.against == plan.kind:
            roll = "their roll" if reaction.modifier.to == "reaction" else "your roll"
            text = f"Against this attack, it adds {reaction.modifier.bonus} to {roll}."
            steps.append(Step(text))
    if attack.adjustments:
        dice, cover = attack.modifier_dice, attack.cover_dice
        parts = [
            f"{signed_dice(dice)} in dice" if dice else "",
            f"{signed_dice(cover)} of solid cover" if cover else "",
            signed(attack.flat_modifier) if attack.flat_modifier else "",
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
        dice, needed = plan.trick_dice(plan.shots), plan.trick_difficulty.number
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
    hurt = plan.wounds.penalty + plan.penalty
    adds_damage = plan.size or plan.trick is not None or plan.damage_bonus(plan.aimed_at)
    limited = plan.maximum and plan.blow.with_strength
    leaned_on = {
        "d6/suppression-burst": plan.bursts,
        "d6/unrollable-reaction": plan.defence != "none" and plan.defence_dice is None,
        "d6/force-point-order": plan.force_point
        and (hurt or plan.all_actions(plan.shots) > 1 or limited),
        "d6/wounds-and-damage": hurt and plan.blow.with_strength,
        "d6/trick-is-an-action": plan.trick is not None,
        "d6/damage-bonuses": plan.does_damage and adds_damage and (plan.stun or limited),
        "d6/wound-levels": plan.knockout,
        "d6/knockout-half-damage": plan.knockout and not plan.halves_damage,
        "d6/knockout-head-bonus": plan.knockout and plan.knockout_bonus == "none",
        "d6/knockout-hours": plan.knockout,
    }
    to_hit = plan.to_hit
    rolled = [to_hit.dice, to_hit.reaction, plan.trick_dice(plan.shots), plan.damage_dice]
    return [
        *dice_rulings(plan.wild, [*rolled, plan.blow.resistance_dice]),
        *plan.attack.rulings(),
        *(ruling for ruling, used in leaned_on.items() if used),
        *plan.blow.rulings(),
    ]
