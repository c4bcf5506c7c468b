"""Where a grenade lands, whom its blast reaches, and who dives clear."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise, product
from math import cos, floor, hypot, inf, radians, sin
from typing import NamedTuple

from rules_core.games.d6.rules.codes import Code, Dice
from rules_core.games.d6.rules.damage import CHART, NO_EFFECT, Tie, result_odds
from rules_core.games.d6.rules.difficulty import RANGES, Range
from rules_core.games.d6.rules.reactions import Mode
from rules_core.games.d6.rules.rolls import Wild, sides, totals
from rules_core.probability import IMPOSSIBLE, Chance, Distribution
from rules_core.tables import Row, Table, row_type
from rules_core.tables.checks import refers
from rules_core.tables.library import per_edition
from rules_core.tables.raw import RawRow

_ROUNDING_ERROR = 1e-9
"""A sine's error must not turn 3 m into 2.999 m, which is a ring nearer."""


@row_type
class Scatter(Row):
    dice: int

    @property
    def metres(self) -> str:
        return f"{self.dice}D m"


@row_type
class Direction(Row):
    face: int
    degrees: int


def _one_for_each_face(pairs: Sequence[tuple[Direction, RawRow]]) -> None:
    if sorted(row.face for row, _ in pairs) != list(range(1, len(pairs) + 1)):
        raise pairs[-1][1].error("each `face` from 1 up needs exactly one direction", "face")


SCATTER = Table(
    "d6/scatter",
    Scatter,
    title="How far a miss scatters",
    shown_on="d6/grenades",
    columns={"name": "Thrown", "metres": "Scatter"},
    checks=[refers("id", RANGES)],
)
DIRECTIONS = Table(
    "d6/directions",
    Direction,
    title="Which way it scatters",
    shown_on="d6/grenades",
    columns={"face": "Die roll", "name": "As the thrower sees it"},
    on_screen=False,
    checks=[_one_for_each_face],
)


class Place(NamedTuple):
    """Metres from the spot aimed at, as the thrower sees it. Nearer and left are negative."""

    beyond: float = 0
    right: float = 0

    def metres_from(self, other: "Place") -> int:
        """The distance, rounded down."""
        return floor(hypot(self.beyond - other.beyond, self.right - other.right) + _ROUNDING_ERROR)


SPOT = Place()


class Blast(NamedTuple):
    """Each ring's damage and outer edge in metres, from the centre out."""

    damage: tuple[Code, ...]
    radii: tuple[int, ...]

    def ring_at(self, metres: float) -> int | None:
        """The ring at this distance, counted from 0, or `None` outside the blast."""
        return next((ring for ring, edge in enumerate(self.radii) if floor(metres) <= edge), None)

    def damage_at(self, metres: float) -> Code | None:
        ring = self.ring_at(metres)
        return None if ring is None else self.damage[ring]

    def results(
        self, caught: Mapping[int | None, Chance], resistance: Distribution, wild: Wild, tie: Tie
    ) -> dict[str, Chance]:
        """The chance of each result on the damage chart, given that of each ring."""

        def odds_in(ring: int | None) -> dict[str, Chance]:
            if ring is None:
                return {id: Chance.known(id == NO_EFFECT) for id in CHART.by_id}
            return result_odds(totals(self.damage[ring], wild), resistance, tie)

        cases = [(chance, odds_in(ring)) for ring, chance in caught.items() if chance.can_happen]
        return {id: Chance.across((case, odds[id]) for case, odds in cases) for id in CHART.by_id}

    @property
    def spans(self) -> list[str]:
        """The whole metres that each ring covers, in words."""
        edges = pairwise((-1, *self.radii))
        return [
            f"{inner + 1}–{edge} m" if edge > inner + 1 else f"{edge} m" for inner, edge in edges
        ]


def scatter_dice(reach: Range) -> int:
    """The dice that are rolled for the metres, with no Wild Die."""
    return SCATTER[reach.id].dice


def direction_of(face: int) -> Direction:
    """A die with more faces than there are directions goes round again."""
    ways = sorted(DIRECTIONS, key=lambda row: row.face)
    return ways[(face - 1) % len(ways)]


def landing(direction: Direction, metres: int) -> Place:
    angle = radians(direction.degrees)
    return Place(metres * cos(angle), metres * sin(angle))


def dodge_lead(mode: Mode, difficulty: int) -> int:
    """By how much a dodge's own total must at least exceed the thrower's."""
    return 1 - (difficulty if mode == "full" else 0)


def dodges_clear(dodge: int, mode: Mode, thrown: int, difficulty: int) -> bool:
    return mode != "none" and dodge >= thrown + dodge_lead(mode, difficulty)


@per_edition
def _rings(
    blast: Blast, victim: Place, scatter: Dice, rolled: Direction | None
) -> dict[int | None, Chance]:
    directions = [rolled or direction_of(face) for face in range(1, sides() + 1)]
    found: dict[int | None, float] = defaultdict(float)
    ring_at = cache(blast.ring_at)
    for (metres, weight), direction in product(totals(scatter, "off"), directions):
        found[ring_at(victim.metres_from(landing(direction, metres)))] += weight / len(directions)
    return {ring: Chance.of(weight, can_fail=len(found) > 1) for ring, weight in found.items()}


class GrenadeThrow(NamedTuple):
    """One throw, as it concerns one victim."""

    thrown: Distribution
    difficulty: int
    reach: Range
    blast: Blast
    victim: Place = SPOT
    dodge: Distribution | None = None
    mode: Mode = "normal"
    direction: Direction | None = None
    metres: int | None = None
    """With `direction`, what the scatter dice showed if they have been rolled."""

    @property
    def on_target(self) -> Chance:
        return self.thrown.at_least(self.difficulty)

    @property
    def dodged(self) -> Chance:
        if self.dodge is None or self.mode == "none":
            return IMPOSSIBLE
        return self.dodge.beats(self.thrown, dodge_lead(self.mode, self.difficulty))

    def _undodged(self, low: float, high: float) -> Chance:
        """A throw from `low` to `high` that isn't dodged. One total decides both."""
        within = self.thrown.between(low, high)
        if self.dodge is None or self.mode == "none" or not within.can_happen:
            return within
        lead, dodge = dodge_lead(self.mode, self.difficulty), self.dodge
        value = sum(
            weight * (1 - dodge.at_least(total + lead).value)
            for total, weight in self.thrown
            if low <= total <= high
        )
        return Chance.of(
            value,
            can_happen=dodge.least < min(high, self.thrown.most) + lead,
            can_fail=within.can_fail or self.dodged.can_happen,
        )

    def rings_after_a_miss(self) -> dict[int | None, Chance]:
        """The chance of each ring that the victim can end up in. `None` is outside the blast."""
        scatter = Code(scatter_dice(self.reach)) if self.metres is None else self.metres
        return _rings(self.blast, self.victim, scatter, self.direction)

    def caught(self) -> dict[int | None, Chance]:
        """The chance to take each ring's damage. `None` is dodging clear or being out of reach."""
        true = self._undodged(self.difficulty, inf)
        astray = self._undodged(-inf, self.difficulty - 1)
        aimed = self.blast.ring_at(self.victim.metres_from(SPOT))
        scattered = self.rings_after_a_miss()
        return {
            ring: Chance.across(
                [
                    (true, Chance.known(ring == aimed)),
                    (astray, scattered.get(ring, IMPOSSIBLE)),
                    (self.dodged, Chance.known(ring is None)),
                ]
            )
            for ring in [*range(len(self.blast.radii)), None]
        }
