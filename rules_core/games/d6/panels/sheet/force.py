"""The Force on a sheet: the powers that are known and up, and Dark Side Points."""

from dataclasses import replace
from typing import Any

from rules_core.errors import InputError
from rules_core.forms.fields import Choice, Option, Paragraphs, Switch, Words
from rules_core.forms.form import Form
from rules_core.games.d6.forms.fields import DifficultyField
from rules_core.games.d6.forms.from_sheets import question
from rules_core.games.d6.forms.power_parts import user_inputs
from rules_core.games.d6.panels.characters.roster import Changed
from rules_core.games.d6.panels.sheet.section import OpenSheet, Section
from rules_core.games.d6.panels.sheet.using_powers import casting_on, earning
from rules_core.games.d6.panels.sheet.vitals import stepper
from rules_core.games.d6.rules.bonuses import Effect
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.combat.powers import dropping
from rules_core.games.d6.rules.effects import EFFECTS, Held, rows_of, upkeep_of
from rules_core.games.d6.rules.force.dark_side import turning_chance
from rules_core.games.d6.rules.force.learning import (
    known_ids,
    known_powers,
    powers_named,
    why_unusable,
    with_power,
    without_power,
)
from rules_core.games.d6.rules.force.powers import FORCE_SKILLS, POWERS, OwnPower, Power
from rules_core.games.d6.rules.force.using import is_sensitive, usual_use
from rules_core.games.d6.rules.rolls import action_penalty
from rules_core.panels import Change, Event, fold, steps
from rules_core.panels.roster import about
from rules_core.render.html import Content, Html, tag
from rules_core.storage.members import LONGEST_NAME
from rules_core.text import counted, listed, quoted

_SWITCHES = {
    "force_sensitive": "Force-sensitive",
    "refuses_dark_side": "Refuses the dark side's dice",
    "turned": "Turned",
}


class _Known(Form):
    power = Choice(
        "Add a power that they already know",
        options=lambda: [
            Option(it.id, it.name, it) for it in sorted(POWERS, key=lambda it: it.name)
        ],
        blank_label="Choose…",
    ).optional()


class _Own(Form):
    name = Words("Name")
    control = DifficultyField(
        "Control difficulty", hint="Leave out a skill that it doesn't use."
    ).optional()
    sense = DifficultyField("Sense difficulty").optional()
    alter = DifficultyField("Alter difficulty").optional()
    kept_up = Switch("It can be kept up", "no")
    dark = Switch("It earns a Dark Side Point", "no")
    effect = Paragraphs("What it does")

    def check(self) -> None:
        if not 0 < len(self.name) <= LONGEST_NAME:
            raise InputError("name", f"Give it a name of up to {LONGEST_NAME} letters.")
        if not (self.control or self.sense or self.alter):
            raise InputError("control", "A power needs at least one roll. Try Moderate.")


def _up(sheet: OpenSheet) -> Content:
    """It stands with the round, since it changes every roll."""

    def chip(held: Held, row: Effect) -> Html:
        left = f", {counted(row.rounds - held.age, 'round')}" if row.lasts == "rounds" else ""
        text, label = f"{row.name}{left} \N{MULTIPLICATION SIGN}", f"Drop {row.in_a_sentence}"
        key = {"key": held.effect}
        return sheet.button(text, "drop-power", key, aria_pressed="true", aria_label=label)

    timed = (it for it in sheet.acting.effects if it.effect not in EFFECTS.by_id)
    chips = [chip(*each) for each in rows_of((*sheet.who.powers_up, *timed))]
    lost = action_penalty(upkeep_of(sheet.who.powers_up) + 1)
    cost = tag("p.character__line", f"The powers that are up take {lost}D from every other action.")
    return (
        [tag("div.panel__actions", chips, data_item="powers-up"), cost if lost else None]
        if chips
        else None
    )


def _line(sheet: OpenSheet, power: Power) -> Html:
    together = power.rolls_at_once
    casting = casting_on(sheet, power, usual_use(power), together)
    chance = "can't" if why_unusable(sheet.who, power) else casting.at_once.percent(0)
    notes = ["dark side" * bool(power.dark_side_points), "at best" * casting.may_be_harder]
    name = tag("span", power.name, " ", tag("small", ", ".join(filter(None, notes))))
    return sheet.button(
        [name, " ", tag("b", chance)],
        "open-power",
        {"key": power.key},
        style="rollable character__skill",
    )


def _points(sheet: OpenSheet) -> Content:
    who, points = sheet.who, sheet.who.dark_side_points
    name, labels = "Dark Side Points", ("Clear a Dark Side Point", "Earn a Dark Side Point")
    buttons = steps(name, "dark-side", about(who), down=points > 0, labels=labels, repeats=False)
    risk = turning_chance(points + 1)
    said = f"One more turns {who.name} {risk} of the time." if risk.can_happen else ""
    said = f"{who.name} has turned to the dark side." if who.has_turned else said
    return [
        tag("div.vitals", stepper(name, str(points), buttons, "vital--wide")),
        tag("p.character__line", said) if said else None,
    ]


