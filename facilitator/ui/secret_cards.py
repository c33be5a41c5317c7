"""Which cards the facilitator's board shows and the room's does not."""

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.hotspots import LookUp
from facilitator.drawing.table import BOARD_HEIGHT, BOARD_WIDTH, draw_board
from facilitator.engine.pages import Audience
from facilitator.engine.views import TableView
from facilitator.ui.desk import Desk


def secret_cards(desk: Desk) -> set[str]:
    return _cards_on(desk.view(Audience.FACILITATOR)) - _cards_on(desk.view(desk.room_audience))


def _cards_on(view: TableView) -> set[str]:
    canvas = Canvas()
    draw_board(canvas, Box(0, 0, BOARD_WIDTH, BOARD_HEIGHT), view)
    return {spot.card for _, spot in canvas.hotspots if isinstance(spot, LookUp)}
