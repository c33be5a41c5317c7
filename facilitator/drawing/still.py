"""A table's scene on its own, for the debrief."""

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.projector.table import scene_of
from facilitator.engine.views import TableView

WIDTH = 1000  # the least that a scene is given
ROOMY, SHORTEST = 1.25, 370  # at its least height a scene is cramped, and leaves things out


def still_height(view: TableView, width: float) -> float:
    return _height(Canvas(), view) * width / WIDTH


def draw_still(canvas: Canvas, box: Box, view: TableView) -> None:
    with canvas.scaled(box.inset(1), WIDTH, _height(canvas, view)) as area:
        scene_of(view).draw(canvas, area, view)


def _height(canvas: Canvas, view: TableView) -> float:
    return max(SHORTEST, ROOMY * scene_of(view).least_height(canvas, WIDTH, view))
