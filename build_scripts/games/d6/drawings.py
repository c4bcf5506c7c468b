"""Drawings and computed tables for the D6 pages."""

from build_scripts.site.macros import ask, table
from build_scripts.site.page import Page
from build_scripts.site.prose import macro
from rules_core.forms.report import Grid
from rules_core.games.d6.calculators.d6_grenade.calculator import GrenadeCalculator
from rules_core.games.d6.forms.body import Body, Callout
from rules_core.games.d6.rules.aiming import aim_bonus, useful_aims
from rules_core.games.d6.rules.equipment import RANGED_WEAPONS
from rules_core.games.d6.rules.grenades import SPOT
from rules_core.games.d6.rules.locations import LOCATIONS
from rules_core.games.d6.rules.other_harm import Fall, Hazard
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Html
from rules_core.tables import library
from rules_core.tables.rulebook import examples_of
from rules_core.text import counted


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


@macro
def blast_diagram(page: Page, title: str, example: str) -> Html:
    """Where the grenade of a worked example lands."""
    with library.using(library.OURS):
        throw = GrenadeCalculator(examples_of("d6")[example].inputs)
        return draw(
            throw.map._replace(title=title, scatters=throw.landed != SPOT), Canvas(page.root)
        )


@macro
def aiming_table(page: Page, scoped: str) -> Html:
    """`scoped` is a weapon with a stock and scope."""
    weapon = RANGED_WEAPONS[scoped]
    rows = [
        (
            counted(rounds, "round"),
            f"+{aim_bonus(rounds)}",
            f"+{aim_bonus(rounds, weapon.aim_bonus)}",
        )
        for rounds in useful_aims()
    ]
    headings = ["Spent aiming", "Bonus", f"{weapon.name}, with scope"]
    return draw(Grid("", headings, rows), Canvas(page.root))


@macro
def harm_table(page: Page, name: str) -> Html:
    """A table whose every damage code leads to its odds."""

    def odds(row: Fall | Hazard) -> Html:
        return ask(page, "d6-damage", str(row.damage), damage=row.damage)

    return table(page, name, cells={"damage": odds})
