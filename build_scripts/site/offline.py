"""Writes the service worker, with the list of everything that it must keep."""

import base64
import hashlib
import json
from pathlib import Path

from build_scripts.paths import DOCS

STANDALONE = DOCS / "assets" / "standalone"
"""Scripts that run outside our pages, and so are not part of the hashed assets."""

_WORKER = "sw.js"
_NOT_KEPT = {"sitemap.xml.gz", _WORKER}


def integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _stamp(page: Path) -> str:
    """Ends a page with its own hash, and gives that.

    Hosts rewrite HTML, so the hash of what arrives proves nothing. The stamp outlasts that, and
    still shows that the page is whole and of this build.
    """
    content = page.read_bytes()
    stamp = hashlib.sha256(content).hexdigest()[:16]
    body, end, rest = content.rpartition(b"</body>")
    page.write_bytes(body + f'<template data-stamp="{stamp}"></template>'.encode() + end + rest)
    return stamp


def _proof(file: Path) -> str:
    return _stamp(file) if file.suffix == ".html" else integrity(file.read_bytes())


def write_service_worker(site: Path) -> None:
    names = sorted(file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file())
    # The engine goes first, so that a page that is loading it shares the download.
    names.sort(key=lambda name: not name.startswith("engine/"))
    files = {
        name.removesuffix("index.html"): _proof(site / name)
        for name in names
        if name not in _NOT_KEPT
    }
    script = (STANDALONE / "service-worker.js").read_text("utf-8")
    (site / _WORKER).write_text(
        f"const FILES = {json.dumps(files, indent=0)};\n\n{script}", "utf-8"
    )
