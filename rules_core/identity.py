"""Remembers what was worked out for a frozen value, which may be unhashable or slow to hash."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

Work = TypeVar("Work", bound=Callable[..., object])

_MOST = 2048


def by_identity(work: Work) -> Work:
    """Caches by which object the first argument is, and by the values of the others.

    A step of a fight replaces few of its parts, so most are the very objects of the step before.
    """
    known: dict[tuple[Hashable, ...], tuple[object, object]] = {}

    def recalled(value: object, *rest: Any) -> object:
        key = (id(value), *rest)
        if key not in known:
            if len(known) >= _MOST:
                known.clear()
            known[key] = (value, work(value, *rest))  # Holding the value keeps its id from reuse.
        return known[key][1]

    return cast(Work, recalled)
