"""Several attacks on one target, against its one reaction."""

from dataclasses import replace
from typing import NamedTuple

from rules_core.errors import InputError
from rules_core.fights.lineup import find
from rules_core.games.d6.fight.actions import declaring, react, require_able, spent
from rules_core.games.d6.fight.events import Attack, Rulings, Volley
from rules_core.games.d6.fight.harm import roll_damage, suffer
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.state import BRAWLING, KILLED, PRONE, Combatant, Fight
from rules_core.games.d6.rules.difficulty import BANDS, RANGES, Range
from rules_core.games.d6.rules.equipment import MeleeWeapon, RangedWeapon
from rules_core.games.d6.rules.locations import LOCATIONS
from rules_core.games.d6.rules.modifiers import signed_dice
from rules_core.games.d6.rules.reactions import MODE_RULES, terms
from rules_core.text import listed, signed


class Need(NamedTuple):
    """What an attack must reach, before any modifier dice."""

    base: int
    number: int
    attack_bonus: int
    working: str
    rules: tuple[str, ...]


class Tally(NamedTuple):
    fight: Fight
    hits: int


def reach_of(attacker: Combatant, attack: Attack) -> Range:
    return RANGES[attack.range if attacker.attack_kind == "ranged" else BRAWLING]


def need(attacker: Combatant, target: Combatant, attack: Attack, rulings: Rulings) -> Need:
    weapon, reach, kind = attacker.held, reach_of(attacker, attack), attacker.attack_kind
    if attack.difficulty is not None:
        base, rules = attack.difficulty, []
        parts = [f"difficulty {base}"]
    else:
        band = BANDS[weapon.band if isinstance(weapon, MeleeWeapon) else reach.band]
        base, rules = band.start, ["d6/band-start"]
        parts = [f"{band.name if isinstance(weapon, MeleeWeapon) else reach.name.lower()} {base}"]
    number, bonus = base, 0
    for made in target.reactions:
        against = terms(made.row, made.mode, kind, base, full_covers_all=rulings.full_covers_all)
        if made.mode == "full" and kind not in made.row.answers:
            rules.append("d6/full-reaction-type")
        if against.covered:
            number, bonus = against.difficulty(made.total), against.attack_bonus
            parts.append(f"{'plus' if made.mode == 'full' else 'replaced by'} {str(made).lower()}")
            rules.append(MODE_RULES[made.mode])
            if parry_bonus := made.row.bonus("reaction", kind):
                parts.append(f"{signed(parry_bonus)} against bare hands")
            break
        parts.append(f"which {made.name.lower()} doesn't cover")
    if isinstance(weapon, RangedWeapon) and (penalty := weapon.penalty_at(reach)):
        number += penalty
        parts.append(f"{signed(penalty)} for this weapon at this range")
        rules.append("d6/modifiers-on-top")
    return Need(base, number, bonus, ", ".join(parts), tuple(rules))


def resolve(fight: Fight, volley: Volley, referee: Referee) -> Tally:
    if not volley.attacks:
        raise InputError("", "Choose at least one attacker.")
    if any(attack.who == volley.target for attack in volley.attacks):
        raise InputError("", "The target can't be one of the attackers.")
    target = find(fight.combatants, volley.target)
    if volley.reaction:
        target = react(target, volley.reaction, referee)
    met, hits = target, 0
    for attack in volley.attacks:
        attacker = find(fight.combatants, attack.who)
        require_able(attacker)
        if attack.weapon is not None:
            attacker = replace(attacker, weapon=attack.weapon)
        referee.begin(f"{attacker.name}, {_weapon_name(attacker)}")
        attacker = declaring(attacker, attack.late, referee)
        if target.stance != met.stance:
            referee.say(f"{met.name} has not yet fallen for this attack.", "d6/attacks-at-once")
        if _hits(attacker, met, attack, referee):
            hits += 1
            target = _strike(attacker, target, attack, referee)
        fight = fight.with_combatant(spent(attacker))
    return Tally(fight.with_combatant(target), hits)


