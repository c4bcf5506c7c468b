"""The tray in which a rise is weighed up and paid for.

The view's `rise` names it, and its `schooling` says how it is learnt. `haste` is the points paid to
save days, or those that the gamemaster takes off becoming Force-sensitive.
"""

from collections.abc import Iterator, Mapping

from rules_core.errors import InputError
from rules_core.games.d6.careers.rises import (
    Rise,
    Schooling,
    carried_up,
    faults_in,
    made_sensitive,
    paying,
    rise_of,
    risen,
    species_of,
)
from rules_core.games.d6.panels.characters.choosing import (
    OwnSpecialisation,
    broken,
    chips,
    line,
    titled,
)
from rules_core.games.d6.panels.characters.roster import Changed, CharacterRoster
from rules_core.games.d6.panels.improving.offers import SENSITIVE, ceiling_of, gains, step_of
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import MOST_DICE
from rules_core.games.d6.rules.rolls import throw
from rules_core.games.d6.rules.skills import MARTIAL_ARTS
from rules_core.panels import Change, Event, button, steps, toggle
from rules_core.panels.roster import about
from rules_core.render.citations import rule_link
from rules_core.render.html import Content, Html, tag
from rules_core.tables.rulebook import rule
from rules_core.text import counted, listed

_SHUT = dict.fromkeys(("rise", "schooling", "haste"), "")
_WAYS: dict[Schooling, str] = {"used": "Used it", "taught": "Taught", "alone": "Alone"}
_BECOMING = "d6/becoming-sensitive"


def _haste(view: Mapping[str, str], most: int) -> int:
    return min(int(view.get("haste") or 0), most)


def _sensitivity_cost(view: Mapping[str, str]) -> int:
    usual = rule(_BECOMING).numbers["points"]
    return usual - _haste(view, usual)


def _tray(title: str, *content: Content) -> Html:
    head = tag("div.sheet__head", tag("h3", title, aria_live="polite"), button("Close", "shut"))
    return tag("section.sheet", head, content, aria_label="The rise", data_keep_in_view=True)


def _paying(who: Character, points: int, *buttons: Content) -> Html:
    if points > who.character_points:
        short = f"This costs {counted(points, 'point')}, and {who.name} has {who.character_points}."
        return tag("p.remark.warning", short)
    return tag("div.panel__actions", buttons)


def _training(who: Character, rise: Rise, haste: int) -> Iterator[Content]:
    def way(each: Schooling) -> Html:
        days = rise._replace(schooling=each).days()
        text = [_WAYS[each], " ", tag("span", counted(days, "day") if days else "no training")]
        return toggle(text, "schooling", {"key": each}, on=each == rise.schooling)

    yield chips("How it is learnt", map(way, rise.price.schoolings))
    if rise.most_haste:
        more = haste < rise.most_haste and rise.points + haste < who.character_points
        yield line(
            ["Points to save time ", tag("small", f"It takes {counted(rise.days(haste), 'day')}")],
            str(haste),
            steps("the extra points", "haste", {}, down=haste > 0, up=more),
            key="haste",
        )


def _technique(rise: Rise, root: str) -> Content:
    if rise.name != MARTIAL_ARTS:
        return None
    earning = rule_link("d6/learning-techniques", root, "earns a technique")
    return tag("p.career__note", "See whether this ", earning, ", and add it with Edit.")


def _rise(panel: CharacterRoster, who: Character, rise: Rise) -> Html:
    haste, faults = _haste(panel.view, rise.most_haste), faults_in(who, rise)
    points, args = rise.points + haste, about(who) | {"key": rise.name}
    pay = f"{'The gamemaster allows it: pay' if faults else 'Pay'} {counted(points, 'point')}"
    ceiling, told, by_hand = ceiling_of(who, rise, panel.wild), None, None
    if ceiling:
        skills = listed(carried_up(who, rise.name))
        told = tag(
            "p.career__note",
            rule_link("d6/ceiling-roll", panel.root),
            f" is {rise.after} against the {species_of(who).name} maximum of {ceiling[0]}. ",
            tag("b", f"It rises {ceiling[1]} of the time"),
            f", along with {skills}" if skills else "",
            f". Otherwise {counted(rise.refund, 'point')} come back.",
        )
        by_hand = [
            button("We rolled: it rose", "raise", args | {"rolled": "rose"}),
            button("We rolled: it failed", "raise", args | {"rolled": "failed"}),
        ]
    odds = [
        tag("li", f"{each.band.name} ", tag("b", str(each)))
        for each in gains(who, rise, panel.wild)
        if each.shows
    ]
    main = button(f"{pay} and roll" if ceiling else pay, "raise", args, style="chip chip--main")
    return _tray(
        f"{titled(rise.name)}: {step_of(rise)}",
        tag("ul.career__odds", odds, aria_label="The odds") if odds else None,
        told,
        _technique(rise, panel.root),
        _training(who, rise, haste),
        broken(faults, panel.root),
        _paying(who, points, main, by_hand),
    )


