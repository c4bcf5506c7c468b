"""Draws a blast from above, to scale, with the thrower below it."""

from math import hypot

from rules_core.games.d6.forms.blast_map import BlastMap
from rules_core.games.d6.rules.grenades import DIRECTIONS, SPOT, Place, landing
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Content, Html, tag

_WIDTH, _HEIGHT = 340, 250
_CENTRE = 112
_REACH = 88
"""All that is to scale lies within this of the centre. The directions' numbers stand outside it."""
_NUMBERS_AT = 100
_KEY_LEFT, _KEY_TOP, _KEY_LINE = 222, 16, 19
_FAINTEST, _DEEPEST = 12, 72


@draw.register
def _blast_map(shown: BlastMap, canvas: Canvas) -> Html:
    blast, victim = shown.blast, shown.victim
    furthest = max(hypot(*shown.landed) + blast.radii[-1], hypot(*(victim or SPOT)), 1)
    unit = _REACH / furthest
    x, y = _point(shown.landed, unit)
    rings = [
        tag("circle.blast__ring", cx=x, cy=y, r=round(edge * unit, 1), style=_shade(ring, shown))
        for ring, edge in enumerate(blast.radii)
    ]
    picture = tag(
        "svg",
        reversed(rings),
        _directions() if shown.scatters else None,
        tag("path.blast__scatter", d=f"M{_CENTRE} {_CENTRE}L{x} {y}"),
        tag("circle.blast__grenade", cx=x, cy=y, r=3),
        _victim(*_point(victim, unit)) if victim else None,
        _cross(_CENTRE, _CENTRE),
        tag("text", "↓ To the thrower", x=_CENTRE, y=_HEIGHT - 6, text_anchor="middle"),
        _key(shown),
        viewBox=f"0 0 {_WIDTH} {max(_HEIGHT, _line(len(rings) + 6))}",
        role="img",
        aria_label=_in_words(shown),
    )
    return tag(
        "figure.body.blast", tag("figcaption", shown.title) if shown.title else None, picture
    )


def _point(place: Place, unit: float) -> tuple[float, float]:
    return round(_CENTRE + place.right * unit, 1), round(_CENTRE - place.beyond * unit, 1)


def _line(number: int) -> int:
    return _KEY_TOP + number * _KEY_LINE


def _shade(ring: int, shown: BlastMap) -> str:
    fade = (_DEEPEST - _FAINTEST) * ring / max(1, len(shown.blast.radii) - 1)
    return f"--depth:{_DEEPEST - fade:.0f}%"


def _cross(x: float, y: float) -> Html:
    return tag("path.blast__mark", d=f"M{x - 5} {y - 5}l10 10m0-10l-10 10")


def _victim(x: float, y: float) -> Html:
    return tag("circle.blast__mark", cx=x, cy=y, r=8)


def _directions() -> Content:
    parts = []
    for direction in DIRECTIONS:
        end = _point(landing(direction, 1), _REACH)
        x, y = _point(landing(direction, 1), _NUMBERS_AT)
        parts += [
            tag("path.blast__spoke", d=f"M{_CENTRE} {_CENTRE}L{end[0]} {end[1]}"),
            tag("text.blast__face", str(direction.face), x=x, y=y + 5, text_anchor="middle"),
        ]
    return parts


def _key(shown: BlastMap) -> Content:
    blast, x = shown.blast, _KEY_LEFT + 8
    lines = [
        (
            tag("circle.blast__ring", cx=x, cy=_line(ring), r=7, style=_shade(ring, shown)),
            f"{code}: {span}",
        )
        for ring, (code, span) in enumerate(zip(blast.damage, blast.spans, strict=True))
    ]
    lines.append((_cross(x, _line(len(lines))), "Aimed at"))
    if shown.landed != SPOT:
        lines.append((tag("circle.blast__grenade", cx=x, cy=_line(len(lines)), r=3), "Landed"))
    if shown.victim:
        lines.append((_victim(x, _line(len(lines))), "Target"))
    key: list[Content] = [
        [symbol, tag("text", text, x=x + 14, y=_line(number) + 4)]
        for number, (symbol, text) in enumerate(lines)
    ]
    if shown.scatters:
        faces = tag("tspan.blast__face", f"1–{len(DIRECTIONS.by_id)}")
        words: list[Content] = [[faces, ": the die roll"], "for which way", "a miss scatters"]
        key += (
            tag("text", text, x=_KEY_LEFT, y=_line(number) + 10)
            for number, text in enumerate(words, len(lines))
        )
    return key


def _in_words(shown: BlastMap) -> str:
    rings = zip(shown.blast.damage, shown.blast.spans, strict=True)
    said = ["The blast does " + ", ".join(f"{code} at {span}" for code, span in rings) + "."]
    if shown.landed != SPOT:
        said.append(f"It lands {SPOT.metres_from(shown.landed)} m from the spot aimed at.")
    if shown.victim:
        said.append(f"The target is {shown.victim.metres_from(shown.landed)} m from it.")
    if shown.scatters:
        ways = ", ".join(f"{row.face} is {row.name.lower()}" for row in DIRECTIONS)
        said.append(f"For a scatter, {ways}.")
    return " ".join(said)
