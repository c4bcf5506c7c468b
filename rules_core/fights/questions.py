"""What a step of a fight can ask the gamemaster."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Generic, Literal, TypeVar, cast

from rules_core.errors import BadValueError
from rules_core.forms.fields import Whole
from rules_core.forms.form import Form, form_of
from rules_core.forms.report import Block
from rules_core.probability import Distribution

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

Style = Literal["offer", "numbered", "minor", "setting", "toggle", "submit", "call", "result"]
"""An offer is large, and a minor answer small. A numbered offer shows only what its label adds to
its `row`. One setting of a row is in force, or any number of toggles. Only a submit button reads
the question's form. A call, such as Hit, or a result in a grid says how real dice fell, and the
form is then folded away behind them."""

OF_REAL_DICE: tuple[Style, ...] = ("call", "result")
_GRID = 28
"""Four rows of seven fit under a thumb."""

Lazy = str | Callable[[], str]
"""Text that takes work, such as odds, is a function: it is called only if it will be shown."""


def text_of(lazy: Lazy) -> str:
    """The text itself."""
    return lazy if isinstance(lazy, str) else lazy()


@dataclass(frozen=True)
class Answer(Generic[T_co]):
    """One button. Its `id` is stored, and the step that asked gets its `value`."""

    id: str
    label: str
    value: T_co
    detail: Lazy = ""
    """Its dice, its odds or its price."""
    warning: str = field(default="", kw_only=True)
    style: Style = field(default="offer", kw_only=True)
    row: str = field(default="", kw_only=True)
    """A heading that it stands under, with the answers next to it that share it."""
    number: str = field(default="", kw_only=True)
    """All that a `numbered` answer shows of its label."""
    caption: str = field(default="", kw_only=True)
    """What is seen in place of its `row`, where the buttons need more explaining."""
    said: Lazy = field(default="", kw_only=True)
    """What the status line says once it is tapped, where its label wouldn't do."""
    chosen: bool = field(default=False, kw_only=True)
    """Of a setting or a toggle that is in force."""

    def with_value(self, value: T) -> "Answer[T]":
        """The same button, for a question that wants something else back."""
        return cast("Answer[T]", replace(cast("Answer[object]", self), value=value))


OK: Answer[None] = Answer("ok", "OK", None, style="submit")
BACK: Answer[None] = Answer("back", "Back", None, style="minor")


@dataclass(frozen=True)
class Question(Generic[T_co]):
    """One thing to decide, with only its legal answers."""

    key: str
    """Tells it from the step's other questions, and names whom it concerns."""
    title: str
    answers: Sequence[Answer[T_co]]
    note: Lazy = ""
    rules: Sequence[str] = field(default=(), kw_only=True)
    about: Sequence[int] = field(default=(), kw_only=True)
    """The ids of those whose lines are marked while it is asked."""
    picture: Block | None = field(default=None, kw_only=True)
    """Such as the dice to pick up."""
    form: type[Form] | None = field(default=None, kw_only=True)
    texts: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    """What the form starts with."""


@dataclass(eq=False, repr=False, kw_only=True)
class KeypadNumber(Whole):
    """A number that is tapped in on the sheet's own keypad, which covers nothing up."""

    def parse(self, text: str) -> int:
        if not text:
            raise BadValueError("Tap in the total of the dice first.")
        return super().parse(text)

    def _require_within(self, number: float) -> None:
        if not self.low <= number <= self.high:
            limit = f"less than {self.low}" if number < self.low else f"more than {self.high}"
            raise BadValueError(f"Those dice can't come to {limit}, and you entered {number}.")


def likely_totals(possible: Distribution) -> list[Answer[int]]:
    """A grid of the totals that real dice most often come to. The keypad has the rest."""
    likeliest = sorted((-weight, total) for total, weight in possible if weight)[:_GRID]
    totals = [total for _, total in likeliest]
    first = min(totals)
    return [
        Answer(f"total-{total}", str(total), total, style="result", said=f"Rolled {total}.")
        for total in range(first, min(max(totals) + 1, first + _GRID))
    ]


@lru_cache(maxsize=64)
def total_form(low: int, high: int) -> type[Form]:
    """Asks for the `total` of real dice, which can come to anything from `low` to `high`."""
    return form_of({"total": KeypadNumber("Total rolled", low=low, high=high)})
