"""What hits do to one target, one after another, until it is out of the fight."""

from collections.abc import Mapping
from functools import cache
from math import comb
from typing import Literal, NamedTuple

from rules_core.games.d6.rules.attacks import AttackRoll, halved
from rules_core.games.d6.rules.damage import CHART, STUNNED, UNCONSCIOUS, Result, chance_of
from rules_core.games.d6.rules.injuries import INJURIES, Injury, after
from rules_core.probability import CERTAIN, IMPOSSIBLE, Chance
from rules_core.tables.rulebook import rule

Manner = Literal["lethal", "stun", "knockout"]
Odds = Mapping[str, Chance]
"""The chance of each result on the damage chart, given a hit."""


def knocks_out(result: Result) -> bool:
    return result.inflicts.severity >= rule("d6/knockout").numbers["levels"]


def kept_from_knockout(result: Result) -> Injury:
    return list(INJURIES)[halved(result.inflicts.severity)]


class Target(NamedTuple):
    state: str
    stuns_left: int | None
    """How many more stuns knock it out. `None` when its Strength dice aren't known."""
    manner: Manner = "lethal"

    @staticmethod
    def of(state: Injury, strength_dice: int | None, manner: Manner = "lethal") -> "Target":
        """Someone who is stunned has one stun already."""
        left = None if strength_dice is None else strength_dice - (state.id == STUNNED)
        return Target(state.id, left, manner)

    def struck(self, result: Result) -> "Target | None":
        """The target after a hit, or `None` once it is unconscious or can't act."""
        if self.manner == "knockout":
            if knocks_out(result):
                return None
            injury = kept_from_knockout(result)
        elif self.manner == "stun" and result.on_stun == UNCONSCIOUS:
            return None
        else:
            injury = result.inflicts
        state, left = after(INJURIES[self.state], injury), self.stuns_left
        if injury.id == STUNNED and left is not None:
            left -= 1
            if left <= 0:
                return None
        return Target(state.id, left, self.manner) if state.can_act else None

    def out_after_hit(self, odds: Odds) -> Chance:
        return chance_of(odds, lambda result: self.struck(result) is None)


class Volley:
    """Several attacks on one target, who makes one reaction roll against them all."""

    def __init__(self, target: Target, odds: Odds) -> None:
        self._target = target
        self._odds = odds
        # Held by the instance, so that they go when it does.
        self._out_after = cache(self._work_out)
        self._outcomes = cache(lambda target: {row.id: target.struck(row) for row in CHART})

    def _work_out(self, target: Target | None, hits: int) -> Chance:
        if target is None:
            return CERTAIN
        return self._starting_with(self._odds, target, hits - 1) if hits else IMPOSSIBLE

    def _starting_with(self, odds: Odds, target: Target, more_hits: int) -> Chance:
        outcomes = self._outcomes(target).items()
        return Chance.across((odds[id], self._out_after(now, more_hits)) for id, now in outcomes)

    def out(self, first: AttackRoll, first_odds: Odds, later: AttackRoll, more: int) -> Chance:
        """The chance to take the target out with a first attack and `more` ordinary ones."""
        counts = range(more + 1)
        after_miss = [self._out_after(self._target, hits) for hits in counts]
        after_hit = [self._starting_with(first_odds, self._target, hits) for hits in counts]
        # The attacks are independent only once the reaction's total is known.
        by_total = list(
            zip(
                first.reaction_totals.weights,
                first.hit_by_reaction_total(),
                later.hit_by_reaction_total(),
                strict=True,
            )
        )
        value = 0.0
        for hits in counts:
            missed, gain = after_miss[hits].value, after_hit[hits].value - after_miss[hits].value
            value += comb(more, hits) * sum(
                weight * each**hits * (1 - each) ** (more - hits) * (missed + opening * gain)
                for weight, opening, each in by_total
            )
        # A further hit never helps the target, so the extremes settle what is possible.
        best = (after_hit if first.hit.can_happen else after_miss)[more * later.hit.can_happen]
        worst = (after_miss if first.hit.can_fail else after_hit)[more * (not later.hit.can_fail)]
        return Chance.of(value, can_happen=best.can_happen, can_fail=worst.can_fail)
