"""The rule's card, and the drawings on the page about dice."""

from build_scripts.site.page import Page
from build_scripts.site.prose import macro
from build_scripts.site.table_view import table_view
from rules_core.forms.report import Grid
from rules_core.games.snap_roll.drawings.dice import die_picture, symbol_picture
from rules_core.games.snap_roll.rules.dice import DICE, SYMBOLS, Die, face_name
from rules_core.games.snap_roll.rules.snap import price
from rules_core.render.canvas import Canvas, draw
from rules_core.render.citations import status_mark
from rules_core.render.html import Html, tag
from rules_core.tables.rulebook import rule

_CARD = {
    "who-may-roll": "Who",
    "when-to-roll": "When",
    "snap-roll": "The cut",
    "price": "The price",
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
            ["Cuts by", "Handling and ranks", "Ranks"],
            ["System strain", price().system_strain, barrel["system_strain"]],
            ["Pilot's strain", price().pilot_strain, "None listed"],
            ["Largest silhouette", who["most_silhouette"], barrel["most_silhouette"]],
            ["Hits in an attack", "Not stated", "One"],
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
