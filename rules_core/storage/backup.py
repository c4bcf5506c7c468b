"""Reads the backup file, which `docs/assets/js/storage/backup.js` writes."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rules_core.storage.codec import UnreadableError, codec_for, decoded_at
from rules_core.storage.document import Document, opened, parsed_json
from rules_core.text import quoted

FORMAT = "base-odds-backup"
VERSION = 1
MOST_BYTES = 20_000_000


class Backup(NamedTuple):
    """What a backup file holds, once it has been checked."""

    values: Mapping[str, object]
    """Each document's, by name."""
    rulings: Mapping[str, str]
    unreadable: Mapping[str, str]
    """What could not be read when the file was made, by name. A restore passes over it."""


def read_backup(content: bytes, documents: Mapping[str, Document[Any]]) -> Backup:
    """Reads and checks a whole backup file, or raises an `UnreadableError`."""
    if len(content) > MOST_BYTES:
        raise UnreadableError(f"it is larger than the limit of {MOST_BYTES // 1_000_000} MB")
    if not content.strip():
        raise UnreadableError("it is empty")
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UnreadableError("it is not UTF-8 text") from None
    _, data = opened(parsed_json(text), FORMAT, VERSION)
    if not (
        isinstance(data, dict)
        and data.keys() - {"unchecked"} == {"documents", "rulings", "unreadable"}
        and isinstance(data["documents"], dict)
    ):
        raise UnreadableError("it must hold “documents”, “rulings” and “unreadable”")
    texts = codec_for(Mapping[str, str])
    values, unreadable = {}, dict(decoded_at("unreadable", texts, data["unreadable"]))
    for name, packed in data["documents"].items():
        try:
            values[name] = _value(name, packed, documents)
        except UnreadableError as fault:
            # It may have been unreadable when the file was made, and must not cost the rest.
            if data.get("unchecked") is not True:
                raise
            unreadable[name] = str(fault)
    return Backup(values, decoded_at("rulings", texts, data["rulings"]), unreadable)


def _value(name: str, packed: object, documents: Mapping[str, Document[Any]]) -> object:
    if name not in documents:
        raise UnreadableError(f"it holds {quoted(name)}, which this version of the site lacks")
    try:
        return documents[name].unpack(packed)
    except UnreadableError as fault:
        raise UnreadableError(f"its “{documents[name].title}” can't be read: {fault}") from None
