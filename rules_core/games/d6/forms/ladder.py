"""Levels of harm, from the mildest down to the worst, as a block of a report."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_core.forms.report import Figure, Tone
from rules_core.probability import Chance
from rules_core.tables import Span


class Rung(NamedTuple):
    id: str
    """Of an injury or of a result on a chart. It picks the picture."""
    name: str
    detail: str = ""
    tone: Tone = "bad"
    chance: Chance | Figure | None = None
    effect: str = ""


class Ladder(NamedTuple):
    title: str
    rungs: Sequence[Rung]


def damage_wins_by(margin: Span) -> str:
    """A chart's margin, for a rung's detail."""
    if margin.high <= 0:
        return "Damage ties or loses" if margin.high == 0 else "Damage loses"
    return f"Damage wins by {margin}"
