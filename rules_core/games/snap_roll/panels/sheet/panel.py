"""A ship's sheet. Its address names the ship, or else it shows the party's only one."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, cast

from rules_core.errors import BadValueError, InputError
from rules_core.fights.fields import part
from rules_core.games.snap_roll.forms.ship_sheet import newcomer_form
from rules_core.games.snap_roll.panels.fight.panel import SnapRollFight
from rules_core.games.snap_roll.panels.sheet.checks import CheckBox
from rules_core.games.snap_roll.panels.sheet.view import GAUGES, SheetView
from rules_core.games.snap_roll.panels.ships.roster import Changed, ShipRoster, sheet_link
from rules_core.games.snap_roll.rules.combat import harm
from rules_core.games.snap_roll.rules.combat.lasting import damage_of
from rules_core.games.snap_roll.rules.combat.rulings import Rulings
from rules_core.games.snap_roll.rules.crew import free_name
from rules_core.games.snap_roll.saved import Ship
from rules_core.panels import Change, Event
from rules_core.render.html import Content, tag
from rules_core.storage.members import named

_NOTHING_OPEN = dict.fromkeys(("tried", "built", "seed", "boarding"), "")
"""`tried` is the seat and the skill that were tapped."""
_SEEDS = 1 << 30


class SnapRollSheet(ShipRoster):
    id = "snap-roll-sheet"
    address_key = "ship"

    @property
    def _shown(self) -> Ship | None:
        if id := self.view.get("ship"):
            return self.value.get(id) or named(self.value.members, id)
        ours = [each for each in self.value.members if each.party]
        return ours[0] if len(ours) == 1 else None

    @property
    def _table(self) -> Rulings:
        return cast(SnapRollFight, self.fight).table

    def after_taking(self, record: Ship) -> Mapping[str, str]:
        return {"ship": record.record_id}

    def act(self, event: Event) -> Changed:
        match event.name:
            case "try":
                key = event.args["key"]
                return Change(
                    view=_NOTHING_OPEN | {"tried": "" if key == self.view.get("tried") else key}
                )
            case "build" if ship := self._shown:
                texts = CheckBox(self, ship, self._table).texts(event)
                return Change(view={"built": json.dumps(texts), "seed": ""})
            case "roll":
                return Change(view={"seed": str(event.random.randint(0, _SEEDS))})
            case "boarding":
                return Change(view={"boarding": "" if self.view.get("boarding") else "yes"})
            case "board":
                return self._board(self.concerned(event), event)
            case "harm":
                return self._harm(self.concerned(event), event.args["gauge"], int(event.args["by"]))
            case "party":
                change = super().act(event)
                return replace(change, view={"ship": event.args["id"]})
        return super().act(event)

    def _board(self, old: Ship, event: Event) -> Changed:
        form = newcomer_form(old.skill)
        row = form(part(form, event.inputs))
        person = row.person(row.name or free_name(row.station, (it.name for it in old.crew)))
        try:
            ship = old.seating(person)
        except BadValueError as fault:
            raise InputError("name", str(fault)) from None
        return Change(
            self.value.with_record(ship), f"{person.name} is aboard {ship.name}.", _NOTHING_OPEN
        )

    def _harm(self, ship: Ship, gauge: str, by: int) -> Changed:
        before = ship.craft("pc")
        if gauge in GAUGES:
            taken = max(0, getattr(before, gauge) + by)
            changes: dict[str, Any] = {gauge: taken}
            after = before._replace(**changes)
            said = f"{ship.name} has {taken} {gauge.replace('_', ' ')}."
        elif (seat := int(gauge)) < len(before.crew):
            hand = before.crew[seat]._replace(strain=max(0, before.crew[seat].strain + by))
            after = before.with_hand(seat, hand)
            said = f"{hand.sheet.name} has {hand.strain} {hand.sheet.strain_name}."
        else:
            raise InputError("", "They are no longer aboard.")
        damage = damage_of(harm.corrected(before, after, self._table))
        return Change(self.value.with_record(replace(ship, damage=damage)), said)

    def draw_screen(self) -> Content:
        if self.view.get("editor"):
            return self._editor()
        if (ship := self._shown) and ship.is_usable:
            return SheetView(self, ship, self._table).draw(self.uses(ship))
        ships = [each for each in self.value.members if each.is_usable]
        gone = (
            "That ship isn't saved on this device. " if self.view.get("ship") and not ship else ""
        )
        return [
            tag(
                "p", gone, "Which ship's sheet do you want?" if ships else "No ships are saved yet."
            ),
            self._warning(ship) if ship else None,
            tag("div.panel__actions", (sheet_link(it.name, self.root, it) for it in ships)),
            tag(
                "div.panel__actions",
                tag("a.chip", "Add or import a ship", href=f"{self.root}saved/#snap-roll-ships"),
            ),
        ]
