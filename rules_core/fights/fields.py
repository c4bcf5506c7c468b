"""Fields that both fight panels use."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, TypeVar

from rules_core.errors import InputError
from rules_core.fights.lineup import MOST_MEMBERS
from rules_core.forms.fields import Choice, Option, Whole
from rules_core.forms.form import Field, Form
from rules_core.panels.roster import Name
from rules_core.render.controls import Slot, control, text_box
from rules_core.render.html import Content
from rules_core.storage.members import Member

M = TypeVar("M", bound=Member)

NEW = "new"
TYPED = "Type the rolls"
_MOST_TYPED = 9999


@dataclass(eq=False, repr=False, kw_only=True)
class Total(Whole):
    """What was rolled at the table. Nobody steps to a total, so it is a bare, narrow box."""


@control.register(Total)
def _total(field: Total, slot: Slot) -> Content:
    return text_box(field, slot, inputmode="numeric", data_narrow="")


def count(label: str, **layout: Any) -> Whole:
    return Whole(label, "0", high=_MOST_TYPED, **layout)


def relaid(field: Field[Any], **layout: Any) -> Field[Any]:
    """Another form's field, in a new place."""
    moved = copy(field)
    vars(moved).update(layout)
    return moved


def sources(saved: Sequence[M], ready_made: Sequence[M]) -> list[Option[M | None]]:
    options: list[Option[M | None]] = [Option(NEW, "Scratch", None)]
    for group, members in {"Saved": saved, "Ready-made": ready_made}.items():
        options += (Option(f"{group}: {each.name}", each.name, each, group) for each in members)
    return options


def joining_fields(source: Choice[Any]) -> dict[str, Field[Any]]:
    return {
        "name": Name("Name").optional(),
        "source": source,
        "copies": Whole("Copies", "1", low=1, high=MOST_MEMBERS),
    }


def joining_name(typed: str | None, source: Member | None) -> str:
    if typed:
        return typed
    if source is None:
        raise InputError("name", "Type a name, or choose someone to start from.")
    return source.name


def part(form: type[Form], inputs: Mapping[str, str]) -> dict[str, str]:
    """The inputs that a form knows."""
    return {key: text for key, text in inputs.items() if key in form.fields}


def values_of(form: type[Form], inputs: Mapping[str, str]) -> dict[str, Any]:
    """By key, for a form made at run time. Another tab may since have changed its fields."""
    read = form(part(form, inputs))
    return {key: getattr(read, key) for key in form.fields}


def as_texts(values: Mapping[str, object]) -> dict[str, str]:
    return {
        key: ("yes" if value else "no") if isinstance(value, bool) else str(value)
        for key, value in values.items()
    }
