"""Draws who is in a fight: a line each, and one line that opens for those who are alike."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from rules_core.fights.lineup import Member, groups
from rules_core.forms.report import Tone
from rules_core.panels import button
from rules_core.render.html import Content, Html, tag

Badge = tuple[str, Tone]


def about(member: Member, **more: str) -> dict[str, str]:
    """The arguments of an event that concerns one member."""
    return {"id": str(member.id), **more}


class Listed(NamedTuple):
    """One member's line."""

    id: int
    name: str
    condition: Badge
    """In a word or two that follow a count, such as "wounded". A group's line counts these."""
    badges: Iterable[Badge]
    """Those with no text are left out."""
    opened: Callable[[], Content]
    """What the line opens to."""
    out: bool = False
    below: Content = None
    """What always shows under the line, such as gauges."""
    group: str = ""
    """Those who have the same one share a line."""
    brief: Badge | None = None
    """Their state in the strip, where the `condition` would be too long or say too little."""


class Side(NamedTuple):
    """The lines of those who fight together."""

    name: str
    members: Sequence[Listed]
    controls: Content = None
    id: str = ""

    @property
    def alike(self) -> dict[str, list[Listed]]:
        """Its members, under the name of each group and of each who is in none."""
        return groups(self.members)


def dice_switch(side: str, name: str, real_dice: Collection[str]) -> Html:
    """The button that says who rolls for a side, and changes it."""
    is_real = side in real_dice
    text = "They roll real dice" if is_real else "The page rolls for them"
    args = {"side": side, "real": "no" if is_real else "yes"}
    return button(text, "dice", args, style="", aria_label=f"{name}: {text}. Change it")


def _summary(
    name: str, badges: Iterable[Badge], view: Mapping[str, str], *, is_open: bool, marked: bool
) -> Html:
    return button(
        [tag("b", name), ([" ", tag(f"span.badge.{tone}", text)] for text, tone in badges if text)],
        "view",
        view,
        style="fighter__summary",
        aria_expanded=str(is_open).lower(),
        aria_current="true" if marked else None,
        data_item="summary",
    )


def _line(member: Listed, view: Mapping[str, str], marked: Collection[int]) -> Html:
    is_open = view.get("open") == str(member.id)
    toggle = {"open": "" if is_open else str(member.id), "editor": "", "adding": ""}
    return tag(
        "li.fighter.fighter--out" if member.out else "li.fighter",
        _summary(member.name, member.badges, toggle, is_open=is_open, marked=member.id in marked),
        member.below,
        tag("div.fighter__body", member.opened()) if is_open else None,
        data_item=member.id,
    )


def _group(
    name: str, members: Sequence[Listed], view: Mapping[str, str], marked: Collection[int]
) -> Html:
    key = str(members[0].id)
    is_open = view.get("group") == key or any(view.get("open") == str(m.id) for m in members)
    tally = Counter(member.condition for member in members)
    summary = _summary(
        f"{name} \N{MULTIPLICATION SIGN} {len(members)}",
        ((f"{count} {text}", tone) for (text, tone), count in tally.items()),
        {"group": "" if is_open else key, "open": "", "editor": ""},
        is_open=is_open,
        marked=not is_open and any(member.id in marked for member in members),
    )
    lines = (_line(member, view, marked) for member in members)
    return tag(
        "li.fighter.fighter--out" if all(member.out for member in members) else "li.fighter",
        summary,
        tag("ul.fighters", lines) if is_open else None,
        data_item=f"group-{key}",
    )


def draw_side(side: Side, view: Mapping[str, str], marked: Collection[int]) -> Html:
    """One side's lines. The view may hold an `open` line and `group`. `marked` are in question."""
    lines = (
        _group(name, members, view, marked) if len(members) > 1 else _line(members[0], view, marked)
        for name, members in side.alike.items()
    )
    return tag(
        "div.side",
        tag("div.side__head", tag("h3.side__name", side.name), side.controls),
        tag("ul.fighters", lines),
        data_item=side.id or side.name,
    )
