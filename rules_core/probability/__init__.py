"""Exact probability, and estimates that know their margin. It knows no game."""

from rules_core.probability.chance import CERTAIN, IMPOSSIBLE, Chance
from rules_core.probability.distribution import Distribution
from rules_core.probability.estimate import Estimate
from rules_core.probability.sampling import RandomSource

__all__ = ["CERTAIN", "IMPOSSIBLE", "Chance", "Distribution", "Estimate", "RandomSource"]
