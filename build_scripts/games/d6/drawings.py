"""Drawings for the D6 pages."""

from build_scripts.site.page import Page
from build_scripts.site.prose import macro
from rules_core.games.d6.forms.body import Body, Callout
from rules_core.games.d6.rules.locations import LOCATIONS
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Html


@macro
def body_diagram(page: Page) -> Html:
    callouts = [
        Callout(
            row.id,
            row.name,
            f"{row.modifier}, {row.damage_modifier}" if row.dice or row.damage else "No change",
            marked=row.damage > 0,
        )
        for row in LOCATIONS
    ]
    return draw(Body("What each part adds to difficulty, then damage", callouts), Canvas(page.root))
