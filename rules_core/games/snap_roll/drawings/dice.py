"""Drawings of the narrative dice. Shape and name tell them apart, as well as colour."""

from collections import Counter
from collections.abc import Mapping
from itertools import groupby

from rules_core.games.snap_roll.rules.dice import (
    SYMBOLS,
    Die,
    Pool,
    Roll,
    face_name,
    named_symbols,
)
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Content, Html, tag

_CUBE = "M5 5H39V39H5Z", "M5 13H31V39M31 13 39 5"
_SOLIDS = {
    8: ("M22 1 43 22 22 43 1 22Z", "M22 1 29 27 22 43M1 22 29 27 43 22"),
    12: (
        "M22 2 42 16 35 41H9L2 16Z",
        "M22 12 33 20 29 33H15L11 20ZV2M33 20 42 16M29 33 35 41M15 33 9 41M11 20 2 16",
    ),
}
"""By the number of sides, on a grid of 44: the outline, and the edges of a die yet to be rolled."""

_ALSO = {"!": "S", "?": "F"}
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


def symbols_picture(counts: Mapping[str, int]) -> Content:
    """Each kind of symbol, drawn and named."""
    return [
        [tag("span.symbols", symbol_picture(symbol), named_symbols(count, symbol)), " "]
        for symbol, count in counts.items()
    ]


def die_picture(die: Die, face: str | None = None, label: str = "") -> Html:
    """With no face it has yet to be rolled. Without a label it is hidden from screen readers."""
    outline, edges = _SOLIDS.get(len(die.faces), _CUBE)
    return tag(
        f"svg.narrative-die.narrative-die--{die.id}",
        tag("path.narrative-die__body", d=outline),
        tag("path.narrative-die__edges", d=edges) if face is None else _glyphs(face),
        viewBox="0 0 44 44",
        role="img" if label else None,
        aria_label=label or None,
        aria_hidden=None if label else "true",
    )


def _handful(pictures: Content, name: str) -> Html:
    return tag("span.handful", tag("span", pictures), name)


@draw.register
def _pool(pool: Pool, canvas: Canvas) -> Html:
    kinds = (_handful([die_picture(die)] * n, f"{n} {die.name}") for die, n in pool.kinds())
    return tag("div.tray.tray--pool", kinds, role="img", aria_label=pool.in_words or "No dice")


def _counted(symbol: str, count: int) -> Content:
    """Without its second meaning, a Triumph or a Despair makes the result look miscounted."""
    picture = symbols_picture({symbol: count})
    if symbol not in _ALSO:
        return picture
    return [picture, f"({'each ' if count > 1 else ''}also a {SYMBOLS[_ALSO[symbol]]}) "]


@draw.register
def _roll(roll: Roll, canvas: Canvas) -> Html:
    kinds = (
        _handful(
            (die_picture(die, it, f"{die.name}: {face_name(it)}") for _, it in alike), die.name
        )
        for die, alike in groupby(roll.fallen, lambda each: each.die)
    )
    shown = Counter("".join(face for _, face in roll.fallen))
    key = [_counted(symbol, shown[symbol]) for symbol in SYMBOLS if shown[symbol]]
    return tag(
        "div.tray.tray--fallen",
        kinds,
        tag("span.tray__key", "Before cancelling: ", key) if key else None,
    )
