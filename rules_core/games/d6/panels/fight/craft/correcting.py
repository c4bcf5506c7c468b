"""The forms that correct a craft by hand, and that change who is at its stations."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from rules_core.errors import InputError
from rules_core.fights import fields
from rules_core.fights.fields import count
from rules_core.forms.fields import Choice, Option, Switch, Whole, one_of
from rules_core.forms.form import Field, Form, form_of
from rules_core.games.d6.fight.craft import edits
from rules_core.games.d6.fight.craft.piloting import FACINGS
from rules_core.games.d6.fight.craft.shielding import ShieldShares
from rules_core.games.d6.fight.craft.stations import station_names
from rules_core.games.d6.fight.craft.units import Post, Unit
from rules_core.games.d6.fight.places import nearest, offset_at
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.state import Fight
from rules_core.games.d6.panels.fight.adding import side_field
from rules_core.games.d6.panels.fight.correcting import total_field
from rules_core.games.d6.panels.fight.craft.adding import STOPPED, gap_field, speed_options
from rules_core.games.d6.rules.codes import LARGEST_TOTAL, short_form
from rules_core.games.d6.rules.combat.fighter import RolledReaction
from rules_core.games.d6.rules.craft.charts import CRAFT_DAMAGE
from rules_core.games.d6.rules.craft.guns import ARCS
from rules_core.panels.roster import Name
from rules_core.text import listed

_DAMAGE, _ROUND, _GUNS = "Damage", "This round", "Weapons"
_ASHORE, _PASSENGER = "ashore", "passenger"


def _levels() -> list[Option[str]]:
    return [Option(row.id, row.name, row.id) for row in CRAFT_DAMAGE if row.lasting]


_LEVEL = Choice(
    "Level of damage", options=_levels, blank_label="Undamaged", fold=_DAMAGE
).optional()
_DODGE = Choice(
    "Dodge rolled", options=one_of({"normal": "Normal", "full": "Full"}), fold=_ROUND
).optional()

_OF_THE_VESSEL: dict[str, Field[Any]] = {
    "manoeuvrability_lost": count("Manoeuvrability dice lost", fold=_DAMAGE),
    "shields_lost": count("Shield dice lost", fold=_DAMAGE),
    "moves_lost": count("Moves lost", fold=_DAMAGE),
    "moves_strained": count("Moves lost to a tractor beam", fold=_DAMAGE),
    "countdown": Whole(
        "Rounds until it is destroyed",
        high=LARGEST_TOTAL,
        fold=_DAMAGE,
        hint="Clear this if the generator is shut down.",
    ).optional(),
    "stopped": Switch("Its drive is dead", fold=_DAMAGE),
    "controls_dead": Switch("Its controls are dead", fold=_DAMAGE),
    "ionized_now": count("Controls ionized this round", fold=_ROUND),
    "ionized_before": count("Controls ionized last round", fold=_ROUND),
    "frozen_for": count("Rounds of frozen controls", fold=_ROUND),
    "launched": Switch("Particle shields are down", fold=_ROUND),
}
_OF_THE_UNIT: dict[str, Field[Any]] = {
    "spinning": count("Rounds of spinning left", fold=_ROUND),
    "slip": count("Dice that the pilot loses now", fold=_ROUND),
    "next_slip": count("Dice that the pilot loses next round", fold=_ROUND),
}


def _gun_fields(unit: Unit) -> Iterator[tuple[str, Field[Any], object]]:
    for at, each in enumerate(unit.vessel.emplacements):
        most = each.gun.weapons_in(each.mount)
        field = Whole(f"{each.name}: how many work", "0", high=most, fold=_GUNS)
        yield f"working_{at}", field, each.working
    for place, gun in enumerate(unit.craft.weapons):
        if gun.shots is not None:
            field = Whole(f"{gun.name}: shots left", "0", high=gun.shots, fold=_GUNS)
            yield f"shots_{place}", field, unit.shots_left(place) or 0


def _fields(fight: Fight, unit: Unit) -> Iterator[tuple[str, Field[Any], object]]:
    """Each with its key, and its value as the craft stands."""
    vessel, enemy, dodge = unit.vessel, nearest(fight, unit), unit.dodge
    gap = gap_field("In space units." if unit.craft.in_space else "In metres.")
    yield "gap", gap, enemy and f"{enemy[1]:.15g}"
    yield "facing", Choice("The enemy is", options=one_of(FACINGS)), unit.facing
    yield "speed", Choice("Speed", options=speed_options), unit.pace.id if unit.pace else STOPPED
    if unit.beam:
        yield "held", Switch("Still in the tractor beam"), True
    yield "name", Name("Name"), unit.name
    yield "side", side_field(fight), unit.side
    yield "level", _LEVEL, vessel.level
    yield from ((key, field, getattr(vessel, key)) for key, field in _OF_THE_VESSEL.items())
    yield from ((key, field, getattr(unit, key)) for key, field in _OF_THE_UNIT.items())
    yield "has_moved", Switch("It has moved", fold=_ROUND), unit.moved is not None
    yield "dodge", _DODGE, dodge and dodge.mode
    yield "dodge_total", total_field("The dodge's total"), dodge and dodge.total
    for arc in ARCS if unit.craft.has_shields else ():
        field = fields.with_layout(
            ShieldShares.fields[arc], label=f"Shields up: {arc}", fold=_ROUND
        )
        yield arc, field, short_form(vessel.raised[arc]) if arc in vessel.raised else "0D"
    yield from _gun_fields(unit)


def condition_form(fight: Fight, unit: Unit) -> type[Form]:
    return form_of({key: field for key, field, _ in _fields(fight, unit)})


def condition_texts(fight: Fight, unit: Unit) -> dict[str, str]:
    return fields.as_texts({key: value for key, _, value in _fields(fight, unit)})


def correction(fight: Fight, unit: Unit, inputs: Mapping[str, str]) -> Callable[[Referee], None]:
    form = condition_form(fight, unit)
    given = fields.values_of(form, inputs)
    if given["dodge"] and given["dodge_total"] is None:
        raise InputError("dodge_total", "A dodge needs its total. Try 14.")
    lost = {
        each.key: each.gun.weapons_in(each.mount) - given[f"working_{at}"]
        for at, each in enumerate(unit.vessel.emplacements)
    }
    shares = ShieldShares(fields.part(ShieldShares, inputs))
    vessel = replace(
        unit.vessel,
        **{key: given[key] for key in _OF_THE_VESSEL},
        level=given["level"] or "",
        guns_lost={key: guns for key, guns in lost.items() if guns},
        raised=shares.shares,
    )
    shares.require_within(vessel.shields)
    guns = enumerate(unit.craft.weapons)
    corrected = replace(
        unit,
        **{key: given[key] for key in (*_OF_THE_UNIT, "name", "side", "facing", "speed")},
        vessel=replace(vessel, broken=()) if unit.vessel.level and not vessel.level else vessel,
        offset=unit.offset if given["gap"] is None else offset_at(fight, unit, given["gap"]),
        beam=unit.beam if given.get("held") else None,
        moved=float(unit.moving) if given["has_moved"] else None,
        dodge=given["dodge"]
        and RolledReaction(unit.craft.dodge.id, given["dodge"], given["dodge_total"]),
        shots_used={str(at): gun.shots - given[f"shots_{at}"] for at, gun in guns if gun.shots},
    )

    def in_words(each: Unit) -> dict[str, str]:
        texts = condition_texts(fight, each)
        return {form.fields[key].label: form.fields[key].shown(text) for key, text in texts.items()}

    return partial(edits.correct, corrected, in_words(unit), in_words(corrected))


def crew_form(fight: Fight, unit: Unit) -> type[Form]:
    """A choice for everyone on its side."""
    names = station_names(unit)

    def seat(name: str, post: Post | None) -> Choice[tuple[str, ...] | None]:
        held = [post.stations] if post and post.stations else []
        stations = dict.fromkeys([*held, *((station,) for station in names)])
        seats: dict[str, tuple[str, tuple[str, ...] | None]] = {
            _ASHORE: ("Not aboard", None),
            _PASSENGER: ("Passenger", ()),
        }
        for each in stations:
            seats["+".join(each)] = listed(names.get(one, one) for one in each), each
        options = [Option(id, label, value) for id, (label, value) in seats.items()]
        now = ("+".join(post.stations) or _PASSENGER) if post else _ASHORE
        return Choice(name, now, options=lambda: options)

    people = (who for who in fight.fighters if who.side == unit.side or unit.post_of(who.id))
    return form_of({f"seat_{who.id}": seat(who.name, unit.post_of(who.id)) for who in people})


def reseating(fight: Fight, unit: Unit, inputs: Mapping[str, str]) -> Callable[[Referee], None]:
    posts = []
    for key, stations in fields.values_of(crew_form(fight, unit), inputs).items():
        if stations is not None:
            id = int(key.removeprefix("seat_"))
            posts.append((unit.post_of(id) or Post(id))._replace(stations=stations))
    return partial(edits.reseat, unit, posts)
