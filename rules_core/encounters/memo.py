"""A table that fills itself in."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """Works out each entry when it is first looked up. A plain tuple is spread as arguments.

    A model makes thousands of these, and `functools.cache` takes many times as long to set up.
    """

    def __init__(self, work_out: Callable[..., V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        arguments = key if isinstance(key, tuple) and type(key) is tuple else (key,)
        value = self[key] = self._work_out(*arguments)
        return value
