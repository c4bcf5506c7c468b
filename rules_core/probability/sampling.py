"""Where real rolls come from. It is always passed in, so that tests can seed or script it."""

from typing import Protocol


class RandomSource(Protocol):
    def randint(self, low: int, high: int, /) -> int: ...
