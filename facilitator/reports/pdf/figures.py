"""Trackers and charts on paper."""

from reportlab.platypus import Flowable

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.charts import Chart, draw_plot
from facilitator.engine.trackers import Tracker
from facilitator.reports.document import BLANK_TURNS
from facilitator.reports.pdf.furniture import Drawn, Look
from facilitator.reports.pdf.text import Style, draw_label

SMALL = Style(7.5, align=0.5)
LABEL_WIDTH = 104
CHART_SCALE = 0.72  # points to a screen's pixel
TALLEST_CHART = 600


class Figure(Flowable):
    """As wide as the page, and of a fixed height."""

    def __init__(self, height: float) -> None:
        super().__init__()
        self.height = height

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width = aW
        return aW, self.height


class Track(Figure):
    def __init__(self, tracker: Tracker, filled: bool, spent_from: int | None = None) -> None:
        """With `spent_from` it is ticked down, and a blank one starts at least that high."""
        self.tracker, self.filled, self.spent_from = tracker, filled, spent_from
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
        top = tracker.full if self.filled else max(tracker.full, self.spent_from or 0)
        step = 1 if top <= 30 else 10 if tracker.high else -(-top // 150) * 5
        stops = list(range(0, top + step, step))
        return stops[::-1] if self.spent_from else stops


def chart_figure(chart: Chart, look: Look) -> Drawn:
    def draw(canvas: Canvas, box: Box) -> None:
        with canvas.scaled(box, box.w / CHART_SCALE, 1) as area:
            draw_plot(canvas, area, chart, in_greys=not look.in_colour)

    legend_rows = -(-len(chart.series) // 4) if len(chart.series) > 1 else 0
    key_lines = 1 + len(chart.key_to_marks()) // 110 if chart.marks else 0
    return Drawn(draw, min(160 + 12 * (legend_rows + key_lines), TALLEST_CHART), look)
