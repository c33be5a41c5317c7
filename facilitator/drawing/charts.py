"""Trackers by turn, for the debrief on screen, on the projector and on paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.marks import DASHED, Dashes
from facilitator.drawing.palette import HUES
from facilitator.drawing.teams import LOOKS

Point = tuple[float, int]  # turn, value
SMALLEST_SIZE = 11  # of its text
GREYS = ("text", "edge", "grey")
PATTERNS: tuple[Dashes, ...] = ((), DASHED, (1, 1.5), (5, 1.5, 1, 1.5))


@dataclass(frozen=True)
class Series:
    label: str
    points: tuple[Point, ...]
    ink: str = ""  # its side's colour on the board
    icon: str = ""  # and its side's shape

    def runs(self) -> list[list[Point]]:
        """The line is broken over any turn of which nothing is known."""
        runs: list[list[Point]] = []
        for point in self.points:
            if not runs or ceil(point[0]) - ceil(runs[-1][-1][0]) > 1:
                runs.append([])
            runs[-1].append(point)
        return runs


class _Line(NamedTuple):
    ink: str
    dashes: Dashes
    icon: str


@dataclass(frozen=True)
class Chart:
    title: str
    series: tuple[Series, ...]
    marks: tuple[tuple[float, str], ...] = ()  # turning points, numbered from 1 in this order

    @property
    def last_turn(self) -> int:
        return max([1, *(ceil(x) for each in self.series for x, _ in each.points)])

    def value_ticks(self, most_steps: int = 5) -> range:
        values = [0, *(value for each in self.series for _, value in each.points)]
        low, high = min(values), max(*values, 1)
        sizes = (size * 10**power for power in range(10) for size in (1, 2, 5))
        step = next(size for size in sizes if (high - low) / size <= most_steps)
        return range(low // step * step, high + step, step)

    def turn_ticks(self, most: int = 16) -> list[tuple[float, str]]:
        """A turn's number stands under the middle of its moves."""
        step = self.last_turn // (min(max(most, 1), 16) + 1) + 1
        return [(t - 0.5, str(t)) for t in range(1, self.last_turn + 1, step)]

    def key_to_marks(self) -> str:
        return "   ".join(
            f"({number})\N{NO-BREAK SPACE}{text}" for number, (_, text) in enumerate(self.marks, 1)
        )

    def with_marks_within(self, canvas: Canvas, width: float, height: float) -> "Chart":
        """With as many of the latest turning points as a key of that size can name."""
        chart = self
        while canvas.height_of(chart.key_to_marks(), 12, width) > height:
            chart = replace(chart, marks=chart.marks[1:])
        return chart


def draw_chart(canvas: Canvas, area: Box, chart: Chart) -> None:
    draw_plot(canvas, canvas.caption(area, chart.title), chart)


def draw_plot(canvas: Canvas, area: Box, chart: Chart, *, in_greys: bool = False) -> None:
    """Lines are told apart by hue and shape, or `in_greys` by shade, pattern and shape."""
    words = chart.key_to_marks()
    key, area = area.cut_bottom(min(canvas.height_of(words, 12, area.w) + 1, area.h * 0.8), 2)
    canvas.text(key, words, 12, "muted")
    lines = [_line_of(series, place, in_greys) for place, series in enumerate(chart.series)]
    if len(lines) > 1:
        area = _legend(canvas, area, chart.series, lines)
    above = 20 if chart.marks else 8
    plot = Box(area.x + 36, area.y + above, area.w - 58, area.h - above - 20)
    ticks = chart.value_ticks(min(5, max(2, int(plot.h // 18))))

    def at(turn: float, value: float) -> tuple[float, float]:
        rise = (value - ticks[0]) / (ticks[-1] - ticks[0])
        return plot.x + plot.w * turn / chart.last_turn, plot.bottom - plot.h * rise

    for value in ticks:
        y = at(0, value)[1]
        canvas.line([(plot.x, y), (plot.right, y)], "line", 1)
        canvas.text(Box(area.x - 4, y - 8, 34, 16), str(value), 11, "muted", align="right")
    for turn, number in chart.turn_ticks(int(plot.w // 24)):
        label = Box(at(turn, 0)[0] - 20, plot.bottom + 3, 40, 16)
        canvas.text(label, number, 11, "muted", align="centre")
    _marks(canvas, plot, [at(when, 0)[0] for when, _ in chart.marks])
    shapes: list[tuple[float, float]] = []
    for series, line in zip(chart.series, lines, strict=True):
        for run in series.runs():
            points = [at(*point) for point in run]
            canvas.line(points, line.ink, 2.5, dashes=line.dashes)
            if len(set(points)) == 1:
                canvas.dot(points[0], 3.5, line.ink)
        if len(lines) > 1:
            x, y = _clear_of(shapes, [at(*point) for point in series.points])
            shapes.append((x, y))
            canvas.icon(Box(x - 8, y - 8, 16, 16), line.icon, line.ink)


def _line_of(series: Series, place: int, in_greys: bool) -> _Line:
    icon = series.icon or LOOKS[place % len(LOOKS)].icon
    if in_greys:
        shade, pattern = divmod(place, len(PATTERNS))
        return _Line(GREYS[shade % len(GREYS)], PATTERNS[pattern], icon)
    repeated = place >= len(HUES) and not series.ink
    return _Line(series.ink or HUES[place % len(HUES)], DASHED if repeated else (), icon)


def _legend(canvas: Canvas, area: Box, series: Sequence[Series], lines: Sequence[_Line]) -> Box:
    """Gives what is left above it."""
    widths = [canvas.width_of(each.label, 12) + 44 for each in series]
    height = area.flow(widths, 17)[-1].bottom - area.y
    legend, area = area.cut_bottom(height, 2)
    for cell, each, line in zip(legend.flow(widths, 17), series, lines, strict=True):
        tag, name = cell.cut_left(30, 4)
        y = tag.centre[1]
        canvas.line([(tag.x, y), (tag.right, y)], line.ink, 2.5, dashes=line.dashes)
        canvas.icon(tag.inset(0, 1.5), line.icon, line.ink)
        canvas.text(name, each.label, 12)
    return area


def _marks(canvas: Canvas, plot: Box, places: Sequence[float]) -> None:
    """Numbers that would touch share one label, such as 1-3."""

    def label(first: int, last: int) -> tuple[Box, str]:
        words = str(first + 1) if first == last else f"{first + 1}-{last + 1}"
        span = Box(places[first], plot.y - 19, places[last] - places[first], 17)
        width = max(span.w + 8, canvas.width_of(words, 11, bold=True) + 12)
        return span.centred(width, 17), words

    groups: list[tuple[int, int]] = []
    for last, x in enumerate(places):
        canvas.line([(x, plot.y), (x, plot.bottom)], "edge", 1, dashes=DASHED)
        first = last
        while groups and label(*groups[-1])[0].right + 3 > label(first, last)[0].x:
            first = groups.pop()[0]
        groups.append((first, last))
    for group in groups:
        canvas.chip(*label(*group), "text", 11)


def _clear_of(
    shapes: Sequence[tuple[float, float]], line: Sequence[tuple[float, float]]
) -> tuple[float, float]:
    """The last point of the line at which a shape would cover no other."""
    for x, y in reversed(line):
        if all(abs(x - u) > 17 or abs(y - v) > 17 for u, v in shapes):
            return x, y
    return line[-1]
