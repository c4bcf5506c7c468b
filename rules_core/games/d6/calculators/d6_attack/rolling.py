"""An attack with real dice, for "Roll it"."""

from dataclasses import replace
from typing import NamedTuple

from rules_core.games.d6.calculators.d6_attack.plan import AttackPlan
from rules_core.games.d6.forms.wording import Roller
from rules_core.games.d6.rules.attack_odds import halved, trick_bonus
from rules_core.games.d6.rules.attack_rolls import Attacker, Hit, roll_to_hit
from rules_core.games.d6.rules.attacks import Attack
from rules_core.games.d6.rules.damage import Result, result_of
from rules_core.text import decimal, signed


class RolledAttack(NamedTuple):
    hit: Hit
    result: Result | None
    """Of the damage roll, if there was one."""


def roll_attack(plan: AttackPlan, roller: Roller) -> RolledAttack:
    if plan.to_hit.dice is None:
        roller.say("Too few dice are left to roll.", "d6/too-few-dice")
        return RolledAttack(Hit(-1), None)
    bonus = _roll_trick(plan, roller)
    attack = _with_reaction_rolled(plan.attack, roller)
    dice = plan.own_code(plan.skill)
    attacker = Attacker("The attacker", "Attack", dice, plan.penalties(), plan.character_points)
    # A typed total for the modifier dice has the cover's in it.
    cover_roll = None if plan.modifier_roll is None else 0
    hit = roll_to_hit(attack, attacker, roller, plan.modifier_roll, cover_roll)
    if not hit.lands or not plan.does_damage:
        return RolledAttack(hit, None)
    return RolledAttack(hit, _roll_damage(plan, bonus, roller))


def _roll_trick(plan: AttackPlan, roller: Roller) -> int:
    if (dice := plan.trick_dice()) is None:
        return 0
    needed = plan.trick_difficulty.number
    bonus = trick_bonus(roller.roll("Trick", dice), needed)
    roller.say(f"Against {needed}, the trick adds {bonus} damage.", "d6/acrobatic-trick")
    return bonus


def _with_reaction_rolled(attack: Attack, roller: Roller) -> Attack:
    if not (defence := attack.defence):
        return attack
    total = roller.roll(defence.name, defence.dice)
    return replace(attack, defences=(defence._replace(dice=total),))


def _roll_damage(plan: AttackPlan, from_trick: int, roller: Roller) -> Result:
    damage = roller.roll("Damage", plan.damage_dice, points=plan.damage_points)
    if bonus := from_trick + plan.damage_bonus(plan.aimed_at):
        damage += bonus
        roller.say(f"With {signed(bonus)}, the damage is {damage}.")
    if plan.halves_damage:
        damage = halved(damage)
        roller.say(f"Halved, it is {damage}.", "d6/knockout-half-damage")
    margin = damage - roller.roll("Resistance", plan.blow.resistance_dice)
    result = result_of(margin, plan.tie)
    roller.say(f"A margin of {decimal(margin)}: {result.name.lower()}.", "d6/damage-roll")
    return result
