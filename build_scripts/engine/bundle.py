"""The engine's files, each under a folder named for its content."""

import gzip
import json
from collections.abc import Container, Mapping
from importlib import metadata
from typing import NamedTuple

from build_scripts.cache import digest
from build_scripts.engine import runtime, stdlib
from build_scripts.engine.bytecode import compiled, zipped
from build_scripts.engine.parts import comes_alone, home_of, parts_of
from build_scripts.paths import RULES_CORE
from rules_core.browser.parts import FIRST, LIBRARIES, LIST
from rules_core.tables.raw import RawRow

_NOT_FOR_THE_BROWSER = {"rules_core/tables/files.py", "rules_core/tables/yaml_files.py"}
_ONLY_FOR_PAGES = "/examples"


class Bundle(NamedTuple):
    files: dict[str, bytes]
    manifest: dict[str, object]
    """What the worker must know to fetch and check them."""


def browser_sources() -> dict[str, bytes]:
    files = {
        file.relative_to(RULES_CORE.parent).as_posix(): file for file in RULES_CORE.rglob("*.py")
    }
    return {
        name: file.read_bytes() for name, file in files.items() if name not in _NOT_FOR_THE_BROWSER
    }


def bundle(tables: Mapping[str, list[RawRow]]) -> Bundle:
    sources = browser_sources()
    standard = stdlib.trimmed(stdlib.imported_by(sources.values()))
    library = compiled("the standard library", standard)
    data = {
        f"rules_core/data/{name}.json": json.dumps([row.values for row in rows]).encode()
        for name, rows in tables.items()
        if not name.endswith(_ONLY_FOR_PAGES)
    }
    pyodide = {name: (runtime.folder() / name).read_bytes() for name in runtime.SERVED_FILES}
    lock = json.loads((runtime.folder() / "pyodide-lock.json").read_bytes())

    # Separate folders, so that a new rule doesn't make anyone download Python again.
    own = _in_parts(compiled("rules_core", sources) | data, parts_of(sources))
    groups = [
        {"stdlib": library},
        *({name: compiled(name, _library_sources(name, standard))} for name in LIBRARIES),
        own,
    ]
    folders = {f"engine/pyodide-{runtime.VERSION}": pyodide}
    for group in groups:
        packed = {f"{name}.bin": _packed(held) for name, held in group.items()}
        folders[f"engine/{digest(packed)}"] = packed

    files = {f"{folder}/{name}": held[name] for folder, held in folders.items() for name in held}
    listed = {
        path.rpartition("/")[2]: {"path": path, "size": len(content)}
        for path, content in files.items()
    }
    no_packages = {"info": lock["info"], "packages": {}}
    together = sorted(part for part in own if not comes_alone(part))
    alone = sorted(filter(comes_alone, own))
    return Bundle(files, {"files": listed, "parts": together, "alone": alone, "lock": no_packages})


def _library_sources(name: str, standard: Container[str]) -> dict[str, bytes]:
    """An installed package's modules, with those of the standard library that only it needs."""
    files = (file for file in metadata.files(name) or () if file.match(f"{name}/*.py"))
    own = {file.as_posix(): file.read_binary() for file in files if file.stem != "__main__"}
    needed = stdlib.trimmed(stdlib.imported_by(own.values()))
    return own | {path: source for path, source in needed.items() if path not in standard}


def _in_parts(
    files: Mapping[str, bytes], of_sources: Mapping[str, list[str]]
) -> dict[str, dict[str, bytes]]:
    parts = {FIRST: {name: b"" for name in files if name.endswith(".pyc")}}
    holders = {name: of_sources.get(name.removesuffix("c")) or [home_of(name)] for name in files}
    for name, content in files.items():
        for part in holders[name]:
            parts.setdefault(part, {})[name] = content
    parts[FIRST][LIST] = json.dumps(holders, sort_keys=True).encode()
    return parts


def _packed(files: Mapping[str, bytes]) -> bytes:
    """One gzip stream is smaller than a zip of separately compressed files.

    Hosts don't compress archives, so we do. The name `.bin` stops them from unpacking it.
    """
    return gzip.compress(zipped(files), mtime=0)
