"""Build the site and serve it. In a checkout, rebuild when a page or a table changes."""

import errno
import subprocess
import sys
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from build_scripts.errors import BuildError
from build_scripts.paths import IN_CHECKOUT, MKDOCS_CONFIG, PROJECT
from build_scripts.scratch import scratch_folder
from build_scripts.server import SiteServer

_DEFAULT_PORT = 8000
_WATCHED = ("docs", "tables", "rules_core", "build_scripts") if IN_CHECKOUT else ()
_SECONDS_BETWEEN_LOOKS = 0.5


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help=f"{_DEFAULT_PORT}, or any free one")


def run(options: Namespace) -> None:
    with scratch_folder() as scratch:
        site = scratch / "site"
        server = _listen(site, options.port)
        seen = _sources()
        if not _build(site):
            raise BuildError("the site could not be built")
        with server:
            print(f"Serving at {server.url} (Ctrl+C stops it)", flush=True)
            while True:
                time.sleep(_SECONDS_BETWEEN_LOOKS)
                if (now := _sources()) != seen:
                    seen = now
                    print("Rebuilt." if _build(site) else "Kept the last good site.", flush=True)


def _listen(site: Path, port: int | None) -> SiteServer:
    try:
        return SiteServer(site, port=_DEFAULT_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is None and getattr(error, "errno", None) == errno.EADDRINUSE:
            return SiteServer(site)
        raise BuildError(
            f"can't listen on that port ({error}); choose another with --port"
        ) from None


def _build(site: Path) -> bool:
    # In a process of its own, so that a change to the Python takes effect too.
    command = [sys.executable, "-m", "build_scripts", "build", "--out", str(site)]
    return subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode == 0


def _sources() -> dict[Path, float]:
    files = [MKDOCS_CONFIG, *(file for name in _WATCHED for file in (PROJECT / name).rglob("*.*"))]
    try:
        return {file: file.stat().st_mtime for file in files if file.suffix != ".pyc"}
    except FileNotFoundError:  # An editor is in the middle of saving.
        return {}
