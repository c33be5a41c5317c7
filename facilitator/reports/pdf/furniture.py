"""What every printed page shares: its colours, its title band and its headings."""

import io
from dataclasses import dataclass

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.utils import ImageReader
from reportlab.platypus import Flowable

from facilitator.drawing import pdf
from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas, Drawing
from facilitator.drawing.palette import COLOUR_PAPER, PAPER, Theme
from facilitator.reports.letterhead import Letterhead
from facilitator.reports.pdf.text import Style

LOGO_WIDTH, LOGO_HEIGHT = 150, 36
TALLEST_WORDS = 70  # in a band or a heading. Any more are made smaller.


@dataclass(frozen=True)
class Look:
    """How one part of a document is inked."""

    in_colour: bool = True
    ink: str = "accent"  # the game's own

    @property
    def theme(self) -> Theme:
        return COLOUR_PAPER if self.in_colour else PAPER

    def colour(self, ink: str) -> Color:
        return HexColor(self.theme.colour(ink))

    def style(
        self, size: float, ink: str = "text", *, bold: bool = False, align: float = 0
    ) -> Style:
        return Style(size, bold, self.theme.colour(ink), align)


class Figure(Flowable):
    """As wide as the page, and of a fixed height."""

    def __init__(self, height: float) -> None:
        super().__init__()
        self.height = height

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width = aW
        return aW, self.height


class Drawn(Figure):
    """A drawing, in points."""

    def __init__(self, drawing: Drawing, height: float, look: Look) -> None:
        super().__init__(height)
        self.drawing, self.look = drawing, look

    def draw(self) -> None:
        pdf.paint(self.canv, self.drawing, self.width, self.height, self.look.theme)


def title_band(title: str, subtitle: str, icon: str, look: Look, width: float) -> Drawn:
    """Solid in colour, and only an outline in greys."""
    emblem_width = 42 if icon else 0
    room = width - 28 - emblem_width
    heights = _height(title, 19, room, bold=True), _height(subtitle, 9.5, room)
    ink = "on_accent" if look.in_colour else "text"

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.panel(box, look.ink if look.in_colour else None, look.ink, radius=7, width=1.2)
        emblem, words = box.inset(14, 0).cut_left(emblem_width)
        canvas.icon(emblem._replace(w=31), icon, ink)
        above, below = words.centred(words.w, sum(heights)).cut_top(heights[0])
        canvas.text(above, title, 19, ink, bold=True)
        canvas.text(below, subtitle, 9.5, ink)

    band = Drawn(draw, max(44, sum(heights) + 14), look)
    band.spaceAfter = 8
    return band


def letterhead(organisation: Letterhead, look: Look) -> list[Flowable]:
    return [_Letterhead(organisation, look)] if organisation.name or organisation.logo else []


class _Letterhead(Drawn):
    """The name on the left, and the logo on the right."""

    def __init__(self, organisation: Letterhead, look: Look) -> None:
        def name(canvas: Canvas, box: Box) -> None:
            canvas.text(box.cut_right(LOGO_WIDTH, 10)[1], organisation.name, 13, bold=True)

        super().__init__(name, LOGO_HEIGHT if organisation.logo else 20, look)
        self.logo, self.spaceAfter = organisation.logo, 8

    def draw(self) -> None:
        super().draw()
        if self.logo:
            box = (self.width - LOGO_WIDTH, 0, LOGO_WIDTH, LOGO_HEIGHT)
            image = ImageReader(io.BytesIO(self.logo))
            self.canv.drawImage(image, *box, mask="auto", preserveAspectRatio=True, anchor="e")


def heading(text: str, look: Look, width: float, icon: str = "") -> Drawn:
    """With a rule from its last word to the margin."""
    indent = 19 if icon else 0

    def draw(canvas: Canvas, box: Box) -> None:
        emblem, words = box.cut_left(indent)
        canvas.icon(emblem._replace(w=14), icon, look.ink)
        used = canvas.text(words, text, 11.5, look.ink, bold=True)
        if used.right + 20 < box.right:
            y = box.centre[1] + 1
            canvas.line([(used.right + 8, y), (box.right, y)], "line", 0.8)

    drawn = Drawn(draw, _height(text, 11.5, width - indent, bold=True), look)
    drawn.spaceBefore, drawn.spaceAfter = 10, 4
    return drawn


def _height(text: str, size: float, width: float, *, bold: bool = False) -> float:
    return min(Canvas().height_of(text, size, width, bold=bold) + 1, TALLEST_WORDS) if text else 0
