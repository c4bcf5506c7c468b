"""Saved ships in the Snap Roll calculators."""

from collections.abc import Iterator

from rules_core.forms.fills import Fill, Inputs, SavedFills
from rules_core.games.snap_roll.rules.minions import ranks_in_use
from rules_core.games.snap_roll.saved import SHIPS, Ship, ready_made


def _snap_roll(ship: Ship, inputs: Inputs) -> Iterator[Fill]:
    values = {
        "vehicle": ship.vehicle,
        "role": "minion" if ship.minions else "pilot",
        "piloting": str(ship.piloting),
        "protection": ship.protection,
        "strain": str(ship.strain),
    }
    yield Fill("Under fire", values, ship.summary)


def _dogfight(ship: Ship, inputs: Inputs) -> Iterator[Fill]:
    keys = ("minions", "agility", "gunnery", "piloting", "strain", "protection")
    for side in "ab":
        values = {f"{side}_{key}": str(getattr(ship, key)) for key in keys}
        yield Fill(f"Side {side.upper()}", {side: ship.vehicle, **values}, ship.summary)


def _pool(ship: Ship, inputs: Inputs) -> Iterator[Fill]:
    gunnery = ranks_in_use(ship.gunnery, ship.minions, ship.minions)
    values = {"characteristic": str(ship.agility), "skill": str(gunnery)}
    yield Fill("Attacker", {"build": "gunnery", "attacker": ship.vehicle, **values}, ship.summary)
    yield Fill(
        "Target",
        {"build": "gunnery", "target": ship.vehicle, "target_piloting": str(ship.piloting)},
        ship.summary,
    )
    piloting = ranks_in_use(ship.piloting, ship.minions, ship.minions)
    values = {"craft": ship.vehicle, "characteristic": str(ship.agility), "skill": str(piloting)}
    yield Fill("Flies", {"build": "piloting", **values}, ship.summary)


def _critical_hit(ship: Ship, inputs: Inputs) -> Iterator[Fill]:
    yield Fill("Is hit", {"vehicle": ship.vehicle}, ship.summary)


FILLS = SavedFills(
    SHIPS,
    "ship",
    ready_made,
    {
        "snap-roll": _snap_roll,
        "dogfight": _dogfight,
        "narrative-pool": _pool,
        "critical-hit": _critical_hit,
    },
)
