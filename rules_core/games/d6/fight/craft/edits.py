"""Changes to craft that the gamemaster makes from outside the order of play."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from rules_core.fights import lineup
from rules_core.fights.log import CORRECTED, JOINS, LEAVES
from rules_core.forms.fields import Choice, one_of, rows_of
from rules_core.forms.form import Form
from rules_core.games.d6.fight.craft.hits import resist, settle
from rules_core.games.d6.fight.craft.units import PILOT, Post, Unit
from rules_core.games.d6.fight.edits import enlist, send_off
from rules_core.games.d6.fight.harm import ask_harm
from rules_core.games.d6.fight.places import nearest, offset_at, offset_of
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.state import Fight
from rules_core.games.d6.forms.craft_fields import GUN_KINDS
from rules_core.games.d6.forms.fields import DiceField
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.craft.guns import GunKind
from rules_core.games.d6.rules.craft.shots import CraftShot
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.rules.skills import skill_name
from rules_core.tables.rulebook import rule

_LONGEST_STEM = 40
_STARTING_GAPS = {"vehicle": 50, "starship": 12}
"""Only somewhere to start from, within the range of most weapons."""


def join(
    unit: Unit,
    copies: int,
    gap: float | None,
    crew: Mapping[str, Fighter],
    referee: Referee,
) -> None:
    """Adds craft. The `crew`, by station, are the first's. One with no id is new to the fight."""
    unit = replace(unit, offset=_starting_offset(referee.fight, unit, gap))
    places = lineup.admitted(referee.fight.members, unit.name, copies)
    units = [replace(unit, id=id, name=name, group=group) for id, name, group in places]
    if unit.craft.record_id:
        units = [replace(unit, id=places[0].id)]
    referee.change_fight(craft=(*referee.fight.craft, *units))
    for who in {(each.id, each.record_id): each for each in crew.values()}.values():
        (there,) = [who] if who.id else enlist(referee, who)
        stations = tuple(station for station in crew if crew[station] == who)
        seat(referee, units[0], Post(there.id, stations))
    guns = [str(place) for place, gun in enumerate(unit.craft.weapons) if gun.crew]
    for station in (PILOT, *guns):
        letter = f" {chr(ord('A') + guns.index(station))}" if guns[1:] and station != PILOT else ""
        for each in units[station in crew :]:
            (hand,) = enlist(
                referee, _usual_crew(each, "pilot" if station == PILOT else f"gunner{letter}")
            )
            seat(referee, each, Post(hand.id, (station,), came_with_it=True))
    referee.tell(lineup.arrival(units), JOINS, *(each.id for each in units))


def _starting_offset(fight: Fight, unit: Unit, gap: float | None) -> float:
    """Where it starts: at the gap given, or with its friends, or as far off as the enemy were."""
    if gap is not None:
        return offset_at(fight, unit, gap)
    friends = (
        each for each in fight.craft if (each.side, each.craft.type) == (unit.side, unit.craft.type)
    )
    if friend := next(friends, None):
        return friend.offset
    found = nearest(fight, unit)
    return 0.0 if found and found[0].offset is not None else float(_STARTING_GAPS[unit.craft.type])


def _usual_crew(unit: Unit, role: str) -> Fighter:
    craft, stem = unit.craft, lineup.group_of(unit)
    skills = [craft.skill, *(gun.skill for gun in craft.weapons)]
    skills += [craft.shields_skill] * craft.has_shields
    ordinary = Code(rule("d6/unlisted-attribute").numbers["dice"])
    group = f"{stem[:_LONGEST_STEM]} {role}"
    sheet = Character(
        name=group + unit.name.removeprefix(stem),
        dexterity=ordinary,
        strength=ordinary,
        skills={skill_name(skill): craft.crew_code(skill) for skill in skills},
    )
    return replace(Fighter.of(sheet), group=group if unit.group else "")


def seat(referee: Referee, unit: Unit, post: Post) -> None:
    """Puts someone aboard. They leave any other craft, and are on this one's side."""
    for each in referee.fight.craft:
        others = [old for old in each.posts if old.who != post.who]
        referee.change_craft(each, posts=(*others, post) if each.id == unit.id else tuple(others))
    referee.change(referee.find(post.who), side=unit.side, offset=None)


def reseat(unit: Unit, posts: Sequence[Post], referee: Referee) -> None:
    _set_down(referee, unit, {post.who for post in unit.posts} - {post.who for post in posts})
    referee.change_craft(unit, posts=())
    for post in posts:
        seat(referee, unit, post)
    referee.tell(f"{unit.name}'s crew is changed.", CORRECTED, unit.id)


def _set_down(referee: Referee, unit: Unit, ids: Collection[int]) -> None:
    """Leaves some of a vehicle's riders where it is, at a known distance from their enemies."""
    fight = referee.fight
    if not ids or unit.craft.in_space:
        return
    for who in fight.fighters:
        if who.id in ids or (who.side != unit.side and not fight.craft_of(who)):
            referee.change(who, offset=offset_of(fight, who))


def correct(
    unit: Unit, before: Mapping[str, str], after: Mapping[str, str], referee: Referee
) -> None:
    """Replaces a craft by hand. No rule is checked."""
    if unit.name != referee.craft(unit.id).name:
        lineup.require_own_name(referee.fight.members, unit)
        unit = replace(unit, group="")
    referee.asker.corrected(before, after)
    for post in referee.put_craft(unit).posts:
        seat(referee, unit, post)
    referee.tell(f"{unit.name} was changed by hand.", CORRECTED, unit.id)


def leave(unit: Unit, referee: Referee, *, with_all_aboard: bool) -> None:
    """Takes a craft out of the fight. Its usual crew always go with it."""
    going = {post.who for post in unit.posts if with_all_aboard or post.came_with_it}
    _set_down(referee, unit, {post.who for post in unit.posts} - going)
    send_off(referee, going)
    referee.change_fight(craft=lineup.without(referee.fight.craft, unit.id))
    aboard = ", with all aboard" if with_all_aboard and going else ""
    referee.tell(f"{unit.name} leaves the fight{aboard}.", LEAVES, unit.id, *sorted(going))


class CraftHarm(Form):
    damage = DiceField("Damage", "4D")
    scale = Choice("Scale of the damage", options=rows_of(SCALES))
    kind = Choice(
        "Kind of damage",
        "crash",
        options=one_of(
            {
                "crash": "Something that shields don't stop",
                **{k: GUN_KINDS[k] for k in ("laser", "ion")},
            }
        ),
    )


def hurt(referee: Referee, unit: Unit) -> None:
    """Asks for damage from a mine, a grenade or the like."""
    harm = ask_harm(referee, f"{unit.id} hurt", unit, CraftHarm, scale=unit.craft.size.id)
    if not harm or unit.vessel.destroyed:
        return
    arc = None if harm.kind == "crash" else unit.facing
    kind: GunKind = "ion" if harm.kind == "ion" else "laser"
    shot = CraftShot(target=unit.vessel, scale=harm.scale, damage=harm.damage, kind=kind)
    dealt = referee.roll("Damage", shot.damage_roll.however_few)
    settle(referee, unit, resist(referee, unit, shot, dealt, arc))
