"""Trackers by turn, for the debrief on screen, on the projector and on paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.marks import DASHED, Dashes
from facilitator.drawing.palette import HUES

Point = tuple[float, int]  # turn, value
GREYS = ("text", "edge", "grey")
PATTERNS: tuple[Dashes, ...] = ((), DASHED, (1, 1.5), (5, 1.5, 1, 1.5))


@dataclass(frozen=True)
class Series:
    label: str
    points: tuple[Point, ...]
    ink: str = ""  # its side's colour on the board


@dataclass(frozen=True)
class Chart:
    title: str
    series: tuple[Series, ...]
    marks: tuple[tuple[float, str], ...] = ()  # turning points, numbered from 1 in this order

    @property
    def last_turn(self) -> int:
        return max(1, *(ceil(x) for each in self.series for x, _ in each.points))

    def value_ticks(self) -> range:
        values = [0, *(value for each in self.series for _, value in each.points)]
        low, high = min(values), max(*values, 1)
        sizes = (size * 10**power for power in range(10) for size in (1, 2, 5))
        step = next(size for size in sizes if (high - low) / size <= 5)
        return range(low // step * step, high + step, step)

    def turn_ticks(self) -> list[tuple[float, str]]:
        """A turn's number stands under the middle of its moves."""
        return [(t - 0.5, str(t)) for t in range(1, self.last_turn + 1, self.last_turn // 17 + 1)]

    def key_to_marks(self) -> str:
        return "   ".join(f"({number}) {text}" for number, (_, text) in enumerate(self.marks, 1))


def draw_chart(canvas: Canvas, area: Box, chart: Chart) -> None:
    draw_plot(canvas, canvas.caption(area, chart.title), chart)


def draw_plot(canvas: Canvas, area: Box, chart: Chart, *, in_greys: bool = False) -> None:
    """Lines are told apart by hue and letter, or `in_greys` by shade and pattern."""
    key, area = area.cut_bottom(
        16 * (1 + len(chart.key_to_marks()) * 6.5 // area.w) if chart.marks else 0, 2
    )
    several, across = len(chart.series) > 1, 4 if area.w > 500 else 2
    legend, area = area.cut_bottom(17 * -(-len(chart.series) // across) if several else 0, 2)
    plot = Box(area.x + 36, area.y + 20, area.w - 52, area.h - 40)
    ticks = chart.value_ticks()

    def at(turn: float, value: float) -> tuple[float, float]:
        rise = (value - ticks[0]) / (ticks[-1] - ticks[0])
        return plot.x + plot.w * turn / chart.last_turn, plot.bottom - plot.h * rise

    for value in ticks:
        y = at(0, value)[1]
        canvas.line([(plot.x, y), (plot.right, y)], "line", 1)
        canvas.text(Box(area.x, y - 8, 30, 16), str(value), 11, "muted", align="right")
    for turn, words in chart.turn_ticks():
        label = Box(at(turn, 0)[0] - 20, plot.bottom + 3, 40, 16)
        canvas.text(label, words, 11, "muted", align="centre")
    for number, (when, _) in enumerate(chart.marks, 1):
        x = at(when, 0)[0]
        canvas.line([(x, plot.y), (x, plot.bottom)], "edge", 1, dashes=DASHED)
        canvas.chip(Box(x - 12, plot.y - 19, 24, 17), str(number), "text", 11)
    cells = legend.grid(len(chart.series), across) if several else []
    lettered: list[tuple[float, float]] = []
    for place, series in enumerate(chart.series):
        if in_greys:
            shade, pattern = divmod(place, len(PATTERNS))
            ink, dashes = GREYS[shade % len(GREYS)], PATTERNS[pattern]
        else:
            ink, dashes = (
                series.ink or HUES[place % len(HUES)],
                DASHED if place >= len(HUES) else (),
            )
        points = [at(*point) for point in series.points]
        canvas.line(points, ink, 2.5, dashes=dashes)
        if not several:
            continue
        tag, name = cells[place].inset(3, 1).cut_left(30 if in_greys else 20, 5)
        canvas.text(name, series.label, 12)
        if in_greys:
            y = tag.centre[1]
            canvas.line([(tag.x, y), (tag.right, y)], ink, 2.5, dashes=dashes)
        else:
            x, y = _clear_of(lettered, points)
            lettered.append((x, y))
            for box in (tag, Box(x - 10, y - 8, 20, 16)):
                canvas.chip(box, chr(ord("A") + place % 26), ink, 10, solid=True)
    canvas.text(key, chart.key_to_marks(), 12, "muted")


def _clear_of(
    letters: Sequence[tuple[float, float]], line: Sequence[tuple[float, float]]
) -> tuple[float, float]:
    """The last point of the line at which a letter would cover no other."""
    for x, y in reversed(line):
        if all(abs(x - u) > 21 or abs(y - v) > 17 for u, v in letters):
            return x, y
    return line[-1]
