"""What a craft's line says, and the controls that it opens to."""

from collections.abc import Iterator

from rules_core.fights.roster import Badge, about
from rules_core.games.d6.fight.craft.shielding import in_words
from rules_core.games.d6.fight.craft.stations import station_names
from rules_core.games.d6.fight.craft.units import Post, Unit
from rules_core.games.d6.fight.places import nearest
from rules_core.games.d6.fight.state import Fight
from rules_core.games.d6.fight.wording import where
from rules_core.games.d6.forms.craft_blocks import Arcs, CraftBlock
from rules_core.games.d6.rules.codes import short_form
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.craft.vessels import Vessel
from rules_core.panels import button
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Content, tag
from rules_core.text import counted, decimal, listed

_DOING = {"front": "closing in", "back": "fleeing"}


def state_of(vessel: Vessel) -> Badge:
    if vessel.destroyed:
        return "destroyed", "bad"
    if vessel.damage:
        return vessel.damage.name.lower(), "bad" if vessel.damage.worsened_by else "warning"
    if vessel.controls_dead:
        return "controls dead", "bad"
    if vessel.ionized or vessel.frozen:
        return "ionized", "warning"
    return ("weakened", "warning") if any(text for text, _ in _harm(vessel)) else ("undamaged", "")


def condition(fight: Fight, unit: Unit) -> Badge:
    """A group's line has only this, so it gives the distance too."""
    text, tone = state_of(unit.vessel)
    enemy = None if unit.vessel.destroyed else nearest(fight, unit)
    return f"{text}, {unit.craft.distance(enemy[1])} away" if enemy else text, tone


def badges(fight: Fight, unit: Unit) -> Iterator[Badge]:
    vessel, (text, tone) = unit.vessel, state_of(unit.vessel)
    yield text.capitalize() if vessel.destroyed or vessel.damage else "", tone
    if vessel.destroyed:
        return
    going = (
        [unit.pace.name, _DOING.get(unit.facing, "circling")] if unit.pace else ["Standing still"]
    )
    yield ", ".join(filter(None, [*going, where(fight, unit)])), ""
    yield str(unit.dodge or ""), "good"
    yield f"shields up: {in_words(vessel.raised)}" if vessel.raised else "", "good"
    yield "in a tractor beam" if unit.beam else "", "bad"
    yield "spinning" if unit.spinning else "", "bad"
    yield f"pilot loses {unit.slip}D" if unit.slip else "", "warning"
    yield from _harm(vessel)


def _harm(vessel: Vessel) -> Iterator[Badge]:
    if vessel.countdown is not None:
        left = f"after {counted(vessel.countdown, 'more round')}"
        yield f"destroyed {left if vessel.countdown else 'when this round ends'}", "bad"
    if vessel.controls_dead or vessel.frozen:
        yield "controls dead" if vessel.controls_dead else "controls frozen", "bad"
    yield "drive dead" if vessel.stopped else "", "bad"
    losses = [
        vessel.ionized and f"{counted(vessel.ionized, 'control')} ionized",
        vessel.all_moves_lost and f"{counted(vessel.all_moves_lost, 'Move')} lost",
        vessel.manoeuvrability_lost
        and f"manoeuvrability down to {short_form(vessel.manoeuvrability)}",
        vessel.shields_lost and f"shields down to {short_form(vessel.shields)}",
        vessel.launched and "particle shields down",
    ]
    yield from ((text, "warning") for text in losses if isinstance(text, str))
    for each in vessel.emplacements:
        if lost := vessel.guns_lost.get(each.key):
            yield (
                f"{each.name.lower()}: {f'{lost} ' if each.working else ''}out of action",
                "warning",
            )


def _role(unit: Unit, post: Post) -> str:
    names = station_names(unit)
    return listed(names.get(each, each).lower() for each in post.stations) or "passenger"


def place_badges(fight: Fight, who: Fighter) -> list[Badge]:
    """Where someone is: aboard a craft, or at a known distance from the enemy."""
    unit = None if who.is_out else fight.craft_of(who)
    post = unit.post_of(who.id) if unit else None
    if unit and post:
        return [(f"aboard {unit.name}: {_role(unit, post)}", "muted")]
    found = None if who.is_out else nearest(fight, who)
    return [(f"{decimal(found[1])} m from the enemy", "muted")] if found else []


def controls(fight: Fight, unit: Unit, root: str) -> Content:
    vessel, canvas = unit.vessel, Canvas(root)
    posts = ((who, unit.post_of(who.id)) for who in fight.fighters)
    crew = listed(f"{who.name} ({_role(unit, post)})" for who, post in posts if post)
    shots = (
        f"{gun.name}: {counted(left, 'shot')} left."
        for place, gun in enumerate(unit.craft.weapons)
        if (left := unit.shots_left(place)) is not None
    )
    is_crewed = crew and not vessel.destroyed
    raised = {arc: short_form(share) for arc, share in vessel.raised.items()}
    return [
        tag("p", " ".join([f"Aboard: {crew}." if crew else "Nobody is aboard.", *shots])),
        tag("ul", (tag("li", text) for text in vessel.broken)) if vessel.broken else None,
        tag(
            "div.panel__actions",
            None if vessel.destroyed else button("Take damage", "hurt-craft", about(unit)),
            button("Change by hand", "view", {"editor": "correct-craft"}),
            button("Crew", "view", {"editor": "crew-craft"}),
            button("Escape with all aboard", "escape-craft", about(unit)) if is_crewed else None,
            None
            if is_crewed and unit.craft.in_space
            else button("Remove", "remove-craft", about(unit)),
        ),
        draw(Arcs("Shields this round", raised), canvas) if raised else None,
        draw(CraftBlock(unit.craft), canvas),
    ]
