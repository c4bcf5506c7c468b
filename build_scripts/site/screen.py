"""A gamemaster's screen: one game's tables and rules, dense enough to print on one sheet."""

from collections.abc import Sequence
from dataclasses import replace

from build_scripts.site.listings import menu
from build_scripts.site.page import Page
from build_scripts.site.prose import Macro, for_each_game
from build_scripts.site.table_view import table_view
from rules_core.render.html import Content, Html, tag
from rules_core.tables.rulebook import Rule, rules_of
from rules_core.tables.table import declared

_ORDER = 90
_KEYWORDS = ("GM screen", "cheat sheet", "print", "quick reference")


def screen_pages() -> list[Page]:
    description = "Every table and one-line rule, made to print on two sides of a sheet."
    pages = for_each_game("screen", "Gamemaster's screen", description, _ORDER)
    return [replace(page, wide=True, keywords=_KEYWORDS) for page in pages]


def screen(page: Page, pages: Sequence[Page]) -> Html:
    def line(rule: Rule) -> Html:
        name = tag("a", rule.name, href=page.root + rule.address)
        ours = f" ({rule.status})" if rule.status in ("ruling", "homebrew") else ""
        return tag("p", tag("b", name, ours, "."), " ", rule.text)

    def topic(source: Page) -> Content:
        shown_on = source.address.rstrip("/")
        rules = [
            rule for rule in rules_of(page.game) if rule.shown_on == shown_on and rule.on_screen
        ]
        tables = [
            table_view(table, page.root)
            for _, table in sorted(declared.items())
            if table.shown_on == shown_on and table.on_screen
        ]
        return [tag("h2", source.title), map(line, rules), tables] if rules or tables else None

    return tag("section.screen", map(topic, menu(pages, page.game)), data_search_exclude="")


MACROS: dict[str, Macro] = {"screen": screen}
