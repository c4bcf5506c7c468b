"""The book's example, played step by step."""

from build_scripts.site.page import Page
from build_scripts.site.prose import macro
from rules_core.games.rhand.calculators.rhand_plan import PlanCalculator
from rules_core.games.rhand.forms.wording import played_steps
from rules_core.games.rhand.rules.feats import FEATS
from rules_core.games.rhand.rules.rescue import RESCUE, BookRolls, dereks_levels
from rules_core.probability import CERTAIN
from rules_core.render.blocks import steps
from rules_core.render.canvas import Canvas
from rules_core.render.html import Html, tag
from rules_core.tables import library
from rules_core.text import decimal, listed


@macro
def rescue_cast(page: Page) -> str:
    first = next(iter(RESCUE))
    levels = listed(f"{skill} {level}" for skill, level in dereks_levels().items())
    return (
        f"Derek has {levels}. The guard is {decimal(first.hexes)} hexes away, with "
        f"{FEATS[first.guard_feat].skill} {first.guard_level}."
    )


@macro
def rescue_replay(page: Page) -> Html:
    """The planner's default plan, played with the book's rolls."""
    cards, so_far = [], CERTAIN
    with library.using(library.OURS):
        scenes = zip(RESCUE, PlanCalculator({}).plan.play(BookRolls()), strict=True)
        for number, (scene, played) in enumerate(scenes, 1):
            so_far &= played.odds.clean
            ending = f"The chance of getting this far unseen was {so_far}."
            if played.seen:
                ending = "The guard sees them, and raises the alarm."
            cards.append(
                tag(
                    "div.replay__step.bad" if played.seen else "div.replay__step",
                    tag("h3", f"{number}. {scene.name}"),
                    tag("p", scene.story),
                    steps(played_steps(played, "Derek's", "The guard"), Canvas(page.root)),
                    tag("p", tag("b" if played.seen else "small", ending)),
                )
            )
    return tag("section.replay", cards, data_search_exclude="")


@macro
def base_odds_of(page: Page, id: str) -> str:
    return str(FEATS[id].base_odds)
