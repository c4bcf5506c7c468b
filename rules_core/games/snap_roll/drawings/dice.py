"""Drawings of the narrative dice. Shape and letter tell them apart, as well as colour."""

from rules_core.games.snap_roll.rules.dice import Die, Pool, Roll, face_name
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Content, Html, tag

_SQUARE = "M5 5H39V39H5Z"
_OUTLINES = {8: "M22 1 43 22 22 43 1 22Z", 12: "M22 2 42 16 35 41H9L2 16Z"}
"""By the number of sides, on a grid of 44."""

_RING = "M0-7a7 7 0 1 0 .01 0"
_GLYPHS = {
    "S": "M-5 0-1.5 4 5-4.5",
    "A": "M-5 0 0-5 5 0M-5 5 0 0 5 5",
    "!": f"{_RING}M-3.5 0-1 3 3.5-3",
    "F": "M-4.5-4.5l9 9m0-9-9 9",
    "T": "M-5.5-4H5.5L0 5Z",
    "?": f"{_RING}M-2.8-2.8l5.6 5.6m0-5.6-5.6 5.6",
}
"""Strokes around the origin: a tick, chevrons, a cross and a triangle, and two of them in rings."""


def _glyphs(face: str) -> Content:
    scale, spacing = (1.3, 0) if len(face) == 1 else (0.95, 12.5)
    first = 22 - spacing * (len(face) - 1) / 2
    return [
        tag(
            "path.glyph",
            d=_GLYPHS[symbol],
            transform=f"translate({first + at * spacing:g} 22.5) scale({scale})",
        )
        for at, symbol in enumerate(face)
    ]


def symbol_picture(symbol: str) -> Html:
    """For use beside its name."""
    return tag(
        "svg.symbol",
        tag("path.glyph", d=_GLYPHS[symbol]),
        viewBox="-9 -9 18 18",
        aria_hidden="true",
    )


def die_picture(die: Die, face: str | None = None, label: str = "") -> Html:
    """It shows its letter, or else a face. Without a label it is hidden from screen readers."""
    return tag(
        f"svg.narrative-die.narrative-die--{die.id}",
        tag("path.narrative-die__body", d=_OUTLINES.get(len(die.faces), _SQUARE)),
        tag("text", die.letter, x=22, y=27) if face is None else _glyphs(face),
        viewBox="0 0 44 44",
        role="img" if label else None,
        aria_label=label or None,
        aria_hidden=None if label else "true",
    )


@draw.register
def _pool(pool: Pool, canvas: Canvas) -> Html:
    pictures = map(die_picture, pool.dice())
    return tag("div.tray.tray--pool", pictures, role="img", aria_label=pool.in_words or "No dice")


@draw.register
def _roll(roll: Roll, canvas: Canvas) -> Html:
    dice = (
        tag(
            "span.fallen",
            die_picture(die, face, f"{die.name}: {face_name(face)}"),
            tag("span", die.letter, aria_hidden="true"),
        )
        for die, face in roll.fallen
    )
    return tag("div.tray", dice)
