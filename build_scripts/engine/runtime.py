"""Gets the pinned Pyodide, checks it, and runs scripts in it under Node."""

import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path

from build_scripts.errors import BuildError
from build_scripts.paths import cache_folder

VERSION = "314.0.8"
PYTHON_VERSION = (3, 14)
_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_OLDEST_NODE = 18
_LOCAL_COPY = "BASE_ODDS_PYODIDE"

SERVED_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_FILES = (*SERVED_FILES, "python_stdlib.zip", "pyodide-lock.json")


def announce(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


def folder() -> Path:
    """The unpacked runtime, fetched on first use."""
    unpacked = cache_folder() / f"pyodide-{VERSION}"
    local_copy = os.environ.get(_LOCAL_COPY)
    archive = _checked(Path(local_copy)) if local_copy else None
    if not all((unpacked / name).is_file() for name in _FILES):
        _unpack(archive or _download(), unpacked)
    return unpacked


def run_script(script: str, workspace: Path) -> None:
    """Runs a Python file from `scripts/` in Pyodide, with `workspace` as its current folder."""
    here = Path(__file__).parent / "scripts"
    command: list[str | Path] = [
        node(),
        here / "in_pyodide.mjs",
        folder(),
        here / script,
        workspace,
    ]
    finished = subprocess.run(command, capture_output=True, text=True, check=False)
    if finished.returncode:
        raise BuildError(f"{script} failed in Pyodide:\n{finished.stderr[-2000:]}")


def _tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise BuildError(
        f"`{name}` is not on PATH. Building needs Node.js {_OLDEST_NODE} or later, with npm: "
        "install it from nodejs.org or with your package manager"
    )


@cache
def node() -> str:
    path = _tool("node")
    version = subprocess.run(
        [path, "--version"], capture_output=True, text=True, check=False
    ).stdout
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < _OLDEST_NODE:
        raise BuildError(f"Node.js {version.strip()} is too old; install {_OLDEST_NODE} or later")
    return path


def _download() -> bytes:
    node()
    announce(f"Fetching Pyodide {VERSION} with npm (about 6 MB, once for this user)")
    with tempfile.TemporaryDirectory() as scratch:
        command = [_tool("npm"), "pack", f"pyodide@{VERSION}", "--loglevel=error"]
        with subprocess.Popen(command, cwd=scratch, stdout=subprocess.DEVNULL) as npm:
            _show_dots_until_done(npm)
        if npm.returncode:
            raise BuildError(
                f"npm could not fetch Pyodide. To build offline, run `npm pack pyodide@{VERSION}` "
                f"elsewhere and set {_LOCAL_COPY} to that file"
            )
        return _checked(Path(scratch) / f"pyodide-{VERSION}.tgz")


def _show_dots_until_done(process: subprocess.Popen[bytes]) -> None:
    while process.poll() is None:
        try:
            process.wait(timeout=1)
        except subprocess.TimeoutExpired:
            print(".", end="", file=sys.stderr, flush=True)
    announce("")


def _checked(file: Path) -> bytes:
    if not file.is_file():
        raise BuildError(f"{file} is not a file; it should come from `npm pack pyodide@{VERSION}`")
    archive = file.read_bytes()
    if (found := hashlib.sha256(archive).hexdigest()) != _SHA256:
        raise BuildError(
            f"{file.name} has the wrong hash, so it is not Pyodide {VERSION} and was not used "
            f"(SHA-256 {found}, expected {_SHA256})"
        )
    return archive


def _unpack(archive: bytes, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        for name in _FILES:
            partial = target / f"{name}.{os.getpid()}"
            if member := tar.extractfile(f"package/{name}"):
                partial.write_bytes(member.read())
                partial.replace(target / name)
