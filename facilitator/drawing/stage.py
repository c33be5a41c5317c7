"""What the facilitator sees above the action bar."""

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.hotspots import NextSlide
from facilitator.drawing.slides import draw_slide
from facilitator.drawing.table import draw_board, draw_result
from facilitator.drawing.trackers import draw_column, has_column
from facilitator.engine.pages import Slide
from facilitator.engine.views import TableView

RESULT, LEAST_RESULT = 84, 50


def draw_stage(
    canvas: Canvas,
    box: Box,
    view: TableView,
    taken: float = 0,
    slide: Slide | None = None,
    footer: str = "",
) -> None:
    """Height `taken` by a long form comes out of the last result, so that the board keeps still."""
    taken = 0 if slide else min(taken, RESULT * min(1, (box.h + taken) / 500))
    whole = box._replace(h=box.h + taken)
    with canvas.scaled(whole, min(whole.w, 900), min(whole.h, 500)) as area:
        taken *= area.h / whole.h
        if has_column(view):
            trackers, area = area.cut_left(min(200, area.w * 0.22), 8)
            draw_column(canvas, trackers.cut_bottom(taken)[1], view)
        if slide:
            draw_slide(canvas, area, slide, footer, view.about)
            canvas.hotspot(area, NextSlide())
            return
        result, area = area.cut_bottom(RESULT, 8)
        if (left := RESULT - taken) >= LEAST_RESULT:
            draw_result(canvas, result._replace(h=left), view.die, view.lines, 15)
        draw_board(canvas, area, view, buttons=True)
