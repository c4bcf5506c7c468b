"""What a new character carries."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules_core.forms.fields import Choice, Option, row_option, rows_of
from rules_core.forms.form import Form
from rules_core.games.d6.careers.drafts import PURSES, Draft
from rules_core.games.d6.panels.characters.choosing import chips
from rules_core.games.d6.panels.making.part import Part
from rules_core.games.d6.rules.equipment import ARMOUR, Weapon, weapons_by_id
from rules_core.panels import Event, Panel, button, fold
from rules_core.render.html import Content, tag
from rules_core.text import counted

_MOST_CHOSEN = 12


def _weapons() -> Sequence[Option[Weapon]]:
    return [row_option(each) for each in weapons_by_id().values()]


class _Weapon(Form):
    weapon = Choice("Add a weapon", options=_weapons, blank_label="Choose…").optional()


class _Suit(Form):
    armour = Choice("Wear armour", options=rows_of(ARMOUR), blank_label="As above").optional()


def _draw(draft: Draft, panel: Panel[Any]) -> Content:
    who, template, known = draft.character("Draft"), draft.template, weapons_by_id()
    things = [
        *(weapon.name for weapon in who.arms.values()),
        who.suit.name if who.suit else "",
        counted(who.medpacs, "medpac") if who.medpacs else "",
        *who.equipment,
        counted(who.credits, "credit"),
    ]
    picks = template and template.picks_melee_weapon and not draft.weapons
    drops = (
        button(f"Drop the {known[id].name}", "drop", {"key": id})
        for id in draft.weapons
        if id in known
    )
    purses = (button(f"{it.name}: {it.credits}", "purse", {"key": it.id}) for it in PURSES)
    return fold(
        "Gear: choose a melee weapon" if picks else "Gear",
        tag("p.career__note", f"{'; '.join(filter(None, things))}."),
        chips("Chosen weapons", drops) if draft.weapons else None,
        panel.form("weapon", _Weapon, live=True),
        panel.form("armour", _Suit, {"armour": draft.armour}, live=True, fleeting=True),
        None if template else [tag("h3", "Roll for credits"), chips("Credits", purses)],
        key="gear",
    )


def _with_weapon(draft: Draft, event: Event) -> Draft:
    row = _Weapon(event.inputs).weapon
    chosen = list(dict.fromkeys([*draft.weapons, row.id])) if row else draft.weapons
    return replace(draft, weapons=chosen[-_MOST_CHOSEN:])


def _without_weapon(draft: Draft, event: Event) -> Draft:
    return replace(draft, weapons=[id for id in draft.weapons if id != event.args["key"]])


def _with_suit(draft: Draft, event: Event) -> Draft:
    row = _Suit(event.inputs).armour
    return replace(draft, armour=row.id if row else "")


def _with_credits(draft: Draft, event: Event) -> Draft:
    return replace(draft, credits=PURSES[event.args["key"]].rolled(event.random))


PART = Part(
    _draw,
    {"weapon": _with_weapon, "drop": _without_weapon, "armour": _with_suit, "purse": _with_credits},
)
