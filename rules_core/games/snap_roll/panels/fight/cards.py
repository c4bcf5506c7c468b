"""What a craft's card says, and the controls that it opens to."""

from collections.abc import Sequence

from rules_core.fights.log import Die
from rules_core.fights.log_view import cited
from rules_core.fights.tracker import Badge, about
from rules_core.games.snap_roll.fight.state import Craft, Critical
from rules_core.games.snap_roll.fight.wording import critical_name
from rules_core.games.snap_roll.forms.wording import group_in_words
from rules_core.games.snap_roll.rules.criticals import CRITICAL_HITS
from rules_core.games.snap_roll.rules.dice import DICE, Fallen, Roll
from rules_core.games.snap_roll.rules.vehicles import VEHICLES
from rules_core.panels import button
from rules_core.render.html import Content, Html, tag
from rules_core.storage.members import name_of
from rules_core.text import counted, signed


def tray(stored: Sequence[Die]) -> Roll:
    known = (die for die in stored if die.kind in DICE.by_id and die.face in DICE[die.kind].faces)
    return Roll.of(Fallen(DICE[die.kind], die.face) for die in known)


def badges(craft: Craft) -> list[Badge]:
    if craft.why_out:
        return [(f"Out: {craft.why_out}", "bad")]
    rolls = craft.rolls_left
    left: Badge = (f"{counted(rolls, 'Snap Roll')} left", "good")
    if craft.minions:
        left = (f"{craft.flying} of {craft.minions} craft", "muted")
    elif not rolls:
        left = ("No Snap Roll left", "warning")
    return [
        (name_of(VEHICLES.by_id, craft.vehicle), ""),
        left,
        ("Evasive" if craft.evading else "", "muted"),
        *((hit.name, "bad") for _, hit in craft.in_force),
    ]


def _gauge(label: str, taken: int, threshold: int) -> Html:
    share = min(1, taken / threshold) if threshold else 1
    return tag(
        "div.gauge.bad" if taken >= threshold else "div.gauge",
        tag("dt", label),
        tag("dd", f"{taken}/{threshold}", tag("i", style=f"width:{share:.0%}")),
    )


def gauges(craft: Craft) -> Html:
    frame, size = craft.frame, max(1, craft.minions - craft.lost_to_criticals)
    pilot = _gauge(f"Pilot {craft.strain_name}", craft.pilot_strain, craft.pilot_threshold)
    return tag(
        "dl.gauges",
        _gauge("Hull trauma", craft.hull_trauma, frame.hull_threshold * size),
        _gauge("System strain", craft.system_strain, frame.strain_threshold * size),
        None if craft.minions else pilot,
    )


def _critical(craft: Craft, critical: Critical) -> Html:
    name, row = critical_name(critical), CRITICAL_HITS.by_id.get(critical.hit)
    effect = row.effect if row and critical.stage != "passed" else "Its effect has passed."
    repair = button("Repair", "repair", about(craft, hit=critical.hit), aria_label=f"Repair {name}")
    return tag("div.fighter__critical", tag("p", tag("b", name), " ", effect), repair)


def controls(craft: Craft, root: str) -> Content:
    frame = craft.frame
    return [
        (
            tag("p", f"No Snap Roll: {each.text}.", cited([each.rule], root))
            for each in craft.obstacles()
        ),
        tag("p", group_in_words(craft.flying, craft.built.hull_threshold, craft.hull_trauma))
        if craft.flying
        else None,
        (_critical(craft, critical) for critical in craft.criticals),
        tag(
            "div.panel__actions",
            button(
                "Evasive Maneuvers",
                "evade",
                about(craft),
                aria_pressed=str(craft.evading).lower(),
            ),
            button("Damage Control", "mend", about(craft)) if craft.system_strain else None,
            button("Critical Hit", "view", {"editor": "inflict"}),
            button("Correct", "view", {"editor": "correct"}),
            button("Remove", "leave", about(craft)),
        ),
        tag(
            "p.fighter__sheet",
            f"Speed {craft.current_speed} of {frame.top_speed}, silhouette {frame.silhouette}, "
            f"Handling {signed(frame.handling)}, armour {frame.armour}, defence "
            f"{frame.fore}/{frame.aft}. Agility {craft.agility}, Gunnery {craft.gunnery_ranks}",
            "." if craft.minions else f", Piloting {craft.piloting}.",
        ),
    ]
