"""Controls that send a panel its events."""

import json
from collections.abc import Mapping

from rules_core.render.html import Content, Html, tag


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


def upload(text: str, event: str, *, accept: str, most_bytes: int) -> Html:
    """A file chooser. A file past `most_bytes` arrives one byte over, for the panel to refuse."""
    box = tag("input", type="file", accept=accept, data_most=most_bytes, data_event=event)
    return tag("label.chip.upload", text, box)
