"""Controls that send a panel its events."""

import json
from collections.abc import Mapping
from typing import Any

from rules_core.render.html import Content, Html, tag
from rules_core.text import MINUS


def sending(event: str, args: Mapping[str, str] | None) -> dict[str, str | None]:
    """The attributes that make a control send this event."""
    return {"data_event": event, "data_args": json.dumps(dict(args)) if args else None}


def button(
    text: Content,
    event: str,
    args: Mapping[str, str] | None = None,
    *,
    style: str = "chip",
    **attributes: str | float | None,
) -> Html:
    """A button that sends an event. Inside a form, it sends that form's inputs too."""
    selector = ".".join(["button", *style.split()])
    return tag(selector, text, type="button", **sending(event, args), **attributes)


def toggle(
    text: Content, event: str, args: Mapping[str, str] | None = None, *, on: bool, **attributes: Any
) -> Html:
    """A button that shows whether something is on."""
    return button(text, event, args, aria_pressed=str(on).lower(), **attributes)


def steps(
    name: str,
    event: str,
    args: Mapping[str, str],
    *,
    down: bool = True,
    up: bool = True,
    labels: tuple[str, str] | None = None,
    repeats: bool = True,
) -> list[Html]:
    """The − and + of a figure. Their events have `by`. One that `repeats` takes a double tap."""
    lower, higher = labels or (f"Lower {name}", f"Raise {name}")
    return [
        button(
            sign,
            event,
            {**args, "by": by},
            aria_label=label,
            disabled=not can,
            data_repeats=repeats,
        )
        for sign, by, label, can in ((MINUS, "-1", lower, down), ("+", "1", higher, up))
    ]


def fold(
    title: Content,
    *content: Content,
    key: str | None = None,
    style: str = "",
    is_open: bool = False,
) -> Html:
    """A line that opens. Its `key` tells it from its neighbours when the panel is redrawn."""
    return tag(f"details.fold.{style}", tag("summary", title), content, data_item=key, open=is_open)


def upload(text: str, event: str, *, accept: str, most_bytes: int) -> Html:
    """A file chooser. A file past `most_bytes` arrives one byte over, for the panel to refuse."""
    box = tag("input", type="file", accept=accept, data_most=most_bytes, data_event=event)
    return tag("label.chip.upload", text, box)
