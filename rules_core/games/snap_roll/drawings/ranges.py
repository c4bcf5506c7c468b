"""A weapon's range, as arcs that spread from the craft."""

from rules_core.games.snap_roll.forms.pictures import Reach
from rules_core.games.snap_roll.rules.ranges import BANDS
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Content, Html, tag
from rules_core.text import listed

_START, _WIDTH = 24, 58
_CRAFT = "M26 17 13 13 4 5 7 14 2 17 7 20 4 29 13 21Z"
_BAND = f"h{_WIDTH - 3}q12 16 0 32h-{_WIDTH - 3}q12-16 0-32"


@draw.register
def _reach(reach: Reach, canvas: Canvas) -> Html:
    reached = [band for band in BANDS if reach.gun.reaches(band)]

    def arc(at: int, band: str) -> Content:
        left = _START + at * _WIDTH
        return tag(
            "g.reach__in" if band in reached else "g",
            tag("path", d=f"M{left} 1{_BAND}"),
            tag("text", band.capitalize(), x=left + _WIDTH // 2 + 4, y=21),
        )

    arcs = tag(
        "svg.reach",
        tag("path.reach__craft", d=_CRAFT),
        (arc(at, band) for at, band in enumerate(BANDS)),
        viewBox=f"0 0 {_START + len(BANDS) * _WIDTH + 5} 34",
        role="img",
        aria_label=f"It reaches {listed(reached)} range",
    )
    return tag("div", tag("span.field__label", reach.title), arcs) if reach.title else arcs
