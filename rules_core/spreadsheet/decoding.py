"""From a file's bytes to its lines, whichever encoding and line ends it was saved with."""

import codecs
import re
from typing import NamedTuple
from unicodedata import normalize

from rules_core.spreadsheet.code_pages import likeliest
from rules_core.spreadsheet.faults import Fault, SheetError

MOST_BYTES = 2 * 1024 * 1024

# UTF-32's mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_END_OF_FILE = "\x1a\x00"


class Text(NamedTuple):
    """A file's text."""

    lines: list[str]
    """Without their ends."""
    code_page: str
    """The one of `CODE_PAGES` that it was read in, or nothing if it is Unicode."""


def decoded(content: bytes, code_page: str = "") -> Text:
    """Raises a `SheetError`. Without a `code_page`, one is guessed if it is needed."""
    if len(content) > MOST_BYTES:
        raise _refusal(f"The limit is {MOST_BYTES >> 20} MB, and this file is larger. Split it up.")
    if content.startswith(_WORKBOOKS):
        raise _refusal("This is a workbook. Save its sheet as CSV, and use that file.")
    text, code_page = _characters(content, code_page)
    text = re.sub(r"\r\r?\n|\r", "\n", text.replace("\ufeff", "").rstrip(_END_OF_FILE))
    if found := _CONTROL_CHARACTER.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise SheetError(Fault(line, "This is not plain text. Save the sheet as CSV."))
    # A Mac may store an accent apart from its letter.
    return Text(normalize("NFC", text).split("\n"), code_page)


def _refusal(cause: str) -> SheetError:
    return SheetError(Fault(0, cause))


def _characters(content: bytes, code_page: str) -> tuple[str, str]:
    if encoding := _wide_encoding(content):
        try:
            return content.decode(encoding), ""
        except UnicodeDecodeError:
            raise _refusal("The file is cut short or damaged. Save it again as CSV.") from None
    if _is_utf_8(content):
        return content.decode(), ""
    # Line by line, since files that have been joined together may mix two encodings.
    lines = [line.removeprefix(codecs.BOM_UTF8) for line in content.splitlines(keepends=True)]
    code_page = code_page or likeliest([line for line in lines if not _is_utf_8(line)])
    texts = (line.decode("utf-8" if _is_utf_8(line) else code_page, "replace") for line in lines)
    return "".join(texts), code_page


def _is_utf_8(content: bytes) -> bool:
    try:
        content.decode()
    except UnicodeDecodeError:
        return False
    return True


def _wide_encoding(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte that goes with each plain letter.
    start = content[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return ""
