"""From a file's bytes to its lines, whichever encoding and line ends it was saved with."""

import codecs
import re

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


def lines_of(content: bytes) -> list[str]:
    """A file's lines, each ending with a newline. Raises a `SheetError`."""
    if len(content) > MOST_BYTES:
        raise _refusal(f"The limit is {MOST_BYTES >> 20} MB, and this is larger. Split it up.")
    if content.startswith(_WORKBOOKS):
        raise _refusal("This is a workbook. Save its sheet as CSV, and use that file.")
    text = _decoded(content).replace("\ufeff", "").rstrip(_END_OF_FILE)
    text = re.sub(r"\r\r?\n|\r", "\n", text)
    if found := _CONTROL_CHARACTER.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise SheetError(Fault(line, "This is not plain text. Save the sheet as CSV."))
    return [f"{line}\n" for line in text.split("\n")]


def _refusal(cause: str) -> SheetError:
    return SheetError(Fault(0, cause))


def _decoded(content: bytes) -> str:
    if encoding := _wide_encoding(content):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            raise _refusal("The file is cut short or damaged. Save it again as CSV.") from None
    try:
        return content.decode()
    except UnicodeDecodeError:
        # Line by line, since files that have been joined together may mix the two.
        return "".join(map(_decoded_line, content.splitlines(keepends=True)))


def _decoded_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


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
