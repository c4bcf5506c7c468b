"""The kinds of field that any game can use."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, TypeVar, cast

from rules_core.errors import BadValueError
from rules_core.forms.form import Field
from rules_core.tables import Entry, Table
from rules_core.tables.library import per_field
from rules_core.text import listed, plain_characters, quoted, require_between, squashed, whole_sum

T = TypeVar("T")
E = TypeVar("E", bound=Entry)
Word = TypeVar("Word", bound=str)

NO_CHOICE = "none"
"""Leaves an optional choice unmade, where a blank would follow the other fields."""

_BEFORE_A_UNIT = re.compile(r"\s*(?=[A-Za-z]|$)")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")
_DECIMAL = re.compile(r"[+-]?([0-9]{1,15}[.,]?|[0-9]{0,15}[.,][0-9]{1,15})")
_MOST_OPTIONS_NAMED = 20
_LARGEST_LIMIT_ADVISED = 100
"""A limit beyond this only guards against nonsense, so it is no value to advise."""


@dataclass(eq=False, repr=False, kw_only=True)
class Bounded(Field[T]):
    """Any number between two limits."""

    low: int = 0
    high: int
    units: tuple[str, ...] = ()
    """What may be typed after the number, in lower case."""
    example: str = ""
    """A good value for error messages, in a field with no default."""

    @property
    def _advice(self) -> str:
        return self.example or self.default or str(min(max(1, self.low), self.high))

    def _digits(self, text: str) -> str:
        if text.isdigit():
            return plain_characters(text)
        plain = plain_characters(text)
        number, unit = _BEFORE_A_UNIT.split(plain, maxsplit=1)
        return number if unit.lower().removesuffix(".") in self.units else plain

    def _require_within(self, number: float) -> None:
        if self.low <= number <= self.high:
            return
        nearest = self.low if number < self.low else self.high
        advice = str(nearest) if abs(nearest) <= _LARGEST_LIMIT_ADVISED else self._advice
        require_between(number, self.low, self.high, advice)


class Whole(Bounded[int]):
    """A whole number, or a sum of them."""

    def parse(self, text: str) -> int:
        if (number := whole_sum(self._digits(text))) is None:
            raise BadValueError(f"{quoted(text)} is not a whole number. Try {self._advice}.")
        self._require_within(number)
        return number

    def plain(self, value: int) -> str:
        return str(value)

    def reading(self, text: str, value: int) -> str:
        return super().reading(text.removeprefix("+"), value)


class Number(Bounded[float]):
    """A number that may have a decimal point or comma."""

    def parse(self, text: str) -> float:
        digits = self._digits(text)
        if _THOUSANDS.fullmatch(digits):
            raise BadValueError(f"{quoted(text)} can be read two ways. Leave out the comma.")
        if not _DECIMAL.fullmatch(digits):
            of = f" of {self.units[0]}" if self.units else ""
            raise BadValueError(f"{quoted(text)} is not a number{of}. Try {self._advice}.")
        number = float(digits.replace(",", "."))
        self._require_within(int(number) if number.is_integer() else number)
        return number

    def plain(self, value: float) -> str:
        return f"{value:.15g}"

    def reading(self, text: str, value: float) -> str:
        unit = f" {self.units[0]}" if self.units else ""
        return f"Read as {self.plain(value)}{unit}." if super().reading(text, value) else ""


class Words(Field[str]):
    """Free text, such as a name."""

    def parse(self, text: str) -> str:
        return text


class Paragraphs(Words):
    """Free text of several lines."""

    longest: ClassVar[int] = 100_000


class Switch(Field[bool]):
    """Yes or no."""

    def parse(self, text: str) -> bool:
        if text.lower() not in ("yes", "no", ""):
            raise BadValueError(f"{quoted(text)} doesn't switch this on or off. Try yes or no.")
        return text.lower() == "yes"

    def shown(self, text: str) -> str:
        return "on" if self.parse(text) else "off"


class Option(NamedTuple, Generic[T]):
    """One thing that a `Choice` offers. Links hold its id, and the rules get its value."""

    id: str
    label: str
    value: T
    group: str = ""


@dataclass(eq=False, repr=False, kw_only=True)
class Choice(Field[T]):
    """One of a list of options, given by its id or its label."""

    options: Callable[[], Sequence[Option[T]]]
    """Called when needed, since options may come from whichever tables are in force.

    Under one edition it must always give the same, as they are then remembered.
    """
    fills: Callable[[T], Mapping[str, str]] | None = None
    """What a choice puts in later fields, as a weapon sets the damage."""
    owns: tuple[str, ...] = ()
    """Other keys that describe what is chosen, such as its name. Another choice empties them."""
    fills_are_examples: bool = False
    """They are only values to start from, so the form says nothing when they are typed over."""
    stays_chosen: bool = False
    """In a panel, once the reader has chosen here, no other choice fills it."""
    blank_label: str = "None"
    own: Callable[[str], T] | None = None
    """Reads a text that is none of the options, or raises a `BadValueError`."""
    label_ends: ClassVar[str] = ""
    """A text that is none of the options is shown only as far as the last of this mark."""

    def parse(self, text: str) -> T:
        if isinstance(self.options, _TableOptions) and (row := self.options.table.get(text)):
            return cast(T, row)
        return self._option(text).value

    def as_held(self, text: str) -> str:
        """The text as the control holds it: an option's id, though a link may give its label."""
        if isinstance(self.options, _TableOptions) and self.options.table.get(text):
            return text
        if option := self._listed(text):
            return option.id
        return "" if self.may_be_blank and text.lower() == NO_CHOICE else text

    def shown(self, text: str) -> str:
        return self._option(text).label if text else self.blank_label

    def _listed(self, text: str) -> Option[T] | None:
        options = self.options
        return _by_id(options).get(text) or _by_spelling(options).get(squashed(text))

    def _option(self, text: str) -> Option[T]:
        if option := self._listed(text):
            return option
        if self.own and text:
            return Option(text, text, self.own(text))
        ids = listed([option.id for option in self.options()[:_MOST_OPTIONS_NAMED]], "or")
        raise BadValueError(f"{quoted(text)} is not one of the choices. Try {ids}.")

    @property
    def leads(self) -> bool:
        return self.fills is not None

    def defaults_for_others(self, value: T) -> Mapping[str, str]:
        return self.fills(value) if self.fills else {}

    def as_source(self, text: str) -> str:
        return "" if self.fills_are_examples else f"“{self.shown(text)}”"


