"""The Force powers that a new character knows."""

from dataclasses import replace
from typing import Any

from rules_core.games.d6.careers.drafts import Draft
from rules_core.games.d6.panels.characters.choosing import power_line
from rules_core.games.d6.panels.making.part import Part
from rules_core.games.d6.rules.force.learning import learnable
from rules_core.panels import Event, Panel, toggle
from rules_core.render.citations import rule_link
from rules_core.render.html import Content, tag


def _draw(draft: Draft, panel: Panel[Any]) -> Content:
    chosen = draft.chosen_powers
    if not draft.force_skills and not chosen:
        return None
    offered = sorted([*chosen, *learnable(draft.character("Draft"))], key=lambda it: it.name)
    lines = (
        power_line(
            each,
            panel.root,
            toggle(
                "Learn",
                "power",
                {"key": each.id},
                on=each in chosen,
                aria_label=f"Learn {each.name}",
            ),
        )
        for each in offered
    )
    return tag(
        "div.career__group",
        tag("h3", "Force powers"),
        tag(
            "p.career__note",
            "A power takes a pick for each skill that it uses. More appear as you learn those "
            "that they require (",
            rule_link("d6/learning-a-power", panel.root),
            ").",
        ),
        tag("div.career__groups", lines),
    )


def _with_power(draft: Draft, event: Event) -> Draft:
    id = event.args["key"]
    others = [each for each in draft.powers if each != id]
    return replace(draft, powers=others if id in draft.powers else [*others, id])


PART = Part(_draw, {"power": _with_power})
