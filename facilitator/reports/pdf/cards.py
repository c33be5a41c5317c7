"""Print-and-play cards: poker size, nine a page, with cut marks and backs for duplex."""

from collections.abc import Sequence

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from facilitator.engine.cards import ORIGIN_LABELS, Face
from facilitator.reports.document import Cards
from facilitator.reports.pdf.text import Style, draw_label, draw_lines, wrap

WIDTH, HEIGHT = 63 * mm, 88 * mm
ACROSS = DOWN = 3
PAD = 4 * mm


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
            (_back if self.backs else _front)(canvas, face, self.game)
            canvas.restoreState()


def _front(canvas: Canvas, face: Face, game: str) -> None:
    inner = WIDTH - 2 * PAD
    canvas.setStrokeGray(0.75)
    canvas.rect(0, 0, WIDTH, HEIGHT)
    canvas.setFillGray(0.88)
    canvas.roundRect(PAD - 4, HEIGHT - PAD - 16, inner + 8, 20, 4, stroke=0, fill=1)
    cost = f"Cost {face.cost}" if face.cost else ""
    draw_label(
        canvas,
        face.kind.upper(),
        Style(8, bold=True),
        PAD,
        HEIGHT - PAD - 0.5,
        inner * (0.6 if cost else 1),
    )
    draw_label(
        canvas, cost, Style(9, bold=True, align=1), PAD + inner * 0.62, HEIGHT - PAD, inner * 0.38
    )
    foot = " · ".join((face.id, ORIGIN_LABELS[face.origin] or game))
    draw_label(canvas, foot, Style(6.5, grey=0.3), PAD, PAD + 6, inner)
    top, room = HEIGHT - PAD - 22, HEIGHT - 2 * PAD - 32
    pieces = [
        (face.title, Style(13, bold=True)),
        (" · ".join(face.tags), Style(8.5, bold=True, grey=0.3)),
        (face.text, Style(10)),
    ]
    scale = 1.0
    while True:
        styles = [style.sized(style.size * scale) for _, style in pieces]
        wrapped = [
            wrap(text, style, inner) for (text, _), style in zip(pieces, styles, strict=True)
        ]
        heights = [
            len(lines) * s.leading + 5 * scale for lines, s in zip(wrapped, styles, strict=True)
        ]
        if sum(heights) <= room:
            break
        scale *= 0.94
    for lines, style, height in zip(wrapped, styles, heights, strict=True):
        draw_lines(canvas, lines, style, PAD, top, inner)
        top -= height


def _back(canvas: Canvas, face: Face, game: str) -> None:
    """It has a wide blank border, since duplex printers drift by a millimetre or two."""
    inner = WIDTH - 4 * PAD
    canvas.setFillGray(0.88)
    canvas.roundRect(PAD, PAD, WIDTH - 2 * PAD, HEIGHT - 2 * PAD, 8, stroke=0, fill=1)
    draw_label(
        canvas,
        (face.back or face.kind).upper(),
        Style(18, bold=True, align=0.5),
        2 * PAD,
        HEIGHT / 2 + 22,
        inner,
    )
    draw_label(canvas, game, Style(9, align=0.5), 2 * PAD, HEIGHT / 2 - 6, inner)
