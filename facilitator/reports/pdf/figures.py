"""Trackers and charts on paper."""

from itertools import cycle

from reportlab.platypus import Flowable

from facilitator.engine.trackers import Tracker
from facilitator.reports.document import BLANK_TURNS, Chart
from facilitator.reports.pdf.text import Style, draw_label

SMALL = Style(7.5, align=0.5)
LABEL_WIDTH = 104
# Lines differ by dash and grey, never by colour.
DASHES = ((), (5, 2), (1, 2), (6, 2, 1, 2))
GREYS = (0.0, 0.45, 0.7)


class Figure(Flowable):
    """As wide as the page, and of a fixed height."""

    def __init__(self, height: float) -> None:
        super().__init__()
        self.height = height

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width = aW
        return aW, self.height


class Track(Figure):
    def __init__(self, tracker: Tracker, filled: bool) -> None:
        self.tracker, self.filled = tracker, filled
        self.labelled = tracker.kind == "meter" and bool(tracker.marks)
        super().__init__(30 if self.labelled else 22)

    def draw(self) -> None:
        tracker, canvas = self.tracker, self.canv
        label = "Turn" if tracker.kind == "turns" else tracker.label
        draw_label(canvas, label, Style(9, bold=True), 0, self.height - 3, LABEL_WIDTH - 6)
        stops = self._stops()
        size = min((self.width - LABEL_WIDTH) / len(stops), 40 if len(stops) > 9 else 26)
        present = min(stops, key=lambda stop: abs(stop - tracker.value))
        for place, stop in enumerate(stops):
            x = LABEL_WIDTH + place * size
            crossed = stop <= tracker.now if tracker.kind == "turns" else stop == present
            canvas.setLineWidth(0.5)
            canvas.setFillGray(0.8 if crossed and self.filled else 1)
            canvas.rect(x, self.height - 17, size, 16, fill=1)
            shown = tracker.value if crossed and self.filled and tracker.kind != "turns" else stop
            draw_label(canvas, str(shown), SMALL, x + 1, self.height - 4, size - 2)
        for mark in tracker.marks if self.labelled else ():
            place = min(range(len(stops)), key=lambda each: abs(stops[each] - mark.value))
            x = LABEL_WIDTH + place * size
            canvas.setLineWidth(1.8)
            canvas.rect(x, self.height - 17, size, 16)
            room = size if len(tracker.marks) > 1 else 3 * size
            draw_label(canvas, mark.label, SMALL.sized(6.5), x + (size - room) / 2, 11, room)

    def _stops(self) -> list[int]:
        tracker = self.tracker
        if tracker.kind == "turns":
            return list(range(1, (tracker.value if self.filled else BLANK_TURNS) + 1))
        if tracker.kind != "meter":
            low = min(0, tracker.value)
            top = max(tracker.full, 6 if tracker.scale and not self.filled else 5)
            return list(range(low, top + 1, (top - low) // 20 + 1))
        top = tracker.full if self.filled or tracker.key != "budget" else max(tracker.full, 150)
        step = 1 if top <= 30 else 10 if tracker.high else -(-top // 150) * 5
        stops = list(range(0, top + step, step))
        return stops[::-1] if tracker.key == "budget" else stops  # money is ticked down


class ChartFigure(Figure):
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.legend_rows = -(-len(chart.series) // 4) if len(chart.series) > 1 else 0
        super().__init__(160 + 12 * self.legend_rows)

    def draw(self) -> None:
        chart, canvas, ticks = self.chart, self.canv, self.chart.value_ticks()
        left, right = 30, self.width - 10
        bottom, top = 18 + 12 * self.legend_rows, self.height - 18

        def at(turn: float, value: float) -> tuple[float, float]:
            rise = (value - ticks[0]) / (ticks[-1] - ticks[0])
            return left + (right - left) * turn / chart.last_turn, bottom + (top - bottom) * rise

        canvas.setStrokeGray(0.85)
        canvas.setLineWidth(0.5)
        for value in ticks:
            y = at(0, value)[1]
            canvas.line(left, y, right, y)
            draw_label(canvas, str(value), Style(7.5, align=1), 0, y + 5, left - 5)
        for turn, name in chart.turn_ticks():
            draw_label(canvas, name, SMALL, at(turn, 0)[0] - 15, bottom - 3, 30)
        for number, (when, _) in enumerate(chart.marks, 1):
            x = at(when, 0)[0]
            canvas.setStrokeGray(0.5)
            canvas.line(x, bottom, x, top + 3)
            canvas.setFillGray(1)
            canvas.circle(x, top + 9, 6, fill=1)
            draw_label(canvas, str(number), SMALL, x - 6, top + 14, 12)
        looks = cycle((grey, dash) for grey in GREYS for dash in DASHES)
        for place, (series, (grey, dash)) in enumerate(zip(chart.series, looks, strict=False)):
            canvas.setStrokeGray(grey)
            canvas.setLineWidth(1.5)
            canvas.setDash(list(dash))
            path = canvas.beginPath()
            path.moveTo(*at(*series.points[0]))
            for point in series.points[1:]:
                path.lineTo(*at(*point))
            canvas.drawPath(path)
            if self.legend_rows:
                column = (right - left) / 4
                x, y = left + place % 4 * column, 12 * (self.legend_rows - place // 4) - 7
                canvas.line(x, y, x + 22, y)
                draw_label(canvas, series.label, Style(7.5), x + 26, y + 5, column - 30)
