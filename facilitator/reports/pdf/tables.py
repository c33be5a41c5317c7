"""A table that runs over any number of pages, in the middle of a row if need be.

reportlab's own table cannot split a row that only just overflows a page, and copies all that is
left of itself for every page.
"""

from collections.abc import Iterator
from copy import copy
from itertools import accumulate
from typing import NamedTuple

from reportlab.platypus import Flowable

from facilitator.engine.pages import Section
from facilitator.reports.pdf.furniture import Look
from facilitator.reports.pdf.text import Style, draw_lines, width_of, wrap

CELL = Style(8.5)
PENCIL_HEIGHT = 19
SIDE_PADDING, TOP_PADDING, BOTTOM_PADDING = 4, 2.5, 3.5
SHORT_ROW = 12  # lines. Such a row is never split, and only such a heading row is repeated.
LEAST_LINES = 3  # of a split row, at the foot of a page


class _Cell(NamedTuple):
    lines: list[str]
    style: Style


class _Row(NamedTuple):
    cells: list[_Cell]
    shown: range  # the lines of each cell
    least_height: float = 0
    fill: str = ""

    @property
    def height(self) -> float:
        return max(self.least_height, self.text_height)

    @property
    def text_height(self) -> float:
        text = max(
            min(len(self.shown), len(cell.lines) - self.shown.start) * cell.style.leading
            for cell in self.cells
        )
        return TOP_PADDING + text + BOTTOM_PADDING


class Table(Flowable):
    def __init__(self, section: Section, look: Look) -> None:
        super().__init__()
        self._section, self._look = section, look
        self.to_fill_in = bool(section.blank_rows) or any("" in row for row in section.rows)
        self.pencil_height = PENCIL_HEIGHT if self.to_fill_in else 0.0  # of each row but the first
        self._widths: list[float] = []
        self._rows: list[_Row] = []
        # A piece of a split table has some rows of its own, then those of the whole from `_next`.
        self._own: list[_Row] = []
        self._next = 0

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        """Measures no further than it takes to know that it is too tall."""
        if aW != self.width:
            self._lay_out(aW)
        self.height = 0
        for row in self._remaining():
            self.height += row.height
            if self.height > aH:
                break
        return aW, self.height

    def split(self, aW: float, aH: float) -> list[Flowable]:
        self.wrap(aW, aH)
        placed: list[_Row] = []
        for row in self._remaining():
            if row.height > aH:
                break
            placed.append(row)
            aH -= row.height
        else:
            return [self]
        after = self._next + len(placed) + 1 - len(self._own)
        fit = int((aH - TOP_PADDING - BOTTOM_PADDING) // CELL.leading)
        if len(row.shown) > SHORT_ROW and LEAST_LINES <= fit < len(row.shown):
            placed.append(row._replace(shown=row.shown[:fit]))
            row = row._replace(shown=row.shown[fit:])
        head = self._rows[:1] if len(self._rows[0].shown) <= SHORT_ROW else []
        if len(placed) <= len(head):
            return []
        return [self._piece(placed, len(self._rows)), self._piece([*head, row], after)]

    def draw(self) -> None:
        canvas, top = self.canv, self.height
        edges = [top]
        for row in self._remaining():
            if row.fill:
                canvas.setFillColor(self._look.colour(row.fill))
                canvas.rect(0, top - row.height, self.width, row.height, stroke=0, fill=1)
            left, text_top = 0.0, top - TOP_PADDING - (row.height - row.text_height) / 2
            for cell, width in zip(row.cells, self._widths, strict=True):
                lines = cell.lines[row.shown.start : row.shown.stop]
                draw_lines(canvas, lines, cell.style, left + SIDE_PADDING, text_top, width)
                left += width
            top -= row.height
            edges.append(top)
        self._rule(edges)

    def breaks_a_word(self) -> bool:
        """At the width that it was last given."""
        return any(
            width_of(word, CELL) > width - 2 * SIDE_PADDING
            for row in self._section.rows
            for text, width in zip(row, self._widths, strict=True)
            for word in text.split()
        )

    def _rule(self, edges: list[float]) -> None:
        """Boxes for a pencil, and otherwise just a line between rows."""
        canvas = self.canv
        canvas.setStrokeColor(self._look.colour("edge" if self.to_fill_in else "line"))
        canvas.setLineWidth(0.4 if self.to_fill_in else 0.6)
        if self.to_fill_in:
            canvas.grid([0, *accumulate(self._widths)], edges)
        else:
            canvas.lines([(0, y, self.width, y) for y in edges[1:]])
        canvas.setStrokeColor(self._look.colour(self._look.ink))
        canvas.setLineWidth(1)
        canvas.line(0, edges[0], self.width, edges[0])

    def _remaining(self) -> Iterator[_Row]:
        yield from self._own
        for number in range(self._next, len(self._rows)):
            yield self._rows[number]._replace(least_height=self.pencil_height if number else 0)

    def _piece(self, own: list[_Row], then: int) -> "Table":
        piece = copy(self)
        piece._own, piece._next = own, then
        return piece

    def _lay_out(self, width: float) -> None:
        section, self.width = self._section, width
        weights = section.widths or (1,) * len(section.columns)
        self._widths = [width * weight / sum(weights) for weight in weights]
        rooms = [each - 2 * SIDE_PADDING for each in self._widths]
        look = self._look
        plain, bold = look.style(CELL.size), look.style(CELL.size, look.ink, bold=True)
        head = [_head(name, bold, room) for name, room in zip(section.columns, rooms, strict=True)]
        self._rows = [_Row(head, _all_lines(head), fill=f"{look.ink}_wash")]
        for texts in (*section.rows, *[("",) * len(rooms)] * section.blank_rows):
            cells = [
                _Cell(wrap(text, plain, room), plain)
                for text, room in zip(texts, rooms, strict=True)
            ]
            self._rows.append(_Row(cells, _all_lines(cells)))


def _all_lines(cells: list[_Cell]) -> range:
    return range(max(len(cell.lines) for cell in cells))


def _head(name: str, bold: Style, room: float) -> _Cell:
    """Made smaller, within reason, sooner than broken in mid-word."""
    longest = max((width_of(word, bold) for word in name.split()), default=1) or 1
    style = bold.sized(bold.size * max(min(1, (room - 0.5) / longest), 0.55))
    return _Cell(wrap(name, style, room), style)
