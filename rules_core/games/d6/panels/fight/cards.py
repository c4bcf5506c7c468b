"""What a D6 combatant's card says, and the controls that it opens to."""

from collections.abc import Sequence

from rules_core.fights.log import Die
from rules_core.fights.log_view import cited
from rules_core.fights.tracker import Badge, about
from rules_core.forms.report import Face, Tray
from rules_core.games.d6.fight import wording
from rules_core.games.d6.fight.harm import care_needed
from rules_core.games.d6.fight.state import BRAWLING, KILLED, STANDING, Combatant
from rules_core.games.d6.forms.fields import MOST_ACTIONS
from rules_core.games.d6.forms.wording import RESULT_TONES
from rules_core.games.d6.rules.modifiers import POSTURES, signed_dice
from rules_core.games.d6.rules.penalties import dice_lost, penalties_in_words
from rules_core.games.d6.saved import summary
from rules_core.panels import button
from rules_core.render.html import Content, Html, tag
from rules_core.storage.members import name_of
from rules_core.text import MINUS, counted, whole_number

_CARE = {"stabilise": "Stabilise", "wake": "Wake", "rest": "Clear stuns"}


def tray(stored: Sequence[Die]) -> Tray:
    return Tray(
        [
            Face(
                whole_number(die.face) or 0,
                "wild" if die.kind.startswith("wild") else "plain",
                die.kind.endswith("dropped"),
            )
            for die in stored
        ]
    )


def _attack(who: Combatant) -> str:
    left = who.attack_dice
    name = who.held.name if who.held else BRAWLING.capitalize()
    return f"{name} {left}" if left.can_be_rolled else f"{name}: no dice"


def penalty(who: Combatant) -> str:
    lost = 0 if who.restriction else dice_lost(who.penalties())
    return signed_dice(-lost) if lost else ""


def badges(who: Combatant) -> list[Badge]:
    tone = "bad" if who.is_out else RESULT_TONES.get(who.state.id, "bad")
    condition: Badge = (wording.condition(who).capitalize(), tone)
    if who.injury == KILLED:
        return [condition]
    return [
        *([condition] if who.state.severity or who.is_out else []),
        (wording.dying_note(who), "bad"),
        (f"out {who.minutes_out} min" if who.minutes_out else "", "bad"),
        (counted(who.stuns, "stun") if who.stuns else "", "warning"),
        ("" if who.stance.id == STANDING or who.is_out else who.stance.name, "muted"),
        *((str(reacted), "good") for reacted in who.reactions),
        ("round lost" if who.lost_round else "", "warning"),
        (
            f"acted {who.taken}/{who.declared}" if who.declared and not who.restriction else "",
            "muted",
        ),
        *((name_of({}, id), "bad") for id in who.missing_gear),
        ("" if who.restriction else _attack(who), ""),
    ]


def _next_action(who: Combatant, root: str) -> Html:
    if who.restriction:
        return tag(
            "p",
            f"{who.name} {who.restriction.text}, and can't act.",
            cited([who.restriction.rule], root),
        )
    penalties = who.penalties()
    text = f"Next action: {penalties_in_words(penalties) or 'no penalty'}."
    return tag("p", text, cited([each.rule for each in penalties], root))


def _actions(who: Combatant) -> Content:
    def declaring(sign: str, change: int, label: str, allowed: bool) -> Html:
        args = about(who, change=str(change))
        return button(
            sign, "declare", args, aria_label=label, disabled=not allowed, data_repeats=True
        )

    return tag(
        "div.panel__actions",
        declaring(MINUS, -1, "Declare one action fewer", who.declared > who.taken),
        tag("span.fighter__count", f"{counted(who.declared, 'action')} declared"),
        declaring("+", 1, "Declare one action more", who.declared < MOST_ACTIONS),
        button("Other action", "act", about(who)),
    )


def controls(who: Combatant, root: str) -> Content:
    postures = (
        button(
            row.name,
            "move",
            about(who, posture=row.id),
            aria_pressed=str(row == who.stance).lower(),
        )
        for row in POSTURES
    )
    return [
        _next_action(who, root),
        None if who.restriction else _actions(who),
        None
        if who.is_out
        else tag("div.panel__actions", postures, role="group", aria_label="Posture"),
        tag(
            "div.panel__actions",
            (button(_CARE[care], "tend", about(who, care=care)) for care in care_needed(who)),
            button("Take damage", "view", {"editor": "hurt"}),
            button("Correct", "view", {"editor": "correct"}),
            button("Edit sheet", "view", {"editor": "sheet"}),
            button("Remove", "leave", about(who)),
        ),
        tag("p.fighter__sheet", f"{summary(who)}."),
    ]
