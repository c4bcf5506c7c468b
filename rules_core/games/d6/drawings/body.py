"""Draws a body that faces the reader, with a label on each part."""

from typing import NamedTuple

from rules_core.games.d6.forms.body import Body
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Content, Html, tag

_WIDTH, _HEIGHT = 340, 236
_LABEL_EDGES = {"left": 108, "right": 232}

_SHAPES = {
    "head": "M170 6c12 0 17 9 17 19s-7 21-17 21-17-11-17-21 5-19 17-19z",
    "torso": "M153 50h34q9 0 9 9l-5 42 2 28h-46l2-28-5-42q0-9 9-9z",
    "heart": "M178 81c-13-8-9-19 0-13 9-6 13 5 0 13z",
    "right_arm": "M141 54l3 28-11 44-12-3 9-56q3-12 11-13z",
    "left_arm": "M199 54l-3 28 11 44 12-3-9-56q-3-12-11-13z",
    "right_hand": "M120 127l12 3q1 17-9 17-8-3-3-20z",
    "left_hand": "M220 127l-12 3q-1 17 9 17 8-3 3-20z",
    "right_leg": "M147 133h21l-4 96h-21q-1-6 6-10z",
    "left_leg": "M193 133h-21l4 96h21q1-6-6-10z",
}


class _Place(NamedTuple):
    shapes: tuple[str, ...]
    side: str
    x: int
    y: int


_PLACES = {
    "head": _Place(("head",), "right", 176, 22),
    "heart": _Place(("heart",), "right", 179, 72),
    "torso": _Place(("torso",), "left", 160, 60),
    "body": _Place(("torso", "heart"), "left", 160, 60),
    "arm": _Place(("right_arm", "left_arm"), "left", 130, 108),
    "hand": _Place(("right_hand", "left_hand"), "right", 215, 137),
    "leg": _Place(("right_leg", "left_leg"), "left", 157, 180),
    "right_arm": _Place(("right_arm", "right_hand"), "left", 130, 108),
    "left_arm": _Place(("left_arm", "left_hand"), "right", 210, 108),
    "right_leg": _Place(("right_leg",), "left", 157, 180),
    "left_leg": _Place(("left_leg",), "right", 183, 180),
}


@draw.register
def _body(body: Body, canvas: Canvas) -> Html:
    # A site owner's own locations have no place on the drawing, and stay in the table.
    callouts = [callout for callout in body.callouts if callout.part in _PLACES]
    marked = {shape for each in callouts if each.marked for shape in _PLACES[each.part].shapes}
    picture = tag(
        "svg",
        (
            tag("path.body__part.marked" if name in marked else "path.body__part", d=outline)
            for name, outline in _SHAPES.items()
        ),
        (_label(_PLACES[each.part], each.name, each.detail) for each in callouts),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label="; ".join(f"{each.name}: {each.detail}" for each in callouts),
    )
    return tag("figure.body", tag("figcaption", body.title) if body.title else None, picture)


def _label(place: _Place, name: str, detail: str) -> Content:
    edge = _LABEL_EDGES[place.side]
    x, anchor = (edge - 4, "end") if place.side == "left" else (edge + 4, "start")
    return [
        tag("path.body__line", d=f"M{place.x} {place.y}H{edge}"),
        tag("circle.body__dot", cx=place.x, cy=place.y, r=2),
        tag("text.body__name", name, x=x, y=place.y - 2, text_anchor=anchor),
        tag("text", detail, x=x, y=place.y + 14, text_anchor=anchor),
    ]
