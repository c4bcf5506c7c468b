"""A build's own failure."""


class BuildError(Exception):
    """Something that the person building can mend. It is shown as it is, with no traceback."""
