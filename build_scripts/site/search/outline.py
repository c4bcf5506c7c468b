"""Reads a finished page: the prose under each heading, and the heading above each anchor."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

_HEADINGS = ("h1", "h2", "h3", "h4")
_BLOCKS = {"p", "li", "dt", "dd", "div", "br"}
_LEFT_OUT = {"table", "svg", "form"}
_LEFT_OUT_CLASSES = {"headerlink", "chip", "mark"}


@dataclass
class Part:
    """A heading, with the prose up to the next."""

    anchor: str
    pieces: list[str] = field(default_factory=list)
    title: str = ""

    @property
    def text(self) -> str:
        return " ".join("".join(self.pieces).split())


class Outline(HTMLParser):
    """An element with `data-search-exclude` gives its anchors, and none of its words."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.parts = [Part("")]
        self.under: dict[str, str] = {}
        """For each anchor, the title of the main heading above it, if there is one."""
        self._main: Part | None = None
        self._in_heading = False
        self._skipping, self._depth = "", 0
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        anchor = attributes.get("id") or ""
        self.under[anchor] = self._main.title if self._main and tag != "h2" else ""
        classes = set((attributes.get("class") or "").split())
        if self._depth:
            self._depth += tag == self._skipping
        elif tag in _LEFT_OUT or classes & _LEFT_OUT_CLASSES or "data-search-exclude" in attributes:
            self._skipping, self._depth = tag, 1
        elif tag in _HEADINGS:
            self._in_heading = True
            if tag != "h1":
                self.parts.append(Part(anchor))
            if tag == "h2":
                self._main = self.parts[-1]
        elif tag in _BLOCKS:
            self.parts[-1].pieces.append(" ")

    def handle_endtag(self, tag: str) -> None:
        if self._depth:
            self._depth -= tag == self._skipping
        elif tag in _HEADINGS:
            self._in_heading = False
        elif tag in _BLOCKS and self.parts[-1].text[-1:].isalnum():
            self.parts[-1].pieces = [self.parts[-1].text, "."]  # Or it would run into the next.

    def handle_data(self, data: str) -> None:
        if self._depth:
            return
        if self._in_heading:
            self.parts[-1].title += data
        else:
            self.parts[-1].pieces.append(data)
