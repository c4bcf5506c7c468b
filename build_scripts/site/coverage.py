"""For each game, a page of what its section covers and of the common topics that it doesn't."""

from build_scripts.errors import BuildError
from build_scripts.site.listings import menu
from build_scripts.site.page import Page
from build_scripts.site.prose import for_each_game, macro
from rules_core.render.html import Content, Html, tag
from rules_core.tables.rulebook import GAPS, open_gaps

_ORDER = 95


def coverage_pages() -> list[Page]:
    description = "What this section has, and the common topics that it leaves to the book."
    return for_each_game("coverage", "What we cover", description, _ORDER)


@macro
def covered(page: Page, pages: list[Page]) -> Html:
    listed = [each for each in menu(pages, page.game) if each.order and each is not page]
    closed = [gap for gap in GAPS if gap.covered_on and gap.game == page.game]
    for gap in closed:
        if all(f"{gap.covered_on}/" != each.address for each in listed):
            raise BuildError(
                f"the gap `{gap.id}` is `covered_on` {gap.covered_on}, which is no page"
            )

    def line(to: Page) -> Html:
        """It holds the anchors of the gaps that its page closed."""
        text: Content = [tag("a", to.title, href=page.root + to.address), f": {to.description}"]
        for gap in closed:
            if f"{gap.covered_on}/" == to.address:
                text = tag("div", text, id=gap.id)
        return tag("li", text)

    return tag("section", tag("ul", map(line, listed)), data_search_exclude="")


@macro
def not_covered(page: Page) -> Html:
    gaps = (
        tag("div", tag("dt", gap.name), tag("dd", gap.text), id=gap.id)
        for gap in open_gaps()
        if gap.game == page.game
    )
    return tag("section", tag("dl.definitions", gaps), data_search_exclude="")
