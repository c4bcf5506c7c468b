"""The pinned MiniSearch. We ship only its map of words, which matches prefixes and misspellings."""

import re

from build_scripts.npm import Package

_SCRIPT, _LICENCE = "dist/es/SearchableMap.js", "LICENSE.txt"
MINISEARCH = Package(
    "MiniSearch",
    "7.2.0",
    "cb3b8126a3ea65d6b387787294f0792b0ea4a40b70f8f37688066a5638e0218a",
    (_SCRIPT, _LICENCE),
)
_COMMENT_LINES = re.compile(r"^ *(/\*\*.*?\*/|//[^\n]*)\n?", re.DOTALL | re.MULTILINE)


def script() -> bytes:
    """With its licence, and without its comments, which are most of its size."""
    folder = MINISEARCH.folder()
    licence = (folder / _LICENCE).read_text("utf-8")
    code = _COMMENT_LINES.sub("", (folder / _SCRIPT).read_text("utf-8"))
    return f"/*! MiniSearch {MINISEARCH.version}\n{licence}*/\n{code}".encode()
