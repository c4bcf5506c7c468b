"""Drawings and computed tables for the D6 pages."""

import re

from build_scripts.site.macros import ask, table
from build_scripts.site.page import Page
from build_scripts.site.prose import macro
from build_scripts.site.table_view import CellView
from rules_core.forms.report import Grid
from rules_core.games.d6.calculators.d6_grenade.calculator import GrenadeCalculator
from rules_core.games.d6.forms.body import Body, Callout
from rules_core.games.d6.forms.ladder import Ladder, Rung, damage_wins_by
from rules_core.games.d6.forms.range_strip import weapon_strip
from rules_core.games.d6.forms.wording import RESULT_TONES
from rules_core.games.d6.rules.aiming import aim_bonus, useful_aims
from rules_core.games.d6.rules.damage import CHART
from rules_core.games.d6.rules.equipment import RANGED_WEAPONS, RangedWeapon
from rules_core.games.d6.rules.grenades import SPOT
from rules_core.games.d6.rules.injuries import ACCUMULATION, INJURIES, Injury
from rules_core.games.d6.rules.locations import LOCATIONS
from rules_core.games.d6.rules.other_harm import Fall, Hazard
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Content, Html, tag
from rules_core.tables import library
from rules_core.tables.rulebook import examples_of
from rules_core.text import counted, listed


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
    return draw(
        Body(
            "Aiming at each part: dice added to the difficulty, then points added to the damage",
            callouts,
        ),
        Canvas(page.root),
    )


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
    headings = ["Time spent aiming", "Bonus to hit", f"{weapon.name}, with scope"]
    return draw(Grid("", headings, rows), Canvas(page.root))


@macro
def harm_table(page: Page, name: str) -> Html:
    """A table whose every damage code leads to its odds."""

    def odds(row: Fall | Hazard) -> Html:
        return ask(page, "d6-damage", str(row.damage), damage=row.damage)

    return table(page, name, cells={"damage": odds})


@macro
def range_diagram(page: Page, weapon: str, metres: float | None = None) -> Html:
    return draw(weapon_strip(RANGED_WEAPONS[weapon], metres), Canvas(page.root))


@macro
def reach_bars(page: Page) -> CellView:
    """For the column of ranges: each weapon's figures, over a bar that is to the same scale."""
    furthest = max(weapon.long for weapon in RANGED_WEAPONS)

    def bar(weapon: RangedWeapon) -> Content:
        ends = {"short": weapon.short, "medium": weapon.medium, "long": weapon.long}
        style = ";".join(f"--{name}:{end / furthest:.1%}" for name, end in ends.items())
        return [weapon.ranges, tag("span.reach", style=style)]

    return bar


@macro
def fire_rates(page: Page) -> CellView:
    """For the column of fire rates, where a bare 1/4 would be a riddle."""
    return lambda weapon: weapon.fire_rate.in_words if weapon.fire_rate else ""


@macro
def injury_ladder(page: Page) -> Html:
    """Each with the first sentence of its rule."""
    rungs = [
        Rung(
            state.id,
            state.name,
            _reached_by(state),
            RESULT_TONES.get(state.id, "bad"),
            effect=re.split(r"(?<=\.) ", state.effect)[0],
        )
        for state in INJURIES
    ]
    ladder = draw(Ladder("The injuries, from best to worst", rungs), Canvas(page.root))
    return tag("section", ladder, data_search_exclude="")


def _reached_by(state: Injury) -> str:
    if result := next((row for row in CHART if row.injury == state.id), None):
        return damage_wins_by(result.margin)
    pairs = (row for row in ACCUMULATION if row.becomes == state.id)
    return listed((f"{row.name}, then {row.result_names.lower()} again" for row in pairs), "or")
