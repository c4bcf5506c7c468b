"""Draws levels of harm one below another, each with a picture and any chance."""

from functools import cache

from rules_core.games.d6.forms.ladder import Ladder, Rung
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Html, tag


def _head(x: float, y: float) -> str:
    return f"M{x} {y}a1.3 1.3 0 1 0 .1 0"


_STANDING = _head(16, 5) + "M16 11v8l-3 8m3-8 3 8M11 18l2-6h6l2 6"
_LYING = _head(6.5, 19.5) + "M11 22h8l4-3 4 3M13 22l3 3"
_NOSE, _LEFT_WING, _RIGHT_WING = "M12 24V13l4-9 4 9v11z", "M12 15l-7 7v4l7-2", "M20 15l7 7v4l-7-2"
_SHIP = _NOSE + _LEFT_WING + _RIGHT_WING
_BOLT = "M18 4 9 18h6l-1 10 9-14h-6z"
_PICTURES = {
    "none": _STANDING,
    "healthy": _STANDING,
    "stunned": _head(18, 7) + "M17 13l-2 7-3 7m3-7 4 3v4M11 17l6-4 5 5M12 8l-2-1m4-3-1-1m10 5 2-1",
    "wounded": _head(18, 7) + "M17 13l-3 7h7v6M14 20l-1 6H8M17 13l4 4-5 1",
    "wounded_twice": _head(24, 13) + "M20 17l-8 1v7H6M20 17l1 8",
    "unconscious": _LYING + "M12 7h6l-6 6h6",
    "incapacitated": _LYING + "M12 7h6l-6 6h6",
    "mortally_wounded": _LYING + "M7 11h5l2-5 3 9 2-4h6",
    "killed": "M12 26v-4a9 9 0 1 1 8 0v4zM16 26v-2" + _head(12.5, 13.5) + _head(19.5, 13.5),
    "miss": "M16 8a8 8 0 1 0 .1 0M16 5v6m0 10v6M5 16h6m10 0h6",
    "craft.none": _SHIP,
    "craft.shields_blown": _SHIP + "M3 15a13 13 0 0 1 1-4m3-4 2-2m14 0 2 2m3 4a13 13 0 0 1 1 4",
    "craft.light": _SHIP + "M20 13l-4 3 2 3",
    "craft.heavy": _NOSE + _LEFT_WING + "M20 15l3 3-1 2 2 2-4 2M20 13l-4 3 2 3M27 23v2",
    "craft.severe": _NOSE + "M12 15l-4 4 2 2-1 2 3 1M20 13l-4 3 2 3M24 16l3-2m-3 6h4m-4 4 2 2",
    "craft.destroyed": "M16 4l2 8 7-5-3 8 6 3-7 2 2 7-7-4-5 5v-8l-7-2 6-4-3-7 7 4z",
}


@cache
def _picture(id: str) -> Html:
    """A result that a site owner added gets a bolt."""
    outline = tag("path", d=_PICTURES.get(id, _BOLT))
    return tag("svg", outline, viewBox="0 0 32 32", aria_hidden="true")


def _rung(rung: Rung, canvas: Canvas) -> Html:
    words = tag("span.ladder__name", tag("b", rung.name), " ", tag("small", rung.detail))
    if rung.chance is None:
        effect = tag("span.ladder__effect", rung.effect) if rung.effect else None
        return tag(f"li.{rung.tone}", _picture(rung.id), words, effect)
    chance = canvas.chance(rung.chance)
    return tag(
        f"li.{rung.tone}" if chance else "li.muted.ladder__unreached",
        _picture(rung.id),
        words,
        tag("span.ladder__chance", canvas.cell(rung.chance)),
        tag("i", style=f"--chance:{chance:.1%}"),
        tag("small.ladder__effect", rung.effect) if rung.effect and chance else None,
    )


@draw.register
def _ladder(ladder: Ladder, canvas: Canvas) -> Html:
    rungs = (_rung(rung, canvas) for rung in ladder.rungs)
    return tag("figure.ladder", tag("figcaption", ladder.title), tag("ol", rungs))
