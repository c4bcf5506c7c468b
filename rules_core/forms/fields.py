"""The kinds of field that any game can use."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from rules_core.errors import BadValueError
from rules_core.forms.form import Field
from rules_core.tables import Entry
from rules_core.text import listed, plain_dashes, quoted, require_between, squashed, whole_number

T = TypeVar("T")
E = TypeVar("E", bound=Entry)
Word = TypeVar("Word", bound=str)

_MOST_OPTIONS_NAMED = 20


@dataclass(eq=False, repr=False, kw_only=True)
class Whole(Field[int]):
    """A whole number between two limits."""

    low: int = 0
    high: int

    def parse(self, text: str) -> int:
        example = self.default or str(self.low)
        if (number := whole_number(text)) is None:
            raise BadValueError(f"{quoted(text)} is not a whole number. Try {example}.")
        require_between(number, self.low, self.high, example)
        return number


@dataclass(eq=False, repr=False, kw_only=True)
class Number(Field[float]):
    """A number that may have a decimal point or comma."""

    low: int = 0
    high: int

    def parse(self, text: str) -> float:
        example = self.default or "1.5"
        digits = plain_dashes(text)
        if re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", digits):
            raise BadValueError(f"{quoted(text)} can be read two ways. Leave out the comma.")
        if not re.fullmatch(r"[+-]?([0-9]{1,15}[.,]?|[0-9]{0,15}[.,][0-9]{1,15})", digits):
            raise BadValueError(f"{quoted(text)} is not a number. Try {example}.")
        number = float(digits.replace(",", "."))
        require_between(
            int(number) if number.is_integer() else number, self.low, self.high, example
        )
        return number


class Words(Field[str]):
    """Free text, such as a name."""

    def parse(self, text: str) -> str:
        return text


class Switch(Field[bool]):
    """Yes or no."""

    def parse(self, text: str) -> bool:
        if text.lower() not in ("yes", "no", ""):
            raise BadValueError(f"{quoted(text)} is not a switch's value. Try yes or no.")
        return text.lower() == "yes"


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
    """Called when needed, since options may come from whichever tables are in force."""
    fills: Callable[[T], Mapping[str, str]] | None = None
    """What a choice puts in later fields, as a weapon sets the damage."""
    blank_label: str = "None"

    def parse(self, text: str) -> T:
        options = self.options()
        for option in options:
            if option.id == text:
                return option.value
        wanted = squashed(text)
        for option in options:
            if wanted in (squashed(option.id), squashed(option.label)):
                return option.value
        ids = listed([option.id for option in options[:_MOST_OPTIONS_NAMED]], "or")
        raise BadValueError(f"{quoted(text)} is not one of the choices. Try {ids}.")

    def defaults_for_others(self, value: T) -> Mapping[str, str]:
        return self.fills(value) if self.fills else {}


def one_of(labels: Mapping[Word, str]) -> Callable[[], Sequence[Option[Word]]]:
    """Options whose values are their own ids."""
    options = [Option(id, label, id) for id, label in labels.items()]
    return lambda: options


def rows_of(table: Iterable[E]) -> Callable[[], Sequence[Option[E]]]:
    """Options whose values are a table's rows."""
    return lambda: [row_option(row) for row in table]


def row_option(row: E, group: str = "") -> Option[E]:
    """A table's row as an option."""
    homebrew = getattr(row, "status", "") == "homebrew"
    return Option(row.id, f"{row.name} (homebrew)" if homebrew else row.name, row, group)
