"""Holds a site owner's numbers to what the calculators can work with."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules_core.tables import Span, Table
from rules_core.tables.raw import RawRow, RawValue
from rules_core.tables.rulebook import Rule
from rules_core.text import whole_number

_USUAL = Span(0, 100)
_SMALL = 20
"""A column whose numbers are all this small counts dice or the like, and not metres."""
_MOST_IF_SMALL, _MOST = 100, 1_000_000


def require_sensible(table: Table[Any], row: RawRow, base: Mapping[str, RawValue]) -> None:
    """`base` is the row of ours that it replaces, if any. Our own tables must be in force."""
    ours = list(table)
    for key, value in row.values.items():
        if (most := _most(ours, key)) is not None:
            _require_within(Span(-most, most), value, row, key)
    # The numbers of an owner's own rule are only shown, so they may be anything.
    if isinstance(rule := table.by_id.get(str(base.get("id"))), Rule):
        if row.values.get("limits") not in (None, base.get("limits")):
            raise row.error("`limits` can't be changed: the calculators rely on them", "limits")
        numbers = row.values.get("numbers")
        for name, value in numbers.items() if isinstance(numbers, dict) else ():
            if name in rule.numbers:
                _require_within(limits_of(rule, name), value, row, "numbers", name)


def limits_of(rule: Rule, name: str) -> Span:
    return rule.limits.get(name, _USUAL)


def _most(ours: Sequence[object], key: str) -> int | None:
    values = (getattr(row, key, None) for row in ours)
    if not (sizes := [abs(value) for value in values if type(value) is int]):
        return None
    return _MOST_IF_SMALL if max(sizes) <= _SMALL else _MOST


def _require_within(span: Span, value: RawValue, row: RawRow, *path: str) -> None:
    """What is not a number at all is for the schema to refuse."""
    number = whole_number(value) if isinstance(value, str) else None
    if number is not None and not span.holds(number):
        cause = f"`{path[-1]}` must be from {span.low:,} to {span.high:,}, and this is {number:,}"
        raise row.error(cause, *path)
