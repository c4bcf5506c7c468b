"""Checks that look at a table's rows together. Each message says how to mend the row."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf
from typing import Any

from rules_core.tables.raw import RawRow
from rules_core.tables.table import Check, Table


def unbroken(key: str, *, start: float | None = None, endless: bool = False) -> Check:
    """The spans under `key` follow one another with no gap or overlap."""

    def check(pairs: Sequence[tuple[Any, RawRow]]) -> None:
        spans = sorted(
            ((getattr(row, key), row.id, raw) for row, raw in pairs), key=lambda item: item[0]
        )
        for (before, before_id, _), (span, id, raw) in pairwise(spans):
            if span.low != before.high + 1:
                fault = "a gap" if span.low > before.high else "an overlap"
                raise raw.error(
                    f"{fault} between `{before_id}` ({before}) and `{id}` ({span}); "
                    "each range must start one past the end of the last",
                    key,
                )
        if start is not None and spans[0][0].low != start:
            raise spans[0][2].error(f"a gap or overlap: the first range must start at {start}", key)
        if endless and spans[-1][0].high != inf:
            raise spans[-1][2].error("a gap at the top: write the last range like `16 up`", key)

    return check


def refers(key: str, target: Table[Any]) -> Check:
    """What stands under `key`, one id or a list of them, is in the target table."""

    def check(pairs: Sequence[tuple[Any, RawRow]]) -> None:
        for row, raw in pairs:
            value = getattr(row, key)
            for id in value if isinstance(value, tuple) else [value]:
                if id and id not in target.by_id:
                    known = ", ".join(target.by_id)
                    raise raw.error(f"`{key}`: {target.name} has no `{id}`; it has {known}", key)

    return check
