"""Keeps the results of slow steps for each user, under a digest of what went into them."""

import hashlib
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from build_scripts.errors import announce
from build_scripts.paths import cache_folder
from build_scripts.scratch import write_whole

_KEPT_OF_A_KIND = 40
_SEAL_LENGTH = hashlib.sha256().digest_size


def digest(files: Mapping[str, bytes]) -> str:
    hasher = hashlib.sha256()
    for name, content in sorted(files.items()):
        hasher.update(f"{name}\0{len(content)}\0".encode() + content)
    return hasher.hexdigest()[:16]


def cached(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    """An entry starts with its own hash. One that doesn't match is made again."""
    file = cache_folder() / kind / f"{key}.sealed"
    with suppress(OSError):
        entry = file.read_bytes()
        if entry == _sealed(key, content := entry[_SEAL_LENGTH:]):
            with suppress(OSError):
                os.utime(file)
            return content
        announce(f"{file} is damaged, so it is made again")
    content = make()
    try:
        write_whole(file, _sealed(key, content))
    except OSError as error:
        announce(f"{file} can't be written ({error.strerror}), so the next build makes it again")
    _drop_least_used(file.parent)
    return content


def _sealed(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).digest() + content


def _drop_least_used(folder: Path) -> None:
    with suppress(OSError):  # Another build may be doing the same.
        by_age = sorted(folder.iterdir(), key=lambda file: file.stat().st_mtime, reverse=True)
        for unused in by_age[_KEPT_OF_A_KIND:]:
            unused.unlink()