def _sensitivity(panel: CharacterRoster, who: Character) -> Html:
    cited, points = rule(_BECOMING), _sensitivity_cost(panel.view)
    off = cited.numbers["points"] - points
    pay = button(f"Pay {counted(points, 'point')}", "awaken", about(who), style="chip chip--main")
    return _tray(
        cited.name,
        tag("p.career__note", cited.text),
        line(
            "Points that the gamemaster takes off",
            str(off),
            steps("the points taken off", "haste", {}, down=off > 0, up=points > 0),
            key="haste",
        ),
        _paying(who, points, pay),
    )


def draw(panel: CharacterRoster, who: Character) -> Content:
    name = panel.view.get("rise", "")
    if name == SENSITIVE:
        return None if who.force_sensitive else _sensitivity(panel, who)
    rise = rise_of(who, name, panel.view.get("schooling", "")) if name else None
    return _rise(panel, who, rise) if rise else None


def _found(panel: CharacterRoster, who: Character, name: str) -> Rise:
    if not (rise := rise_of(who, name, panel.view.get("schooling", ""))):
        raise InputError("", f"This sheet has nothing for {name} to start from. Edit it first.")
    if not isinstance(rise.after, int) and rise.after.dice >= MOST_DICE:
        raise InputError("", f"A code must stay under {MOST_DICE}D.")
    return rise


def _consider(panel: CharacterRoster, event: Event) -> Changed:
    name = event.args.get("key") or OwnSpecialisation(event.inputs).name
    if name != SENSITIVE:
        _found(panel, panel.concerned(event), name)
    return Change(view=_SHUT | {"rise": name})


def _require(who: Character, points: int) -> None:
    if points > who.character_points:
        raise InputError("", f"{who.name} has too few Character Points: it costs {points}.")


def _raise(panel: CharacterRoster, event: Event) -> Changed:
    who = panel.concerned(event)
    rise = _found(panel, who, event.args["key"])
    haste = _haste(panel.view, rise.most_haste)
    points, days, rolled = rise.points + haste, rise.days(haste), ""
    _require(who, points)
    rose = event.args.get("rolled") != "failed"
    if (ceiling := ceiling_of(who, rise, panel.wild)) and "rolled" not in event.args:
        own, most = (throw(it, panel.wild, event.random).total for it in (rise.after, ceiling[0]))
        rose, rolled = own <= most, f"{who.name} rolls {own} against {most}. "
    points -= 0 if rose else rise.refund
    result = f"rises to {rise.after}" if rose else f"stays at {rise.before}"
    cost = counted(points, "point") + (f" and {counted(days, 'day')} of training" if days else "")
    new = paying(risen(who, rise) if rose else who, points, days)
    said = f"{rolled}{who.name}'s {rise.name} {result}, for {cost}."
    return Change(panel.value.with_record(new), said, _SHUT)


def _awaken(panel: CharacterRoster, event: Event) -> Changed:
    who, points = panel.concerned(event), _sensitivity_cost(panel.view)
    if who.force_sensitive:
        raise InputError("", f"{who.name} is already Force-sensitive.")
    _require(who, points)
    said = f"{who.name} becomes Force-sensitive, for {counted(points, 'point')}."
    return Change(panel.value.with_record(paying(made_sensitive(who), points)), said, _SHUT)


def _school(_: CharacterRoster, event: Event) -> Changed:
    return Change(view={"schooling": event.args["key"], "haste": ""})


def _hasten(panel: CharacterRoster, event: Event) -> Changed:
    haste = int(panel.view.get("haste") or 0) + int(event.args["by"])
    return Change(view={"haste": str(max(haste, 0))})


def _shut(_: CharacterRoster, __: Event) -> Changed:
    return Change(view=_SHUT)


EVENTS = {
    "consider": _consider,
    "specialise": _consider,
    "schooling": _school,
    "haste": _hasten,
    "shut": _shut,
    "raise": _raise,
    "awaken": _awaken,
}
