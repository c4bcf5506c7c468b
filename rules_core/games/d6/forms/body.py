"""A diagram of a body, as a block of a report."""

from collections.abc import Sequence
from typing import NamedTuple


class Callout(NamedTuple):
    part: str
    """The id of a row in either table of locations."""
    name: str
    detail: str
    marked: bool = False


class Body(NamedTuple):
    title: str
    callouts: Sequence[Callout]
