"""Plain text in any of the bundled scripts.

reportlab's Paragraph reads markup, has no font fallback and cannot wrap right-to-left text, so
every word in a PDF goes through this instead.
"""

from copy import copy
from dataclasses import dataclass, replace

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from facilitator.drawing import fonts
from facilitator.drawing.pdf import write_line
from facilitator.drawing.text_fit import break_lines, is_right_to_left


@dataclass(frozen=True)
class Style:
    size: float = 9.5
    bold: bool = False
    colour: str = "#000000"
    align: float = 0.0  # 0 left, 0.5 centre, 1 right

    @property
    def leading(self) -> float:
        return self.size * 1.3

    def sized(self, size: float) -> "Style":
        return replace(self, size=size)


def width_of(text: str, style: Style) -> float:
    return fonts.measure(text, style.bold) * style.size


def wrap(text: str, style: Style, width: float) -> list[str]:
    """Lines in the order that they are drawn, left to right."""
    lines = []
    for paragraph in text.splitlines() or [""]:
        paragraph = fonts.printable(paragraph, style.bold)
        broken = break_lines(paragraph, style.bold, width / style.size, fonts.measure)
        right_to_left = is_right_to_left(paragraph)
        lines += [fonts.in_drawn_order(line, right_to_left) for line in broken]
    return lines


def draw_lines(
    canvas: Canvas, lines: list[str], style: Style, x: float, top: float, width: float
) -> None:
    canvas.setFillColor(HexColor(style.colour))
    for number, line in enumerate(lines):
        indent = (width - width_of(line, style)) * style.align if style.align else 0
        baseline = top - style.size - number * style.leading
        write_line(canvas, line, x + indent, baseline, style.size, bold=style.bold)


def draw_label(
    canvas: Canvas, label: str, style: Style, x: float, top: float, width: float
) -> None:
    """One line, made smaller if need be."""
    (line,) = wrap(" ".join(label.split()), style, float("inf"))
    natural = width_of(line, style)
    fitted = style.sized(style.size * width / natural) if natural > width else style
    draw_lines(canvas, [line], fitted, x, top - (style.size - fitted.size), width)


class Text(Flowable):
    def __init__(
        self, text: str, style: Style, *, before: float = 0, after: float = 0, marker: str = ""
    ) -> None:
        """A `marker`, such as a bullet, hangs beside the first line."""
        super().__init__()
        self._marker = marker
        self._indent = width_of(marker, style) + style.size * 0.6 if marker else 0
        self.text, self.look = text, style
        self.spaceBefore, self.spaceAfter = before, after
        self.lines: list[str] = []
        # The pieces of a split text share its lines, since copying them for each page is slow.
        self._shown = range(0)

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        if aW != self.width or not self.lines:
            self.lines = wrap(self.text, self.look, aW - self._indent)
            self._shown = range(len(self.lines))
        self.width, self.height = aW, len(self._shown) * self.look.leading
        return self.width, self.height

    def split(self, aW: float, aH: float) -> list[Flowable]:
        self.wrap(aW, aH)
        fit = int(aH // self.look.leading)
        if not 0 < fit < len(self._shown):
            return [self] if fit > 0 else []
        first, rest = copy(self), copy(self)
        first._shown, rest._shown = self._shown[:fit], self._shown[fit:]
        return [first, rest]

    def draw(self) -> None:
        lines = self.lines[self._shown.start : self._shown.stop]
        if self._marker and not self._shown.start:
            draw_lines(self.canv, [self._marker], self.look, 0, self.height, self._indent)
        room = self.width - self._indent
        draw_lines(self.canv, lines, self.look, self._indent, self.height, room)
