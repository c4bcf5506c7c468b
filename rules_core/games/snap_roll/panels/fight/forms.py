"""The forms of the dogfight, and the events that they stand for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_core.errors import InputError
from rules_core.fights import fields
from rules_core.fights.fields import NEW, count
from rules_core.forms.fields import Choice, Switch, Whole, one_of, rows_of
from rules_core.forms.form import Field, Form
from rules_core.games.snap_roll.fight.events import Join
from rules_core.games.snap_roll.fight.state import Craft, Frame, Zone
from rules_core.games.snap_roll.fight.wording import FRAME_LABELS
from rules_core.games.snap_roll.forms.fields import LINKED, threshold_field
from rules_core.games.snap_roll.panels.ships import Sheet, SnapRollShips
from rules_core.games.snap_roll.rules.criticals import CRITICAL_HITS
from rules_core.games.snap_roll.rules.minions import MOST_MINIONS
from rules_core.games.snap_roll.rules.vehicles import MOST_HANDLING, MOST_STAT, VEHICLES
from rules_core.games.snap_roll.saved import Ship, Ships, ready_made
from rules_core.panels import form_of
from rules_core.text import quoted

ZONES: dict[Zone, str] = {"fore": "Fore", "aft": "Aft"}

_SHEETS = SnapRollShips(Ships())
_CRAFT, _PILOT, _WEAPONS = "The craft, before Critical Hits", "The pilot", "Weapons"
_PILOT_KEYS = {
    "agility": "agility",
    "gunnery": "gunnery",
    "piloting": "piloting",
    "pilot_threshold": "strain",
    "protection": "protection",
    "rival": "rival",
}
"""A craft's attributes, and the same on a saved ship."""


class TableRulings(Form):
    linked = LINKED


class CriticalForm(Form):
    hit = Choice("Critical Hit", options=rows_of(CRITICAL_HITS))
    zone = Choice("Zone", "fore", options=one_of(ZONES))


def _filled_from(ship: Ship | None) -> dict[str, str]:
    texts = _SHEETS.texts_of(ship) if ship else {}
    return {key: text for key, text in texts.items() if key != "name"}


def adding_form(saved: Sequence[Ship]) -> type[Form]:
    source = Choice(
        "Start from", NEW, options=lambda: fields.sources(saved, ready_made()), fills=_filled_from
    )
    sheet = {
        key: field if key in ("vehicle", "minions") else fields.with_layout(field, fold=_PILOT)
        for key, field in Sheet.fields.items()
        if key != "name"
    }
    return form_of(fields.joining_fields(source) | sheet)


def joining(saved: Sequence[Ship], inputs: Mapping[str, str]) -> Join:
    form = adding_form(saved)
    given = fields.values_of(form, inputs)
    name = fields.joining_name(given["name"], given["source"])
    ship = _SHEETS.member_from(fields.part(Sheet, form(inputs).texts) | {"name": name})
    if not (vehicle := VEHICLES.by_id.get(ship.vehicle)):
        raise InputError("vehicle", f"This edition has no {quoted(ship.vehicle)}. Choose another.")
    craft = Craft(
        name=name,
        vehicle=vehicle.id,
        built=Frame.of(vehicle),
        speed=vehicle.speed,
        minions=ship.minions,
        **{ours: getattr(ship, theirs) for ours, theirs in _PILOT_KEYS.items()},
    )
    return Join(craft, given["copies"])


def _frame_field(key: str, label: str) -> Whole:
    if key.endswith("threshold"):
        return threshold_field(label, fold=_CRAFT)
    if key == "handling":
        return Whole(label, "0", low=-MOST_HANDLING, high=MOST_HANDLING, fold=_CRAFT)
    return Whole(label, "0", high=MOST_STAT, fold=_CRAFT)


def _own_fields(craft: Craft) -> dict[str, Field[Any]]:
    """Those that are attributes of the craft, by their names."""
    own: dict[str, Field[Any]] = {
        "hull_trauma": count("Hull trauma"),
        "system_strain": count("System strain"),
        "speed": Whole("Speed", "0", high=MOST_STAT),
    }
    if craft.minions:
        own["minions"] = Whole("Craft at the start", low=1, high=MOST_MINIONS)
        own["lost_to_criticals"] = count("Lost to Critical Hits")
    else:
        own["pilot_strain"] = count(f"Pilot {craft.strain_name}")
    own["destroyed"] = Switch("Destroyed")
    own["name"] = fields.with_layout(Sheet.fields["name"], fold=_PILOT)
    for ours, theirs in _PILOT_KEYS.items():
        if ours == "agility" or not craft.minions:
            own[ours] = fields.with_layout(Sheet.fields[theirs], fold=_PILOT, when={})
    return own


def _weapon_fields(craft: Craft) -> dict[tuple[str, str], Field[Any]]:
    """By the mapping that holds each, and its key there."""
    found: dict[tuple[str, str], Field[Any]] = {}
    for mount in craft.mounts:
        place = {"fold": _WEAPONS, "group": mount.gun.name}
        if mount.shots:
            found["shots_fired", mount.weapon] = count("Shots fired", **place)
        if mount.gun.slow_firing:
            found["ready_in_round", mount.weapon] = count("Ready in round", **place)
    return found


def correcting_form(craft: Craft) -> type[Form]:
    frame = {key: _frame_field(key, label) for key, label in FRAME_LABELS.items()}
    weapons = {"_".join(place): field for place, field in _weapon_fields(craft).items()}
    return form_of(_own_fields(craft) | frame | weapons)


def correcting_texts(craft: Craft) -> dict[str, str]:
    own = {key: getattr(craft, key) for key in _own_fields(craft)}
    weapons = {f"{key}_{id}": getattr(craft, key).get(id, 0) for key, id in _weapon_fields(craft)}
    return fields.as_texts(own | craft.built._asdict() | weapons)


def corrected(craft: Craft, inputs: Mapping[str, str]) -> Craft:
    given = fields.values_of(correcting_form(craft), inputs)
    counts: dict[str, Any] = {"shots_fired": {}, "ready_in_round": {}}
    for key, id in _weapon_fields(craft):
        if given[f"{key}_{id}"]:
            counts[key][id] = given[f"{key}_{id}"]
    built = Frame(**{key: given[key] for key in FRAME_LABELS})
    return replace(craft, built=built, **counts, **{key: given[key] for key in _own_fields(craft)})
