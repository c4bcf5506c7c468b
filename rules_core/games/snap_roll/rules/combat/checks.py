"""Which dice a check in a fight rolls, and why."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules_core.games.snap_roll.rules.combat.craft import Craft
from rules_core.games.snap_roll.rules.combat.order import Team, Who
from rules_core.games.snap_roll.rules.combat.readings import Readings
from rules_core.games.snap_roll.rules.crew import Skill, Training
from rules_core.games.snap_roll.rules.dice import MOST_DICE, Pool
from rules_core.games.snap_roll.rules.frames import Zone
from rules_core.games.snap_roll.rules.gunnery import purple_dice
from rules_core.games.snap_roll.rules.piloting import with_handling
from rules_core.games.snap_roll.rules.weapons import Gun
from rules_core.tables.rulebook import rule


class Extras(NamedTuple):
    """What is done to a pool. Purple and black dice may be taken away too."""

    difficulty: int = 0
    boost: int = 0
    setback: int = 0
    upgrades: int = 0
    difficulty_upgrades: int = 0
    difficulty_downgrades: int = 0


class Cause(NamedTuple):
    """One reason for some of a pool's dice."""

    name: str
    rule: str
    extras: Extras


def pool_of(training: Training, causes: Iterable[Cause]) -> Pool:
    """Dice are added first, then upgrades are made, and then downgrades."""
    kinds = zip(*(cause.extras for cause in causes), strict=True)
    total = Extras(*(min(sum(counts), MOST_DICE) for counts in kinds))
    return (
        Pool.for_skill(*training, max(0, total.difficulty))
        .plus(boost=total.boost, setback=max(0, total.setback))
        .upgraded(total.upgrades)
        .made_harder(total.difficulty_upgrades, total.difficulty_downgrades)
    )


class Carried(NamedTuple):
    """Dice that wait for the next check that they fit."""

    name: str
    team: Team
    extras: Extras = Extras()
    skills: tuple[Skill, ...] = ()
    """With none, any check."""
    craft: int | None = None
    seat: int | None = None
    not_for: Who | None = None
    clears_terrain: int = 0
    times: int = 1
    """How many checks it is for."""

    def fits(self, who: Who, team: Team, skill: Skill) -> bool:
        is_theirs = self.craft in (None, who.craft) and self.seat in (None, who.seat)
        is_for = not self.skills or skill in self.skills
        return is_theirs and is_for and team == self.team and who != self.not_for


def after_use(carried: Iterable[Carried], who: Who, team: Team, skill: Skill) -> list[Carried]:
    counted = (it._replace(times=it.times - it.fits(who, team, skill)) for it in carried)
    return [each for each in counted if each.times > 0]


def own_causes(
    craft: Craft, seat: int, skill: Skill, carried: Sequence[Carried], terrain: int
) -> list[Cause]:
    """What any check with this skill has, whatever it is for."""
    waiting = [each for each in carried if each.fits(Who(craft.id, seat), craft.team, skill)]
    causes = [Cause(f"“{each.name}”", "", each.extras) for each in waiting]
    if skill == "piloting":
        dice = with_handling(Pool(), craft.frame.handling)
        handling = Extras(boost=dice.boost, setback=dice.setback)
        ignores = any(effect.on == seat for effect in craft.having("ignores-terrain"))
        left = 0 if ignores else max(0, terrain - sum(each.clears_terrain for each in waiting))
        causes += [
            Cause("Handling", "snap-roll/piloting-check", handling),
            Cause("the terrain", "snap-roll/terrain", Extras(setback=left)),
        ]
    return causes


def opening(target: Craft) -> Cause:
    """For any check against it."""
    easier = max((effect.amount for effect in target.having("opening")), default=0)
    return Cause("an opening", "snap-roll/spending-results", Extras(difficulty=-easier))


def has_advantage(holder: Craft, over: Craft) -> bool:
    return any(effect.on == over.id for effect in holder.having("advantage"))


def usual_zone(attacker: Craft | None, target: Craft) -> Zone:
    """The defender shows its best, unless the attacker has gained the advantage."""
    frame = target.frame
    if attacker and has_advantage(attacker, target):
        return min(frame.zones, key=frame.defence)
    return frame.best_zone


