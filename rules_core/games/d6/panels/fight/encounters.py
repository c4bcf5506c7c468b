"""From the fight to its odds, and from a prepared scene to a fight."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules_core.encounters.prepared import Prepared
from rules_core.encounters.sides import Entrant, entrants_of
from rules_core.errors import InputError
from rules_core.fights import lineup
from rules_core.fights.log import JOINS
from rules_core.fights.scenes import staged, still_to_come
from rules_core.fights.staging import Wave
from rules_core.forms.form import Form
from rules_core.games.d6.encounter.form import (
    EncounterForm,
    Fighters,
    cover_field,
    entering,
    entrant_text,
    fighter_of,
)
from rules_core.games.d6.encounter.scene import (
    Heading,
    SceneForm,
    Squadron,
    keeping_craft,
    require_a_start,
)
from rules_core.games.d6.fight import edits
from rules_core.games.d6.fight.craft import edits as craft_edits
from rules_core.games.d6.fight.craft.stations import usual_crews
from rules_core.games.d6.fight.craft.units import PILOT
from rules_core.games.d6.fight.places import nearest
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.state import Fight
from rules_core.games.d6.panels.fight.adding import newcomer
from rules_core.games.d6.panels.fight.craft import boarding
from rules_core.games.d6.panels.fight.records import absent, sheet_of, unsaved
from rules_core.games.d6.rules.combat.arming import armed_for
from rules_core.games.d6.rules.combat.fighter import OPPONENTS, PLAYERS, Fighter
from rules_core.games.d6.rules.combat.harm import in_a_new_round
from rules_core.games.d6.rules.craft.guns import Arc
from rules_core.games.d6.rules.craft.models import Craft
from rules_core.games.d6.rules.equipment import RangedWeapon
from rules_core.games.d6.saved import Characters, Hangar
from rules_core.panels.prepared import odds_link, rulings_for
from rules_core.render.html import Html
from rules_core.tables.library import per_object

_SIDES = {"a": PLAYERS, "b": OPPONENTS}
_FACINGS: dict[Heading, tuple[Arc, Arc]] = {
    "meeting": ("front", "front"),
    "fleeing": ("back", "front"),
    "pursuing": ("front", "back"),
}
"""Of the players' craft, and of the opponents'."""
_afresh = per_object(in_a_new_round)


def odds_from_here(fight: Fight, root: str, rulings: Mapping[str, str]) -> Html | None:
    """A link to the odds of the players, or else the first side, against all others who are up.

    The model has no vehicles, and odds that ignored one would mislead.
    """
    if len(sides := fight.sides_standing) <= 1 or any(map(fight.craft_of, fight.fighters)):
        return None
    if any("craft" in wave.inputs for wave in fight.scene.waves):
        return None
    ours = PLAYERS if PLAYERS in sides else sides[0]
    up = [who for who in fight.fighters if who.side == ours or not who.is_out]
    up = list(map(_afresh, up)) if fight.initiative else up
    inputs = {
        "a": EncounterForm.a.of(entrants_of([who for who in up if who.side == ours], entrant_text)),
        "b": EncounterForm.b.of(entrants_of([who for who in up if who.side != ours], entrant_text)),
        "distance": str(_distance(fight, up)),
    }
    inputs |= {f"{key}_cover": fight.cover[it] for key, it in _SIDES.items() if it in fight.cover}
    inputs |= still_to_come(fight.scene, EncounterForm.later, fight.round + bool(fight.initiative))
    inputs |= rulings_for(EncounterForm, rulings)
    return odds_link(root, "d6-encounter", inputs, "Odds", "Odds of the fight as it stands")


def _distance(fight: Fight, fighters: Sequence[Fighter]) -> int:
    """The usual distance to the nearest enemy, or else what agrees with most of the ranges."""
    usual, furthest = int(EncounterForm.distance.default), EncounterForm.distance.high
    gaps = [found[1] for who in fighters if not who.is_out and (found := nearest(fight, who))]
    if gaps:
        return min(round(sorted(gaps)[len(gaps) // 2]), furthest)
    guns = [(who.held, who.range) for who in fighters if isinstance(who.held, RangedWeapon)]
    ends = {end for gun, _ in guns for end in (gun.short, gun.medium, gun.long)}

    def agreeing(metres: int) -> int:
        return sum(bool((at := gun.range_at(metres)) and at.id == range) for gun, range in guns)

    return max([usual, 0, *sorted(min(end, furthest) for end in ends)], key=agreeing) if guns else 0


class Cover(Form):
    a_cover, b_cover = map(cover_field, _SIDES)


def cover_texts(fight: Fight) -> dict[str, str]:
    return {f"{key}_cover": fight.cover.get(side, "") for key, side in _SIDES.items()}


def take_cover(form: Cover | SceneForm, referee: Referee) -> None:
    rows = {PLAYERS: form.a_cover, OPPONENTS: form.b_cover}
    referee.change_fight(cover={side: row.id for side, row in rows.items() if row})


def start(prepared: Prepared, people: Characters, hangar: Hangar, referee: Referee) -> None:
    """A new fight, with its own players, or else the party and the players who are here."""
    try:
        form = SceneForm(prepared.question(SceneForm, entering(people)))
        require_a_start(form, hangar)
    except InputError as error:
        raise InputError("", f"Nothing was started. {error}") from None
    before, has_players = referee.fight, "a" in prepared.inputs
    staying = unsaved(before) if has_players else _ours(before)
    fresh = (
        replace(Fighter.of(sheet_of(who), who.side), id=who.id, weapon=who.weapon, group=who.group)
        for who in staying
    )
    referee.fight = Fight(fighters=tuple(fresh), real_dice=before.real_dice, play=before.play)
    if not has_players:
        for member in absent(people.members, referee.fight):
            edits.enlist(referee, newcomer(member, referee.fight))
    _enlist(form.a if has_players else (), PLAYERS, people, referee)
    _enlist(form.b or (), OPPONENTS, people, referee)
    _take_places(referee.fight.fighters, form.distance, referee)
    take_cover(form, referee)
    if rides := boarding.rides_in(form, hangar, () if has_players else people.members):
        boarding.board(rides, _FACINGS[form.heading][0], 0 if form.craft else form.gap, referee)
    for squadron in (each for each in form.craft or () if each.round == 1):
        _launch(squadron, squadron.who.found_in(hangar, "craft"), form, people, referee)
    scene = staged(prepared, form, {"later": 1, "craft": 2}, ("distance", "heading", "gap"))
    waves = tuple(_with_its_craft(wave, hangar) for wave in scene.waves)
    referee.change_fight(scene=scene._replace(waves=waves), terrain=form.terrain.id)
    referee.asker.erase()
    referee.tell(prepared.begins(replaces=len(staying) < len(before.members)), "begins")


def _with_its_craft(wave: Wave, hangar: Hangar) -> Wave:
    """The wave, with a copy of any saved craft in case that is deleted before it arrives."""
    craft = hangar.get(wave.record_id) if "craft" in wave.inputs else None
    return (
        wave._replace(name=craft.name, inputs=keeping_craft(wave.inputs, craft)) if craft else wave
    )


def bring(wave: Wave, people: Characters, hangar: Hangar, referee: Referee) -> None:
    form = SceneForm(wave.inputs)
    if joining := _enlist(form.later or (), OPPONENTS, people, referee):
        _take_places(joining, form.distance, referee)
        referee.tell(lineup.arrival(joining), JOINS, *(who.id for who in joining))
    for squadron in form.craft or ():
        craft = hangar.get(wave.record_id) or squadron.who.found_in(hangar, "craft")
        _launch(squadron, craft, form, people, referee)


def _fighter(entrant: Entrant[Fighter], count: int, people: Characters, fight: Fight) -> Fighter:
    sheet = people.get(entrant.record_id)
    return newcomer(sheet, fight, count) if sheet else fighter_of(entrant)


def _enlist(
    squads: Sequence[Fighters], side: str, people: Characters, referee: Referee
) -> list[Fighter]:
    joining = []
    for squad in squads:
        who = _fighter(squad.who, squad.count, people, referee.fight)
        joining += edits.enlist(referee, replace(who, side=side), squad.count)
    return joining


def _take_places(joining: Sequence[Fighter], distance: int, referee: Referee) -> None:
    """Stands each at their side's end of the distance, with their best weapon in hand."""
    ids = {who.id for who in joining}
    for who in armed_for(referee.fight.fighters, distance, referee.rulings):
        if who.id in ids:
            referee.put(replace(who, offset=float(distance * (who.side == OPPONENTS))))


def _launch(
    squadron: Squadron, model: Craft, form: SceneForm, people: Characters, referee: Referee
) -> None:
    """Adds the opponents' craft. One that is saved has the crew that its record names."""
    for _ in range(squadron.count if squadron.pilot else 1):
        fight = referee.fight
        craft = boarding.as_joining(model, fight, is_a_copy=squadron.count > 1)
        hands = {it.record_id: newcomer(it, fight) for it in people.members if not it.party}
        hands |= {
            who.record_id: who for who in fight.sides.get(OPPONENTS, ()) if not fight.craft_of(who)
        }
        crew = boarding.saved_crew(craft, hands) if craft.record_id else {}
        if squadron.pilot:
            crew[PILOT] = _fighter(squadron.pilot, squadron.count, people, fight)
        unit = boarding.unit_of(craft, OPPONENTS, _FACINGS[form.heading][1])
        craft_edits.join(unit, 1 if squadron.pilot else squadron.count, form.gap, crew, referee)


def _ours(fight: Fight) -> list[Fighter]:
    """The players and the party, but not the usual crew of a craft, who go when it does."""
    crew = usual_crews(fight)
    return [it for it in fight.fighters if (it.side == PLAYERS or it.party) and it.id not in crew]
