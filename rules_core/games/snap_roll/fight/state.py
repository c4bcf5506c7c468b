"""A dogfight as it stands. These annotations are its stored format."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from rules_core.errors import BadValueError
from rules_core.fights.lineup import require_counts, require_possible, with_member
from rules_core.fights.log import Log
from rules_core.games.snap_roll.rules import snap
from rules_core.games.snap_roll.rules.aftermath import Gauges
from rules_core.games.snap_roll.rules.criticals import CRITICAL_HITS, CriticalHit
from rules_core.games.snap_roll.rules.dice import MOST_DICE, Result
from rules_core.games.snap_roll.rules.gunnery import may_evade
from rules_core.games.snap_roll.rules.minions import craft_left, ranks_in_use
from rules_core.games.snap_roll.rules.vehicles import MOST_DAMAGE, VEHICLES, Mount, Vehicle, Weapon

Zone = Literal["fore", "aft"]

MOST_SYMBOLS = 2 * MOST_DICE


def _require_few(*numbers: int) -> None:
    """Each of these is a count of dice to draw, or of choices to offer."""
    if max(numbers) > MOST_SYMBOLS:
        raise BadValueError(f"{max(numbers):,} is more than any craft or roll can have")


class Frame(NamedTuple):
    """A craft's own numbers."""

    silhouette: int
    top_speed: int
    handling: int
    armour: int
    hull_threshold: int
    strain_threshold: int
    fore: int = 0
    aft: int = 0

    @staticmethod
    def of(vehicle: Vehicle) -> "Frame":
        return Frame(
            vehicle.silhouette,
            vehicle.speed,
            vehicle.handling,
            vehicle.armour,
            vehicle.hull_threshold,
            vehicle.strain_threshold,
            vehicle.defence_fore,
            vehicle.defence_aft,
        )

    def defence(self, zone: Zone) -> int:
        return self.fore if zone == "fore" else self.aft

    @property
    def best_zone(self) -> Zone:
        return "fore" if self.fore >= self.aft else "aft"

    @property
    def undefended(self) -> bool:
        return not (self.fore or self.aft)

    def after(self, hit: CriticalHit, struck: Zone) -> "Frame":
        def defence(zone: Zone) -> int:
            if hit.strips_defence == "all" or (hit.strips_defence and zone == struck):
                return 0
            lost = hit.defence_loss + (hit.zone_defence_loss if zone == struck else 0)
            return max(0, self.defence(zone) - lost)

        # Whatever exceeds half a threshold also exceeds that half rounded down.
        share = 2 if hit.halves_thresholds else 1
        return self._replace(
            top_speed=hit.top_speed_after(self.top_speed),
            armour=max(0, self.armour - (hit.undefended_armour_loss if self.undefended else 0)),
            hull_threshold=self.hull_threshold // share,
            strain_threshold=self.strain_threshold // share,
            fore=defence("fore"),
            aft=defence("aft"),
        )


class Critical(NamedTuple):
    """A Critical Hit that has not been repaired."""

    hit: str
    zone: Zone
    round: int
    stage: Literal["in-force", "felt", "passed"] = "in-force"
    """An effect that is `felt` has hindered an attack, and passes with this round."""


class Gun(NamedTuple):
    name: str
    damage: int
    critical: int
    linked: int = 0
    breach: int = 0
    ion: bool = False

    @staticmethod
    def of(row: Weapon) -> "Gun":
        return Gun(row.name, row.damage, row.critical, row.linked, row.breach, row.ion)


