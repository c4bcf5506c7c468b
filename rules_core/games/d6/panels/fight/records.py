"""Lays saved characters and craft into a D6 fight, and takes them out again."""

from collections.abc import Iterable, Sequence
from dataclasses import fields, replace

from rules_core.fights.lineup import group_of
from rules_core.games.d6.fight.craft.stations import usual_crews
from rules_core.games.d6.fight.craft.units import Unit
from rules_core.games.d6.fight.state import Fight
from rules_core.games.d6.fight.tidying import tidied
from rules_core.games.d6.rules.cast import CHARACTERS
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.combat.fighter import PLAYERS, Fighter
from rules_core.games.d6.rules.craft.models import Craft
from rules_core.games.d6.saved import Characters, Hangar
from rules_core.identity import by_identity

_NO_DICE = Code(0)
_last_joined: dict[int, tuple[Fighter, Character, Fighter]] = {}
"""By a fighter's id. What is worked out for a fighter is kept for as long as it is one object."""


def absent(saved: Iterable[Character], fight: Fight) -> list[Character]:
    """The party members who are not in the fight."""
    present = {who.record_id for who in fight.fighters}
    return [sheet for sheet in saved if sheet.party and sheet.record_id not in present]


@by_identity
def sheet_of(who: Fighter) -> Character:
    return Character(**{each.name: getattr(who, each.name) for each in fields(Character)})


def joined(fight: Fight, people: Characters, hangar: Hangar) -> Fight:
    """Whoever's record is gone is left out."""
    fighters = tuple(
        _with_record(who, sheet) if sheet else who
        for who in fight.fighters
        if (sheet := people.get(who.record_id)) or not who.record_id
    )
    craft = tuple(
        _still_held(unit.with_record(saved) if saved else unit, fight, hangar)
        for unit in fight.craft
        if (saved := hangar.get(unit.craft.record_id)) or not unit.craft.record_id
    )
    whole = replace(fight, fighters=fighters, craft=craft)
    return whole if len(whole.members) == len(fight.members) else tidied(whole)


def _still_held(unit: Unit, fight: Fight, hangar: Hangar) -> Unit:
    """A tractor beam is known by its place among its holder's weapons, which an edit may move."""
    if not (beam := unit.beam):
        return unit
    for holder in fight.craft:
        if holder.id == beam.holder and (saved := hangar.get(holder.craft.record_id)):
            place = holder.places_in(saved).get(beam.gun)
            return replace(unit, beam=None if place is None else beam._replace(gun=place))
    return unit


def _with_record(who: Fighter, sheet: Character) -> Fighter:
    if sheet_of(who) == sheet:
        return who
    if _last_joined.get(who.id, ())[:2] != (who, sheet):
        _last_joined[who.id] = who, sheet, who.with_sheet(sheet)
    return _last_joined[who.id][2]


def people_after(fight: Fight, people: Characters) -> Characters:
    for who in fight.fighters:
        people = people.with_record(sheet_of(who)) if who.record_id else people
    return people


def hangar_after(fight: Fight, hangar: Hangar) -> Hangar:
    for unit in fight.craft:
        hangar = hangar.with_record(unit.record) if unit.craft.record_id else hangar
    return hangar


def without_sheets(fight: Fight) -> Fight:
    """As it is stored. A saved member keeps a name, for a page that reads only the fight."""
    return replace(
        fight,
        fighters=tuple(_bare(who) if who.record_id else who for who in fight.fighters),
        craft=tuple(_bare_craft(unit) if unit.craft.record_id else unit for unit in fight.craft),
    )


@by_identity
def _bare(who: Fighter) -> Fighter:
    label = Character(name=who.name, record_id=who.record_id, dexterity=_NO_DICE, strength=_NO_DICE)
    return replace(who, **vars(label))


@by_identity
def _bare_craft(unit: Unit) -> Unit:
    id, type = unit.craft.record_id, unit.craft.type
    label = Craft(
        name=unit.name, record_id=id, type=type, scale="", skill="", move=0, hull=_NO_DICE
    )
    return replace(unit, vessel=unit.vessel.of_craft(label), shots_used={})


def unsaved(fight: Fight) -> Sequence[Fighter]:
    """The players who were typed in or made their own. A craft's usual crew are not among them."""
    crew = usual_crews(fight)
    players = (who for who in fight.sides.get(PLAYERS, ()) if who.id not in crew)
    return [who for who in players if not who.record_id and not _is_ready_made(who)]


def _is_ready_made(who: Fighter) -> bool:
    name = group_of(who)
    sheet = replace(sheet_of(who).reset(), name=name)
    return any(row.character == sheet for row in CHARACTERS if row.name == name)
