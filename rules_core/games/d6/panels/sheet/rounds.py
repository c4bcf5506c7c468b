"""What lasts for a round on the sheet: the number of actions, a Force Point, and other effects."""

from dataclasses import replace

from rules_core.errors import InputError
from rules_core.games.d6.forms.fields import MOST_ACTIONS
from rules_core.games.d6.panels.characters.roster import Changed
from rules_core.games.d6.panels.sheet.section import OpenSheet, Section
from rules_core.games.d6.panels.sheet.thrown import PUT_AWAY
from rules_core.games.d6.panels.sheet.vitals import stepper
from rules_core.games.d6.rules.bonuses import Effect
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.combat.harm import in_a_new_round, without_stuns
from rules_core.games.d6.rules.combat.powers import switched
from rules_core.games.d6.rules.effects import (
    EFFECTS,
    FORCE_POINT,
    after_action,
    free_effects,
)
from rules_core.panels import Change, Event, fold, steps
from rules_core.panels.roster import about
from rules_core.render.html import Content, Html, tag
from rules_core.text import counted


def _switch(sheet: OpenSheet, effect: Effect) -> Html:
    pressed = str(sheet.acting.has(effect.id)).lower()
    return sheet.button(effect.name, "effect", {"effect": effect.id}, aria_pressed=pressed)


def _in_the_next_round(who: Fighter) -> Fighter:
    return in_a_new_round(replace(who, effects=after_action(who.effects)))


def _other_effects(sheet: OpenSheet) -> Content:
    """Those that are on have their buttons at the top, with the round's."""
    off = [_switch(sheet, it) for it in free_effects() if not sheet.acting.has(it.id)]
    buttons = tag("div.panel__actions", off)
    return fold("Effects on your dice", buttons, style="not-printed") if off else None


def _draw(sheet: OpenSheet) -> Content:
    actor, who = sheet.actor, sheet.acting
    down, up = (who.taken < actor.actions + by <= MOST_ACTIONS for by in (-1, 1))
    labels = "Fewer actions", "More actions"
    buttons = steps("actions", "actions", about(sheet.who), down=down, up=up, labels=labels)
    forced, alone = who.has(FORCE_POINT), not sheet.fighter
    begun = alone and _in_the_next_round(who).round != who.round
    return tag(
        "div.character__round.not-printed",
        stepper("Actions this round", str(actor.actions), buttons),
        sheet.button(
            "Force Point",
            "force-point",
            aria_pressed=str(forced).lower(),
            disabled=forced or not sheet.who.force_points,
        ),
        sheet.button("React", "ask", {"asking": "reaction"}),
        tag("a.chip", "Take damage in the fight", href=f"{sheet.root}d6/fight/")
        if sheet.fighter
        else sheet.button("Resist a hit", "ask", {"asking": "hit"}),
        sheet.button(f"Rest off {counted(who.stuns, 'stun')}", "rest-off")
        if alone and who.stuns
        else None,
        (_switch(sheet, it) for it in free_effects() if who.has(it.id)),
        sheet.button("Next round", "next-round", style="chip chip--main") if begun else None,
    )


def _actions(sheet: OpenSheet, event: Event) -> Changed:
    who = sheet.acting
    actions = min(max(sheet.actor.actions + int(event.args["by"]), who.taken + 1), MOST_ACTIONS)
    said = f"{who.name} takes {counted(actions, 'action')} this round."
    return sheet.playing(replace(who, declared=actions if actions > 1 else 0), said)


def _force_point(sheet: OpenSheet, _: Event) -> Changed:
    who = sheet.acting
    until = "the fight's next round" if sheet.fighter else "you tap Next round"
    if not who.force_points or who.has(FORCE_POINT):
        raise InputError("", f"{who.name} can't spend a Force Point now.")
    if who.spent_points:
        spent = f"{who.name} has spent Character Points this round"
        raise InputError("", f"{spent}, so a Force Point must wait until {until}.")
    new = who.with_stock({"force_points": who.force_points - 1}).gaining(FORCE_POINT)
    return sheet.playing(new, f"{who.name} spends a Force Point. It lasts until {until}.")


def _effect(sheet: OpenSheet, event: Event) -> Changed:
    who, effect = sheet.acting, EFFECTS[event.args["effect"]]
    on = not who.has(effect.id)
    said = f"{effect.name} {'now counts' if on else 'no longer counts'} for {who.name}."
    return sheet.playing(switched(who, effect.id, on=on), said)


def _rest_off(sheet: OpenSheet, _: Event) -> Changed:
    return sheet.playing(without_stuns(sheet.acting), f"{sheet.who.name} is no longer stunned.")


def _next_round(sheet: OpenSheet, _: Event) -> Changed:
    if sheet.fighter:
        raise InputError("", f"{sheet.who.name} is in the fight, which counts the rounds.")
    return sheet.playing(_in_the_next_round(sheet.acting), "It is a new round.", **PUT_AWAY)


SECTION = Section(
    _draw,
    {
        "actions": _actions,
        "force-point": _force_point,
        "effect": _effect,
        "ask": lambda _, event: Change(view={"asking": event.args["asking"]}),
        "rest-off": _rest_off,
        "next-round": _next_round,
    },
)
OTHER_EFFECTS = Section(_other_effects)
