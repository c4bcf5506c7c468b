"""Our tables as a command last found them, since reading YAML takes longer than most answers."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from build_scripts.paths import cache_folder
from build_scripts.scratch import write_whole
from rules_core.tables.files import OUR_FOLDER, table_files
from rules_core.tables.library import OURS, Library
from rules_core.tables.raw import RawRow


class KeptTables(Library):
    """A table is validated whole once after each change, and then its rows are kept as JSON."""

    def __init__(self, folder: Path = OUR_FOLDER, source: Library = OURS) -> None:
        super().__init__(lambda name: self._kept(name) or source.read(name))
        self._folder = folder
        self._rows: dict[str, list[RawRow]] = {}
        self._sums: dict[str, int] = {}

    def is_checked(self, name: str) -> bool:
        return bool(self._kept(name))

    def passed(self, name: str, rows: Sequence[RawRow]) -> None:
        text = json.dumps([row.values for row in rows]).encode()
        with suppress(OSError):  # The next command reads the YAML again.
            write_whole(self._file(name), self._seal(name, text) + text)

    def _kept(self, name: str) -> list[RawRow]:
        if name not in self._rows:
            self._rows[name] = []
            files = table_files(self._folder, name)
            self._sums[name] = crc32(b"\0".join(file.read_bytes() for file in files))
            with suppress(OSError):
                entry = self._file(name).read_bytes()
                if entry[:4] == self._seal(name, text := entry[4:]):
                    self._rows[name] = list(map(RawRow, json.loads(text)))
        return self._rows[name]

    def _seal(self, name: str, text: bytes) -> bytes:
        """It covers the YAML and the copy, so a change to either is seen."""
        return crc32(text, self._sums[name]).to_bytes(4)

    def _file(self, name: str) -> Path:
        return cache_folder() / "tables" / f"{name}.sealed"
