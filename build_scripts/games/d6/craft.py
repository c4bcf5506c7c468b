"""The table of D6 craft, their stat blocks, and the chapter's drawings."""

from itertools import groupby
from urllib.parse import urlencode

from build_scripts.site.counterparts import counterparts
from build_scripts.site.macros import question_address
from build_scripts.site.page import Markdown, Page, as_plain_text
from build_scripts.site.prose import macro
from build_scripts.site.table_view import Rank, table_view
from rules_core.forms.report import Grid
from rules_core.games.d6.forms.craft_blocks import Arcs, CraftBlock
from rules_core.games.d6.forms.craft_fields import guns_of
from rules_core.games.d6.forms.craft_ladder import craft_rungs
from rules_core.games.d6.forms.ladder import Ladder
from rules_core.games.d6.rules.craft.catalogue import CRAFT, ListedCraft
from rules_core.games.d6.rules.craft.guns import ARCS
from rules_core.games.d6.rules.craft.movement import speeds_left
from rules_core.render.canvas import Canvas, draw
from rules_core.render.citations import status_mark
from rules_core.render.html import Html, tag
from rules_core.tables.rulebook import rule


@macro
def craft_table(page: Page) -> Html:
    def name(craft: ListedCraft) -> Html:
        return tag("a", craft.name, href=f"#{craft.anchor}")

    def pips(key: str) -> Rank:
        return lambda craft: code.in_pips if (code := getattr(craft, key)) else -1

    fastest_vehicle = max(craft.move for craft in CRAFT if not craft.in_space)
    ranks: dict[str, str | Rank] = {
        **{key: pips(key) for key in ("hull", "shields", "manoeuvrability")},
        "scale_name": lambda craft: craft.size.dice,
        "speed": lambda craft: craft.move + fastest_vehicle * craft.in_space,
    }
    return table_view(
        CRAFT, page.root, sortable=True, filters=["group"], ranks=ranks, cells={"name": name}
    )


@macro
def craft_blocks(page: Page) -> Markdown:
    """All on one page, in folds, since a page each would be many for a phone to keep offline."""
    groups = list(dict.fromkeys(craft.group for craft in CRAFT))
    in_order = sorted(CRAFT, key=lambda craft: groups.index(craft.group))
    parts = []
    for group, members in groupby(in_order, lambda craft: craft.group):
        folds = tag("section", (_fold(page, craft) for craft in members), data_search_exclude="")
        parts.append(f"\n## {as_plain_text(group)}{page.hold(folds)}")
    return Markdown("".join(parts))


def _fold(page: Page, craft: ListedCraft) -> Html:
    addresses = {
        "Shoot at it": question_address("d6-craft-attack", {"target": craft.id}),
        "Move it": question_address("d6-movement", {"craft": craft.id}),
        "Add to the fight": f"d6/fight/?{urlencode({'craft': craft.id})}",
        "Change and save": f"saved/?{urlencode({'craft': craft.id})}#d6-craft",
    }
    if guns := guns_of(craft):
        fire = question_address("d6-craft-attack", {"attacker": guns[0].id})
        addresses = {"Fire from it": fire, **addresses}
    skeleton = f"A skeleton crew adds {craft.skeleton_crew} to difficulties other than gunnery. "
    return tag(
        "details.fold",
        tag("summary", craft.name),
        tag(
            "div",
            draw(CraftBlock(craft), Canvas(page.root)),
            tag("p", skeleton if craft.skeleton_crew else None, status_mark(craft, page.root)),
            counterparts(page, CRAFT.name, craft.id),
            tag(
                "p.panel__actions",
                (tag("a.chip", t, href=page.root + to) for t, to in addresses.items()),
            ),
        ),
        id=craft.anchor,
    )


@macro
def arcs_diagram(page: Page) -> Html:
    title = "The four arcs, seen from above. Shields cover the same four."
    return draw(Arcs(title, dict.fromkeys(ARCS, "")), Canvas(page.root))


@macro
def lost_moves_table(page: Page) -> Html:
    limit = rule("d6/lost-moves").numbers["destroyed"]
    fastest = ((lost, speeds_left(lost)) for lost in range(1, limit))
    rows = [(str(lost), left[-1].name if left else "It can't move") for lost, left in fastest]
    grid = Grid("", ["Moves lost", "Fastest speed"], [*rows, (str(limit), "It is destroyed")])
    return draw(grid, Canvas(page.root))


@macro
def craft_ladder(page: Page) -> Html:
    rungs = list(craft_rungs("laser").values())
    ladder = draw(Ladder("What a hit does to a craft", rungs), Canvas(page.root))
    return tag("section", ladder, data_search_exclude="")
