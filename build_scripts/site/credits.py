"""A rule that is simply the book's has no mark, so the foot of its page names the book."""

from collections import defaultdict
from collections.abc import Sequence

from build_scripts.site.page import Page
from rules_core.render.html import Content, Html, tag
from rules_core.tables import Row
from rules_core.tables.catalogue import all_tables
from rules_core.tables.rulebook import GAMES, SOURCES, rules_of


def add_credits(pages: Sequence[Page]) -> None:
    shown: dict[str, list[Row]] = defaultdict(list)
    for rule in (rule for game in GAMES for rule in rules_of(game.id)):
        shown[f"{rule.shown_on}/"].append(rule)
    for table in all_tables().values():
        shown[f"{table.shown_on}/"] += (row for row in table if isinstance(row, Row))
    for page in pages:
        if unmarked := [row for row in shown[page.address] if row.status == "stated"]:
            page.markdown += page.hold(_credit(unmarked, page.root))


def _credit(rows: Sequence[Row], root: str) -> Html:
    def cited(id: str) -> Content:
        source = SOURCES[id]
        pages = sorted({row.page for row in rows if row.source == id and row.page}, key=_in_order)
        link = tag("a", source.name, href=f"{root}sources/#{SOURCES.anchor(source)}")
        return [link, f" (p. {', '.join(pages)})" if pages else None]

    sources = dict.fromkeys(row.source for row in rows)
    links = ([" and " if at else None, cited(id)] for at, id in enumerate(sources))
    return tag("p.credit", "Rules with no mark are from ", links, ".", data_search_exclude="")


def _in_order(page: str) -> tuple[int, str]:
    return len(page.partition("\N{EN DASH}")[0]), page
