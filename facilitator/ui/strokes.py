"""The marks that make up a drawing, in the display's own pixels.

Keeping them as values lets a widget repaint only what a move changed.
"""

import re
from collections.abc import Callable, Iterable, Sequence, Set
from functools import cached_property, lru_cache
from itertools import groupby
from math import ceil
from typing import Any

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPen, QPixmap, QPolygonF, QRegion, QTransform

from facilitator.ui import theme
from facilitator.ui.theme import Theme, colour

# The left, top, right and bottom of all that it may touch, what paints it (None for text), and its
# details. A plain tuple, because a move makes and compares hundreds.
Stroke = tuple[int, int, int, int, Callable[..., None] | None, tuple[Any, ...]]
Point = tuple[float, float]
CELL = 24
WORTH_PATCHING = 0.9  # strokes come or gone, as a share of the drawing
NARROW = 48  # a panel up to this wide is kept as one picture


class Patch:
    """The part of a drawing that differs from the one before, in whole cells.

    Qt clips slowly to a region of many odd rectangles, and is slow to ask about each stroke.
    """

    def __init__(self, changed: Set[Stroke], after: Sequence[Stroke], ratio: float) -> None:
        self.changes, self._after = len(changed), after
        self._cell = cell = CELL * ratio
        rows: dict[int, int] = {}  # a bit for each column
        for stroke in changed:
            columns, span = _cells(stroke[:4], cell)
            for row in span:
                rows[row] = rows.get(row, 0) | columns
        self._rows, self.region = rows, QRegion()
        for bits, alike in groupby(range(max(rows, default=0) + 1), rows.get):
            band = list(alike)
            for run in re.finditer("1+", f"{bits or 0:b}"[::-1]):
                self.region += QRect(
                    run.start() * CELL, band[0] * CELL, len(run[0]) * CELL, len(band) * CELL
                )

    @cached_property
    def strokes(self) -> list[Stroke]:
        """Those that reach into the region."""
        rows, cell, reaching = self._rows, self._cell, []
        for stroke in self._after:
            columns, span = _cells(stroke[:4], cell)
            for row in span:
                if row in rows and rows[row] & columns:
                    reaching.append(stroke)
                    break
        return reaching


def patch_between(
    before: Set[Stroke], after: Set[Stroke], drawn: Sequence[Stroke], ratio: float
) -> Patch | None:
    """None if it is quicker to paint everything. `drawn` is `after`, in order."""
    changed = before ^ after
    return Patch(changed, drawn, ratio) if len(changed) <= len(drawn) * WORTH_PATCHING else None


@lru_cache(maxsize=1024)
def _cells(edges: tuple[int, int, int, int], cell: float) -> tuple[int, range]:
    """A pixel wider than the stroke, since a fractional scale rounds the region."""
    left, top, right, bottom = edges
    first, last = max(0, int((left - 1) / cell)), max(0, int(right / cell))
    return (2 << last) - (1 << first), range(max(0, int((top - 1) / cell)), int(bottom / cell) + 1)


def in_pixels(painter: QPainter) -> QTransform:
    """Has the painter count in the display's own pixels."""
    device = painter.deviceTransform()
    pixels = QTransform.fromTranslate(round(device.dx()), round(device.dy())) * device.inverted()[0]
    painter.setWorldTransform(pixels)
    return pixels


def paint(painter: QPainter, strokes: Iterable[Stroke]) -> None:
    """Text goes on last, above every shape, which spares Qt a change of scale for each piece."""
    pixels = in_pixels(painter)
    colours, texts = theme.current(), []
    for left, top, right, bottom, draw, details in strokes:
        if draw is None:
            texts.append(details)
        else:
            draw(painter, colours, left, top, right - left, bottom - top, *details)
    scale_in_force = ink_in_force = None
    for laid, ink, x, y, scale in texts:
        if scale != scale_in_force:
            painter.setWorldTransform(QTransform.fromScale(scale, scale) * pixels)
            scale_in_force = scale
        if ink != ink_in_force:
            painter.setPen(_pen(colours, ink, 1, False))
            ink_in_force = ink
        laid.layout.draw(painter, QPointF(x / scale, y / scale))


def panel(
    painter: QPainter,
    colours: Theme,
    x: int,
    y: int,
    w: int,
    h: int,
    fill: str | None,
    ink: str | None,
    line: int,
    radius: float,
    dashed: bool,
) -> None:
    """Two kept ends with plain fills between them, which is far quicker than Qt's curves."""
    end = max(ceil(radius), line)
    if end and (w <= NARROW or w <= 2 * end):
        painter.drawPixmap(x, y, _rounded(colours, w, h, fill, ink, line, radius, dashed))
        return
    if end:
        ends = _rounded(colours, 2 * end, h, fill, ink, line, radius, dashed)
        painter.drawPixmap(x, y, ends, 0, 0, end, h)
        painter.drawPixmap(x + w - end, y, ends, end, 0, end, h)
        x, w = x + end, w - 2 * end
    if fill:
        painter.fillRect(x, y, w, h, colour(fill))
    if ink and dashed:
        dashes = _dashes(colours, ink, line)
        painter.drawTiledPixmap(x, y, w, line, dashes)
        painter.drawTiledPixmap(x, y + h - line, w, line, dashes)
    elif ink:
        edge = colour(ink)
        painter.fillRect(x, y, w, line, edge)
        painter.fillRect(x, y + h - line, w, line, edge)


def path(
    painter: QPainter,
    colours: Theme,
    x: int,
    y: int,
    w: int,
    h: int,
    points: Sequence[Point],
    closed: bool,
    fill: str | None,
    ink: str | None,
    width: float,
    dashed: bool,
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(colour(fill) if fill else QBrush())
    painter.setPen(_pen(colours, ink, width, dashed))
    corners = QPolygonF([QPointF(*point) for point in points])
    (painter.drawPolygon if closed else painter.drawPolyline)(corners)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


# The theme is an argument of these only so that a new theme misses the cache.


@lru_cache(maxsize=256)
def _pen(colours: Theme, ink: str | None, width: float, dashed: bool) -> QPen:
    if ink is None:
        return QPen(Qt.PenStyle.NoPen)
    if dashed:  # Qt paints flat ends five times as fast
        return QPen(colour(ink), width, Qt.PenStyle.DashLine, Qt.PenCapStyle.FlatCap)
    ends = (Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.BevelJoin)
    return QPen(colour(ink), width, Qt.PenStyle.SolidLine, *ends)


@lru_cache(maxsize=128)
def _rounded(
    colours: Theme,
    w: int,
    h: int,
    fill: str | None,
    ink: str | None,
    line: int,
    radius: float,
    dashed: bool,
) -> QPixmap:
    picture = QPixmap(w, h)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(colour(fill) if fill else QBrush())
        painter.setPen(_pen(colours, ink, line, dashed))
        inner = max(0, radius - line / 2)
        painter.drawRoundedRect(QRectF(line / 2, line / 2, w - line, h - line), inner, inner)
    return picture


@lru_cache(maxsize=16)
def _dashes(colours: Theme, ink: str, line: int) -> QPixmap:
    dash = QPixmap(6 * line, line)
    dash.fill(Qt.GlobalColor.transparent)
    with QPainter(dash) as painter:
        painter.fillRect(2 * line, 0, 4 * line, line, colour(ink))
    return dash
