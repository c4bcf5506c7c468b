"""An attack told step by step: its working, and the rulings that it leans on."""

from rules_core.forms.report import Step
from rules_core.games.d6.calculators.d6_attack.plan import AttackPlan
from rules_core.games.d6.forms.added_dice import added_steps, additions
from rules_core.games.d6.forms.wording import (
    dice_rulings,
    hit_step,
    how_often,
    penalty_steps,
    wild_die_steps,
)
from rules_core.games.d6.rules.modifiers import signed_dice
from rules_core.games.d6.rules.reactions import MODE_RULES
from rules_core.text import listed, signed


def working(plan: AttackPlan) -> list[Step]:
    steps = [*_skill_steps(plan), *_difficulty_steps(plan)]
    steps.append(hit_step(plan.to_hit.hit))
    if plan.does_damage:
        steps += _damage_steps(plan)
    return steps + wild_die_steps(plan.wild, [plan.to_hit.dice, plan.damage_dice(plan.shots)])


def skill_code_steps(plan: AttackPlan) -> list[Step]:
    """From the sheet's code to the one that penalties come off."""
    skill, steps = plan.attack_skill, []
    doubled = plan.own_code(skill)
    if doubled != skill:
        steps.append(Step(f"The Force Point makes {skill} into {doubled}.", "d6/force-points"))
    if plan.power != "off":
        bolt = ", and so do the parry and aiming the bolt" if plan.power == "bolt" else ""
        text = (
            f"Keeping lightsaber combat up counts among your "
            f"{plan.all_actions(plan.shots)} actions{bolt}."
        )
        steps.append(Step(text, "d6/keeping-it-up"))
    return steps + added_steps("Your", doubled, plan.added_to_hit())


def defence_steps(plan: AttackPlan) -> list[Step]:
    if plan.defence == "none":
        return []
    what = f"The target's {plan.reacts_with.name.lower()} of"
    return [
        *added_steps(what, plan.defence_skill, plan.added_to_defence),
        *penalty_steps(what, plan.defence_code, plan.defence_penalties),
    ]


def dice_steps(plan: AttackPlan) -> list[Step]:
    """What makes up the damage and the resistance."""
    steps, blade, damage = (
        plan.blow.steps(),
        plan.blow.damage_dice,
        plan.damage_before_scale(plan.shots),
    )
    if plan.jedi and not isinstance(blade, int):
        text = f"With the control dice that penalties leave, the blade's {blade} does {damage}."
        steps.append(Step(text, "d6/lightsaber-combat"))
    resists = plan.blow.resisting.dice
    return [
        *steps,
        *added_steps("The damage of", damage, additions(scale=plan.scale.damage)),
        *added_steps("The resistance of", resists, additions(scale=plan.scale.resistance)),
    ]


def _skill_steps(plan: AttackPlan) -> list[Step]:
    steps = skill_code_steps(plan)
    if isinstance(plan.attack_skill, int):
        return [
            *steps,
            Step(f"Your {plan.attack_skill} is already rolled, so it takes no penalty."),
        ]
    steps += penalty_steps("Your", plan.attack_code(), plan.penalties(plan.shots))
    if plan.character_points:
        text = "Add a die for each Character Point."
        steps.append(Step(text, "d6/character-points"))
    return steps


def _difficulty_steps(plan: AttackPlan) -> list[Step]:
    attack = plan.attack
    number, band, _ = attack.base
    usual = None if attack.difficulty else band
    set_by = f"{attack.base_reason} makes the attack {usual.name}. " if usual else ""
    steps = [Step(f"{set_by}The difficulty starts at {number}."), *defence_steps(plan)]
    if plan.to_hit.terms.covered:
        reaction = plan.reacts_with
        does = "replaces" if plan.defence == "normal" else "is added to"
        text = f"The target's {reaction.name.lower()} of {plan.defence_dice} {does} the difficulty."
        steps.append(Step(text, MODE_RULES[plan.defence]))
        if reaction.modifier and reaction.modifier.against == plan.kind:
            roll = "their roll" if reaction.modifier.to == "reaction" else "your roll"
            text = (
                f"Against this kind of attack, that parry adds {reaction.modifier.bonus} to {roll}."
            )
            steps.append(Step(text))
    if attack.adjustments:
        dice, cover = attack.modifier_dice, attack.cover_dice
        parts = [
            signed_dice(dice) if dice else "",
            f"{signed_dice(cover)} for solid cover" if cover else "",
            signed(attack.flat_modifier) if attack.flat_modifier else "",
        ]
        net = listed(filter(None, parts)) or "nothing"
        steps.append(Step(f"The modifiers change the difficulty by {net}.", "d6/modifiers-on-top"))
    if plan.modifier_roll is not None:
        steps.append(Step(f"You rolled {signed(plan.modifier_roll)} on the modifier dice."))
    return steps


def _damage_steps(plan: AttackPlan) -> list[Step]:
    steps, damage = dice_steps(plan), plan.damage_dice(plan.shots)
    if plan.size:
        rolled = isinstance(damage, int)
        text = "is taken to be in your total" if rolled else f"makes it {damage}"
        steps.append(Step(f"The called shot's extra damage {text}.", "d6/called-shot"))
    if plan.damage_points:
        text = "Add a die for each Character Point on damage."
        steps.append(Step(text, "d6/character-points"))
    if bonus := plan.damage_bonus(plan.aimed_at):
        steps.append(
            Step(
                f"A hit to the {plan.aimed_at.name.lower()} is at {signed(bonus)} damage.",
                "d6/hit-location",
            )
        )
    if plan.trick is not None:
        dice, needed = plan.trick_dice(plan.shots), plan.trick_difficulty.number
        text = f"The trick rolls {dice} against {needed}. Half of what it wins by adds to damage."
        failed = "Too few dice are left for the trick, so it fails."
        steps.append(Step(failed if dice is None else text, "d6/acrobatic-trick"))
    if plan.halves_damage:
        steps.append(Step("The damage total is halved.", "d6/knockout-half-damage"))
    out = plan.target.out_after_hit(plan.odds)
    does = how_often(out, "takes the target out", "doesn't take the target out")
    text = (
        f"After a hit, {damage} damage against {plan.resistance_dice} {does}. "
        "“Out” means dead, or unconscious from injury or from too many stuns."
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
        "d6/added-dice": (plan.aim or plan.fire_control or any(plan.scale.to_hit))
        and (plan.force_point or plan.penalties(plan.shots)),
        "d6/one-aimed-shot": plan.aim and plan.all_actions(plan.shots) > 1,
        "d6/scale-dice": plan.attacker_scale != plan.target_scale,
        "d6/scale-without-a-dodge": any(plan.scale.dodge) and plan.defence == "none",
        "d6/jedi-penalties": plan.jedi and (hurt or plan.control_dice is not None),
        "d6/what-is-a-bolt": plan.target_sense and plan.defence != "none" and plan.kind == "ranged",
        "d6/bolts-and-blades": plan.target_sense and plan.defence == "full",
    }
    to_hit = plan.to_hit
    rolled = [
        to_hit.dice,
        to_hit.reaction,
        plan.trick_dice(plan.shots),
        plan.damage_dice(plan.shots),
    ]
    return [
        *dice_rulings(plan.wild, [*rolled, plan.resistance_dice]),
        *plan.attack.rulings(),
        *(ruling for ruling, used in leaned_on.items() if used),
        *plan.blow.rulings(),
    ]
