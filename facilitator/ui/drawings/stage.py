"""What the facilitator sees above the action bar."""

from facilitator.engine.pages import Slide
from facilitator.engine.views import TableView
from facilitator.ui.box import Box
from facilitator.ui.canvas import Canvas
from facilitator.ui.drawings.pages import draw_slide
from facilitator.ui.drawings.table import draw_board, draw_result
from facilitator.ui.drawings.trackers import draw_column, has_column


def draw_stage(
    canvas: Canvas, box: Box, view: TableView, slide: Slide | None = None, footer: str = ""
) -> None:
    with canvas.scaled(box, min(box.w, 900), min(box.h, 500)) as area:
        if has_column(view):
            trackers, area = area.cut_left(min(200, area.w * 0.22), 8)
            draw_column(canvas, trackers, view)
        if slide:
            draw_slide(canvas, area, slide, footer)
            canvas.hotspot(area, "next slide")
            return
        result, area = area.cut_bottom(84, 8)
        draw_result(canvas, result, view.die, view.lines, 15)
        draw_board(canvas, area, view, buttons=True)
