"""Several attacks on one target, against its one reaction."""

from dataclasses import replace
from typing import NamedTuple

from rules_core.errors import InputError
from rules_core.fights.lineup import find
from rules_core.games.d6.fight.actions import declaring, react, require_able, spent
from rules_core.games.d6.fight.events import DeclaredAttack, Rulings, Volley
from rules_core.games.d6.fight.harm import roll_damage, suffer
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.state import BRAWLING, KILLED, Combatant, Fight
from rules_core.games.d6.rules.attack_rolls import Attacker, roll_to_hit
from rules_core.games.d6.rules.attacks import Adjustment, Attack
from rules_core.games.d6.rules.difficulty import RANGES, Difficulty
from rules_core.games.d6.rules.locations import LOCATIONS
from rules_core.games.d6.rules.modifiers import COVER
from rules_core.text import signed


class VolleyResult(NamedTuple):
    fight: Fight
    hits: int


def described(
    attacker: Combatant, target: Combatant, declared: DeclaredAttack, rulings: Rulings
) -> Attack:
    other = Adjustment(
        "Other modifiers", "d6/attack-modifiers", declared.modifier_dice, declared.modifier
    )
    return Attack(
        weapon=attacker.held,
        kind=attacker.attack_kind,
        location=LOCATIONS[declared.location],
        posture=target.stance,
        range=RANGES[declared.range],
        difficulty=None if declared.difficulty is None else Difficulty(declared.difficulty),
        cover=COVER[declared.cover] if declared.cover else None,
        others=(other,),
        defences=tuple(reacted.defence for reacted in target.reactions),
        full_covers_all=rulings.full_covers_all,
    )


def resolve(fight: Fight, volley: Volley, referee: Referee) -> VolleyResult:
    if not volley.attacks:
        raise InputError("", "Choose at least one attacker.")
    if any(attack.who == volley.target for attack in volley.attacks):
        raise InputError("", "The target can't be one of the attackers.")
    target = find(fight.combatants, volley.target)
    if volley.reaction:
        target = react(target, volley.reaction, referee)
    as_it_stood, hits = target, 0
    for attack in volley.attacks:
        attacker = find(fight.combatants, attack.who)
        require_able(attacker)
        if attack.weapon is not None:
            attacker = replace(attacker, weapon=attack.weapon)
        referee.begin(f"{attacker.name}, {_weapon_name(attacker)}")
        attacker = declaring(attacker, attack.late, referee)
        if target.stance != as_it_stood.stance:
            referee.say(
                f"{as_it_stood.name} has not yet fallen for this attack.", "d6/attacks-at-once"
            )
        if _hits(attacker, as_it_stood, attack, referee):
            hits += 1
            target = _strike(attacker, target, attack, referee)
        fight = fight.with_combatant(spent(attacker))
    return VolleyResult(fight.with_combatant(target), hits)


def _weapon_name(attacker: Combatant) -> str:
    return attacker.held.name.lower() if attacker.held else BRAWLING


def _hits(who: Combatant, target: Combatant, declared: DeclaredAttack, referee: Referee) -> bool:
    attack, skill = described(who, target, declared, referee.rulings), who.attack_skill
    dice = who.skill(skill) if declared.roll is None else declared.roll
    attacker = Attacker(who.name, skill.capitalize(), dice, who.penalties(skill))
    modifiers = declared.modifier_roll
    if modifiers is not None and attack.modifier_dice:
        modifiers = abs(modifiers) if attack.modifier_dice > 0 else -abs(modifiers)
    return roll_to_hit(attack, attacker, referee, modifiers, declared.cover_roll).lands


def _strike(
    attacker: Combatant, target: Combatant, attack: DeclaredAttack, referee: Referee
) -> Combatant:
    if target.injury == KILLED:
        referee.say(f"{target.name} is already dead.")
        return target
    weapon, given = attacker.held, attack.damage
    damage = given if isinstance(given, int) else attacker.damage_with(weapon, given)
    if given is None and (not weapon or weapon.damage.adds_strength):
        listed_as = weapon.damage if weapon else BRAWLING.capitalize()
        text = f"{listed_as} with Strength {attacker.strength} does {damage}."
        referee.say(text, "d6/melee-damage")
    if weapon and weapon.ruling and target.suit:
        referee.say(f"It does {weapon.damage_type} damage.", f"d6/{weapon.ruling}")
    dealt = roll_damage(damage, attack.details, referee)
    if (aim := LOCATIONS[attack.location]).damage:
        dealt += aim.damage
        referee.say(f"{aim.name}: {signed(aim.damage)} makes it {dealt}.", "d6/hit-location")
    return suffer(target, dealt, attacker.damage_type, attack.details, referee)
