"""What changes all evening: wounds, points, credits and the weapon in hand."""

from collections.abc import Sequence
from dataclasses import replace

from rules_core.errors import InputError
from rules_core.forms.fields import Whole
from rules_core.forms.form import Form
from rules_core.games.d6.forms.wording import RESULT_TONES
from rules_core.games.d6.panels.characters.roster import Changed
from rules_core.games.d6.panels.sheet.section import OpenSheet, Section
from rules_core.games.d6.rules.characters import MOST_CREDITS, SUPPLIES
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.combat.harm import without_stuns
from rules_core.games.d6.rules.damage import STUNNED
from rules_core.games.d6.rules.gear import MOST_COUNTED
from rules_core.games.d6.rules.injuries import INJURIES
from rules_core.panels import Event, steps
from rules_core.panels.roster import about
from rules_core.render.html import Content, Html, tag
from rules_core.text import counted

_SUPPLY_NAMES = dict(zip(SUPPLIES, ("Character Points", "Force Points", "Medpacs"), strict=True))


class _Sum(Form):
    amount = Whole("Credits to pay or earn", "100", low=1, high=MOST_CREDITS)


def stepper(name: str, value: str, buttons: Sequence[Html], style: str = "") -> Html:
    """A figure between the buttons that change it."""
    lower, higher = buttons
    return tag(
        f"div.vital.{style}",
        tag("span.vital__name", name),
        lower,
        tag("b", value),
        higher,
        role="group",
        aria_label=name,
    )


def counter(sheet: OpenSheet, key: str) -> Html:
    """For one of the character's `stock`."""
    count, name = sheet.who.stock[key], _SUPPLY_NAMES.get(key) or sheet.who.arms[key].name
    args = about(sheet.who) | {"key": key}
    return stepper(
        name, str(count), steps(name, "stock", args, down=count > 0, up=count < MOST_COUNTED)
    )


def _wounds(sheet: OpenSheet) -> Html:
    state, labels = sheet.acting.state, ("Less hurt", "More hurt")
    down, up = state.severity > 0, state.severity + 1 < len(INJURIES.by_id)
    buttons = steps("wounds", "wounds", about(sheet.who), down=down, up=up, labels=labels)
    notes = [
        "stabilised" if sheet.who.stabilised else "",
        "stunned" if sheet.acting.recent_stuns and state.id != STUNNED else "",
    ]
    tone = RESULT_TONES.get(state.id, "bad")
    name = ", ".join([state.name, *filter(None, notes)])
    return stepper("Wounds", name, buttons, f"vital--wide.{tone}")


def _credits(sheet: OpenSheet) -> Html:
    pay, earn = sheet.button("Pay", "pay"), sheet.button("Earn", "earn")
    return tag(
        "div.vital.vital--wide.vital--credits",
        tag("p", tag("span.vital__name", "Credits"), " ", tag("b", f"{sheet.who.credits:,}")),
        sheet.panel.form("sum", _Sum, None, pay, earn, args=about(sheet.who), keep=True),
    )


def _in_hand(sheet: OpenSheet) -> Content:
    who, held = sheet.who, (sheet.fighter or Fighter.of(sheet.who)).weapon
    names = {id: weapon.name for id, weapon in who.arms.items()} | {"": "Bare hands"}
    if sheet.fighter:
        name = sheet.fighter.held.name if sheet.fighter.held else names[""]
        chips: Content = [
            tag("b", name),
            tag("small", "Drawing another is an action in the fight."),
        ]
    else:
        chips = (
            sheet.button(name, "hold", {"key": id}, aria_pressed=str(id == held).lower())
            for id, name in names.items()
        )
    line = tag("div.vital__choices", chips, role="group", aria_label="In hand")
    return tag("div.vital.vital--wide.not-printed", tag("span.vital__name", "In hand"), line)


def _draw(sheet: OpenSheet) -> Content:
    return tag(
        "div.vitals",
        _wounds(sheet),
        counter(sheet, "character_points"),
        counter(sheet, "force_points"),
        _credits(sheet),
        _in_hand(sheet) if sheet.who.arms else None,
    )


def _stock(sheet: OpenSheet, event: Event) -> Changed:
    who, key = sheet.who, event.args["key"]
    if key not in who.stock:
        raise InputError("", f"{who.name} no longer carries that.")
    amount = min(max(who.stock[key] + int(event.args["by"]), 0), MOST_COUNTED)
    name = _SUPPLY_NAMES.get(key) or who.arms[key].name
    return sheet.saving(who.with_stock({key: amount}), f"{name}: {who.name} now has {amount}.")


def _wound(sheet: OpenSheet, event: Event) -> Changed:
    who, states = sheet.acting, list(INJURIES)
    state = states[min(max(who.state.severity + int(event.args["by"]), 0), len(states) - 1)]
    new = (who if state.severity else without_stuns(who)).with_injury(state.id)
    return sheet.playing(new, f"{who.name} is {state.name.lower()}.")


def _trade(sheet: OpenSheet, event: Event) -> Changed:
    who, amount = sheet.who, _Sum(event.inputs).amount
    left = who.credits + (amount if event.name == "earn" else -amount)
    if left < 0:
        raise InputError("amount", f"{who.name} has only {counted(who.credits, 'credit')}.")
    if left > MOST_CREDITS:
        raise InputError("amount", f"A sheet holds at most {MOST_CREDITS:,} credits.")
    said = f"{who.name} {event.name}s {counted(amount, 'credit')}, and has {left:,}."
    return sheet.saving(replace(who, credits=left), said)


def _hold(sheet: OpenSheet, event: Event) -> Changed:
    who, key = sheet.who, event.args["key"]
    if key and key not in who.arms:
        raise InputError("", f"{who.name} no longer carries that.")
    held = who.arms[key].name if key else "nothing"
    return sheet.saving(replace(who, in_hand=key), f"{who.name} has in hand: {held}.")


def _enter(sheet: OpenSheet, event: Event) -> Changed:
    raise InputError("amount", "Tap Pay or Earn.")


SECTION = Section(
    _draw,
    {
        "stock": _stock,
        "wounds": _wound,
        "pay": _trade,
        "earn": _trade,
        "hold": _hold,
        "sum": _enter,
    },
)
