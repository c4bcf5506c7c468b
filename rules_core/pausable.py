"""Long calculations that can pause. A static host gives no way to interrupt Python."""

from collections.abc import Generator, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")

Work = Generator[float, None, T]
"""Yields the fraction done every few milliseconds, and returns its result."""


def as_part(work: Work[T], start: float, end: float) -> Work[T]:
    """The same work, as the stretch of a larger one that lies between two fractions."""
    while True:
        try:
            done = next(work)
        except StopIteration as finished:
            result: T = finished.value
            return result
        yield start + done * (end - start)


class Job(Generic[T]):
    """Work that is done once: piece by piece through `steps`, or at once through `result`."""

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self._results: list[T] = []

    def steps(self) -> Iterator[float]:
        while not self._results:
            try:
                yield next(self._work)
            except StopIteration as finished:
                self._results.append(finished.value)

    def result(self) -> T:
        for _ in self.steps():
            pass
        return self._results[0]
