"""Keeps a spreadsheet from running someone's text as a formula."""

import re

# Text that already starts with apostrophes gets one more, so that taking one off is always right.
_NEEDS_GUARD = re.compile(r"'*[=+\-@]")


def guarded(cell: str) -> str:
    """A cell to write, with an apostrophe before anything that looks like a formula."""
    return f"'{cell}" if _NEEDS_GUARD.match(cell) else cell


def unguarded(cell: str) -> str:
    """A cell that was read, without the apostrophe that `guarded` adds."""
    return cell[1:] if cell.startswith("'") and _NEEDS_GUARD.match(cell) else cell
