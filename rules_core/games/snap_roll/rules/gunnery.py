"""One craft shooting at another: the difficulty, the hits and the damage."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from rules_core.games.snap_roll.rules.dice import Pool, Result
from rules_core.games.snap_roll.rules.odds import Handful, Tally, handful
from rules_core.games.snap_roll.rules.weapons import Gun
from rules_core.probability import Chance
from rules_core.tables import Row, Table, row_type
from rules_core.tables.raw import RawRow
from rules_core.tables.rulebook import rule
from rules_core.text import signed


@row_type
class SizeBand(Row):
    purple: int
    from_gap: int | None = None
    """The attacker's silhouette less the target's, at which it starts. The first has no start."""

    @property
    def gaps(self) -> str:
        starts = [band.from_gap for band in SIZE_BANDS if band.from_gap is not None]
        if self.from_gap is None:
            return f"{signed(starts[0] - 1)} or less" if starts else "Any"
        last = next((start - 1 for start in starts if start > self.from_gap), None)
        first = signed(self.from_gap)
        if last is None:
            return f"{first} or more"
        return first if last == self.from_gap else f"{first} to {signed(last)}"


def _rising(pairs: Sequence[tuple[Any, RawRow]]) -> None:
    if pairs[0][0].from_gap is not None:
        raise pairs[0][1].error("the first row covers the smallest gaps: give it no `from_gap`")
    for (before, _), (band, raw) in pairwise(pairs):
        if band.from_gap is None or (
            before.from_gap is not None and band.from_gap <= before.from_gap
        ):
            raise raw.error("each row needs a `from_gap` above that of the row before")


SIZE_BANDS = Table(
    "snap-roll/gunnery-difficulty",
    SizeBand,
    title="Gunnery difficulty",
    shown_on="snap-roll/combat",
    columns={
        "name": "The target is",
        "gaps": "Your silhouette minus the target's",
        "purple": "Difficulty dice",
    },
    checks=[_rising],
)


def purple_dice(attacker_silhouette: int, target_silhouette: int) -> int:
    gap = attacker_silhouette - target_silhouette
    reached = [band for band in SIZE_BANDS if band.from_gap is None or band.from_gap <= gap]
    return reached[-1].purple


def is_nimble_enough(reference: str, silhouette: int, speed: int) -> bool:
    """For a manoeuvre or an action that needs a small craft and some speed."""
    needs = rule(reference).numbers
    return silhouette <= needs["most_silhouette"] and speed >= needs.get("speed", 0)


def may_evade(silhouette: int, speed: int) -> bool:
    return is_nimble_enough("snap-roll/evasive-maneuvers", silhouette, speed)


def advantage_per_hit() -> int:
    return rule("snap-roll/linked").numbers["advantage"]


def hits_from(result: Result, linked: int) -> int:
    """How many hits land, if the attacker buys all that it can."""
    return _hits(result, linked, advantage_per_hit())


def _hits(result: Result, linked: int, advantage_each: int) -> int:
    if not result.succeeds:
        return 0
    return 1 + min(linked, max(0, result.advantage) // advantage_each + result.triumphs)


def personal_points() -> int:
    """How many points at personal scale make one at a craft's."""
    return rule("snap-roll/vehicle-damage").numbers["personal"]


def past_armour(damage: int, armour: int, *, breach: int = 0, personal: bool = False) -> int:
    """What one hit does. `damage` is the weapon's plus net Successes, at the weapon's scale."""
    whole_points = damage // personal_points() if personal else damage
    return max(0, whole_points - max(0, armour - breach))


class Strike(NamedTuple):
    """An attack that gets past armour."""

    per_hit: int
    hits: int


Volley = tuple[tuple[Strike, float], ...]
"""Each way in which one attack can hurt, with its chance. Otherwise it does nothing."""


def damage_of_hit(gun: Gun, successes: int, armour: int) -> int:
    """What each hit does past armour, with this many net Successes."""
    if gun.harmless:
        return 0
    return past_armour(gun.damage + successes, armour, breach=gun.breach, personal=gun.personal)


def strike_from(result: Result, gun: Gun, armour: int) -> Strike:
    """What a roll does if the attacker buys every hit that it can. A miss has no hits."""
    return Strike(damage_of_hit(gun, result.successes, armour), hits_from(result, gun.linked))


def volley(pool: Pool, gun: Gun, armour: int, automatic: str = "") -> Volley:
    dice = handful(pool, automatic)
    strikes = (
        (Strike(damage_of_hit(gun, successes, armour), hits), chance)
        for successes, hits, chance in _hit_odds(dice, gun.linked, advantage_per_hit())
    )
    return tuple((strike, chance) for strike, chance in strikes if strike.per_hit)


@lru_cache(maxsize=128)
def _hit_odds(dice: Handful, linked: int, advantage_each: int) -> list[tuple[int, int, float]]:
    tally = Tally(dice, by_triumphs=linked > 0)
    counts: Counter[tuple[int, int]] = Counter()
    for result, ways in tally:
        if result.succeeds:
            counts[result.successes, _hits(result, linked, advantage_each)] += ways
    return [(successes, hits, ways / tally.total) for (successes, hits), ways in counts.items()]


def mean_damage(strikes: Volley) -> float:
    return sum(strike.per_hit * strike.hits * chance for strike, chance in strikes)


def share_within(strikes: Volley, most: int) -> Chance:
    """Of the attacks that get past armour, those in which one hit does no more than `most`."""
    within = [chance for strike, chance in strikes if strike.per_hit <= most]
    return Chance.of(
        sum(within) / sum(chance for _, chance in strikes),
        can_happen=bool(within),
        can_fail=len(within) < len(strikes),
    )
