"""For each game, a page of what its section covers and of the common topics that it doesn't."""

from build_scripts.site.listings import menu
from build_scripts.site.page import Page
from build_scripts.site.prose import Macro, for_each_game
from rules_core.render.html import Html, tag
from rules_core.tables import Entry, Table, row_type
from rules_core.tables.checks import refers
from rules_core.tables.rulebook import GAMES

_ORDER = 95


@row_type
class Gap(Entry):
    """A topic that players look for, and that we don't cover."""

    game: str
    instead: str
    """What we do have on it, or where to look."""
    keywords: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return f"Not covered. {self.instead}"

    @property
    def address(self) -> str:
        return f"{self.game}/coverage/#{self.id}"


GAPS = Table("gaps", Gap, checks=[refers("game", GAMES)])


def coverage_pages() -> list[Page]:
    description = "What this section has, and the common topics that it leaves to the book."
    return for_each_game("coverage", "What we cover", description, _ORDER)


def covered(page: Page, pages: list[Page]) -> Html:
    items = (
        tag("li", tag("a", each.title, href=page.root + each.address), f": {each.description}")
        for each in menu(pages, page.game)
        if each.order and each is not page
    )
    return tag("section", tag("ul", items), data_search_exclude="")


def not_covered(page: Page) -> Html:
    gaps = (
        tag("div", tag("dt", gap.name), tag("dd", gap.text), id=gap.id)
        for gap in GAPS
        if gap.game == page.game
    )
    return tag("section", tag("dl.definitions", gaps), data_search_exclude="")


MACROS: dict[str, Macro] = {"covered": covered, "not_covered": not_covered}
