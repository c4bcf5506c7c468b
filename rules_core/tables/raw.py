"""Rows as they were written, before validation. Every scalar is still text."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from rules_core.errors import TableError

RawValue: TypeAlias = "str | list[RawValue] | dict[str, RawValue]"
KeyPath = tuple[str | int, ...]


class RawRow(NamedTuple):
    """One row as written, with where it was written, so that a fault can name its line."""

    values: dict[str, RawValue]
    file: str = ""
    lines: Mapping[KeyPath, int] = {}
    """The line of each key. The empty path is the row itself."""

    def error(self, cause: str, *path: str | int) -> TableError:
        while path and path not in self.lines:
            path = path[:-1]
        return TableError(self.file, self.lines.get(path, 1), cause)
