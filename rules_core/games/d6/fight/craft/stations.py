"""Who works each part of a craft, and the dice that they pick up there."""

from dataclasses import replace

from rules_core.games.d6.fight.craft.units import PILOT, SHIELDS, Post, Unit
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.state import Fight
from rules_core.games.d6.rules.bonuses import Kind
from rules_core.games.d6.rules.characters import Ability
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.combat.dice import ability_of, ability_roll
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.craft.crew import gunnery, piloting
from rules_core.games.d6.rules.craft.guns import Gun
from rules_core.games.d6.rules.craft.shots import at_the_controls, with_fire_control
from rules_core.games.d6.rules.effects import AIM
from rules_core.games.d6.rules.rolls import Cause, Roll


def aboard(referee: Referee, unit: Unit) -> list[Fighter]:
    return [referee.find(post.who) for post in unit.posts]


def usual_crews(fight: Fight) -> set[int]:
    """The ids of those who came with a craft, and go when it does."""
    return {post.who for unit in fight.craft for post in unit.posts if post.came_with_it}


def manned_by(referee: Referee, unit: Unit, station: str) -> Fighter | None:
    """Whoever is there and able to act. The pilot sees to the shields if nobody else does."""
    there = (referee.find(id) for id in unit.at(station))
    able = next((who for who in there if not who.restriction and not who.is_bound), None)
    return able or (manned_by(referee, unit, PILOT) if station == SHIELDS else None)


def guns_for(unit: Unit, post: Post) -> list[int]:
    """The places of the guns that someone fires. A pilot has any that need no crew."""
    return [
        place
        for place, gun in enumerate(unit.craft.weapons)
        if str(place) in post.stations
        or (PILOT in post.stations and not gun.crew and not unit.at(str(place)))
    ]


def station_names(unit: Unit) -> dict[str, str]:
    guns = {str(place): gun.name for place, gun in enumerate(unit.craft.weapons)}
    return {PILOT: "Pilot", **guns, **({SHIELDS: "Shields"} if unit.craft.has_shields else {})}


def begin_action(referee: Referee, unit: Unit) -> Unit:
    """The particle shields come back with the ship's next action."""
    unit = referee.craft(unit.id)
    return referee.change_craft(unit, vessel=replace(unit.vessel, launched=False))


def _roll(unit: Unit, who: Fighter, ability: Ability | None, skill: str, kind: Kind) -> Roll:
    """Their own roll at a station. An aim is of the weapon in hand, and adds nothing here."""
    roll = ability_roll(who.losing(AIM), ability or ability_of(who, skill), kind)
    slip = unit.slip if who.id in unit.at(PILOT) else 0
    return roll.plus(Cause("slip", "a failed move", "d6/failed-move", Code(-slip)))


def piloting_roll(unit: Unit, who: Fighter, kind: Kind = "task") -> Roll:
    own = _roll(unit, who, piloting(who, unit.craft), unit.craft.skill, kind)
    return at_the_controls(own, unit.vessel)


def gunnery_roll(unit: Unit, gun: Gun, who: Fighter) -> Roll:
    own = _roll(unit, who, gunnery(who, gun), gun.skill, "shot")
    return with_fire_control(own, gun.fire_control, unit.vessel.ionized)


def shields_roll(unit: Unit, who: Fighter) -> Roll:
    return _roll(unit, who, None, unit.craft.shields_skill, "reaction")
