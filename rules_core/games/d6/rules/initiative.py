"""Who acts first: initiative, the order within a side, and surprise."""

from collections.abc import Sequence
from math import prod
from typing import Literal, NamedTuple

from rules_core.games.d6.rules.codes import Code
from rules_core.probability import CERTAIN, IMPOSSIBLE, Chance, Distribution

TieBreak = Literal["reroll", "compare"]


class Wits(NamedTuple):
    """The codes that settle a tie without dice, in the order in which they are compared."""

    perception: Code
    search: Code
    dexterity: Code
    dodge: Code

    @property
    def rank(self) -> tuple[int, ...]:
        return tuple(code.in_pips for code in self)


def acting_order(perceptions: Sequence[Code | None]) -> list[int]:
    """Places in one side's roster, in the order of their turns. The first rolls initiative.

    Each code is after the dice lost to wounds and stuns, and `None` for someone who can't act.
    """
    able = {place: code for place, code in enumerate(perceptions) if code is not None}
    return sorted(able, key=lambda place: -able[place].in_pips)


def standings(rolled: Sequence[int | None], wits: Sequence[Wits] = ()) -> list[list[int]]:
    """The sides' places in `rolled`, best first. Those in one list are tied, and roll again.

    `None` is a side with too few dice to roll. Give the rollers' `wits` to compare on a tie.
    """
    ranks = {
        side: (total, wits[side].rank if wits else ())
        for side, total in enumerate(rolled)
        if total is not None
    }
    best_first = sorted(set(ranks.values()), reverse=True)
    level = [[side for side in ranks if ranks[side] == rank] for rank in best_first]
    return level + [[side] for side in range(len(rolled)) if side not in ranks]


def order_of_sides(best_first: Sequence[int], *, winner_goes_last: bool) -> list[int]:
    winner, *rest = best_first
    return [*rest, winner] if winner_goes_last else [winner, *rest]


class InitiativeOdds(NamedTuple):
    """Of one roll each, between two sides."""

    higher: Chance
    tied: Chance
    lower: Chance

    @staticmethod
    def of(ours: Distribution, theirs: Distribution) -> "InitiativeOdds":
        tied = ours.margin_between(theirs, 0, 0)
        return InitiativeOdds(ours.beats(theirs, 1), tied, theirs.beats(ours, 1))

    def wins(self, tie: Chance | None = None) -> Chance:
        """`tie` is the chance to win one. Without it, ties are rolled again."""
        if tie is not None:
            return Chance.across(
                [(self.higher, CERTAIN), (self.tied, tie), (self.lower, IMPOSSIBLE)]
            )
        return Chance.of(
            self.higher.value / (self.higher.value + self.lower.value),
            can_happen=self.higher.can_happen,
            can_fail=self.lower.can_happen,
        )


def spots(search: int, sneak: int) -> bool:
    return search >= sneak


def is_surprised(sneaks: Sequence[int], searches: Sequence[int]) -> bool:
    """Whether the ambush works, from everybody's totals."""
    return not any(spots(search, sneak) for search in searches for sneak in sneaks)


def surprise_chance(sneaks: Sequence[Distribution], searches: Sequence[Distribution]) -> Chance:
    """The worst sneak must beat the best search, so go by each total that the best can be."""
    low = max(each.low for each in searches)
    length = max(each.high for each in searches) - low + 1
    above = (each.tails(low + 1, length) for each in searches)
    none_above = [prod(1 - chance for chance in column) for column in zip(*above, strict=True)]
    best_is = [now - before for before, now in zip([0.0, *none_above], none_above, strict=False)]
    beaten = map(prod, zip(*(each.tails(low + 1, length) for each in sneaks), strict=True))
    return Chance.of(
        sum(best * all_beat for best, all_beat in zip(best_is, beaten, strict=True)),
        can_happen=min(each.most for each in sneaks) > max(each.least for each in searches),
        can_fail=min(each.least for each in sneaks) <= max(each.most for each in searches),
    )
