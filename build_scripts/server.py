"""A static server for a built site, which compresses and answers 404 as real hosts do."""

import gzip
import mimetypes
import sys
import zlib
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, Self
from urllib.parse import unquote, urlsplit

# Some systems' own lists get these wrong, and browsers then refuse the file.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_COMPRESSED = {".css", ".json", ".svg", *_TYPES}


@lru_cache(maxsize=512)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


class SiteServer(ThreadingHTTPServer):
    """Serves in the background for the length of a `with` block. Port 0 is any free port."""

    request_queue_size = 128

    def __init__(self, site: Path, *, port: int = 0, base: str = "/") -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.site = site
        self.base = base
        self.bytes_sent = 0
        self.url = f"http://127.0.0.1:{self.server_port}{base}"

    def read(self, name: str) -> bytes | None:
        """A file of the site, by its path from the site's root."""
        try:
            file = (self.site / name).resolve()
            return file.read_bytes() if file.is_relative_to(self.site.resolve()) else None
        except (OSError, ValueError):
            return None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def __enter__(self) -> Self:
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        path = unquote(address.path)
        inside = f"{path}/".startswith(self.server.base)
        name = (path + "index.html" if path.endswith("/") else path)[len(self.server.base) :]
        if inside and (content := self.server.read(name)) is not None:
            self._send(HTTPStatus.OK, name, content)
        elif inside and self.server.read(f"{name}/index.html".lstrip("/")) is not None:
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", address._replace(path=f"{address.path}/").geturl())
            self.end_headers()
        else:
            self._send(HTTPStatus.NOT_FOUND, "404.html", self.server.read("404.html") or b"")

    do_HEAD = do_GET

    def _send(self, status: HTTPStatus, name: str, content: bytes) -> None:
        suffix = Path(name).suffix
        kind = _TYPES.get(suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream"
        version = f'"{zlib.crc32(content):x}-{len(content)}"'
        if status == HTTPStatus.OK and self.headers.get("If-None-Match") == version:
            self.send_response(HTTPStatus.NOT_MODIFIED)
            self.end_headers()
            return
        self.send_response(status)
        self.send_header("ETag", version)
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", "no-cache")
        if suffix in _COMPRESSED and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command == "GET":
            self.server.bytes_sent += len(content)
            self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        pass