@per_field
def _by_id(options: Callable[[], Sequence[Option[T]]]) -> Mapping[str, Option[T]]:
    return {option.id: option for option in reversed(options())}


@per_field
def _by_spelling(options: Callable[[], Sequence[Option[T]]]) -> Mapping[str, Option[T]]:
    """By squashed id and label. Of two that are spelt alike, it has the first."""
    return {squashed(name): it for it in reversed(options()) for name in (it.id, it.label)}


def one_of(labels: Mapping[Word, str]) -> Callable[[], Sequence[Option[Word]]]:
    """Options whose values are their own ids."""
    options = [Option(id, label, id) for id, label in labels.items()]
    return lambda: options


def rows_of(table: Iterable[E]) -> Callable[[], Sequence[Option[E]]]:
    """Options whose values are a table's rows."""
    if isinstance(table, Table):
        return _TableOptions(table)
    return lambda: [row_option(row) for row in table]


class _TableOptions(Generic[E]):
    """A table's rows as options, so that a `Choice` finds one without listing them all."""

    def __init__(self, table: Table[E]) -> None:
        self.table = table

    def __call__(self) -> list[Option[E]]:
        return [row_option(row) for row in self.table]


def row_option(row: E, group: str = "") -> Option[E]:
    """A table's row as an option."""
    homebrew = getattr(row, "status", "") == "homebrew"
    return Option(row.id, f"{row.name} (added)" if homebrew else row.name, row, group)
