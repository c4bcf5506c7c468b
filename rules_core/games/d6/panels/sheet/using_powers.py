"""The tray in which a power is used: how hard it is, each of its rolls, and what it leaves."""

import json
from dataclasses import replace
from typing import Any, NamedTuple

from rules_core.errors import InputError
from rules_core.forms.fields import Choice, Option
from rules_core.forms.form import Field, Form
from rules_core.games.d6.forms import power_wording as words
from rules_core.games.d6.forms.fields import DiceField
from rules_core.games.d6.forms.power_form import use_form, use_in
from rules_core.games.d6.forms.wording import margin_in_words
from rules_core.games.d6.panels.characters.roster import Changed
from rules_core.games.d6.panels.sheet.rolling import roll_tray, tray
from rules_core.games.d6.panels.sheet.section import OpenSheet, Section
from rules_core.games.d6.panels.sheet.thrown import PUT_AWAY, Rolled, rolling
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.combat.powers import actions_after
from rules_core.games.d6.rules.damage import result_of
from rules_core.games.d6.rules.effects import Held, gaining
from rules_core.games.d6.rules.force.dark_side import (
    C,
    turning_chance,
    turning_dice,
    warning,
    with_a_point,
)
from rules_core.games.d6.rules.force.learning import known_power, why_unusable
from rules_core.games.d6.rules.force.powers import Power
from rules_core.games.d6.rules.force.using import Casting, Use, held_by_user, usual_use
from rules_core.games.d6.rules.rolls import Roll, throw
from rules_core.games.d6.rules.skills import ATTRIBUTES
from rules_core.panels import Change, Event, fold
from rules_core.panels.roster import about
from rules_core.probability import RandomSource
from rules_core.render.html import Content, Html, tag
from rules_core.text import capitalised, counted

_POWER = "power"
_MAIN = "chip chip--main"


def casting_on(sheet: OpenSheet, power: Power, use: Use, together: int) -> Casting:
    """With so many of its rolls in a round, which count among the sheet's actions."""
    actor, last = sheet.actor, together >= len(power.rolls)
    others = max(actor.actions - together, last * actions_after(power))
    return Casting.by(sheet.who, actor._replace(actions=others), power, use, sheet.panel.wild)


class _Using(NamedTuple):
    """The power that is open, as its form was last filled in."""

    sheet: OpenSheet
    power: Power
    form: Form

    @staticmethod
    def on(sheet: OpenSheet, texts: dict[str, str] | None = None) -> "_Using | None":
        if not (power := known_power(sheet.who, sheet.view.get(_POWER, ""))):
            return None
        more: dict[str, Field[Any]] = {}
        if any(roll.against for roll in power.rolls):
            them = words.resisters(next(roll for roll in power.rolls if roll.against))
            more["resistance"] = DiceField(f"Their {them}, if they resist").optional()
        if power.chooses == "attribute" and power.on == "user":
            options = [Option(name, name.capitalize(), name) for name in ATTRIBUTES]
            more["attribute"] = Choice("Attribute", ATTRIBUTES[0], options=lambda: options)
        fields, usual = use_form(casting_on(sheet, power, usual_use(power), 1), more)
        given = json.loads(sheet.view.get("use") or "{}") if texts is None else texts
        known = {key: text for key, text in given.items() if key in fields.fields}
        return _Using(sheet, power, fields(usual | known))

    @property
    def use(self) -> Use:
        chosen = vars(self.form).get("attribute")
        return use_in(self.form, self.power, Use(using=(chosen,) if chosen else ()))

    def casting(self, together: int) -> Casting:
        casting = casting_on(self.sheet, self.power, self.use, together)
        return replace(casting, resistance=vars(self.form).get("resistance"))


def _open(sheet: OpenSheet) -> _Using:
    if not (using := _Using.on(sheet)):
        raise InputError("", f"{sheet.who.name} no longer knows that power.")
    return using


