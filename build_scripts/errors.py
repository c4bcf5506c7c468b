"""What a command says on stderr: its slow steps, and what stops it."""

import sys


class BuildError(Exception):
    """Something that the person building can mend. It is shown as it is, with no traceback."""


def announce(step: str) -> None:
    print(step, file=sys.stderr, flush=True)
