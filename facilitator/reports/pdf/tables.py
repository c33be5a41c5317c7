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
from facilitator.reports.pdf.text import Style, draw_lines, width_of, wrap

CELL, HEAD = Style(8.5), Style(8.5, bold=True)
PENCIL_HEIGHT = 19
SIDE_PADDING, TOP_PADDING, BOTTOM_PADDING = 4, 2, 3
SHORT_ROW = 12  # lines. Such a row is never split, and only such a heading row is repeated.
LEAST_LINES = 3  # of a split row, at the foot of a page


class _Cell(NamedTuple):
    lines: list[str]
    style: Style


class _Row(NamedTuple):
    cells: list[_Cell]
    shown: range  # the lines of each cell
    least_height: float = 0
    shaded: bool = False

    @property
    def height(self) -> float:
        text = max(
            min(len(self.shown), len(cell.lines) - self.shown.start) * cell.style.leading
            for cell in self.cells
        )
        return max(self.least_height, TOP_PADDING + text + BOTTOM_PADDING)


class Table(Flowable):
    def __init__(self, section: Section) -> None:
        super().__init__()
        self._section = section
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
            if row.shaded:
                canvas.setFillGray(0.9)
                canvas.rect(0, top - row.height, self.width, row.height, stroke=0, fill=1)
            left = 0.0
            for cell, width in zip(row.cells, self._widths, strict=True):
                lines = cell.lines[row.shown.start : row.shown.stop]
                draw_lines(canvas, lines, cell.style, left + SIDE_PADDING, top - TOP_PADDING, width)
                left += width
            top -= row.height
            edges.append(top)
        canvas.setStrokeGray(0.6)
        canvas.setLineWidth(0.4)
        canvas.setLineCap(1)
        canvas.grid([0, *accumulate(self._widths)], edges)

    def _remaining(self) -> Iterator[_Row]:
        yield from self._own
        for number in range(self._next, len(self._rows)):
            yield self._rows[number]

    def _piece(self, own: list[_Row], then: int) -> "Table":
        piece = copy(self)
        piece._own, piece._next = own, then
        return piece

    def _lay_out(self, width: float) -> None:
        section, self.width = self._section, width
        weights = section.widths or (1,) * len(section.columns)
        self._widths = [width * weight / sum(weights) for weight in weights]
        rooms = [each - 2 * SIDE_PADDING for each in self._widths]
        head = [_head(name, room) for name, room in zip(section.columns, rooms, strict=True)]
        self._rows = [_Row(head, _all_lines(head), shaded=True)]
        for texts in (*section.rows, *[("",) * len(rooms)] * section.blank_rows):
            cells = [
                _Cell(wrap(text, CELL, room), CELL) for text, room in zip(texts, rooms, strict=True)
            ]
            self._rows.append(_Row(cells, _all_lines(cells), PENCIL_HEIGHT if "" in texts else 0))


def _all_lines(cells: list[_Cell]) -> range:
    return range(max(len(cell.lines) for cell in cells))


def _head(name: str, room: float) -> _Cell:
    """Made smaller, within reason, sooner than broken in mid-word."""
    longest = max((width_of(word, HEAD) for word in name.split()), default=1) or 1
    style = HEAD.sized(HEAD.size * max(min(1, (room - 0.5) / longest), 0.55))
    return _Cell(wrap(name, style, room), style)
