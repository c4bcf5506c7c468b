"""Which tables are in force: ours, a site owner's edition, or those shipped to the browser."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, wraps
from typing import Any, TypeVar, TypeVarTuple, cast

from rules_core.identity import Work, by_identity
from rules_core.tables.raw import RawRow

T = TypeVar("T")
Keys = TypeVarTuple("Keys")


class Library:
    """One edition of the tables. Each table is read and validated when first used."""

    def __init__(self, read: Callable[[str], Sequence[RawRow]], *, checked: bool = False) -> None:
        self.read = read
        self._checked = checked
        self.built: dict[str, dict[str, Any]] = {}
        self.caches: dict[object, Any] = {}

    def is_checked(self, name: str) -> bool:
        """Whether a table is known to be valid whole, so a row can be built without the others."""
        return self._checked

    def passed(self, name: str, rows: Sequence[RawRow]) -> None:
        """Hears that a table has been validated whole."""

    def forget(self) -> None:
        """Has the tables read afresh, and all that follows from them worked out again."""
        self.built.clear()
        self.caches.clear()


def _read_our_files(name: str) -> Sequence[RawRow]:
    # Imported late, because the browser has neither PyYAML nor these modules.
    from rules_core.tables import files, yaml_files

    return yaml_files.read_table(files.OUR_FOLDER, name)


OURS = Library(_read_our_files)
_in_force = [OURS]


def current() -> Library:
    """The edition in force."""
    return _in_force[-1]


def install(library: Library) -> None:
    """Put an edition in force for good."""
    _in_force[:] = [library]


@contextmanager
def using(library: Library) -> Iterator[None]:
    """Puts an edition in force for the length of a `with` block."""
    _in_force.append(library)
    try:
        yield
    finally:
        _in_force.pop()


def per_edition(work: Callable[[*Keys], T], most: int | None = 512) -> Callable[[*Keys], T]:
    """Caches what is worked out from the tables, apart for each edition. Never change a result."""

    @wraps(work)
    def recalled(*keys: *Keys) -> T:
        caches = current().caches
        if work not in caches:
            caches[work] = lru_cache(maxsize=most)(work)
        return cast(T, caches[work](*keys))

    return cast(Callable[[*Keys], T], recalled)


def per_field(work: Callable[[*Keys], T]) -> Callable[[*Keys], T]:
    """A small `per_edition`, for what goes with a field. A panel makes new fields at each tap."""
    return per_edition(work, most=64)


def per_object(work: Work) -> Work:
    """A cache like `per_edition`, for work whose first argument is known `by_identity`."""
    in_force = per_edition(lambda: by_identity(work))
    return cast(Work, lambda *keys: in_force()(*keys))
