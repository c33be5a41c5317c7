"""The console's own board, for a game with no scene."""

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.table import draw_board
from facilitator.drawing.trackers import draw_column, has_column
from facilitator.engine.views import TableView


def least_height(canvas: Canvas, width: float, view: TableView) -> float:
    return 400


def draw(canvas: Canvas, area: Box, view: TableView) -> None:
    if has_column(view):
        column, area = area.cut_left(190, 10)
        draw_column(canvas, column, view)
    draw_board(canvas, area, view)
