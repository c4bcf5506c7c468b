"""Reads a user's text file for a command, with the `--encoding` option that goes with that."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from build_scripts.errors import announce
from rules_core.errors import BadValueError, InputError
from rules_core.spreadsheet import CODE_PAGES, SheetError, decoded
from rules_core.text import listed


def add_encoding_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--encoding", choices=CODE_PAGES, default="", help="for a file that is not Unicode"
    )


def add_file_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    add_encoding_option(parser)


@contextmanager
def reading(file: Path, most_bytes: int) -> Iterator[bytes]:
    """A file's bytes, with one more if it is too long. A fault in the block is laid at the file."""
    try:
        with file.open("rb") as opened:
            yield opened.read(most_bytes + 1)
    except (BadValueError, SheetError) as error:
        raise InputError(str(file), str(error)) from None
    except OSError as error:
        raise InputError(str(file), f"It can't be read: {error.strerror}.") from None


def text_of(file: Path, content: bytes, code_page: str) -> str:
    """A file's text, or a `SheetError`. An encoding that had to be guessed is named."""
    lines, taken = decoded(content, code_page)
    if taken and not code_page:
        others = listed((each for each in CODE_PAGES if each != taken), "or")
        announce(
            f"{file}: not Unicode, so it was read as {taken} ({CODE_PAGES[taken]}). "
            f"If letters look wrong, give --encoding {others}, or save it as UTF-8."
        )
    return "\n".join(lines)
