"""The form that adds a ship to the fight. A craft suggests its pilot, and never the reverse."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules_core.errors import InputError
from rules_core.fights.fields import values_of, with_layout
from rules_core.fights.lineup import MOST_MEMBERS
from rules_core.forms.fields import Choice, Option, Whole, row_option
from rules_core.forms.form import Form, form_of
from rules_core.games.snap_roll.forms.fields import stock_options
from rules_core.games.snap_roll.forms.ship_sheet import CrewRow
from rules_core.games.snap_roll.rules.combat.craft import Craft
from rules_core.games.snap_roll.rules.combat.order import Team
from rules_core.games.snap_roll.rules.crew import Crew, with_gunners
from rules_core.games.snap_roll.rules.minions import MOST_MINIONS
from rules_core.games.snap_roll.rules.vehicles import PILOTS, VEHICLES, Vehicle
from rules_core.games.snap_roll.saved import STARTING_GROUP, Ship
from rules_core.panels.roster import Name
from rules_core.text import quoted

_OWN = "own"
_TIE_PILOT = "tie-pilot"
_PILOTS_OWN = ("agility", "gunnery", "piloting", "strain", "protection", "adversary", "rival")


def _usual_pilot(ship: Ship | Vehicle) -> dict[str, str]:
    """The tables give craft no pilots, so this is only a place to start."""
    is_tie = isinstance(ship, Vehicle) and ship.id.startswith("tie-")
    return {"pilot": _TIE_PILOT} if is_tie and _TIE_PILOT in PILOTS.by_id else {}


def adding_form(saved: Sequence[Ship]) -> type[Form]:
    ships: list[Option[Any]] = [Option(f"Saved: {it.name}", it.name, it, "Saved") for it in saved]
    ships += stock_options()
    pilots: list[Option[Any]] = [*map(row_option, PILOTS), Option(_OWN, "Someone else", None)]
    is_stock = {"ship": tuple(VEHICLES.by_id)}
    are_minions = {"pilot": tuple(pilot.id for pilot in PILOTS if pilot.kind == "minion")}
    own = {
        key: with_layout(CrewRow.fields[key], fold="", when=is_stock | {"pilot": (_OWN,)})
        for key in _PILOTS_OWN
    }
    return form_of(
        {
            "ship": Choice(
                "Ship",
                ships[0].id,
                options=lambda: ships,
                fills=_usual_pilot,
                fills_are_examples=True,
            ),
            "pilot": Choice(
                "Flown by", pilots[0].id, options=lambda: pilots, when=is_stock, stays_chosen=True
            ),
            **own,
            "minions": Whole(
                "Craft in each group",
                str(STARTING_GROUP),
                low=1,
                high=MOST_MINIONS,
                hint="Minions fly in groups, so “Number to add” counts whole groups.",
                when=is_stock | are_minions,
            ),
            "copies": Whole("Number to add", "1", low=1, high=MOST_MEMBERS),
            "name": Name("Name").optional(),
        }
    )


def _stock_ship(given: Mapping[str, Any]) -> Ship:
    vehicle, pilot = given["ship"], given["pilot"]
    flyer = Crew.of(pilot) if pilot else Crew(name="Pilot", **{it: given[it] for it in _PILOTS_OWN})
    if pilot and pilot.kind == "minion":
        name = f"{vehicle.name} group"
        return Ship(name=name, vehicle=vehicle.id, crew=(flyer,), minions=given["minions"])
    crew = with_gunners([flyer], vehicle.guns)
    name = pilot.name if pilot and not crew[1:] else vehicle.name
    return Ship(name=name, vehicle=vehicle.id, crew=crew)


def joining(saved: Sequence[Ship], inputs: Mapping[str, str], team: Team) -> tuple[Craft, int]:
    """The craft, and how many copies of it."""
    given = values_of(adding_form(saved), inputs)
    ship = given["ship"] if isinstance(given["ship"], Ship) else _stock_ship(given)
    if not ship.is_usable:
        raise InputError("ship", f"This edition has no {quoted(ship.vehicle)}. Choose another.")
    return ship.launched(team)._replace(name=given["name"] or ship.name), given["copies"]
