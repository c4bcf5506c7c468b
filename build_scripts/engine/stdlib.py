"""Cuts the standard library down to what Pyodide and `rules_core` import."""

import ast
import sys
from collections.abc import Iterable
from pathlib import Path

from build_scripts.cache import cached, digest
from build_scripts.engine import runtime
from build_scripts.engine.bytecode import unzipped, zipped
from build_scripts.errors import announce
from build_scripts.scratch import scratch_folder

# Python imports these only when it first needs them, so no import statement shows them.
_IMPORTED_LAZILY = (
    "encodings.ascii",
    "encodings.cp437",
    "encodings.cp850",
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.mac_roman",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "heapq",
)

# We never await or install a package. Those parts are half of the library that Pyodide would load.
_STAND_INS = Path(__file__).parent / "stand_ins"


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
    stand_ins = {
        file.relative_to(_STAND_INS).as_posix(): file.read_bytes()
        for file in _STAND_INS.rglob("*.py")
    }
    library = unzipped((runtime.folder() / "python_stdlib.zip").read_bytes()) | stand_ins
    key = f"{runtime.VERSION}-{digest(stand_ins | {'wanted': listing})}"
    used = cached("modules", key, lambda: _files_in_use(listing, library)).decode().split()
    return {name: library[name] for name in used}


def _files_in_use(listing: bytes, library: dict[str, bytes]) -> bytes:
    announce("Trimming the standard library")
    with scratch_folder() as scratch:
        (scratch / "wanted.txt").write_bytes(listing)
        (scratch / "stdlib.zip").write_bytes(zipped(library))
        runtime.run_script("list_modules.py", scratch)
        return (scratch / "used.txt").read_bytes()
