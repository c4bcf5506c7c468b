"""A page at a time, for the table and for an import's preview."""

from math import ceil
from typing import NamedTuple

from rules_core.panels import button
from rules_core.render.html import Html, tag
from rules_core.text import whole_number


class Paging(NamedTuple):
    page: int
    pages: int
    rows: slice

    @staticmethod
    def of(count: int, size: int, wanted: str) -> "Paging":
        pages = max(1, ceil(count / size))
        page = min(max(1, whole_number(wanted) or 1), pages)
        return Paging(page, pages, slice((page - 1) * size, page * size))

    def draw(self, event: str, place: str) -> Html | None:
        if self.pages == 1:
            return None

        def turn(text: str, to: int) -> Html:
            off = not 1 <= to <= self.pages
            return button(text, event, {"page": str(to)}, disabled=off, data_item=text)

        where = f"Page {self.page} of {self.pages}"
        parts = turn("Previous", self.page - 1), where, turn("Next", self.page + 1)
        return tag("div.feats__pager", parts, data_item=f"pager-{place}")
