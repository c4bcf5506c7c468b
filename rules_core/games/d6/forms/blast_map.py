"""A blast seen from above, as a block of a report."""

from typing import NamedTuple

from rules_core.games.d6.rules.grenades import SPOT, Blast, Place


class BlastMap(NamedTuple):
    title: str
    blast: Blast
    landed: Place = SPOT
    victim: Place | None = None
    scatters: bool = True
    """Whether the directions of a scatter are drawn."""
