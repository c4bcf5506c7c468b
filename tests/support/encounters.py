"""What the tests of simulated encounters share."""

from math import sqrt

import pytest

from rules_core.encounters.simulation import FULL_SIZE


def near(chance, fights=FULL_SIZE):
    """Within three and a half deviations, which a sound sample misses once in 2,000 seeds."""
    return pytest.approx(chance, abs=3.5 * sqrt(chance * (1 - chance) / fights) + 1e-9)


def quantile(weighted, drawn):
    """The outcome that a number from 0 to 1 stands for."""
    for outcome, weight in weighted:
        drawn -= weight
        if drawn < 0:
            return outcome
    raise AssertionError("the weights don't add up to 1")
