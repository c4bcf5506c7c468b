"""Builds into a folder. The last good site stays as it was until the new one is whole."""

import logging
import os
import tempfile
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from build_scripts.errors import BuildError
from build_scripts.paths import MKDOCS_CONFIG
from build_scripts.site.generator import MARKER


def build_site(out: Path, overlay: Path | None = None) -> None:
    out = out.resolve()
    _require_replaceable(out)
    if overlay and overlay.resolve().is_relative_to(out):
        raise BuildError(f"{overlay} is inside {out}, which a build replaces; move it out")
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as scratch:
        fresh, previous = Path(scratch) / "fresh", Path(scratch) / "previous"
        _run_mkdocs(fresh, overlay)
        _require_replaceable(out)
        try:
            if out.exists():
                out.rename(previous)
            fresh.rename(out)
        finally:
            if previous.exists() and not out.exists():
                previous.rename(out)


def _require_replaceable(out: Path) -> None:
    if out.exists() and (not out.is_dir() or (any(out.iterdir()) and not (out / MARKER).is_file())):
        raise BuildError(
            f"{out} exists and is not a site that base-odds built, so it is left alone; "
            "choose a new or empty folder"
        )


def _run_mkdocs(site: Path, overlay: Path | None) -> None:
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    logging.basicConfig(format="%(message)s")
    try:
        config = load_config(str(MKDOCS_CONFIG), site_dir=str(site), strict=True)
        config.plugins["base-odds"].config["tables"] = str(overlay or "")
        config.plugins.on_startup(command="build", dirty=False)
        build(config)
    except MkDocsException as error:
        raise BuildError(f"the build stopped. {error.message}".strip()) from None
