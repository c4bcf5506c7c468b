"""Builds markup. Whatever is not already `Html` is escaped, so text always stays text."""

from collections.abc import Iterable
from typing import TypeAlias

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})
_VOID = frozenset({"input", "br", "hr"})


class Html(str):
    __slots__ = ()


Content: TypeAlias = "str | Iterable[Content] | None"


def escaped(text: str) -> Html:
    return Html(text.translate(_ESCAPES))


def joined(*content: Content) -> Html:
    return Html(
        "".join(
            (part if isinstance(part, Html) else escaped(part))
            if isinstance(part, str)
            else joined(*part)
            for part in content
            if part is not None
        )
    )


def tag(selector: str, /, *content: Content, **attributes: str | float | None) -> Html:
    """`tag("p.note", text, aria_live="polite")`. `None` or `False` leaves an attribute out."""
    name, *classes = selector.split(".")
    written = [f' class="{escaped(" ".join(filter(None, classes)))}"'] if any(classes) else []
    for keyword, value in attributes.items():
        key = keyword.rstrip("_").replace("_", "-")
        if value is True:
            written.append(f" {key}")
        elif value is not None and value is not False:
            written.append(f' {key}="{escaped(str(value))}"')
    opening = f"<{name}{''.join(written)}>"
    return Html(opening if name in _VOID else f"{opening}{joined(*content)}</{name}>")