def _offers(using: _Using) -> Content:
    sheet, power, at_once = using.sheet, using.power, using.power.rolls_at_once
    paces = {at_once: "At once", 1: "One a round"} if at_once > 1 else {at_once: "Roll it"}
    rolls = (
        sheet.button(
            [f"{label} ", tag("span", using.casting(together).chance(together).percent(0))],
            "roll-power",
            {"together": str(together)},
            style=_MAIN,
        )
        for together, label in paces.items()
    )
    margins = {f"It worked by {row.span}": int(row.span.low) for row in power.margins}
    own = (
        sheet.button(label, "power-done", {"margin": str(margin)})
        for label, margin in ((margins or {"It worked": 0}) | {"It failed": -1}).items()
    )
    return [
        tag("div.panel__actions", rolls) if power.rolls else None,
        fold("I rolled my own dice", tag("div.panel__actions", own)),
    ]


def _asking(using: _Using) -> Html:
    sheet, power, who = using.sheet, using.power, using.sheet.who
    together = power.rolls_at_once
    casting = using.casting(together)
    dice = (
        f"{capitalised(it.roll.skill)} {casting.roll(it.roll.skill, together)} needs {it}."
        for it in casting.needed
    )
    dark = (
        warning(who, power.dark_side_points) if power.dark_side_points else words.dark_terms(power)
    )
    barred = why_unusable(who, power) or (
        "It takes a Force Point." if who.force_points < power.force_points else ""
    )
    form = sheet.panel.form(
        "power-form",
        type(using.form),
        using.form.texts,
        args=about(who),
        live=True,
        known_as=f"{who.record_id} {power.key}",
        fleeting=True,
    )
    return tray(
        sheet,
        power.name,
        tag("p.sheet__note", "With all its rolls at once: " * (together > 1), " ".join(dice)),
        tag("p.power__dark", dark) if dark else None,
        tag("p", barred) if barred else _offers(using),
        form if power.rolls else None,
        tag("p.sheet__note", " ".join([power.effect, *words.lasting_terms(power)])),
        tag("div.panel__actions", tag("a.chip", "The whole rule", href=sheet.root + power.address))
        if power.source
        else None,
    )


def _margin(rolled: Rolled) -> int:
    return rolled.fell.total - int(rolled.about["needs"]) if rolled.code else -1


def _draw(sheet: OpenSheet) -> Content:
    rolled, asking = Rolled.on(sheet), sheet.view.get("asking")
    is_rolled = not asking and rolled and rolled.about.get("drawn_by") == _POWER
    if not (is_rolled or asking == _POWER) or not (using := _Using.on(sheet)):
        return None
    if not (is_rolled and rolled):
        return _asking(using)
    margin = _margin(rolled)
    following = using.power.skills[len(rolled.about["margins"].split()) + 1 :]
    label = (
        "Let it fail" if margin < 0 else f"Roll {following[0]}" if following else "Use the power"
    )
    verdict = f"It needs {rolled.about['needs']}, and {margin_in_words(margin)}."
    return roll_tray(sheet, rolled, verdict, sheet.button(label, "power-on", style=_MAIN))


def _roll(using: _Using, event: Event, together: int, margins: list[int]) -> Changed:
    """A dark power earns its point with the first roll, whatever comes of it."""
    sheet, earlier = using.sheet, Rolled.on(using.sheet) if margins else None
    # The dice of that point come only with the next power.
    was = (
        earlier.about["dark"]
        if earlier
        else json.dumps([sheet.who.dark_side_points, sheet.who.turned])
    )
    points, turned = json.loads(was)
    before = replace(sheet, who=replace(sheet.who, dark_side_points=points, turned=turned))
    casting = using._replace(sheet=before).casting(together)
    needed, theirs = casting.needed[len(margins)], casting.resistance
    resisted = None if theirs is None else throw(theirs, casting.wild, event.random).total
    roll = casting.roll(needed.roll.skill, together)
    if roll.dice is None:
        raise InputError("", roll.told)
    who, dark = earning(sheet.who, 0 if earlier else using.power.dark_side_points, event.random)
    change = rolling(
        replace(sheet, who=who),
        event,
        roll,
        needed.roll.skill,
        drawn_by=_POWER,
        needs=str(needed.against(resisted)),
        together=str(together),
        margins=" ".join(map(str, margins)),
        dark=was,
    )
    if not dark:
        return change
    return replace(change, value=change.value or sheet.panel.value.with_record(who), said=dark)


