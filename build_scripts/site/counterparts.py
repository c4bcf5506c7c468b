"""Links between the pages of one thing in different games. No game knows of another."""

from build_scripts.site.page import Page
from build_scripts.site.prose import macro
from rules_core.render.html import Html, tag
from rules_core.tables import library
from rules_core.tables.catalogue import all_tables
from rules_core.tables.rulebook import COUNTERPARTS, GAMES


def check() -> None:
    """Raises a `TableError` at the first id that leads to no page."""
    for same, raw in zip(COUNTERPARTS, library.current().read(COUNTERPARTS.name), strict=True):
        for name, id in same.ids.items():
            table = all_tables().get(name)
            if not table or not hasattr(table.by_id.get(id), "address"):
                raise raw.error(f"`ids`: {name} has no `{id}` with a page of its own", "ids")


@macro
def counterparts(page: Page, table: str, id: str) -> Html:
    """A sentence for each other game that has this row."""

    def link(name: str, other: str) -> Html:
        game, row = GAMES[name.partition("/")[0]], all_tables()[name][other]
        there = tag("a", f"{row.name} in {game.name}", href=page.root + row.address)
        return tag(
            "p", "See also the ", there, ". That is another game, so don't mix their figures."
        )

    found = (same.ids for same in COUNTERPARTS if same.ids.get(table) == id)
    return Html("".join(link(*pair) for ids in found for pair in ids.items() if pair[0] != table))