def _in_the_notes(sheet: OpenSheet) -> list[str]:
    return [id for id in powers_named(sheet.who.notes) if id not in known_ids(sheet.who)]


def _is(who: Character, key: str) -> bool:
    return who.has_turned if key == "turned" else bool(getattr(who, key))


def _changes(sheet: OpenSheet) -> Content:
    who, form = sheet.who, sheet.panel.form
    switches = (
        sheet.button(label, "force-switch", {"key": key}, aria_pressed=str(_is(who, key)).lower())
        for key, label in _SWITCHES.items()
    )
    calling = sheet.root + question("d6-force-power", user_inputs(who))
    forgetting = (
        sheet.button(it.name, "forget-power", {"key": it.key}) for it in known_powers(who)
    )
    return [
        tag(
            "div.panel__actions",
            switches,
            tag("a.chip", "Odds of calling on the dark side", href=calling),
        ),
        form("add-power", _Known, args=about(who), live=True),
        fold(
            "Enter a power of your own",
            form("own-power", _Own, submit="Add the power", args=about(who)),
        ),
        fold("Remove a power", tag("div.panel__actions", forgetting))
        if known_powers(who)
        else None,
    ]


def _draw(sheet: OpenSheet) -> Content:
    who = sheet.who
    if not (is_sensitive(who) or who.dark_side_points or who.powers or who.own_powers):
        return None
    noted = listed(POWERS[id].in_a_sentence for id in _in_the_notes(sheet))
    lines = [_line(sheet, power) for power in known_powers(who)]
    return tag(
        "div.character__powers",
        tag("div.character__group", tag("p", "Force powers"), lines) if lines else None,
        [
            tag("p.character__line.not-printed", f"The notes name {noted}."),
            tag("div.panel__actions.not-printed", sheet.button("Add these powers", "noted-powers")),
        ]
        if noted
        else None,
        _points(sheet),
        fold("Change powers and the dark side", _changes(sheet), style="not-printed"),
        data_item="powers",
    )


def _drop(sheet: OpenSheet, event: Event) -> Changed:
    key = event.args["key"]
    return sheet.playing(dropping(sheet.acting, key).losing(key), "The power ends.")


def _dark_side(sheet: OpenSheet, event: Event) -> Changed:
    who = sheet.who
    if int(event.args["by"]) > 0:
        return sheet.saving(*earning(who, 1, event.random))
    left = max(0, who.dark_side_points - 1)
    said = f"{who.name} now has {counted(left, 'Dark Side Point')}."
    return sheet.saving(replace(who, dark_side_points=left), said)


def _switch(sheet: OpenSheet, event: Event) -> Changed:
    key = event.args["key"]
    label, on = _SWITCHES[key], not _is(sheet.who, key)
    changed: dict[str, Any] = {key: on}
    if _is(new := replace(sheet.who, **changed), key) != on:
        raise InputError(
            "", f"{new.name} has too many Dark Side Points to return. Clear some first."
        )
    return sheet.saving(new, f"{label}: {'yes' if on else 'no'}.")


def _learnt(sheet: OpenSheet, ids: list[str]) -> Changed:
    if not ids:
        return Change()
    names = listed(POWERS[id].in_a_sentence for id in ids)
    return sheet.saving(with_power(sheet.who, *ids), f"{sheet.who.name} knows {names}.")


def _add(sheet: OpenSheet, event: Event) -> Changed:
    power = _Known(event.inputs).power
    return _learnt(sheet, [power.id] if power else [])


def _add_own(sheet: OpenSheet, event: Event) -> Changed:
    who, given = sheet.who, _Own(event.inputs)
    if any(power.name.lower() == given.name.lower() for power in known_powers(who)):
        raise InputError("name", f"{who.name} already knows {quoted(given.name)}. Remove it first.")
    control, sense, alter = (
        it.number if (it := getattr(given, skill)) else None for skill in FORCE_SKILLS
    )
    own = OwnPower(given.name, control, sense, alter, given.kept_up, given.dark, given.effect)
    return sheet.saving(
        replace(who, own_powers=(*who.own_powers, own)), f"{who.name} knows {own.name}."
    )


def _forget(sheet: OpenSheet, event: Event) -> Changed:
    new = without_power(sheet.who, event.args["key"])
    return sheet.saving(new, f"{new.name} no longer knows that power.")


UP = Section(_up, {"drop-power": _drop})
SECTION = Section(
    _draw,
    {
        "dark-side": _dark_side,
        "force-switch": _switch,
        "add-power": _add,
        "own-power": _add_own,
        "forget-power": _forget,
        "noted-powers": lambda sheet, _: _learnt(sheet, _in_the_notes(sheet)),
    },
)
