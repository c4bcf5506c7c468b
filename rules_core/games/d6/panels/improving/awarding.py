"""Awarding Character Points, and settling Force Points."""

from collections.abc import Mapping, Sequence
from functools import reduce

from rules_core.errors import InputError
from rules_core.games.d6.careers.awards import (
    FORCE_POINT_USES,
    MERITS,
    awarded,
    given_force_points,
    settled,
    unsettled,
)
from rules_core.games.d6.panels.characters.choosing import chips
from rules_core.games.d6.panels.characters.roster import Changed, CharacterRoster
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.force.dark_side import turning_dice, with_a_point
from rules_core.games.d6.rules.rolls import throw
from rules_core.panels import Change, Event, button, fold, toggle
from rules_core.panels.roster import about
from rules_core.render.citations import rule_link
from rules_core.render.html import Content, tag
from rules_core.tables.rulebook import rule
from rules_core.text import counted, listed

_AWARDING = "d6/awarding-points"


def _merits(view: Mapping[str, str]) -> dict[str, int]:
    return {row.id: int(view.get(f"merit-{row.id}") or 0) for row in MERITS}


def _give(text: str, points: int, people: Sequence[Character], style: str = "chip") -> Content:
    args = {"points": str(points), "to": " ".join(each.record_id for each in people)}
    label = f"Award {counted(points, 'point')}"
    return button(text, "award", args, style=style, aria_label=label, disabled=not people)


def draw_award(panel: CharacterRoster, people: Sequence[Character]) -> Content:
    """A tap on a number gives it to them all."""
    chosen, most = _merits(panel.view), rule(_AWARDING).numbers["most"]
    total = sum(chosen.values())
    merits = (
        [
            tag("p.career__note", tag("b", row.name), f": {row.guide.lower()}"),
            chips(
                row.name,
                (
                    toggle(
                        str(it),
                        "merit",
                        {"key": row.id, "points": str(it)},
                        on=it == chosen[row.id],
                    )
                    for it in row.points
                ),
            ),
        ]
        for row in MERITS
    )
    over = [f"That is over {most}, so pay it in parts (", rule_link(_AWARDING, panel.root), ")."]
    award = _give(f"Award {counted(total, 'point')}", total, people, "chip chip--main")
    return [
        chips("Points to award", (_give(str(it), it, people) for it in range(1, most + 1))),
        fold(
            "Work out the award",
            merits,
            tag("p.remark.warning", over) if total > most else None,
            tag("div.panel__actions", award) if total else None,
            key="merits",
        ),
    ]


def draw_settling(who: Character) -> Content:
    if not (spent := unsettled(who)):
        gift = button("Give a Force Point for heroism", "give-force", about(who))
        return None if who.force_points else tag("div.panel__actions", gift)
    uses = (
        button([row.name, " ", tag("small", row.result)], "settle", about(who) | {"use": row.id})
        for row in FORCE_POINT_USES
    )
    asked = "How was it spent?" if spent == 1 else "How was the first spent?"
    return [
        tag("p.career__note", f"{who.name} has {counted(spent, 'Force Point')} to settle. {asked}"),
        tag("div.career__starts", uses),
    ]


def _merit(_: CharacterRoster, event: Event) -> Changed:
    return Change(view={f"merit-{event.args['key']}": event.args["points"]})


def _award(panel: CharacterRoster, event: Event) -> Changed:
    roster, points = panel.value, int(event.args["points"])
    people = [roster.find(id) for id in event.args["to"].split()]
    for who in people:
        roster = roster.with_record(awarded(who, points))
    gain = "each gain" if people[1:] else "gains"
    said = f"{listed(it.name for it in people)} {gain} {counted(points, 'Character Point')}."
    cleared = {f"merit-{row.id}": "" for row in MERITS}
    return Change(roster, said, cleared, calls_for_backup=True)


def _settle(panel: CharacterRoster, event: Event) -> Changed:
    who, use = panel.concerned(event), FORCE_POINT_USES[event.args["use"]]
    if not unsettled(who):
        raise InputError("", f"{who.name} has no Force Point left to settle.")
    new = settled(who, use)
    rolls = [throw(turning_dice(), "off", event.random).total for _ in range(use.dark_side_points)]
    new = reduce(with_a_point, rolls, new)
    said = f"{who.name} has {counted(new.force_points, 'Force Point')}"
    if rolls:
        said += f" and {counted(new.dark_side_points, 'Dark Side Point')}"
    if rolls and not who.has_turned:
        fate = "turns to the dark side" if new.has_turned else "doesn't turn"
        said += f", rolls {listed(map(str, rolls))}, and {fate}"
    if new.force_points < who.force_points + use.returns:
        said += ", and can hold no more without being Force-sensitive"
    return Change(panel.value.with_record(new), f"{said}.")


def _give_force(panel: CharacterRoster, event: Event) -> Changed:
    gift = rule("d6/settling-force-points").numbers["gift"]
    new = given_force_points(panel.concerned(event), gift)
    said = f"{new.name} has {counted(new.force_points, 'Force Point')}."
    return Change(panel.value.with_record(new), said)


EVENTS = {"merit": _merit, "award": _award, "settle": _settle, "give-force": _give_force}
