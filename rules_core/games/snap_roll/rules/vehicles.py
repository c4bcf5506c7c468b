"""Vehicles, their weapons, and ready-made pilots."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from rules_core.errors import BadValueError
from rules_core.games.snap_roll.rules import snap
from rules_core.tables import Row, Table, row_type
from rules_core.tables.raw import RawRow
from rules_core.text import listed, signed

MOST_AGILITY = 7
MOST_RANKS = 5
MOST_THRESHOLD = 40
MOST_HANDLING = 10
MOST_STAT = 10
"""The limit on silhouette, speed, defence, armour and a weapon's ratings."""
MOST_DAMAGE = 99


def _require(row: object, low: int, high: int, *keys: str) -> None:
    for key in keys:
        number = getattr(row, key)
        if number is not None and not low <= number <= high:
            raise BadValueError(f"`{key}` must be from {low} to {high}")


@row_type
class Weapon(Row):
    damage: int
    critical: int
    linked: int = 0
    breach: int = 0
    slow_firing: int = 0
    ion: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        _require(self, 0, MOST_DAMAGE, "damage")
        _require(self, 1, MOST_STAT, "critical")
        _require(self, 0, MOST_STAT, "linked", "breach", "slow_firing")

    @property
    def qualities(self) -> str:
        ratings = {"Linked": self.linked, "Breach": self.breach, "Slow-Firing": self.slow_firing}
        rated = [f"{name} {rating}" for name, rating in ratings.items() if rating]
        return ", ".join(rated + (["Ion"] if self.ion else []))


WEAPONS = Table(
    "snap-roll/weapons",
    Weapon,
    title="Vehicle weapons",
    shown_on="snap-roll/vehicles",
    columns={"name": "Weapon", "damage": "Damage", "critical": "Crit", "qualities": "Qualities"},
)


@row_type
class Mount:
    """A weapon as one vehicle carries it."""

    weapon: str
    linked: int | None = None
    shots: int | None = None
    turrets: int | None = None
    note: str = ""

    def __post_init__(self) -> None:
        _require(self, 0, MOST_STAT, "linked")
        _require(self, 1, MOST_DAMAGE, "shots", "turrets")

    @property
    def gun(self) -> Weapon:
        plain = WEAPONS[self.weapon]
        return plain if self.linked is None else replace(plain, linked=self.linked)


@row_type
class Vehicle(Row):
    silhouette: int
    speed: int
    handling: int
    armour: int
    hull_threshold: int
    strain_threshold: int
    defence_fore: int = 0
    defence_aft: int = 0
    published_strain_threshold: int | None = None
    """Where the data sets disagree with the Snap Roll's author."""
    skill: Literal["Space", "Planetary"] = "Space"
    astromech: bool = False
    mounts: tuple[Mount, ...] = ()
    book: str = ""
    note: str = ""
    verdict: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        _require(self, 0, MOST_STAT, "silhouette", "speed", "armour", "defence_fore", "defence_aft")
        _require(self, -MOST_HANDLING, MOST_HANDLING, "handling")
        thresholds = ("hull_threshold", "strain_threshold", "published_strain_threshold")
        _require(self, 1, MOST_THRESHOLD, *thresholds)

    @property
    def main_gun(self) -> Weapon | None:
        return self.mounts[0].gun if self.mounts else None

    @property
    def main_guns(self) -> int:
        """How many times its main gun can fire in a round, with a gunner in each turret."""
        return (self.mounts[0].turrets if self.mounts else None) or 1

    @property
    def can_duel(self) -> bool:
        """The gun duel needs a main gun that does hull trauma every round, or none."""
        gun = self.main_gun
        return not (gun and (gun.ion or gun.slow_firing or self.mounts[0].shots))

    @property
    def best_defence(self) -> int:
        return max(self.defence_fore, self.defence_aft)

    @property
    def defence(self) -> str:
        return f"{self.defence_fore}/{self.defence_aft}"

    @property
    def signed_handling(self) -> str:
        return signed(self.handling) if self.handling else "0"

    @property
    def obstacles(self) -> list[snap.Obstacle]:
        """To a Snap Roll at top speed."""
        return snap.obstacles(self.silhouette, self.speed)

    def cut_at(self, piloting: int) -> int:
        return 0 if self.obstacles else snap.cut(self.handling, piloting)

    @property
    def cut(self) -> str:
        if self.obstacles:
            return "None"
        return f"Ranks {signed(self.handling)}" if self.handling else "Ranks"

    @property
    def disputed_threshold(self) -> int | None:
        """The other system strain threshold, unless a site owner has settled the matter."""
        return None if self.status == "homebrew" else self.published_strain_threshold

    @property
    def _strain_thresholds(self) -> list[int]:
        return list(filter(None, [self.strain_threshold, self.disputed_threshold]))

    @property
    def system_strain(self) -> str:
        return listed(map(str, self._strain_thresholds), "or")

    @property
    def rolls(self) -> str:
        """How many Snap Rolls its system strain pays for."""
        counts = (
            0 if self.obstacles else snap.rolls_affordable(snap.price(), threshold, None)
            for threshold in self._strain_thresholds
        )
        return listed(map(str, dict.fromkeys(counts)), "or")

    @property
    def address(self) -> str:
        return f"snap-roll/vehicles/{self.id}/"


def _mounts_are_listed(pairs: Sequence[tuple[Any, RawRow]]) -> None:
    for vehicle, raw in pairs:
        for index, mount in enumerate(vehicle.mounts):
            if mount.weapon not in WEAPONS.by_id:
                known = ", ".join(WEAPONS.by_id)
                cause = f"`weapon`: {WEAPONS.name} has no `{mount.weapon}`; it has {known}"
                raise raw.error(cause, "mounts", index, "weapon")


VEHICLES = Table(
    "snap-roll/vehicles",
    Vehicle,
    title="Vehicles",
    shown_on="snap-roll/vehicles",
    columns={
        "name": "Vehicle",
        "cut": "Cut",
        "rolls": "Rolls",
        "signed_handling": "Handling",
        "system_strain": "System strain",
        "hull_threshold": "Hull",
        "armour": "Armour",
        "defence": "Defence",
        "silhouette": "Silhouette",
        "speed": "Speed",
    },
    checks=[_mounts_are_listed],
)


@row_type
class Pilot(Row):
    """A minion has no ranks and no threshold of its own."""

    kind: Literal["minion", "rival", "nemesis"]
    agility: int
    gunnery: int | None = None
    piloting: int | None = None
    threshold: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        _require(self, 1, MOST_AGILITY, "agility")
        _require(self, 0, MOST_RANKS, "gunnery", "piloting")
        _require(self, 1, MOST_THRESHOLD, "threshold")


PILOTS = Table(
    "snap-roll/pilots",
    Pilot,
    title="Ready-made pilots",
    shown_on="snap-roll/vehicles",
    columns={
        "name": "Pilot",
        "kind": "Kind",
        "agility": "Agility",
        "gunnery": "Gunnery",
        "piloting": "Piloting",
        "threshold": "Threshold",
    },
)
