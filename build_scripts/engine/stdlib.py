"""Cuts the standard library down to what Pyodide and `rules_core` import."""

import ast
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from build_scripts.cache import cached, digest
from build_scripts.engine import runtime
from build_scripts.engine.bytecode import unzipped

# Python imports these only when it first needs them, so no import statement shows them.
_IMPORTED_LAZILY = (
    "encodings.ascii",
    "encodings.cp437",
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
)


def imported_by(sources: Iterable[bytes]) -> set[str]:
    """The standard library's modules that these sources import, at any depth in their code."""
    names: set[str] = set()
    for source in sources:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def trimmed(wanted: set[str]) -> dict[str, bytes]:
    listing = "\n".join(sorted({*wanted, *_IMPORTED_LAZILY})).encode()
    key = f"{runtime.VERSION}-{digest({'wanted': listing})}"
    used = cached("modules", key, lambda: _files_in_use(listing)).decode().split()
    everything = unzipped((runtime.folder() / "python_stdlib.zip").read_bytes())
    return {name: everything[name] for name in used if name in everything}


def _files_in_use(listing: bytes) -> bytes:
    runtime.folder()
    runtime.announce("Trimming the standard library")
    with tempfile.TemporaryDirectory() as scratch:
        (Path(scratch) / "wanted.txt").write_bytes(listing)
        runtime.run_script("list_modules.py", Path(scratch))
        return (Path(scratch) / "used.txt").read_bytes()
