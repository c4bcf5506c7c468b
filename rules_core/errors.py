"""What can be wrong: a reader's input, a table, or the layout of a game's files."""


class BadValueError(ValueError):
    """Text that can't be read. Whoever catches it knows the field or line, and adds that."""


class InputError(ValueError):
    """An input that is refused. `field` is its key, and the message shows a good value."""

    def __init__(self, field: str, message: str, within: tuple[int | str, ...] = ()) -> None:
        super().__init__(field, message)
        self.field = field
        self.message = message
        self.within = within
        """In a list of rows, the way to the cell at fault: a row's index, then a key."""

    def __str__(self) -> str:
        return self.message


class TableError(Exception):
    """A malformed table or page, named by file and line."""

    def __init__(self, file: str, line: int, cause: str) -> None:
        super().__init__(f"{file}:{line}: {cause}")
        self.file = file
        self.line = line
        self.cause = cause


class LayoutError(Exception):
    """A game's file is missing, misnamed or misplaced. The message says how to mend that."""
