"""What a D6 fighter's line says, and the controls that it opens to."""

import json
from collections.abc import Iterator, Sequence

from rules_core.fights.log import Die
from rules_core.fights.roster import Badge, about
from rules_core.forms.report import PLAIN_DIE, Face, Tray
from rules_core.games.d6.fight import wording
from rules_core.games.d6.forms.wording import RESULT_TONES, WILD_DIE
from rules_core.games.d6.panels.fight.adding import sheet_texts
from rules_core.games.d6.rules.blows import kind_of
from rules_core.games.d6.rules.combat.attacks import attack_roll, range_of
from rules_core.games.d6.rules.combat.fighter import KILLED, STANDING, Fighter
from rules_core.games.d6.rules.combat.powers import stage_of
from rules_core.games.d6.rules.effects import (
    AIM,
    DARK_FORCE_POINT,
    EFFECTS,
    FORCE_POINT,
    free_effects,
    rows_of,
)
from rules_core.games.d6.rules.force.learning import known_powers
from rules_core.panels import button
from rules_core.render.citations import cited
from rules_core.render.html import Content, Html, tag
from rules_core.storage.members import name_of
from rules_core.tables.library import per_object
from rules_core.text import counted, listed, whole_number

_FEW_SHOTS = 10


def tray(stored: Sequence[Die]) -> Tray:
    return Tray(
        [
            Face(
                whole_number(die.face) or 0,
                WILD_DIE if die.kind.startswith("wild") else PLAIN_DIE,
                die.kind.endswith("dropped"),
            )
            for die in stored
        ]
    )


def condition(who: Fighter) -> Badge:
    if not who.state.severity and not who.is_out:
        return ("unhurt", "")
    return (wording.condition(who), "bad" if who.is_out else RESULT_TONES.get(who.state.id, "bad"))


def brief(who: Fighter) -> Badge:
    """Their state in one short word, for the strip."""
    if not who.is_out:
        return condition(who)
    return "dead" if who.injury == KILLED else "dying" if who.is_dying else "out", "bad"


@per_object
def badges(who: Fighter) -> list[Badge]:
    return list(_badges(who))


def _badges(who: Fighter) -> Iterator[Badge]:
    text, tone = condition(who)
    if who.state.severity or who.is_out:
        yield text.capitalize(), tone
    if who.injury == KILLED:
        return
    yield wording.dying_note(who), "bad"
    if who.minutes_out and who.is_out:
        yield f"unconscious for {counted(who.minutes_out, 'minute')}", "bad"
    yield counted(who.stuns, "stun") if who.stuns else "", "warning"
    yield from ((name_of({}, id), "bad") for id in who.missing_gear)
    if not who.is_out:
        yield from _in_play(who)


def _effects(who: Fighter) -> Iterator[Badge]:
    for held, row in rows_of((*who.powers_up, *who.effects)):
        if held.effect not in EFFECTS.by_id:
            left = f", {counted(row.rounds - held.age, 'round')}" if row.lasts == "rounds" else ""
            up = ": up" if row.lasts == "kept-up" and not held.by else ""
            yield (
                row.name + (": from next round" if held.effect in who.waiting else left or up),
                "good",
            )
    for power in known_powers(who) if who.raising or who.failed else ():
        if (stage := stage_of(who, power.key)) not in ("", "up"):
            said = f"{power.name}: {wording.POWER_STATES[stage].lower()}"
            yield said, "muted" if stage == "failed" else "good"
    points = counted(who.dark_side_points, "Dark Side Point") if who.dark_side_points else ""
    yield "Turned" if who.has_turned else points, "warning"
    yield "Dark Force Point in use" if who.has(DARK_FORCE_POINT) else "", "good"
    yield "Force Point in use" if who.has(FORCE_POINT) else "", "good"
    yield f"aimed for {counted(who.rounds_aimed, 'round')}" if who.has(AIM) else "", "good"
    yield from ((row.name, "good") for row in free_effects() if who.has(row.id))


def _in_play(who: Fighter) -> Iterator[Badge]:
    yield "" if who.stance.id == STANDING else who.stance.name, "muted"
    yield "Entangled" if who.entangled else "Held" if who.held_by else "", "warning"
    yield from ((str(reacted), "good") for reacted in who.reactions)
    yield "no more actions this round" if who.lost_round else "", "warning"
    yield from _effects(who)
    name = who.held.name if who.held else "Bare hands"
    yield f"{name}: {attack_roll(who, who.held)} to hit" if who.has_turn_left else name, ""
    yield "set to stun" if who.on_stun else "", "warning"
    if kind_of(who.held) == "ranged" and who.range != "short" and who.offset is None:
        yield f"shoots at {range_of(who).name.lower()}", "muted"
    if (left := who.shots_left(who.weapon)) is not None and left <= _FEW_SHOTS:
        yield (
            f"{counted(left, 'shot')} left" if left else "no shots left",
            "muted" if left else "bad",
        )
    if who.taken and not who.restriction:
        yield f"{who.taken} of {counted(who.declared, 'action')} taken", "muted"


def _next_action(who: Fighter, root: str) -> Html:
    if who.restriction:
        text, rule = wording.restricted(who, who.restriction)
        return tag("p", text, cited([rule], root))
    penalties = [each for each in who.actor().penalties if any(each.code)]
    text = f"{who.name}'s next action has {listed(map(str, penalties)) or 'no penalty'}."
    return tag("p", text, cited([each.rule for each in penalties], root))


def _sheet(who: Fighter) -> Content:
    counts = [(who.character_points, "Character Point"), (who.force_points, "Force Point")]
    gear = [
        *(f"{weapon.name} ({weapon.damage})" for key, weapon in who.arms.items() if who.stock[key]),
        *([f"{who.suit.name}{' (damaged)' if who.armour_damage else ''}"] if who.suit else []),
        *(counted(*each) for each in [*counts, (who.medpacs, "medpac")] if each[0]),
    ]
    paragraphs = (
        ", ".join(f"{name} {code}" for name, code in wording.codes(who).items()),
        ", ".join(gear),
        who.notes,
    )
    return [tag("p.fighter__sheet", text) for text in paragraphs if text]


def controls(who: Fighter, root: str) -> Content:
    return [
        _next_action(who, root),
        tag(
            "div.panel__actions",
            None if who.restriction else button("Act out of turn", "turn", about(who)),
            None if who.injury == KILLED else button("Take damage", "hurt", about(who)),
            button("Wake up", "wake", about(who)) if who.minutes_out else None,
            button("Clear stuns", "rest", about(who)) if who.stuns else None,
            button("Change by hand", "view", {"editor": "correct"}),
            button(
                "Edit sheet", "view", {"editor": "sheet", "opened": json.dumps(sheet_texts(who))}
            ),
            button("Remove", "leave", about(who)),
        ),
        _sheet(who),
    ]