def _weapon_name(attacker: Combatant) -> str:
    return attacker.held.name.lower() if attacker.held else BRAWLING


def _hits(attacker: Combatant, target: Combatant, attack: Attack, referee: Referee) -> bool:
    needed = need(attacker, target, attack, referee.rulings)
    modifier = _modifier(attacker, target, attack, referee)
    number = needed.number + modifier
    working = needed.working + (f", {signed(modifier)} from modifiers" if modifier else "")
    referee.say(f"{attacker.name} needs {number}: {working}.", *needed.rules)

    skill = attacker.attack_skill
    dice = attacker.skill(skill) if attack.roll is None else attack.roll
    total = referee.roll_skill(skill.capitalize(), dice, attacker.penalties(skill))
    if total is None:
        return False
    hit = total + needed.attack_bonus >= number
    bonus = f" {signed(needed.attack_bonus)} for a weapon" if needed.attack_bonus else ""
    referee.say(
        f"{total}{bonus} against {number}: {'a hit' if hit else 'a miss'}.", "d6/making-a-roll"
    )
    weapon = attacker.held
    limit = weapon.backfires_past if isinstance(weapon, MeleeWeapon) else None
    if limit is not None and needed.base - total > limit:
        referee.say(
            f"That is more than {limit} short of the base difficulty, which injures "
            f"{attacker.name}. The gamemaster applies the damage."
        )
    return hit


def _modifier(attacker: Combatant, target: Combatant, attack: Attack, referee: Referee) -> int:
    posture = target.stance.dice_at(reach_of(attacker, attack))
    aim = LOCATIONS[attack.location]
    causes = {
        target.stance.name.lower(): posture,
        f"aiming ({aim.name.lower()})": aim.dice,
        "other modifiers": attack.modifier_dice,
    }
    dice = sum(causes.values())
    if not dice:
        return attack.modifier_roll or 0
    in_melee = target.posture == PRONE and attacker.attack_kind != "ranged"
    named = listed(f"{cause} {signed_dice(each)}" for cause, each in causes.items() if each)
    rolled = referee.roll_plain(
        named[0].upper() + named[1:],
        abs(dice),
        None if attack.modifier_roll is None else abs(attack.modifier_roll),
        "d6/difficulty-dice",
        "d6/prone-and-crouching" if posture else "",
        "d6/hit-location" if aim.dice else "",
        "d6/attack-modifiers" if attack.modifier_dice else "",
        "d6/prone-in-melee" if in_melee else "",
        "d6/modifiers-on-top" if target.reactions else "",
        "d6/modifiers-cancel" if min(causes.values()) < 0 < max(causes.values()) else "",
    )
    return rolled if dice > 0 else -rolled


def _strike(attacker: Combatant, target: Combatant, attack: Attack, referee: Referee) -> Combatant:
    if target.injury == KILLED:
        referee.say(f"{target.name} is already dead.")
        return target
    weapon, given = attacker.held, attack.damage
    damage = given if isinstance(given, int) else attacker.damage_dice(given)
    if given is None and (not weapon or weapon.damage.adds_strength):
        listed_as = weapon.damage if weapon else BRAWLING.capitalize()
        text = f"{listed_as} with Strength {attacker.strength} does {damage}."
        referee.say(text, "d6/melee-damage")
    if weapon and weapon.ruling and target.suit:
        referee.say(f"It does {weapon.damage_type} damage.", f"d6/{weapon.ruling}")
    dealt = roll_damage(damage, attack.blow, referee)
    if (aim := LOCATIONS[attack.location]).damage:
        dealt += aim.damage
        referee.say(f"{aim.name}: {signed(aim.damage)} makes it {dealt}.", "d6/hit-location")
    return suffer(target, dealt, attacker.damage_type, attack.blow, referee)