@dataclass(frozen=True, kw_only=True)
class Craft:
    """A ship with its pilot, or a minion group."""

    id: int = 0
    name: str
    vehicle: str
    """The row that lists its weapons."""
    built: Frame
    agility: int
    gunnery: int = 0
    piloting: int = 0
    pilot_threshold: int = 0
    rival: bool = False
    protection: snap.Protection = "none"
    minions: int = 0
    """The size that the group started with."""

    speed: int
    evasive: bool = False
    hull_trauma: int = 0
    system_strain: int = 0
    pilot_strain: int = 0
    lost_to_criticals: int = 0
    criticals: tuple[Critical, ...] = ()
    destroyed: bool = False
    shots_fired: Mapping[str, int] = field(default_factory=dict)
    ready_in_round: Mapping[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        require_counts(self)
        built = self.built
        if min(built.hull_threshold, built.strain_threshold) < 1:
            raise BadValueError("a craft's thresholds must be at least 1")
        _require_few(self.agility, self.gunnery, built.fore, built.aft)

    @property
    def mounts(self) -> tuple[Mount, ...]:
        listed = VEHICLES.by_id.get(self.vehicle)
        return listed.mounts if listed else ()

    @property
    def in_force(self) -> list[tuple[Critical, CriticalHit]]:
        rows = CRITICAL_HITS.by_id
        return [
            (critical, rows[critical.hit])
            for critical in self.criticals
            if critical.stage != "passed" and critical.hit in rows
        ]

    @cached_property
    def frame(self) -> Frame:
        """As its Critical Hits leave it, so that repairing one gives back what it took."""
        frame = self.built
        for critical, hit in self.in_force:
            frame = frame.after(hit, critical.zone)
        return frame

    @property
    def current_speed(self) -> int:
        return min(self.speed, self.frame.top_speed)

    @property
    def can_evade(self) -> bool:
        return may_evade(self.frame.silhouette, self.current_speed)

    @property
    def evading(self) -> bool:
        return self.evasive and self.can_evade

    @property
    def flying(self) -> int:
        """How many of a minion group are left."""
        size = max(0, self.minions - self.lost_to_criticals)
        size = craft_left(size, self.built.hull_threshold, self.hull_trauma)
        return craft_left(size, self.built.strain_threshold, self.system_strain)

    @property
    def gunnery_ranks(self) -> int:
        return ranks_in_use(self.gunnery, self.minions, self.flying)

    @property
    def strain_name(self) -> str:
        """What the pilot's strain counts as."""
        return "wounds" if self.rival else "strain"

    @property
    def gauges(self) -> Gauges:
        return Gauges(self.hull_trauma, self.system_strain, self.pilot_strain)

    @property
    def thresholds(self) -> Gauges:
        return Gauges(self.frame.hull_threshold, self.frame.strain_threshold, self.pilot_threshold)

    @property
    def why_out(self) -> str:
        if self.destroyed:
            return "destroyed"
        if self.minions:
            return "" if self.flying else "no craft are left"
        hull, systems, pilot = self.gauges.past(self.thresholds)
        passed = {
            "hull trauma is past its threshold": hull,
            "system strain is past its threshold": systems,
            "the pilot has dropped": pilot,
        }
        return next((cause for cause, happened in passed.items() if happened), "")

    def obstacles(self, *, pinned: bool = False) -> list[snap.Obstacle]:
        if self.why_out:
            return [snap.Obstacle("out", "it is out of the fight", "snap-roll/thresholds")]
        return snap.obstacles(
            self.frame.silhouette,
            self.current_speed,
            minion=bool(self.minions),
            pinned=pinned,
            criticals=(hit for _, hit in self.in_force),
        )

    @property
    def cut(self) -> int:
        return snap.cut(self.frame.handling, self.piloting)

    @property
    def price(self) -> snap.Price:
        return snap.price(self.protection)

    @property
    def rolls_left(self) -> int:
        """Those that craft and pilot can pay for and stay in the fight."""
        return 0 if self.obstacles() else self.gauges.rolls_left(self.thresholds, self.price)


class Incoming(NamedTuple):
    """An attack that has hit, and waits for its target's answer."""

    attacker: str
    target: int
    gun: Gun
    result: Result
    zone: Zone
    pinned: bool = False


@dataclass(frozen=True, kw_only=True)
class Dogfight:
    round: int = 1
    craft: tuple[Craft, ...] = ()
    incoming: Incoming | None = None
    log: Log = ()

    def __post_init__(self) -> None:
        require_possible(self.craft, self.round)
        if self.incoming:
            self._require_answerable(self.incoming)

    def _require_answerable(self, hit: Incoming) -> None:
        gun, result = hit.gun, hit.result
        if all(craft.id != hit.target for craft in self.craft):
            raise BadValueError("the waiting hit's target is not in the fight")
        at_least_one = min(result.successes, gun.critical) >= 1
        if not at_least_one or min(gun.linked, result.triumphs, result.despairs) < 0:
            raise BadValueError("the waiting hit is not one that a roll can give")
        if gun.damage > MOST_DAMAGE:
            raise BadValueError(f"a weapon's damage must be at most {MOST_DAMAGE}")
        _require_few(gun.linked, *result)

    def with_craft(self, changed: Craft) -> "Dogfight":
        return replace(self, craft=with_member(self.craft, changed))
