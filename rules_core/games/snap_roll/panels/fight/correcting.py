"""The form that sets anything about a craft by hand."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from rules_core.fights.fields import as_texts, count, values_of, with_layout
from rules_core.forms.fields import Choice, Switch, Whole, one_of
from rules_core.forms.form import Field, Form, form_of
from rules_core.games.snap_roll.fight import edits
from rules_core.games.snap_roll.fight.referee import Referee
from rules_core.games.snap_roll.fight.wording import TEAM_NAMES, weapon_name
from rules_core.games.snap_roll.forms.fields import titled
from rules_core.games.snap_roll.forms.ship_sheet import (
    FIGURES,
    FRAME_LABELS,
    CrewRow,
    frame_fields,
    require_free_name,
)
from rules_core.games.snap_roll.rules.combat.craft import Condition, Craft
from rules_core.games.snap_roll.rules.frames import Frame
from rules_core.games.snap_roll.rules.limits import MOST_STAT
from rules_core.games.snap_roll.rules.minions import MOST_MINIONS
from rules_core.games.snap_roll.rules.ranges import BANDS, Band
from rules_core.panels import Event
from rules_core.panels.roster import Name

_MORE, _CREW = "Its name and state", "Its crew"


class Correction:
    """The form for one craft, with its texts. `foes` has each foe, and the range to it."""

    def __init__(self, craft: Craft, foes: Sequence[tuple[Craft, Band]]) -> None:
        self.craft, self._foes = craft, foes
        self._fields: dict[str, Field[Any]] = {}
        self._values: dict[str, object] = {}
        self._own = self._own_fields()
        for key, field in self._own.items():
            self._add(key, field, getattr(craft, key))
        for seat, hand in enumerate(craft.crew):
            name, keys = hand.sheet.name, ["agility"] if craft.minions else FIGURES
            if not craft.minions:
                self._add(f"taken_{seat}", count(f"{name}'s {hand.sheet.strain_name}"), hand.strain)
                field = with_layout(CrewRow.name, fold=_CREW, group=name, hint="")
                self._add(f"name_{seat}", field, name)
            for key in keys:
                field = with_layout(CrewRow.fields[key], fold=_CREW, group=name)
                self._add(f"{key}_{seat}", field, getattr(hand.sheet, key))
        for foe, band in foes:
            field = Choice(f"Range to {foe.name}", "close", options=titled(BANDS), fold="Ranges")
            self._add(f"range_{foe.id}", field, band)
        for at, armed in enumerate(craft.weapons):
            place = {"fold": "Its weapons", "group": weapon_name(craft, at)}
            self._add(f"ready_in_{at}", count("Can next fire in round", **place), armed.ready_in)
            if armed.gun.limited_ammo:
                self._add(f"fired_{at}", count("Shots fired", **place), armed.fired)
        for key, field in frame_fields("Its stats, before Critical Hits").items():
            self._add(key, field, getattr(craft.built, key))
        self.form: type[Form] = form_of(self._fields)

    def _own_fields(self) -> dict[str, Field[Any]]:
        """Those that are attributes of the craft, by their names."""
        own: dict[str, Field[Any]] = {"hull_trauma": count("Hull trauma")}
        if self.craft.minions:
            own["minions"] = Whole("Craft that the group started with", low=1, high=MOST_MINIONS)
        else:
            own["system_strain"] = count("System strain")
        return own | {
            "speed": Whole(
                "Speed", "0", high=MOST_STAT, hint="It goes no faster than its damage allows."
            ),
            "name": Name("Name", fold=_MORE),
            "team": Choice("Side", options=one_of(TEAM_NAMES), fold=_MORE),
            "condition": Choice("It is", options=titled(get_args(Condition)), fold=_MORE),
            "hull_mended": Switch("It has had its one hull repair of the fight", fold=_MORE),
            "in_atmosphere": Switch("It is in an atmosphere", fold=_MORE),
        }

    def _add(self, key: str, field: Field[Any], value: object) -> None:
        self._fields[key], self._values[key] = field, value

    @property
    def texts(self) -> dict[str, str]:
        return as_texts(self._values)

    def apply(self, event: Event, referee: Referee) -> None:
        referee.asker.corrected(self._labelled(self.texts), self._labelled(event.inputs))
        edits.correct(referee, *self._applied(event.inputs))

    def _labelled(self, inputs: Mapping[str, str]) -> dict[str, str]:
        """Each value under its label, for saying what was changed."""
        texts = as_texts(values_of(self.form, inputs))
        return {
            f"{field.group}, {field.label}" if field.group else field.label: field.shown(texts[key])
            for key, field in self._fields.items()
        }

    def _applied(self, inputs: Mapping[str, str]) -> tuple[Craft, dict[int, Band]]:
        given = values_of(self.form, inputs)

        def changes(keys: Sequence[str], at: int) -> dict[str, Any]:
            return {key: given[f"{key}_{at}"] for key in keys if f"{key}_{at}" in given}

        names = [given.get(f"name_{at}") or it.sheet.name for at, it in enumerate(self.craft.crew)]
        for seat, name in enumerate(names):
            if name != self.craft.crew[seat].sheet.name:
                require_free_name(name, names[:seat] + names[seat + 1 :], f"name_{seat}")
        crew = (
            hand._replace(
                sheet=replace(hand.sheet, name=names[seat], **changes(FIGURES, seat)),
                strain=given.get(f"taken_{seat}", 0),
            )
            for seat, hand in enumerate(self.craft.crew)
        )
        weapons = (
            armed._replace(**changes(("fired", "ready_in"), at))
            for at, armed in enumerate(self.craft.weapons)
        )
        craft = self.craft._replace(
            built=Frame(**{key: given[key] for key in FRAME_LABELS}),
            crew=tuple(crew),
            weapons=tuple(weapons),
            **{key: given[key] for key in self._own},
        )
        return craft, {foe.id: given[f"range_{foe.id}"] for foe, _ in self._foes}
