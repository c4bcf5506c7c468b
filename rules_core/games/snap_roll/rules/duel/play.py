"""Plays one duel with real rolls."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from rules_core.games.snap_roll.rules.dice import Roll, roll
from rules_core.games.snap_roll.rules.duel.model import Duel, Flyer, State
from rules_core.games.snap_roll.rules.duel.solver import Solution
from rules_core.games.snap_roll.rules.gunnery import Strike, strike_from
from rules_core.probability import RandomSource


class Shot(NamedTuple):
    round: int
    shooter: int
    """0 for the side that shoots first."""
    roll: Roll
    strike: Strike
    """It has no hits on a miss, and no damage if armour stops it."""
    before: State
    after: State
    """The target's."""


def play(
    flyers: tuple[Flyer, Flyer], duel: Duel, solution: Solution, random: RandomSource
) -> Iterator[Shot]:
    """Every attack until one side is out. A stalemate has none."""
    if duel.is_stalemate:
        return
    states = [side.start for side in duel.sides]
    for round in count(1):
        for attack, shooter in enumerate(duel.shooters):
            flyer, enemy, target = flyers[shooter], flyers[1 - shooter], duel.sides[1 - shooter]
            if (gun := flyer.gun) is None:
                continue
            fell = roll(
                flyer.pool_against(enemy, duel.sides[shooter].craft(states[shooter])), random
            )
            strike = strike_from(fell.result, gun, enemy.vehicle.armour)
            before = after = states[1 - shooter]
            if all(strike):
                options = target.responses(before, strike, duel.reading)
                after = states[1 - shooter] = solution.best(
                    attack, shooter, states[shooter], options
                )
            yield Shot(round, shooter, fell, strike, before, after)
            if not target.craft(after):
                return
