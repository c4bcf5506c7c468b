"""Saved ships: a pilot, or a group of minions, with a vehicle."""

from rules_core.errors import BadValueError
from rules_core.games.snap_roll.rules.minions import MOST_MINIONS
from rules_core.games.snap_roll.rules.snap import PROTECTIONS, Protection
from rules_core.games.snap_roll.rules.vehicles import (
    MOST_AGILITY,
    MOST_RANKS,
    MOST_THRESHOLD,
    PILOTS,
    VEHICLES,
)
from rules_core.storage import Document
from rules_core.storage.members import by_name, name_of, require_own_names
from rules_core.tables import row_type
from rules_core.text import counted

_LIMITS = {
    "agility": (1, MOST_AGILITY),
    "gunnery": (0, MOST_RANKS),
    "piloting": (0, MOST_RANKS),
    "strain": (1, MOST_THRESHOLD),
    "minions": (0, MOST_MINIONS),
}

# The tables give pilots no craft and minions no numbers, so these are only places to start.
_STARTING_CRAFT = {"tie-ace": "tie-interceptor", "tie-pilot": "tie-fighter"}
_USUAL_CRAFT = "x-wing"
_STARTING_GROUP = 3


@row_type
class Ship:
    name: str
    vehicle: str
    agility: int
    gunnery: int = 0
    piloting: int = 0
    strain: int = 12
    """The pilot's threshold."""
    protection: Protection = "none"
    rival: bool = False
    """A rival takes strain as wounds."""
    minions: int = 0
    """The craft in a minion group, which has no use for ranks, strain or protection."""

    def __post_init__(self) -> None:
        for key, (low, high) in _LIMITS.items():
            if not low <= getattr(self, key) <= high:
                raise BadValueError(f"{key} must be from {low} to {high}")

    @property
    def summary(self) -> str:
        craft = name_of(VEHICLES.by_id, self.vehicle)
        if self.minions:
            return f"{craft}, {counted(self.minions, 'minion')}. Agility {self.agility}"
        ranks = f"Agility {self.agility}, Gunnery {self.gunnery}, Piloting {self.piloting}"
        worn = "" if self.protection == "none" else f". {PROTECTIONS[self.protection]}"
        return f"{craft}. {ranks}, threshold {self.strain}{worn}"


@row_type
class Ships:
    members: tuple[Ship, ...] = ()

    def __post_init__(self) -> None:
        require_own_names(self.members)


SHIPS = Document(
    "snap-roll-ships",
    Ships,
    title="Pilots and ships",
    shown_on="saved",
    summary=lambda saved: counted(len(saved.members), "ship"),
    contents=lambda saved: by_name(saved.members),
)


def ready_made() -> tuple[Ship, ...]:
    return tuple(
        Ship(
            name=pilot.name,
            vehicle=_STARTING_CRAFT.get(pilot.id, _USUAL_CRAFT),
            agility=pilot.agility,
            gunnery=pilot.gunnery or 0,
            piloting=pilot.piloting or 0,
            strain=pilot.threshold or Ship.strain,
            rival=pilot.kind == "rival",
            minions=_STARTING_GROUP if pilot.kind == "minion" else 0,
        )
        for pilot in PILOTS
    )
