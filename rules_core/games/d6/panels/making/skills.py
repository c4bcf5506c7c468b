"""The starting dice: skills, specialisations and advantages."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules_core.forms.fields import Choice
from rules_core.forms.form import Form
from rules_core.games.d6.careers.drafts import Draft
from rules_core.games.d6.careers.learning import learnable, usual_specialisations
from rules_core.games.d6.careers.species import attribute_under
from rules_core.games.d6.panels.characters.choosing import (
    OwnSpecialisation,
    chips,
    learnable_options,
    line,
    titled,
)
from rules_core.games.d6.panels.making.part import Part
from rules_core.games.d6.rules.skills import ATTRIBUTES, SKILLS, skill_name
from rules_core.panels import Event, Panel, fold, steps, toggle
from rules_core.render.citations import rule_link
from rules_core.render.html import Content, tag
from rules_core.text import capitalised, signed

_OFFERED = 2
"""The dice that have a button each. A higher limit gets − and + instead."""


class _Unlisted(Form):
    skill = Choice(
        "Put a die in a skill that isn't listed", options=learnable_options, blank_label="Choose…"
    ).optional()


def _skill(draft: Draft, name: str) -> Content:
    spent, most = draft.dice.get(name, 0), draft.most_on_a_skill
    if max(most, spent) > _OFFERED:
        controls = steps(name, "die", {"key": name}, down=spent > 0)
    else:
        controls = [
            toggle(
                f"+{dice}D",
                "dice",
                {"key": name, "dice": str(dice)},
                on=dice == spent,
                aria_label=f"+{dice}D in {name}",
            )
            for dice in range(1, _OFFERED + 1)
        ]
    return line(titled(name), str(draft.code_in(name)), controls, key=name)


def _groups(draft: Draft) -> Iterator[Content]:
    offered = sorted({*(draft.listed or learnable()), *draft.dice, *draft.gifts})
    for attribute in (*ATTRIBUTES, None):
        if attribute:
            names = [name for name in offered if attribute_under(name) == attribute]
            title = f"{attribute.capitalize()} {draft.code_in(attribute)}"
        elif names := draft.force_skills:
            title = "Force skills"
        else:
            continue
        lines, key = [_skill(draft, name) for name in names], f"under-{attribute}"
        if draft.template:
            yield tag("div.career__group", tag("h3", title), lines, data_item=key)
        else:
            spent = sum(draft.dice.get(name, 0) for name in names)
            yield fold(f"{title}, with {spent}D in skills" if spent else title, lines, key=key)


def _skills(draft: Draft, panel: Panel[Any]) -> Content:
    gifts = [
        toggle(SKILLS[id].name, "gift", {"key": id}, on=id == draft.gift)
        for each in draft.traits
        for id in each.gifts
    ]
    return [
        [tag("h3", "Your species' gift"), chips("The gift", gifts)] if gifts else None,
        None if draft.template else tag("h3", "Skills"),
        tag("div.career__groups" if draft.template else "div", _groups(draft)),
    ]


def _suggested(draft: Draft) -> list[str]:
    """Those chosen, and those that suit their weapons, their species and their trained skills."""
    arms = draft.character("Draft").arms.values()
    names = [skill_name(f"{it.skill}: {it.specialisation or it.name}") for it in arms]
    names += [name for each in draft.traits for name in each.doubled_specialisations]
    names += [name for skill in draft.dice for name in usual_specialisations(skill)]
    return sorted({*names, *draft.specialisations})


def _specialisations(draft: Draft, panel: Panel[Any]) -> Content:
    chosen = draft.specialisations
    offers = (
        toggle(
            f"{capitalised(name)} {draft.specialised(name)}",
            "specialise",
            {"key": name},
            on=name in chosen,
        )
        for name in _suggested(draft)
    )
    return fold(
        f"Specialisations: {len(chosen)} chosen" if chosen else "Specialisations",
        chips("Specialisations", offers),
        panel.form("own-specialisation", OwnSpecialisation, submit="Add your own"),
        key="specialisations",
    )


def _others(draft: Draft, panel: Panel[Any]) -> Content:
    extra = f"{signed(draft.extra_dice)}D" if draft.extra_dice else "0D"
    why = "Attachments" if draft.shares_dice else rule_link("d6/advantages", panel.root)
    return fold(
        f"Other skills and advantages: {extra}"
        if draft.extra_dice
        else "Other skills and advantages",
        panel.form("unlisted", _Unlisted, live=True) if draft.template else None,
        line(why, extra, steps("skill dice", "extra", {}), key="extra"),
        key="others",
    )


def _spending(draft: Draft, name: str, dice: int) -> Draft:
    spent = {**draft.dice, name: dice}
    return replace(draft, dice={key: it for key, it in spent.items() if it > 0})


def _with_dice(draft: Draft, event: Event) -> Draft:
    name, dice = event.args["key"], int(event.args["dice"])
    return _spending(draft, name, 0 if draft.dice.get(name) == dice else dice)


def _with_die(draft: Draft, event: Event) -> Draft:
    name = event.args.get("key") or _Unlisted(event.inputs).skill
    by = int(event.args.get("by", "1"))
    return _spending(draft, name, draft.dice.get(name, 0) + by) if name else draft


def _specialising(draft: Draft, event: Event) -> Draft:
    name = event.args.get("key") or OwnSpecialisation(event.inputs).name
    others = [each for each in draft.specialisations if each != name]
    dropped = name in draft.specialisations and "key" in event.args
    return replace(draft, specialisations=others if dropped else [*others, name])


def _with_gift(draft: Draft, event: Event) -> Draft:
    return replace(draft, gift=event.args["key"])


def _with_extra(draft: Draft, event: Event) -> Draft:
    return replace(draft, extra_dice=draft.extra_dice + int(event.args["by"]))


PART = Part(_skills, {"dice": _with_dice, "die": _with_die, "gift": _with_gift})
SPECIALISATIONS = Part(
    _specialisations, {"specialise": _specialising, "own-specialisation": _specialising}
)
OTHERS = Part(_others, {"unlisted": _with_die, "extra": _with_extra})
