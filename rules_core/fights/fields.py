"""Fields that both fight panels use."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any

from rules_core.errors import InputError
from rules_core.fights.lineup import MOST_MEMBERS
from rules_core.forms.fields import Choice, Option, Whole
from rules_core.forms.form import Field, Form
from rules_core.panels.roster import Name
from rules_core.render.controls import Slot, control, text_box
from rules_core.render.html import Content
from rules_core.storage.members import Member
from rules_core.storage.records import R

NEW = "new"
_MOST_TYPED = 9999


@dataclass(eq=False, repr=False, kw_only=True)
class Total(Whole):
    """A field for a total rolled at the table. It is a narrow box without − and +."""


@control.register(Total)
def _total(field: Total, slot: Slot) -> Content:
    return text_box(field, slot, inputmode="numeric", data_narrow="")


def count(label: str, **layout: Any) -> Whole:
    """A field for a number that the gamemaster corrects by hand, such as stuns taken."""
    return Whole(label, "0", high=_MOST_TYPED, **layout)


def with_layout(field: Field[Any], **layout: Any) -> Field[Any]:
    """A copy of another form's field, with a different `fold`, `group` or `when`."""
    moved = copy(field)
    vars(moved).update(layout)
    return moved


def sources(saved: Sequence[R], ready_made: Sequence[R]) -> list[Option[R | None]]:
    """What a newcomer can start from: nothing, someone saved, or someone ready-made."""
    options: list[Option[R | None]] = [Option(NEW, "A blank sheet", None)]
    options += (Option(each.record_id, each.name, each, "Saved") for each in saved)
    return options + [
        Option(f"Ready-made: {it.name}", it.name, it, "Ready-made") for it in ready_made
    ]


def joining_fields(source: Choice[Any]) -> dict[str, Field[Any]]:
    """The fields that every form for adding to a fight starts with."""
    return {
        "name": Name("Name").optional(),
        "source": source,
        "copies": Whole("Number to add", "1", low=1, high=MOST_MEMBERS),
    }


def joining_name(typed: str | None, source: Member | None) -> str:
    """A newcomer's name: the one typed, or else that of whoever they start from."""
    if typed:
        return typed
    if source is None:
        raise InputError("name", "Type a name, or choose someone to start from.")
    return source.name


def part(form: type[Form], inputs: Mapping[str, str]) -> dict[str, str]:
    """The inputs that a form knows."""
    return {key: text for key, text in inputs.items() if key in form.fields}


def values_of(form: type[Form], inputs: Mapping[str, str]) -> dict[str, Any]:
    """A form's values by key. It ignores inputs that another tab's step has made obsolete."""
    read = form(part(form, inputs))
    return {key: getattr(read, key) for key in form.fields}


def as_texts(values: Mapping[str, object]) -> dict[str, str]:
    """Values as a form shows them. `None` is a blank."""
    return {key: _as_text(value) for key, value in values.items()}


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)
