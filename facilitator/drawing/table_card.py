"""A card to cut out and put on a table, with the link to one seat."""

from dataclasses import dataclass

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.qr import draw_qr
from facilitator.drawing.teams import TeamLook

CARD_HEIGHT = 152  # points: four to a page


@dataclass(frozen=True)
class TableCard:
    name: str
    look: TeamLook
    link: str
    warning: str


def draw_table_card(canvas: Canvas, box: Box, card: TableCard) -> None:
    canvas.panel(box.inset(1), None, "edge", dashed=True)
    code, words = box.inset(8).cut_right(box.h - 16, 6)
    draw_qr(canvas, code, card.link)
    head, words = words.inset(8, 4).cut_top(44, 4)
    shape, name = head.cut_left(34, 8)
    canvas.icon(shape, card.look.icon, card.look.ink)
    canvas.text(name, card.name, 28, card.look.ink, bold=True)
    how, link, warning = words.rows((4, 3, 3))
    canvas.text(how, "Use the same Wi-Fi as the facilitator, then scan the code or type:", 10.5)
    canvas.text(link, card.link, 13, bold=True)
    lock, warning = warning.cut_left(14, 5)
    canvas.icon(lock, "lock", "muted")
    canvas.text(warning, card.warning, 10, "muted")
