"""Keeps the results of slow steps for each user, under a digest of what went into them."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from build_scripts.paths import cache_folder

_KEPT_OF_A_KIND = 40


def digest(files: Mapping[str, bytes]) -> str:
    hasher = hashlib.sha256()
    for name, content in sorted(files.items()):
        hasher.update(f"{name}\0{len(content)}\0".encode() + content)
    return hasher.hexdigest()[:16]


def cached(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    folder = cache_folder() / kind
    try:
        content = (folder / key).read_bytes()
        os.utime(folder / key)
    except FileNotFoundError:
        content = make()
        _store(folder, key, content)
    return content


def _store(folder: Path, key: str, content: bytes) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # Renamed into place, so that another build never reads half of it.
    with tempfile.NamedTemporaryFile(dir=folder.parent, delete=False) as partial:
        partial.write(content)
    Path(partial.name).replace(folder / key)
    by_age = sorted(folder.iterdir(), key=lambda file: file.stat().st_mtime, reverse=True)
    for unused in by_age[_KEPT_OF_A_KIND:]:
        unused.unlink(missing_ok=True)
