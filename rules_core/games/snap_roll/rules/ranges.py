"""The range bands, and what it takes to move between them."""

from typing import Literal, get_args

from rules_core.tables import Row, Span, Table, row_type
from rules_core.tables.rulebook import rule

Band = Literal["close", "short", "medium", "long", "extreme"]
BANDS: tuple[Band, ...] = get_args(Band)


@row_type
class Move(Row):
    """Between close range and `band`, in either direction."""

    speed: Span
    band: Band
    manoeuvres: int


MOVES = Table(
    "snap-roll/moves",
    Move,
    title="Moves between range bands",
    shown_on="snap-roll/range",
    columns={"name": "Move", "speed": "Speed", "manoeuvres": "Manoeuvres"},
)


def moves_from(start: Band, speed: int) -> dict[Band, int]:
    """The manoeuvres that each move takes. A craft faster than the table uses its top rows."""
    numbers = rule("snap-roll/fly-drive").numbers
    if speed < numbers["speed"]:
        return {}
    at = BANDS.index(start)
    costs = {band: numbers["other_step"] for band in BANDS if abs(BANDS.index(band) - at) == 1}
    listed = min(speed, max(move.speed.high for move in MOVES))
    for move in MOVES:
        if move.speed.holds(listed) and start in ("close", move.band):
            costs[move.band if start == "close" else "close"] = move.manoeuvres
    if start == "close":
        costs["close"] = numbers["within_close"]
    return {band: costs[band] for band in BANDS if band in costs}
