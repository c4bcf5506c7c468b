"""Reads table files. The only module that needs PyYAML, and it never goes to the browser."""

from pathlib import Path

import yaml

from rules_core.errors import TableError
from rules_core.tables.raw import KeyPath, RawRow, RawValue

_PACKAGE = Path(__file__).parent.parent
OUR_FOLDER = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "tables"
"""Package data in a wheel, and `tables/` in a checkout."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def table_files(folder: Path, name: str) -> list[Path]:
    """A table's files: `NAME.yaml`, and then those in the folder `NAME`."""
    single = folder / f"{name}.yaml"
    return ([single] if single.is_file() else []) + sorted((folder / name).glob("*.yaml"))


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


def _compose(file: Path) -> yaml.Node | None:
    try:
        node: yaml.Node | None = yaml.compose(file.read_bytes(), Loader=_LOADER)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise TableError(str(file), line, f"not valid YAML: {error.problem}") from None
    except yaml.YAMLError:
        raise TableError(str(file), 1, "not readable text; save the file as UTF-8") from None
    return node


def _plain(
    node: yaml.Node | None, path: KeyPath, lines: dict[KeyPath, int], file: Path
) -> RawValue:
    """Scalars stay text, so that YAML can't turn `off` into false or `010` into 8."""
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
