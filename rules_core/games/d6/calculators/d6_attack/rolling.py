"""An attack with real dice, for "Roll it"."""

from dataclasses import replace
from typing import NamedTuple

from rules_core.games.d6.calculators.d6_attack.plan import AttackPlan
from rules_core.games.d6.calculators.d6_attack.working import (
    defence_steps,
    dice_steps,
    skill_code_steps,
)
from rules_core.games.d6.forms.blow import as_state
from rules_core.games.d6.forms.wording import Roller
from rules_core.games.d6.rules.attack_odds import halved, trick_bonus
from rules_core.games.d6.rules.attack_rolls import Attacker, Hit, roll_to_hit
from rules_core.games.d6.rules.attacks import Attack
from rules_core.games.d6.rules.damage import Result, margin_said, result_of
from rules_core.games.d6.rules.targets import Target
from rules_core.text import signed


class RolledAttack(NamedTuple):
    hit: Hit
    result: Result | None
    """Of the damage roll, if there was one."""
    target: Target
    """As it was before this attack."""

    @property
    def takes_out(self) -> bool:
        return self.result is not None and self.target.struck(self.result) is None


def roll_attacks(plan: AttackPlan, roller: Roller) -> list[RolledAttack]:
    """Every attack on the target, until it is out. They all face one reaction roll."""
    roller.steps += skill_code_steps(plan)
    if plan.to_hit.dice is None:
        roller.roll_skill("Attack", plan.attack_code(), plan.penalties(plan.shots))
        return [RolledAttack(Hit(-1), None, plan.target)]
    from_trick = _roll_trick(plan, roller)
    roller.steps += defence_steps(plan)
    attack = _with_reaction_rolled(plan.attack, roller)
    applied = plan.penalties(plan.shots)
    # A typed total for the modifier dice has the cover's in it.
    cover_roll = None if plan.modifier_roll is None else 0
    rolled: list[RolledAttack] = []
    target: Target | None = plan.target
    while target and len(rolled) < plan.shots:
        first = not rolled
        what = f"Attack {len(rolled) + 1} of {plan.shots}, from" if plan.shots > 1 else "Attack"
        points = plan.character_points if first else 0
        attacker = Attacker("The attacker", what, plan.attack_code(first=first), applied, points)
        hit = roll_to_hit(attack, attacker, roller, plan.modifier_roll, cover_roll)
        result = None
        if hit.lands and plan.does_damage:
            if not any(each.result for each in rolled):
                roller.steps += dice_steps(plan)
            result = _roll_damage(plan, from_trick if first else 0, roller, first=first)
        rolled.append(RolledAttack(hit, result, target))
        target = target.struck(result) if result else target
    return rolled


def _roll_trick(plan: AttackPlan, roller: Roller) -> int:
    if (dice := plan.trick_dice(plan.shots)) is None:
        return 0
    needed = plan.trick_difficulty.number
    bonus = trick_bonus(roller.roll("Trick", dice), needed)
    roller.say(f"The trick needs {needed}, so it adds {bonus} to the damage.", "d6/acrobatic-trick")
    return bonus


def _with_reaction_rolled(attack: Attack, roller: Roller) -> Attack:
    if not (defence := attack.defence):
        return attack
    total = roller.roll(defence.name, defence.dice)
    return replace(attack, defences=(defence._replace(dice=total),))


def _roll_damage(plan: AttackPlan, from_trick: int, roller: Roller, *, first: bool) -> Result:
    points = plan.damage_points if first else 0
    damage = roller.roll("Damage", plan.damage_dice(plan.shots), points=points)
    if bonus := from_trick + plan.damage_bonus(plan.aimed_at):
        damage += bonus
        roller.say(f"With its modifier of {signed(bonus)}, the damage is {damage}.")
    if plan.halves_damage:
        damage = halved(damage)
        roller.say(f"A knockout halves the damage, to {damage}.", "d6/knockout-half-damage")
    margin = damage - roller.roll("Resistance", plan.resistance_dice)
    result = result_of(margin, plan.tie)
    roller.say(f"{margin_said(margin)}, so the target is {as_state(result)}.", "d6/damage-roll")
    return result
