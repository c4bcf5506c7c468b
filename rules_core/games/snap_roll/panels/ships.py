"""The editor of saved pilots and their ships."""

from collections.abc import Mapping, Sequence

from rules_core.forms.fields import Choice, Switch, Whole, one_of
from rules_core.forms.form import Form
from rules_core.games.snap_roll import saved
from rules_core.games.snap_roll.forms.fields import (
    agility_field,
    ranks_field,
    threshold_field,
    vehicle_field,
)
from rules_core.games.snap_roll.rules.minions import MOST_MINIONS
from rules_core.games.snap_roll.rules.snap import PROTECTIONS
from rules_core.games.snap_roll.rules.vehicles import VEHICLES
from rules_core.games.snap_roll.saved import SHIPS, Ship
from rules_core.panels.kept_choice import keeping
from rules_core.panels.roster import Name, RosterPanel

_ONE_PILOT = {"minions": ("0",)}


class Sheet(Form):
    name = Name("Name")
    vehicle = keeping(vehicle_field("Vehicle", "x-wing"))
    agility = agility_field(default="3")
    minions = Whole("Minion craft", "0", high=MOST_MINIONS, hint="0 for a pilot of their own.")
    gunnery = ranks_field("Gunnery", when=_ONE_PILOT)
    piloting = ranks_field("Piloting", when=_ONE_PILOT)
    strain = threshold_field("Pilot's threshold", str(Ship.strain), when=_ONE_PILOT)
    protection = Choice("Protection", "none", options=one_of(PROTECTIONS), when=_ONE_PILOT)
    rival = Switch("A rival: strain counts as wounds", "no", when=_ONE_PILOT)


class SnapRollShips(RosterPanel[Ship]):
    id = "snap-roll-ships"
    document = SHIPS
    editor = Sheet
    noun = "ship"

    def summary(self, member: Ship) -> str:
        return member.summary

    def missing(self, member: Ship) -> Sequence[str]:
        return [] if member.vehicle in VEHICLES.by_id else [member.vehicle]

    def ready_made(self) -> Sequence[Ship]:
        return saved.ready_made()

    def member_from(self, inputs: Mapping[str, str]) -> Ship:
        sheet = Sheet(inputs)
        craft, agility = sheet.vehicle.id, sheet.agility
        if sheet.minions:
            return Ship(name=sheet.name, vehicle=craft, agility=agility, minions=sheet.minions)
        return Ship(
            name=sheet.name,
            vehicle=craft,
            agility=agility,
            gunnery=sheet.gunnery,
            piloting=sheet.piloting,
            strain=sheet.strain,
            protection=sheet.protection,
            rival=sheet.rival,
        )

    def texts_of(self, member: Ship) -> Mapping[str, str]:
        texts = {key: str(getattr(member, key)) for key in Sheet.fields}
        return texts | {"rival": "yes" if member.rival else "no"}
