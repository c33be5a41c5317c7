"""Print-and-play cards: poker size, nine a page, with cut marks and backs for duplex."""

from collections.abc import Sequence
from functools import partial

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from facilitator.drawing import pdf
from facilitator.drawing.cards import draw_printed_back, draw_printed_front
from facilitator.engine.cards import Face
from facilitator.reports.document import Cards
from facilitator.reports.printout import CARD_MILLIMETRES, CARDS_EACH_WAY

WIDTH, HEIGHT = (length * mm for length in CARD_MILLIMETRES)
ACROSS = DOWN = CARDS_EACH_WAY


def card_sheets(cards: Cards) -> list["CardSheet"]:
    faces = [face for face in cards.faces for _ in range(face.copies)]
    pages = (faces[first : first + ACROSS * DOWN] for first in range(0, len(faces), ACROSS * DOWN))
    sides = (False, True) if cards.backs else (False,)
    return [CardSheet(page, cards.game, backs=back) for page in pages for back in sides]


class CardSheet(Flowable):
    """Fills a frame that is the whole page, so that the grid is centred on both sides of it."""

    def __init__(self, faces: Sequence[Face], game: str, *, backs: bool) -> None:
        super().__init__()
        self.faces, self.game, self.backs = faces, game, backs

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width, self.height = aW, aH
        return aW, aH

    def draw(self) -> None:
        canvas = self.canv
        left, bottom = (self.width - ACROSS * WIDTH) / 2, (self.height - DOWN * HEIGHT) / 2
        canvas.setLineWidth(0.3)
        for x in (left + column * WIDTH for column in range(ACROSS + 1)):
            canvas.line(x, bottom - 5, x, bottom)
            canvas.line(x, bottom + DOWN * HEIGHT, x, bottom + DOWN * HEIGHT + 5)
        for y in (bottom + row * HEIGHT for row in range(DOWN + 1)):
            canvas.line(left - 12, y, left, y)
            canvas.line(left + ACROSS * WIDTH, y, left + ACROSS * WIDTH + 12, y)
        for place, face in enumerate(self.faces):
            row, column = divmod(place, ACROSS)
            # Turning the sheet over on its long edge mirrors the columns.
            column = ACROSS - 1 - column if self.backs else column
            canvas.saveState()
            canvas.translate(left + column * WIDTH, bottom + (DOWN - 1 - row) * HEIGHT)
            side = draw_printed_back if self.backs else draw_printed_front
            pdf.paint(canvas, partial(side, face=face, game=self.game), WIDTH, HEIGHT)
            canvas.restoreState()