def attack_causes(
    attacker: Craft, seat: int, gun: Gun, target: Craft, zone: Zone, readings: Readings
) -> list[Cause]:
    hand, aim = attacker.crew[seat], rule("snap-roll/aim").numbers
    causes = _at_target(attacker.built.silhouette, gun, target, zone, readings)
    causes += _flying([attacker, target], evasion_counts=not has_advantage(attacker, target))
    if hand.aim and hand.called_shot:
        black = aim["setback" if hand.aim == 1 else "setback_twice"]
        causes.append(Cause("a called shot", "snap-roll/aim", Extras(setback=black)))
    elif hand.aim:
        blue = aim["boost" if hand.aim == 1 else "boost_twice"]
        causes.append(Cause("aiming", "snap-roll/aim", Extras(boost=blue)))
    return causes + [
        Cause(hit.name, hit.reference, Extras(setback=hit.attack_setback))
        for _, hit in attacker.in_force
    ]


def homing_causes(gun: Gun, target: Craft, zone: Zone, readings: Readings) -> list[Cause]:
    """For a Guided weapon's second attack, which owes nothing to the craft that fired it."""
    silhouette = rule("snap-roll/guided").numbers["silhouette"]
    causes = _at_target(silhouette, gun, target, zone, readings)
    return causes + _flying([target], evasion_counts=True)


def destiny_spent(ours: int, theirs: int) -> Cause:
    each = rule("snap-roll/destiny-points").numbers["upgrades"]
    extras = Extras(upgrades=ours * each, difficulty_upgrades=theirs * each)
    return Cause("Destiny", "snap-roll/destiny-points", extras)


def auto_fire() -> Cause:
    harder = rule("snap-roll/auto-fire").numbers["harder"]
    return Cause("Auto-fire", "snap-roll/auto-fire", Extras(difficulty=harder))


def _at_target(
    silhouette: int, gun: Gun, target: Craft, zone: Zone, readings: Readings
) -> list[Cause]:
    frame, pilot = target.frame, target.pilot_seat
    purple = purple_dice(silhouette, frame.silhouette)
    causes = [
        Cause("silhouette", "snap-roll/gunnery", Extras(difficulty=purple)),
        Cause(f"{zone} defence", "snap-roll/gunnery", Extras(setback=frame.defence(zone))),
        Cause(gun.name, "snap-roll/accurate", Extras(boost=gun.accurate, setback=gun.inaccurate)),
        opening(target),
    ]
    if pilot is not None and readings.adversary_covers_craft and target.works:
        upgrades = Extras(difficulty_upgrades=target.crew[pilot].sheet.adversary)
        causes.append(Cause("Adversary", "snap-roll/adversary-at-the-controls", upgrades))
    if gun.guided:
        upgrades = Extras(difficulty_upgrades=sum(it.amount for it in target.having("spoofing")))
        causes.append(Cause("Spoofing", "snap-roll/crew-actions", upgrades))
    return causes


def _flying(both: Sequence[Craft], *, evasion_counts: bool) -> list[Cause]:
    evading = sum(bool(craft.having("evasive")) for craft in both) if evasion_counts else 0
    steady = sum(bool(craft.having("on-target")) for craft in both)
    evasive, on_target = rule("snap-roll/evasive-maneuvers"), rule("snap-roll/stay-on-target")
    harder = Extras(difficulty_upgrades=evading * evasive.numbers["upgrades"])
    better = Extras(upgrades=steady * on_target.numbers["upgrades"])
    return [
        Cause(evasive.name, "snap-roll/evasive-maneuvers", harder),
        Cause(on_target.name, "snap-roll/stay-on-target", better),
    ]


def advantage_difficulty(craft: Craft, foe: Craft, earlier_successes: int) -> int:
    """`earlier_successes` is how often either has gained the advantage over the other."""
    purple = rule("snap-roll/advantage-difficulty").numbers
    behind = foe.current_speed - craft.current_speed
    case = "faster" if behind < 0 else ("equal", "one_slower", "slower")[min(behind, 2)]
    harder = rule("snap-roll/turning-the-tables").numbers["harder"]
    return purple[case] + (harder * earlier_successes if has_advantage(foe, craft) else 0)


def repair_difficulty(taken: int, threshold: int) -> int:
    purple = rule("snap-roll/repair-difficulty").numbers
    return purple["over" if taken > threshold else "heavy" if 2 * taken >= threshold else "light"]
