"""The species, the attributes, and the Force."""

from dataclasses import replace
from typing import Any

from rules_core.forms.fields import Choice, rows_of
from rules_core.forms.form import Form
from rules_core.games.d6.careers.drafts import Draft
from rules_core.games.d6.careers.species import SPECIES
from rules_core.games.d6.panels.characters.choosing import chips, line
from rules_core.games.d6.panels.making.part import Part
from rules_core.games.d6.rules.codes import Code, pips_per_die
from rules_core.games.d6.rules.skills import ATTRIBUTES, SKILLS
from rules_core.panels import Event, Panel, button, fold, steps, toggle
from rules_core.render.html import Content, tag
from rules_core.text import capitalised

_MOST_DICE = 20
"""Past any species, and short of what a sheet can hold."""


class _Kind(Form):
    species = Choice("Species", options=rows_of(SPECIES), blank_label="Your own").optional()


def _attribute(draft: Draft, name: str) -> Content:
    species, pips = draft.species, draft.pips[name]
    within = tag("small", species.range_of(name)) if species else None
    can_rise = pips < Code(_MOST_DICE).in_pips
    die = {"key": name, "by": str(pips_per_die())}
    return line(
        [name.capitalize(), " ", within],
        str(draft.code_in(name)),
        steps(name, "pips", {"key": name}, down=pips > 0, up=can_rise),
        button("+1D", "pips", die, aria_label=f"A die more in {name}", data_repeats=True),
        key=name,
    )


def _attributes(draft: Draft, panel: Panel[Any]) -> Content:
    texts = {"species": draft.species_id}
    lines = [
        panel.form("species", _Kind, texts, live=True, fleeting=True),
        (_attribute(draft, name) for name in ATTRIBUTES),
    ]
    traits = (tag("p.career__note", tag("b", f"{it.name}. "), it.does) for it in draft.traits)
    if draft.template:
        return [fold("Change the species or attributes", lines, key="attributes"), traits]
    return [lines, traits]


def _force(draft: Draft, _: Panel[Any]) -> Content:
    traded = (
        line(
            capitalised(row.key),
            str(Code.from_pips(pips := draft.pips.get(row.key, 0))),
            steps(row.key, "trade", {"key": row.key}, down=pips > 0),
            key=row.key,
        )
        for row in SKILLS
        if not row.attribute
    )
    dark = draft.dark_side_points
    return fold(
        "The Force: you are sensitive to it" if draft.sensitive else "The Force",
        chips("The Force", toggle("Force-sensitive", "sensitive", {}, on=draft.sensitive)),
        tag("p.career__note", "Dice in these Force skills come out of your attributes."),
        traded,
        line(
            "Dark Side Points",
            str(dark),
            steps("Dark Side Points", "dark", {}, down=dark > 0),
            key="dark",
        ),
        key="force",
    )


def _with_pips(draft: Draft, event: Event) -> Draft:
    name = event.args["key"]
    by = int(event.args["by"]) * (pips_per_die() if event.name == "trade" else 1)
    pips = min(max(draft.pips.get(name, 0) + by, 0), Code(_MOST_DICE).in_pips)
    dice = {key: it for key, it in draft.dice.items() if key != name or pips}
    sensitive = draft.sensitive or (event.name == "trade" and by > 0)
    return replace(draft, pips={**draft.pips, name: pips}, dice=dice, sensitive=sensitive)


def _with_species(draft: Draft, event: Event) -> Draft:
    row = _Kind(event.inputs).species
    sensitive = draft.sensitive or bool(row and row.force_sensitive)
    if not row and not draft.template:
        return draft
    return replace(draft, species_id=row.id if row else "", sensitive=sensitive)


def _with_dark(draft: Draft, event: Event) -> Draft:
    return replace(draft, dark_side_points=max(draft.dark_side_points + int(event.args["by"]), 0))


def _with_sensitivity(draft: Draft, _: Event) -> Draft:
    return replace(draft, sensitive=not draft.sensitive)


PART = Part(_attributes, {"pips": _with_pips, "species": _with_species})
FORCE = Part(_force, {"trade": _with_pips, "dark": _with_dark, "sensitive": _with_sensitivity})
