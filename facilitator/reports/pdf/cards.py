"""Print-and-play cards: poker size, nine a page, with cut marks and backs for duplex."""

from collections.abc import Sequence
from functools import partial

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from facilitator.drawing import pdf
from facilitator.drawing.canvas import Drawing
from facilitator.drawing.card_backs import Back, back_of, draw_back
from facilitator.drawing.cards import draw_printed_front
from facilitator.engine.cards import Face
from facilitator.reports.document import Cards
from facilitator.reports.pdf.furniture import Look
from facilitator.reports.printout import CARD_MILLIMETRES, CARDS_EACH_WAY

WIDTH, HEIGHT = (length * mm for length in CARD_MILLIMETRES)
ACROSS = DOWN = CARDS_EACH_WAY
IN_COLOUR = Look()


def card_sheets(cards: Cards, look: Look = IN_COLOUR) -> list["CardSheet"]:
    pile = [place for place, face in enumerate(cards.faces) for _ in range(face.copies)]
    pages = (pile[first : first + ACROSS * DOWN] for first in range(0, len(pile), ACROSS * DOWN))
    return [
        CardSheet(
            [cards.faces[place] for place in page],
            cards.game,
            backs=backs,
            look=look,
            designs=[cards.designs[place] for place in page] if cards.designs else (),
        )
        for page in pages
        for backs in ((False, True) if cards.backs else (False,))
    ]


class CardSheet(Flowable):
    """Fills a frame that is the whole page, so that the grid is centred on both sides of it."""

    def __init__(
        self,
        faces: Sequence[Face],
        game: str,
        *,
        backs: bool,
        look: Look = IN_COLOUR,
        designs: Sequence[Back] = (),
    ) -> None:
        super().__init__()
        # Turning a sheet over on its long edge mirrors the columns.
        self.look, self.mirrored, saving = look, backs, not look.in_colour
        self.sides: list[Drawing]
        if backs:
            designs = designs or [back_of(face, game) for face in faces]
            self.sides = [partial(draw_back, back=each, saving=saving) for each in designs]
        else:
            front = partial(draw_printed_front, game=game, saving=saving)
            self.sides = [partial(front, face=face) for face in faces]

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
        for place, side in enumerate(self.sides):
            row, column = divmod(place, ACROSS)
            column = ACROSS - 1 - column if self.mirrored else column
            canvas.saveState()
            canvas.translate(left + column * WIDTH, bottom + (DOWN - 1 - row) * HEIGHT)
            pdf.paint(canvas, side, WIDTH, HEIGHT, self.look.theme)
            canvas.restoreState()
