"""The pinned Pyodide, and running scripts in it under Node."""

import subprocess
from pathlib import Path

from build_scripts.errors import BuildError
from build_scripts.npm import Package, node

# 314.0.8 dropped the check that keeps iPhones off WebAssembly GC, which crashes iOS 18.3.
VERSION = "314.0.7"
PYTHON_VERSION = (3, 14)
SERVED_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
PYODIDE = Package(
    "Pyodide",
    VERSION,
    "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
    (*SERVED_FILES, "python_stdlib.zip", "pyodide-lock.json"),
)


def folder() -> Path:
    """The unpacked runtime, fetched on first use."""
    return PYODIDE.folder()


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
