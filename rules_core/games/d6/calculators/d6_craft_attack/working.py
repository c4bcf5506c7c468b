"""A shot at a craft told step by step: its working, its rulings, and one roll of it."""

from collections.abc import Iterator
from dataclasses import replace

from rules_core.forms.report import Step
from rules_core.games.d6.calculators.d6_craft_attack.plan import CraftAttackPlan
from rules_core.games.d6.forms.added_dice import added_steps, additions
from rules_core.games.d6.forms.wording import (
    Roller,
    dice_rulings,
    hit_step,
    how_often,
    penalty_steps,
    wild_die_steps,
)
from rules_core.games.d6.rules.attack_rolls import Attacker, roll_to_hit
from rules_core.games.d6.rules.codes import Code, short_form
from rules_core.games.d6.rules.craft.shields import shields_need
from rules_core.games.d6.rules.craft.shots import ionized_damage
from rules_core.games.d6.rules.craft.vessels import dice_ionized
from rules_core.games.d6.rules.craft.wrecking import Aftermath, roll_damage
from rules_core.games.d6.rules.modifiers import signed_dice
from rules_core.games.d6.rules.reactions import MODE_RULES
from rules_core.tables.rulebook import rule
from rules_core.text import counted, signed


def _gunnery_steps(plan: CraftAttackPlan) -> list[Step]:
    shot, steps = plan.shot, []
    if shot.ionized:
        lost = f"{dice_ionized(shot.ionized)}D from the fire control and from the damage"
        steps.append(Step(f"The attacker's ionized controls take {lost}.", "d6/controls-ionized"))
    added = additions(fire_control=shot.fire_control_left, scale=shot.for_scale.to_hit)
    return steps + added_steps("The gunner's", plan.skill, added)


def _dodge_steps(plan: CraftAttackPlan) -> list[Step]:
    if plan.defence == "none" or plan.vessel.frozen:
        return []
    shot, skill = plan.shot, plan.defence_skill
    added = additions(manoeuvrability=plan.vessel.manoeuvrability, scale=shot.for_scale.dodge)
    return [
        *added_steps("The pilot's", skill, added),
        *penalty_steps("The dodge of", shot.dodge(skill), plan.pilot_penalties(plan.response)),
    ]


def _resistance_steps(plan: CraftAttackPlan, *, raised: bool) -> Iterator[Step]:
    shot, shields = plan.shot, plan.raised_here if raised else plan.already_up
    if (damage := ionized_damage(plan.damage, shot.ionized)) is not None:
        yield from added_steps("The damage of", damage, additions(scale=shot.for_scale.damage))
    if plan.launched:
        lost = rule("d6/launching").numbers["dice"]
        yield Step(f"After its launch, the target has {lost}D less hull.", "d6/launching")
    if any(shields) and not shot.meets_shields:
        yield Step("Shields don't help against this weapon.")
    helping = shields if shot.meets_shields else None
    added = additions(shields=helping, scale=shot.for_scale.resistance)
    yield from added_steps("The hull of", plan.vessel.exposed(plan.hull), added)


def working(plan: CraftAttackPlan) -> list[Step]:
    attack, odds = plan.attack(plan.response), plan.odds
    steps = [
        *_gunnery_steps(plan),
        *penalty_steps("The attack of", plan.shot.gunnery(plan.skill), plan.gunner_penalties),
        Step(f"The difficulty starts at {attack.base.in_words}."),
        *_dodge_steps(plan),
    ]
    if attack.defence:
        does = "replaces the difficulty" if plan.defence == "normal" else "is added to it"
        steps.append(Step(f"The dodge of {attack.defence.dice} {does}.", MODE_RULES[plan.defence]))
    for each in attack.adjustments:
        amount = signed_dice(each.dice) if each.dice else signed(each.flat)
        steps.append(Step(f"{each.name}: {amount} to the difficulty.", each.rule))
    steps.append(hit_step(odds.roll.hit))
    if (dice := plan.shields_dice(plan.response)) is not None:
        steps += penalty_steps(
            "Shields skill", plan.shields_skill, plan.shields_penalties(plan.response)
        )
        text = (
            f"Raising shields over {counted(plan.shield_arcs, 'arc')} needs "
            f"{shields_need(plan.shield_arcs).in_words}, and {dice} "
            f"{how_often(odds.shields_up)}. Once up, they put {short_form(plan.raised_here)} "
            "in this arc."
        )
        steps.append(Step(text, "d6/raising-shields"))
    steps += _resistance_steps(plan, raised=dice is not None)
    return steps + wild_die_steps(plan.wild, [plan.gunnery, plan.damage, plan.hull])


def rulings(plan: CraftAttackPlan) -> list[str]:
    shot, response = plan.shot, plan.response
    shielded = plan.raise_shields or any(plan.already_up)
    unrolled = plan.defence != "none" and plan.dodge_dice(response) is None
    leaned_on = {
        "d6/shields-and-missiles": shielded and shot.is_solid and shot.meets_shields,
        "d6/stepping-up": shot.does_damage and plan.state and plan.state.worsened_by,
        "d6/scale-without-a-dodge": any(shot.for_scale.dodge) and plan.defence == "none",
        "d6/unrollable-reaction": unrolled and not plan.vessel.frozen,
        "d6/missing-ranges": plan.ranges and plan.ranges.has_gaps and plan.distance is not None,
        "d6/unlisted-crew": _leans_on_an_unlisted_crew(plan),
    }
    rolled = [
        plan.gunnery,
        plan.dodge_dice(response),
        shot.damage_dice,
        plan.resistance(raised=False),
    ]
    return [
        *dice_rulings(plan.wild, rolled),
        *plan.attack(response).rulings(),
        *shot.rulings(),
        *(ruling for ruling, used in leaned_on.items() if used),
    ]


def _leans_on_an_unlisted_crew(plan: CraftAttackPlan) -> bool:
    stand_in = Code(rule("d6/unlisted-crew").numbers["dice"])
    gunner = (
        plan.listed_attacker
        and not plan.listed_attacker.craft.crew_skills
        and plan.skill == stand_in
    )
    pilot = (
        plan.listed_target and not plan.listed_target.crew_skills and plan.defence_skill == stand_in
    )
    return bool(gunner or pilot)


def roll_shot(plan: CraftAttackPlan, roller: Roller) -> tuple[Aftermath | None, bool]:
    """What the shot did if it hit, and whether the shields were raised."""
    roller.steps += _dodge_steps(plan)
    attack, raised = plan.attack(plan.response), False
    if defence := attack.defence:
        rolled = defence._replace(dice=roller.roll(defence.name, defence.dice))
        attack = replace(attack, defences=(rolled,))
    if (dice := plan.shields_dice(plan.response)) is not None:
        needed = shields_need(plan.shield_arcs).number
        raised = roller.roll("Shields", dice) >= needed
        text = f"Raising them needs {needed}, so the shields {'go up' if raised else 'stay down'}."
        roller.say(text, "d6/raising-shields")
    roller.steps += _gunnery_steps(plan)
    gunner = Attacker("The gunner", "Attack", plan.shot.gunnery(plan.skill), plan.gunner_penalties)
    if not roll_to_hit(attack, gunner, roller).lands:
        return None, raised
    roller.steps += _resistance_steps(plan, raised=raised)
    return roll_damage(plan.shot, plan.resistance(raised=raised), roller), raised
