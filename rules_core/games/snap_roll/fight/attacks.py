"""A Gunnery check, up to the moment at which its target must answer."""

from dataclasses import replace

from rules_core.errors import InputError
from rules_core.fights.lineup import find
from rules_core.fights.log import Account, Die
from rules_core.games.snap_roll.fight.events import GunneryCheck
from rules_core.games.snap_roll.fight.hits import per_hit
from rules_core.games.snap_roll.fight.state import Craft, Dogfight, Gun, Incoming, Zone
from rules_core.games.snap_roll.rules import dice
from rules_core.games.snap_roll.rules.dice import Pool, Result
from rules_core.games.snap_roll.rules.gunnery import gunnery_pool
from rules_core.games.snap_roll.rules.vehicles import Mount
from rules_core.probability import RandomSource
from rules_core.text import counted


def zone_of(target: Craft, attack: GunneryCheck) -> Zone:
    return attack.zone or target.frame.best_zone


def pool_for(attacker: Craft, target: Craft, attack: GunneryCheck) -> Pool:
    pool = gunnery_pool(
        attacker.agility,
        attacker.gunnery_ranks,
        attacker.frame.silhouette,
        target.frame.silhouette,
        target.frame.defence(zone_of(target, attack)),
        0 if attack.has_advantage else attacker.evading + target.evading,
    )
    hindrance = sum(hit.attack_setback for _, hit in attacker.in_force)
    return pool.plus(boost=attack.boost, setback=attack.setback + hindrance)


def shots_left(craft: Craft, mount: Mount) -> int | None:
    if mount.shots is None:
        return None
    return max(0, mount.shots - craft.shots_fired.get(mount.weapon, 0))


def fire(
    fight: Dogfight, attack: GunneryCheck, random: RandomSource, account: Account
) -> tuple[Dogfight, str]:
    attacker, target = find(fight.craft, attack.who), find(fight.craft, attack.target)
    if attacker.id == target.id:
        raise InputError("", "A craft can't attack itself.")
    if attacker.why_out:
        raise InputError("", f"{attacker.name} is out of the fight: {attacker.why_out}.")
    gun, fired = _discharge(attacker, attack.weapon, fight.round, account)
    result = _roll(attacker, target, attack, random, account)
    felt = {critical for critical, hit in attacker.in_force if hit.attack_setback and hit.temporary}
    criticals = (each._replace(stage="felt") if each in felt else each for each in fired.criticals)
    fight = fight.with_craft(replace(fired, criticals=tuple(criticals)))
    if not result.succeeds:
        return fight, f"{attacker.name} misses {target.name}: {result}."

    incoming = Incoming(
        attacker.name, target.id, gun, result, zone_of(target, attack), attack.pinned
    )
    through = per_hit(incoming, target)
    breach = f", of which Breach ignores up to {gun.breach}" if gun.breach else ""
    account.say(
        f"{gun.name} {gun.damage} and {counted(result.successes, 'Success', 'Successes')} against "
        f"armour {target.frame.armour}{breach}: {through} a hit.",
        "snap-roll/vehicle-damage",
        "snap-roll/breach" if gun.breach else "",
    )
    if not through:
        return fight, f"{attacker.name} hits {target.name}, and the armour stops it."
    return replace(fight, incoming=incoming), f"{attacker.name} hits {target.name}: {result}."


def _discharge(craft: Craft, weapon: int | Gun, round: int, account: Account) -> tuple[Gun, Craft]:
    if isinstance(weapon, Gun):
        return weapon, craft
    if weapon >= len(craft.mounts):
        raise InputError("weapon", f"{craft.name} has no such weapon. Try another.")
    mount = craft.mounts[weapon]
    gun, left = mount.gun, shots_left(craft, mount)
    if left == 0:
        raise InputError("weapon", f"{craft.name} has no shots left. Try another weapon.")
    if (ready := craft.ready_in_round.get(gun.id, 0)) > round:
        raise InputError("weapon", f"It is Slow-Firing, and ready in round {ready}. Try another.")
    if left is not None:
        fired = craft.shots_fired.get(gun.id, 0) + 1
        craft = replace(craft, shots_fired={**craft.shots_fired, gun.id: fired})
        account.say(
            f"{gun.name}: {counted(left - 1, 'shot')} left.", "snap-roll/one-shot-an-attack"
        )
    if gun.slow_firing:
        ready = round + gun.slow_firing + 1
        craft = replace(craft, ready_in_round={**craft.ready_in_round, gun.id: ready})
        account.say(f"It can fire again in round {ready}.", "snap-roll/slow-firing")
    return Gun.of(gun), craft


def _roll(
    attacker: Craft, target: Craft, attack: GunneryCheck, random: RandomSource, account: Account
) -> Result:
    pool, zone = pool_for(attacker, target, attack), zone_of(target, attack)
    evading = attacker.evading or target.evading
    account.say(
        f"Agility {attacker.agility} and Gunnery {attacker.gunnery_ranks}, against silhouette "
        f"{target.frame.silhouette} and {zone} defence {target.frame.defence(zone)}: "
        f"{pool.in_words}.",
        "snap-roll/gunnery",
        "snap-roll/minion-groups" if attacker.minions else "",
        "snap-roll/gain-the-advantage" if attack.has_advantage else "",
        "snap-roll/evasive-maneuvers" if evading else "",
    )
    for _, hit in attacker.in_force:
        if hit.attack_setback:
            account.say(f"{hit.name}: {hit.effect}", "snap-roll/passing-criticals")
    if attack.result is not None:
        account.say(f"As rolled at the table: {attack.result}.", "snap-roll/reading-a-roll")
        return attack.result
    fallen, result = dice.roll(pool, random)
    faces = tuple(Die(die.id, face) for die, face in fallen)
    account.say(f"The roll: {result}.", "snap-roll/reading-a-roll", dice=faces)
    return result
