"""A Piloting check: what the craft's Handling and a hazard add to the pool."""

from rules_core.games.snap_roll.rules.dice import Pool
from rules_core.tables.rulebook import rule


def with_handling(pool: Pool, handling: int) -> Pool:
    return pool.plus(boost=max(0, handling), setback=max(0, -handling))


def hazard(speed: int, silhouette: int) -> tuple[int, int]:
    """The difficulty of flying through one, and how many times that is upgraded."""
    size = -(-silhouette // rule("snap-roll/hazards").numbers["divisor"])
    return max(speed, size), min(speed, size)
