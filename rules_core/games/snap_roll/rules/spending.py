"""What the symbols of a roll can buy, and what is left of them afterwards."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from rules_core.errors import BadValueError
from rules_core.games.snap_roll.rules.dice import Result
from rules_core.games.snap_roll.rules.limits import MOST_STAT, require_shown_numbers, require_within
from rules_core.tables import Row, Table, row_type
from rules_core.text import filled


class Cost(NamedTuple):
    """One of these is set. A Triumph pays for any Advantage, and a Despair for any Threat."""

    advantage: int = 0
    triumphs: int = 0
    threat: int = 0
    despairs: int = 0

    @property
    def as_result(self) -> Result:
        return Result(0, self.advantage - self.threat, self.triumphs, self.despairs)

    def __str__(self) -> str:
        return str(self.as_result)


def left_after(result: Result, costs: Iterable[Cost]) -> Result | None:
    """The symbols that these purchases leave, or `None` if the roll can't pay for them all."""
    bought = list(costs)
    good = _paid(
        max(0, result.advantage),
        result.triumphs - sum(cost.triumphs for cost in bought),
        [cost.advantage for cost in bought],
    )
    bad = _paid(
        max(0, -result.advantage),
        result.despairs - sum(cost.despairs for cost in bought),
        [cost.threat for cost in bought],
    )
    if good is None or bad is None:
        return None
    return Result(0, good[0] - bad[0], good[1], bad[1])


def _paid(common: int, rare: int, prices: list[int]) -> tuple[int, int] | None:
    """As few rare symbols as will do go to the dearest, so the order of buying never matters."""
    prices.sort()
    while sum(prices) > common:
        prices.pop()
        rare -= 1
    return (common - sum(prices), rare) if rare >= 0 else None


@row_type
class Spend(Row):
    """One with `whom` carries its dice to a later check. The tracker knows the others by id."""

    advantage: int = 0
    triumphs: int = 0
    threat: int = 0
    despairs: int = 0
    wording: str
    amount: int = 0
    repeatable: bool = False
    whom: Literal["next-ally", "ally", "anyone-allied", "target"] | None = None
    checks: Literal["crew", "flying", "any"] = "crew"
    """`flying` is Piloting or Gunnery."""
    boost: int = 0
    setback: int = 0
    upgrades: int = 0
    difficulty_upgrades: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        require_shown_numbers(self.wording, vars(self))
        dice = ("boost", "setback", "upgrades", "difficulty_upgrades")
        require_within(self, 0, MOST_STAT, "amount", *Cost._fields, *dice)
        if sum(map(bool, self.cost)) != 1:
            raise BadValueError("give one of `advantage`, `triumphs`, `threat` and `despairs`")

    @property
    def cost(self) -> Cost:
        return Cost(self.advantage, self.triumphs, self.threat, self.despairs)

    @property
    def effect(self) -> str:
        return filled(self.wording, vars(self))


_COLUMNS = {"name": "Result", "cost": "Cost", "effect": "Effect"}
GOOD_RESULTS = Table(
    "snap-roll/good-results",
    Spend,
    title="What Advantage and Triumphs buy",
    shown_on="snap-roll/spending",
    columns=_COLUMNS,
)
BAD_RESULTS = Table(
    "snap-roll/bad-results",
    Spend,
    title="What Threat and Despair buy",
    shown_on="snap-roll/spending",
    columns=_COLUMNS,
)
