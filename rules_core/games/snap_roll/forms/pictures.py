"""What calculators and the tracker show of a craft as a picture. `drawings` has the markup."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_core.games.snap_roll.rules.aftermath import Aftermath, Predicament
from rules_core.games.snap_roll.rules.weapons import Gun


class Gauge(NamedTuple):
    """Harm against its threshold."""

    label: str
    taken: int
    threshold: int
    before: int | None = None
    """What it stood at, if the picture is of a change."""
    shares: int = 1
    """How many minion craft pool it."""


class Dashboard(NamedTuple):
    gauges: Sequence[Gauge]


class Choices(NamedTuple):
    """A craft that has been hit, as each of some answers to the hit would leave it."""

    predicament: Predicament
    aftermaths: Sequence[Aftermath]
    marked: Aftermath | None = None
    strain_name: str = "strain"
    """A rival's is wounds."""


class Reach(NamedTuple):
    """The range bands, with those that a weapon reaches."""

    gun: Gun
    title: str = ""
