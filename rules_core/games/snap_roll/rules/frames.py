"""A craft's own figures, and the zones that it defends."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from rules_core.games.snap_roll.rules.criticals import CriticalHit
from rules_core.games.snap_roll.rules.limits import (
    MOST_CRAFT_THRESHOLD,
    MOST_HANDLING,
    MOST_STAT,
    require_within,
)
from rules_core.tables.rulebook import rule

Zone = Literal["fore", "aft", "port", "starboard"]
ZONES: tuple[Zone, ...] = get_args(Zone)


class Frame(NamedTuple):
    silhouette: int
    top_speed: int
    handling: int
    armour: int
    hull_threshold: int
    strain_threshold: int
    fore: int = 0
    aft: int = 0
    port: int = 0
    starboard: int = 0
    massive: int = 0

    def require_possible(self) -> None:
        require_within(self, 0, MOST_STAT, "silhouette", "top_speed", "armour", "massive", *ZONES)
        require_within(self, -MOST_HANDLING, MOST_HANDLING, "handling")
        require_within(self, 1, MOST_CRAFT_THRESHOLD, "hull_threshold", "strain_threshold")

    @property
    def picks_zone(self) -> bool:
        """A larger craft has a facing: four zones, and arcs that matter."""
        return self.silhouette <= rule("snap-roll/gunnery").numbers["picks_zone"]

    @property
    def zones(self) -> tuple[Zone, ...]:
        return ZONES[:2] if self.picks_zone else ZONES

    def defence(self, zone: Zone) -> int:
        points: int = getattr(self, zone)
        return points

    @property
    def best_zone(self) -> Zone:
        return max(self.zones, key=self.defence)

    @property
    def undefended(self) -> bool:
        return not self.defence(self.best_zone)

    @property
    def defences(self) -> str:
        return "/".join(str(self.defence(zone)) for zone in self.zones)

    def defended(self, points: Mapping[Zone, int]) -> "Frame":
        """With this defence in these zones, and never less than none."""
        return self._replace(**{str(zone): max(0, points[zone]) for zone in points})

    def after(self, hit: CriticalHit, struck: Zone, *, in_atmosphere: bool = False) -> "Frame":
        def defence(zone: Zone) -> int:
            if hit.strips_defence == "all" or (hit.strips_defence and zone == struck):
                return 0
            lost = hit.defence_loss + (hit.zone_defence_loss if zone == struck else 0)
            return self.defence(zone) - lost

        # Whatever exceeds half a threshold also exceeds that half rounded down.
        share = 2 if hit.halves_thresholds or (hit.halves_in_atmosphere and in_atmosphere) else 1
        return self._replace(
            top_speed=hit.top_speed_after(self.top_speed),
            armour=max(0, self.armour - (hit.undefended_armour_loss if self.undefended else 0)),
            hull_threshold=self.hull_threshold // share,
            strain_threshold=self.strain_threshold // share,
        ).defended({zone: defence(zone) for zone in ZONES})
