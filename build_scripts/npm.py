"""Fetches a pinned package with npm, checks its hash, and keeps its files for each user."""

import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import tarfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from build_scripts.errors import BuildError, announce
from build_scripts.paths import cache_folder
from build_scripts.scratch import scratch_folder, write_whole

_OLDEST_NODE = 18
_ARCHIVE = "package.tgz"

_sound: set[tuple[object, ...]] = set()
"""The stamps of what this process has checked."""


@dataclass(frozen=True)
class Package:
    title: str
    """In lower case, its name on npm."""
    version: str
    sha256: str
    """Of the file that `npm pack` writes."""
    files: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.title.lower()

    @property
    def _pinned(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def _local_copy_variable(self) -> str:
        return f"BASE_ODDS_{self.name.upper().replace('-', '_')}"

    def folder(self) -> Path:
        """Where its files are unpacked. It is fetched on first use, and mended if it is damaged."""
        unpacked = cache_folder() / f"{self.name}-{self.version}"
        local_copy = os.environ.get(self._local_copy_variable)
        archive = self._checked(Path(local_copy)) if local_copy else None
        files = [unpacked / name for name in (_ARCHIVE, *self.files)]
        if _stamp(files) not in _sound:
            archive = archive or self._kept_archive(unpacked) or self._download()
            try:
                self._unpack(archive, unpacked)
            except OSError as error:
                raise BuildError(
                    f"{self.title} can't be kept in {unpacked} ({error.strerror}); "
                    "remove what is there, or set BASE_ODDS_CACHE to another folder"
                ) from None
            _sound.add(_stamp(files))
        return unpacked

    def _kept_archive(self, unpacked: Path) -> bytes | None:
        """The pinned hash is of the archive, so the files are checked against that."""
        archive = _content(unpacked / _ARCHIVE) or b""
        return archive if hashlib.sha256(archive).hexdigest() == self.sha256 else None

    def _download(self) -> bytes:
        node()
        announce(f"Fetching {self.title} {self.version} with npm (once for this user)")
        with scratch_folder() as scratch:
            command = [_tool("npm"), "pack", self._pinned, "--loglevel=error"]
            with subprocess.Popen(command, cwd=scratch, stdout=subprocess.DEVNULL) as npm:
                _show_dots_until_done(npm)
            if npm.returncode:
                raise BuildError(
                    f"npm could not fetch {self.title}. To build offline, run `npm pack "
                    f"{self._pinned}` elsewhere and set {self._local_copy_variable} to that file"
                )
            return self._checked(scratch / f"{self.name}-{self.version}.tgz")

    def _checked(self, file: Path) -> bytes:
        if not file.is_file():
            raise BuildError(f"{file} is not a file; it should come from `npm pack {self._pinned}`")
        archive = file.read_bytes()
        if (found := hashlib.sha256(archive).hexdigest()) != self.sha256:
            raise BuildError(
                f"{file.name} has the wrong hash, so it is not {self._pinned} and was not used "
                f"(SHA-256 {found}, expected {self.sha256})"
            )
        return archive

    def _unpack(self, archive: bytes, target: Path) -> None:
        wanted = {_ARCHIVE: archive}
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            for member in tar:
                name = member.name.removeprefix("package/")
                if name in self.files and (opened := tar.extractfile(member)):
                    wanted[name] = opened.read()
        for name, content in wanted.items():
            if (found := _content(target / name)) != content:
                if found is not None:
                    announce(f"{target / name} is damaged, so it is made again")
                write_whole(target / name, content)


def _content(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except OSError:
        return None


def _stamp(files: list[Path]) -> tuple[object, ...]:
    """It changes when any of the files does."""
    return tuple((file, file.is_file() and file.stat().st_ctime_ns) for file in files)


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


def _show_dots_until_done(process: subprocess.Popen[bytes]) -> None:
    while process.poll() is None:
        try:
            process.wait(timeout=1)
        except subprocess.TimeoutExpired:
            print(".", end="", file=sys.stderr, flush=True)
    announce("")
