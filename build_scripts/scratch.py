"""Temporary folders and files that don't outlast a killed build for long."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PREFIX = "base-odds-scratch-"
_IN_USE = ".locked"


@contextmanager
def locked(folder: Path, *, wait: bool = True) -> Iterator[bool]:
    """Gives whether this process has the folder's lock, which ends when the process does."""
    if sys.platform == "win32":
        yield False
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        taken = False
        with suppress(OSError):  # Another has it, or the file system has no locks.
            fcntl.flock(handle, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
            taken = True
        yield taken
    finally:
        os.close(handle)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """An empty temporary folder. Those that killed processes have left are removed first."""
    for mark in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*/{_IN_USE}"):
        with suppress(OSError), locked(mark.parent, wait=False) as abandoned:
            if abandoned:
                shutil.rmtree(mark.parent)
    with tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as name:
        folder = Path(name)
        with locked(folder):
            (folder / _IN_USE).touch()
            (folder / "work").mkdir()
            yield folder / "work"


def write_whole(file: Path, content: bytes) -> None:
    """Renames it into place, so that another build never reads half of it."""
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f"{file.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(content)
        if file.is_dir():
            shutil.rmtree(file)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
