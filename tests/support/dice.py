"""Dice for tests: scripted throws, and D6 odds by plain enumeration."""

from collections import Counter
from fractions import Fraction
from itertools import product


class Scripted:
    """A random source that gives these numbers, in order."""

    def __init__(self, *numbers):
        self.numbers = list(numbers)

    def randint(self, low, high):
        number = self.numbers.pop(0)
        assert low <= number <= high
        return number


def enumerated(dice, wild, pips=0, explosions=18):
    """{total: chance} from every way that the dice can fall. It shares no code with rules_core."""
    if wild == "off":
        sums = Counter(sum(faces) + pips for faces in product(range(1, 7), repeat=dice))
        return {total: Fraction(ways, 6**dice) for total, ways in sums.items()}
    odds = Counter()
    for others in product(range(1, 7), repeat=dice - 1):
        for sixes, last in product(range(explosions), range(1, 6)):
            total = sum(others) + 6 * sixes + last
            if wild == "drop" and (sixes, last) == (0, 1):
                total = sum(others) - max(others, default=0)
            odds[total + pips] += Fraction(1, 6 ** (dice + sixes))
    return dict(odds)