def earning(who: C, points: int, random: RandomSource) -> tuple[C, str]:
    """With more Dark Side Points, each rolled for, and that in words."""
    said = []
    for _ in range(points):
        held, total = who.dark_side_points + 1, throw(turning_dice(), "off", random).total
        was, who = who, with_a_point(who, total)
        said.append(f"{who.name} now has {counted(held, 'Dark Side Point')}.")
        if not was.has_turned and turning_chance(held).can_happen:
            fate = "turns to the dark side" if who.has_turned else "doesn't turn"
            roll = f"The die shows {total}, so " if turning_chance(held).can_fail else ""
            said.append(f"{roll}{who.name} {fate}.")
    return who, " ".join(said)


def _in_force(sheet: OpenSheet, power: Power, held: Held) -> Fighter:
    who = sheet.acting
    who = who.with_stock({"force_points": max(0, who.force_points - power.force_points)})
    if power.lasts in ("kept-up", "until-dropped"):
        return replace(who, powers_up=gaining(who.powers_up, held))
    if not (power.lingers and power.on == "user"):
        return who
    if actions_after(power):
        taken = who.taken + len(power.rolls)
        who = replace(who, taken=taken, declared=max(who.declared, taken + 1))
    return replace(who, effects=gaining(who.effects, held))


def _finish(using: _Using, event: Event, margins: list[int], *, is_own: bool) -> Changed:
    """With the reader's own dice, there has been no first roll to earn a Dark Side Point."""
    sheet, power, who = using.sheet, using.power, using.sheet.acting
    said, view = [f"{power.name} fails."], dict(PUT_AWAY)
    if min(margins, default=0) >= 0:
        margin = dict(zip(map(str, power.skills), margins, strict=False)).get(power.margin_of, 0)
        row = power.read(margin)
        who = _in_force(sheet, power, held_by_user(who, power, using.use, margin))
        said = [
            f"{power.name} {'is up' if power.is_kept_up else 'works'}.",
            f"{row}." if row else "",
            "Set the new wound yourself." * (power.heals == "reduces"),
        ]
        if power.harm and power.harm.by == "margin" and not is_own:
            said.append(f"On the damage chart, that is “{result_of(margins[-1]).name.lower()}”.")
        if power.harm and power.harm.by == "skill":
            damage = Roll("Damage", power.harm.dice_from(who.skills))
            view |= rolling(sheet, event, damage, f"{power.name}: damage", anyway=True).view
    who, dark = earning(who, power.dark_side_points * is_own, event.random)
    return sheet.playing(who, " ".join(filter(None, [*said, dark])), **view)


def _go_on(sheet: OpenSheet, event: Event) -> Changed:
    using, rolled = _open(sheet), Rolled.on(sheet)
    if not rolled or rolled.about.get("drawn_by") != _POWER:
        raise InputError("", "That roll has already been used.")
    margins = [*map(int, rolled.about["margins"].split()), _margin(rolled)]
    if margins[-1] < 0 or len(margins) == len(using.power.rolls):
        return _finish(using, event, margins, is_own=False)
    return _roll(using, event, int(rolled.about["together"]), margins)


def _done(sheet: OpenSheet, event: Event) -> Changed:
    using = _open(sheet)
    margins = [int(event.args["margin"])] * max(1, len(using.power.rolls))
    return _finish(using, event, margins, is_own=True)


def _changed(sheet: OpenSheet, event: Event) -> Changed:
    _Using.on(sheet, dict(event.inputs))
    return Change(view={"use": json.dumps(dict(event.inputs))})


SECTION = Section(
    _draw,
    {
        "open-power": lambda _, it: Change(
            view={"asking": _POWER, _POWER: it.args["key"], "use": ""}
        ),
        "power-form": _changed,
        "roll-power": lambda sheet, it: _roll(_open(sheet), it, int(it.args["together"]), []),
        "power-on": _go_on,
        "power-done": _done,
    },
)
