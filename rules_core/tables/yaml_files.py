"""Reads table files. The only module that needs PyYAML, and it never goes to the browser."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from rules_core.errors import TableError
from rules_core.tables.files import table_files
from rules_core.tables.raw import KeyPath, RawRow, RawValue

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DEEPEST = 20
_MOST_REPEATED = 200_000
"""How much all of a file's aliases may add: one for each value, and one for each 100 characters."""


def read_table(folder: Path, name: str) -> list[RawRow]:
    """The rows of all of a table's files, in order."""
    return [row for file in table_files(folder, name) for row in read_file(file)]


def read_file(file: Path) -> list[RawRow]:
    """One file's rows. It has `rows:`, after any keys that all its rows share."""
    lines: dict[KeyPath, int] = {}
    shared = _plain(_compose(file), (), lines, file)
    rows = shared.pop("rows", None) if isinstance(shared, dict) else None
    if not isinstance(shared, dict) or not isinstance(rows, list) or not rows:
        raise TableError(str(file), 1, "a table needs `rows:`, with a list of rows under it")

    shared_lines = {path: line for path, line in lines.items() if path[:1] != ("rows",)}
    row_lines = [dict(shared_lines) for _ in rows]
    for path, line in lines.items():
        if path[:1] == ("rows",) and len(path) > 1:
            row_lines[int(path[1])][path[2:]] = line

    raw_rows = []
    for values, own_lines in zip(rows, row_lines, strict=True):
        if not isinstance(values, dict):
            raise TableError(str(file), own_lines[()], "a row must be `key: value` pairs")
        raw_rows.append(RawRow(shared | values, str(file), own_lines))
    return raw_rows


@dataclass
class _Extent:
    """The size of a value, with its aliases written out."""

    anchor: str | None = None
    size: int = 1
    depth: int = 0


def require_modest(content: bytes | str, file: str) -> None:
    """Refuses YAML that is too deep, or that its aliases make huge, without building any of it."""
    unfinished, anchored, repeated = [_Extent()], dict[str | None, _Extent](), 0
    for event in yaml.parse(content, Loader=_LOADER):
        line = event.start_mark.line + 1 if event.start_mark else 1
        value = None
        if isinstance(event, yaml.CollectionStartEvent):
            unfinished.append(_Extent(event.anchor, depth=1))
        elif isinstance(event, yaml.CollectionEndEvent):
            value = unfinished.pop()
        elif isinstance(event, yaml.ScalarEvent):
            value = _Extent(event.anchor, 1 + len(event.value) // 100)
        elif isinstance(event, yaml.AliasEvent):
            if any(each.anchor == event.anchor for each in unfinished):
                raise TableError(file, line, f"the alias `*{event.anchor}` is inside its own value")
            value = anchored.get(event.anchor, _Extent())
            repeated += value.size
        if repeated > _MOST_REPEATED:
            cause = f"aliases repeat more than {_MOST_REPEATED:,} values; write the rows out"
            raise TableError(file, line, cause)
        if len(unfinished) - 1 + (value.depth if value else 0) > _DEEPEST:
            raise TableError(file, line, f"lists and pairs are nested more than {_DEEPEST} deep")
        if value:
            anchored[value.anchor] = value
            unfinished[-1].size += value.size
            unfinished[-1].depth = max(unfinished[-1].depth, value.depth + 1)


def _compose(file: Path) -> yaml.Node | None:
    content = file.read_bytes()
    try:
        require_modest(content, str(file))
        node: yaml.Node | None = yaml.compose(content, Loader=_LOADER)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise TableError(str(file), line, f"not valid YAML: {error.problem}") from None
    except yaml.YAMLError:
        raise TableError(str(file), 1, "not readable text; save the file as UTF-8") from None
    return node


def _plain(
    node: yaml.Node | None, path: KeyPath, lines: dict[KeyPath, int], file: Path
) -> RawValue:
    """A node's value, with scalars as text, so that `off` isn't false and `010` isn't 8."""
    if node is None:
        return ""
    lines.setdefault(path, node.start_mark.line + 1)
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, (*path, at), lines, file) for at, item in enumerate(node.value)]
    if not isinstance(node, yaml.MappingNode):
        return str(node.value).strip()
    values: dict[str, RawValue] = {}
    for key_node, item in node.value:
        key, line = str(key_node.value), key_node.start_mark.line + 1
        if key in values:
            raise TableError(str(file), line, f"the key `{key}` is given twice")
        lines[*path, key] = line
        values[key] = _plain(item, (*path, key), lines, file)
    return values
