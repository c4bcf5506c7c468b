"""Compiles Python for Pyodide, which takes Pyodide's own Python version."""

import io
import os
import subprocess
import sys
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from build_scripts.cache import cached, digest
from build_scripts.engine import runtime
from build_scripts.errors import BuildError, announce
from build_scripts.scratch import scratch_folder

_MAGIC_LENGTH, _HEADER_LENGTH = 4, 16
_RECIPE = digest({"": Path(__file__).read_bytes()})


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Uncompressed and undated, so that equal files make equal archives."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content)
    return buffer.getvalue()


def unzipped(archive: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def compiler() -> str:
    same_python = sys.version_info[:2] == runtime.PYTHON_VERSION
    return "py-compile" if same_python and find_spec("pyodide_build") else "node"


def compiled(what: str, sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The `.pyc` of each `.py`, without docstrings, asserts or column numbers."""
    key = f"{runtime.VERSION}-{compiler()}-{digest(sources)}-{_RECIPE}"
    return unzipped(cached("bytecode", key, lambda: _compile(what, sources)))


def _compile(what: str, sources: Mapping[str, bytes]) -> bytes:
    announce(f"Compiling {what} for the browser ({compiler()})")
    with scratch_folder() as scratch:
        archive = scratch / "code.zip"
        archive.write_bytes(zipped(sources))
        if compiler() == "node":
            runtime.run_script("compile.py", archive.parent)
        else:
            _py_compile(archive)
        files = unzipped(archive.read_bytes())
    # The rest of the header dates the source, which we don't ship.
    blank = bytes(_HEADER_LENGTH - _MAGIC_LENGTH)
    return zipped(
        {name: code[:_MAGIC_LENGTH] + blank + code[_HEADER_LENGTH:] for name, code in files.items()}
    )


def _py_compile(archive: Path) -> None:
    command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(archive)]
    environment = os.environ | {
        "PYTHONOPTIMIZE": "2",
        "PYTHONHASHSEED": "0",
        "PYTHONNODEBUGRANGES": "1",
    }
    environment.pop("SOURCE_DATE_EPOCH", None)  # A zip can't hold a date before 1980.
    finished = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if finished.returncode:
        raise BuildError(f"pyodide py-compile failed:\n{finished.stderr[-2000:]}")
