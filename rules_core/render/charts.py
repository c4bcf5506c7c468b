"""Column and line charts, as SVG, each with its figures as a table."""

from collections.abc import Iterator
from math import ceil

from rules_core.forms.report import Chart, Grid
from rules_core.render.canvas import Canvas, draw, shown
from rules_core.render.html import Html, tag

_WIDTH, _HEIGHT = 340, 168
_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 334, 8, 132
_MOST_GRID_LINES = 4
_GRID_STEPS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.25)
_CHARACTER_WIDTH = 7


class _Plot:
    """Where each point and chance falls."""

    def __init__(self, chart: Chart) -> None:
        highest = max(chance.value for series in chart.series for chance in series.chances)
        self.step = next(step for step in _GRID_STEPS if highest <= step * _MOST_GRID_LINES)
        self.lines = max(1, ceil(highest / self.step))
        self.slot = (_RIGHT - _LEFT) / len(chart.points)

    def x(self, index: float) -> float:
        return round(_LEFT + (index + 0.5) * self.slot, 1)

    def y(self, chance: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * chance / (self.step * self.lines), 1)


@draw.register
def _chart(chart: Chart, canvas: Canvas) -> Html:
    plot = _Plot(chart)
    marks = _columns(chart, plot) if chart.style == "columns" else _lines(chart, plot)
    picture = tag(
        "svg",
        _axes(chart, plot),
        marks,
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=f"{chart.title}. The figures follow as a table.",
    )
    table = Grid(
        "",
        [chart.axis, *(series.name for series in chart.series)],
        [
            [point, *(series.chances[index] for series in chart.series)]
            for index, point in enumerate(chart.points)
        ],
        [index for index, point in enumerate(chart.points) if point in chart.marked],
    )
    return tag(
        "figure.chart",
        tag("figcaption", chart.title),
        picture,
        _legend(chart),
        tag("details.fold", tag("summary", "As a table"), draw(table, canvas)),
    )


def _axes(chart: Chart, plot: _Plot) -> Iterator[Html]:
    for line in range(plot.lines + 1):
        y = plot.y(line * plot.step)
        yield tag("path.chart__grid", d=f"M{_LEFT} {y}H{_RIGHT}")
        label = f"{line * plot.step * 100:g}%" if line else "0"
        yield tag("text", label, x=_LEFT - 4, y=y + 4, text_anchor="end")
    labels = [shown(point) for point in chart.points]
    every = ceil((max(map(len, labels)) + 1) * _CHARACTER_WIDTH / plot.slot)
    for index in range(0, len(labels), every):
        yield tag("text", labels[index], x=plot.x(index), y=_BOTTOM + 15, text_anchor="middle")
    yield tag("text", chart.axis, x=(_LEFT + _RIGHT) / 2, y=_HEIGHT - 4, text_anchor="middle")


def _columns(chart: Chart, plot: _Plot) -> Iterator[Html]:
    width = min(plot.slot * 0.84, 48) / len(chart.series)
    for number, series in enumerate(chart.series):
        offset = (number - len(chart.series) / 2) * width
        for index, (point, chance) in enumerate(zip(chart.points, series.chances, strict=True)):
            faint = ".faint" if chart.marked_as and point not in chart.marked else ""
            top = plot.y(chance.value)
            yield tag(
                f"rect.series-{number}{faint}",
                x=round(plot.x(index) + offset, 1),
                y=top,
                width=round(width, 1),
                height=round(_BOTTOM - top, 1),
            )


def _lines(chart: Chart, plot: _Plot) -> Iterator[Html]:
    for number, series in enumerate(chart.series):
        spots = [(plot.x(at), plot.y(chance.value)) for at, chance in enumerate(series.chances)]
        yield tag(f"polyline.series-{number}", points=" ".join(f"{x},{y}" for x, y in spots))
        for point, (x, y) in zip(chart.points, spots, strict=True):
            if point in chart.marked:
                yield tag(f"circle.series-{number}", cx=x, cy=y, r=4)


def _legend(chart: Chart) -> Html | None:
    named = chart.series if len(chart.series) > 1 else ()
    keys = [
        tag("li", tag(f"i.key.key--{chart.style}.series-{number}"), series.name)
        for number, series in enumerate(named)
    ]
    if chart.marked_as and chart.marked:
        shape = "columns" if chart.style == "columns" else "dot"
        keys.append(tag("li", tag(f"i.key.key--{shape}.series-0"), chart.marked_as))
    return tag("ul.legend", keys) if keys else None
