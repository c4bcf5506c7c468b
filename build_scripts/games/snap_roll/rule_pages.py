"""The rule's card, and the drawings of dice and ranges on the rule pages."""

from typing import Any

from build_scripts.site.page import Page
from build_scripts.site.prose import macro
from build_scripts.site.table_view import table_view
from rules_core.forms.report import Grid
from rules_core.games.snap_roll.drawings.dice import die_picture, symbol_picture, symbols_picture
from rules_core.games.snap_roll.forms.pictures import Reach
from rules_core.games.snap_roll.rules.dice import DICE, SYMBOLS, Die, face_name
from rules_core.games.snap_roll.rules.ranges import BANDS, Band
from rules_core.games.snap_roll.rules.snap import price
from rules_core.games.snap_roll.rules.spending import Spend
from rules_core.games.snap_roll.rules.weapons import WEAPONS, Gun
from rules_core.render.canvas import Canvas, draw
from rules_core.render.citations import status_mark
from rules_core.render.html import Content, Html, tag
from rules_core.tables.catalogue import all_tables
from rules_core.tables.rulebook import rule
from rules_core.text import listed

_CARD = {
    "who-may-roll": "Who",
    "when-to-roll": "When",
    "snap-roll": "Effect",
    "price": "Cost",
}


@macro
def snap_roll_card(page: Page) -> Html:
    def line(id: str, label: str) -> Html:
        cited = rule(f"snap-roll/{id}")
        differs = cited.status != usual.status
        return tag(
            "div",
            tag("dt", label),
            tag("dd", cited.text, [" ", status_mark(cited, page.root)] if differs else None),
            id=id if page.address == f"{cited.shown_on}/" else None,
        )

    usual = rule("snap-roll/snap-roll")
    lines = (line(id, label) for id, label in _CARD.items())
    return tag("div.rule.rule-card", tag("dl", lines), status_mark(usual, page.root))


@macro
def barrel_roll_comparison(page: Page) -> Html:
    barrel, who = rule("snap-roll/barrel-roll").numbers, rule("snap-roll/who-may-roll").numbers
    grid = Grid(
        "The two side by side",
        ["", "Snap Roll", "Barrel Roll"],
        [
            ["Open to", "Every pilot", "Those with the talent"],
            ["Cuts damage by", "Handling plus Piloting ranks", "Piloting ranks"],
            ["System strain it costs", price().system_strain, barrel["system_strain"]],
            ["Pilot's strain it costs", price().pilot_strain, "None listed"],
            ["Largest silhouette", who["most_silhouette"], barrel["most_silhouette"]],
            ["Hits that it cuts in one attack", "The author doesn't say", "One"],
        ],
    )
    return draw(grid, Canvas(page.root))


@macro
def symbol_key(page: Page) -> Html:
    items = (tag("li", symbol_picture(symbol), " ", name) for symbol, name in SYMBOLS.items())
    return tag("ul.symbol-key", items)


@macro
def dice_table(page: Page) -> Html:
    def faces(die: Die) -> Html:
        return tag("span.tray", (die_picture(die, face, face_name(face)) for face in die.faces))

    return tag("div.dice-table", table_view(DICE, page.root, cells={"faces": faces}))


@macro
def difficulty_table(page: Page, name: str) -> Html:
    """A table with a `purple` column, whose dice are drawn."""

    def dice(row: Any) -> Content:
        return f"{row.purple} ", tag(
            "span.dice-row", [die_picture(DICE["difficulty"])] * row.purple
        )

    return table_view(all_tables()[name], page.root, cells={"purple": dice})


@macro
def spending_table(page: Page, name: str) -> Html:
    def cost(row: Spend) -> Content:
        return symbols_picture(row.cost.as_result.symbols)

    return table_view(all_tables()[name], page.root, cells={"cost": cost})


@macro
def weapon_ranges(page: Page) -> Html:
    """Those at a craft's scale, by how far they reach."""

    def reaching(band: Band) -> Content:
        rows = [row for row in WEAPONS if row.range == band and not row.personal]
        if not rows:
            return None
        names = tag("p", tag("b", f"{band.capitalize()} range: "), listed(row.name for row in rows))
        return names, draw(Reach(Gun.of(rows[0])), Canvas(page.root))

    return tag("section.armament", map(reaching, BANDS), data_search_exclude="")
