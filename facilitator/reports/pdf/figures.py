"""Charts and seating plans on paper."""

from math import ceil

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.charts import Chart, draw_plot
from facilitator.drawing.seating import draw_seating
from facilitator.reports.document import SeatingPlan
from facilitator.reports.pdf.furniture import Drawn, Look

CHART_SCALE = 0.72  # points to a screen's pixel
TALLEST_CHART = 600
SEATING_SCALE, SEATING_HEIGHT = 0.6, 610


def chart_figure(chart: Chart, look: Look) -> Drawn:
    def draw(canvas: Canvas, box: Box) -> None:
        with canvas.scaled(box, box.w / CHART_SCALE, 1) as area:
            draw_plot(canvas, area, chart, in_greys=not look.in_colour)

    legend_rows = ceil(len(chart.series) / 4) if len(chart.series) > 1 else 0
    key_lines = 1 + len(chart.key_to_marks()) // 110 if chart.marks else 0
    return Drawn(draw, min(160 + 12 * (legend_rows + key_lines), TALLEST_CHART), look)


def seating_figure(plan: SeatingPlan, look: Look) -> Drawn:
    def draw(canvas: Canvas, box: Box) -> None:
        with canvas.scaled(box, box.w / SEATING_SCALE, 1) as area:
            draw_seating(canvas, area.inset(1), plan.teams)

    return Drawn(draw, SEATING_HEIGHT, look)
