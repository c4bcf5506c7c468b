"""Computed tables for the D6 pages."""

from build_scripts.site.page import Page
from build_scripts.site.prose import Macro
from rules_core.d6.injuries import still_alive
from rules_core.framework.report import Bar, Bars
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Html


def death_roll_odds(page: Page) -> Html:
    rounds = enumerate(still_alive(), 1)
    bars = [Bar(f"Round {number}", alive) for number, alive in rounds if alive.can_fail]
    return draw(Bars("Still alive, without help, after", bars), Canvas(page.root))


MACROS: dict[str, Macro] = {"death_roll_odds": death_roll_odds}
