"""Where real rolls come from. It is always passed in, so that tests can seed or script it."""

from typing import Protocol


class RandomSource(Protocol):
    """Anything that rolls a whole number between two ends, as `random.Random` does."""

    def randint(self, low: int, high: int, /) -> int: ...
