"""The marks that make up a drawing.

Keeping them as values lets a widget repaint only what a move changed, which is a small part.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPen, QPolygonF, QRegion, QTransform

from facilitator.ui import theme
from facilitator.ui.box import Box
from facilitator.ui.lettering import FINE

Matrix = tuple[float, float, float, float, float, float]  # as QTransform takes them
Cells = tuple[int, int, int]  # a first and last row, and a bit for each column
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
ORIGIN = QPointF()
NO_PEN = QPen(Qt.PenStyle.NoPen)
CELL = 24  # pixels


class Stroke(NamedTuple):
    kind: Literal["text", "panel", "dot", "shape", "line"]
    matrix: Matrix
    box: Box
    fill: str | None
    ink: str | None
    reach: float  # the pen's width, or how far letters may stick out of the box
    detail: Any  # a panel's radius, a shape's points, or laid-out text and its left edge
    dashed: bool = False


def then(first: Matrix, second: Matrix) -> Matrix:
    (a, b, c, d, x, y), (p, q, r, s, u, v) = first, second
    return (
        a * p + b * r,
        a * q + b * s,
        c * p + d * r,
        c * q + d * s,
        x * p + y * r + u,
        x * q + y * s + v,
    )


def bounds(matrix: Matrix, box: Box, reach: float = 0) -> Box:
    a, b, c, d, u, v = matrix
    x, y = box.x + box.w / 2, box.y + box.h / 2
    w, h = abs(box.w) + 2 * reach, abs(box.h) + 2 * reach
    w, h = abs(a) * w + abs(c) * h, abs(b) * w + abs(d) * h
    return Box(a * x + c * y + u - w / 2, b * x + d * y + v - h / 2, w, h)


def cells_of(stroke: Stroke) -> Cells:
    """The cells that it may touch."""
    x, y, w, h = bounds(stroke.matrix, stroke.box, stroke.reach)
    left, right = max(0, int(x - 2) // CELL), max(0, int(x + w + 2) // CELL)
    return max(0, int(y - 2) // CELL), int(y + h + 2) // CELL, (2 << right) - (1 << left)


class Patch:
    """The part of a drawing that differs from the one before, in whole cells.

    Qt clips slowly to a region of many odd rectangles, and is slow to ask about each stroke.
    """

    def __init__(self, before: Mapping[Stroke, Cells], after: Sequence[Stroke]) -> None:
        placed = [(stroke, before.get(stroke) or cells_of(stroke)) for stroke in after]
        self.cells = dict(placed)  # for the next patch
        rows: dict[int, int] = {}
        for stroke in before.keys() ^ self.cells.keys():
            top, bottom, columns = before.get(stroke) or self.cells[stroke]
            for row in range(top, bottom + 1):
                rows[row] = rows.get(row, 0) | columns
        self.region = QRegion()
        for row, columns in sorted(rows.items()):
            for run in re.finditer("1+", f"{columns:b}"[::-1]):
                self.region += QRect(run.start() * CELL, row * CELL, len(run[0]) * CELL, CELL)
        self.strokes = []
        for stroke, (top, bottom, columns) in placed if rows else ():
            for row in range(top, bottom + 1):
                if rows.get(row, 0) & columns:
                    self.strokes.append(stroke)
                    break


@lru_cache(maxsize=512)
def _tools(
    colours: theme.Theme, fill: str | None, ink: str | None, width: float, dashed: bool
) -> tuple[QBrush, QPen]:
    brush = QBrush(theme.colour(fill)) if fill else QBrush()
    if ink is None:
        return brush, NO_PEN
    if dashed:
        # Qt paints a hairline's dashes seven times as fast, and flat ends five times as fast.
        thickness = width if width > 1 else 0
        return brush, QPen(
            theme.colour(ink), thickness, Qt.PenStyle.DashLine, Qt.PenCapStyle.FlatCap
        )
    ends = (Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.BevelJoin)
    return brush, QPen(theme.colour(ink), width, Qt.PenStyle.SolidLine, *ends)


def paint(painter: QPainter, strokes: Iterable[Stroke]) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    colours, in_force = theme.current(), None
    for kind, matrix, box, fill, ink, reach, detail, dashed in strokes:
        if kind == "text":
            laid, left = detail
            painter.setWorldTransform(
                QTransform(*then((1 / FINE, 0, 0, 1 / FINE, left, box.y), matrix))
            )
            painter.setPen(_tools(colours, None, ink, 1, False)[1])
            laid.layout.draw(painter, ORIGIN)
            in_force = None
            continue
        if matrix is not in_force:
            painter.setWorldTransform(QTransform(*matrix))
            in_force = matrix
        if kind == "panel" and fill and ink and not dashed:
            # One fill inside another looks the same as an outline, and is quicker.
            x, y, w, h = box
            painter.setPen(NO_PEN)
            for name, grow in ((ink, reach / 2), (fill, -reach / 2)):
                painter.setBrush(_tools(colours, name, None, 0, False)[0])
                rect = QRectF(x - grow, y - grow, w + 2 * grow, h + 2 * grow)
                painter.drawRoundedRect(rect, detail + grow, detail + grow)
            continue
        brush, pen = _tools(colours, fill, ink, reach, dashed)
        painter.setBrush(brush)
        painter.setPen(pen)
        if kind == "panel":
            painter.drawRoundedRect(QRectF(*box), detail, detail)
        elif kind == "dot":
            painter.drawEllipse(QRectF(*box))
        else:
            points = QPolygonF([QPointF(*point) for point in detail])
            (painter.drawPolygon if kind == "shape" else painter.drawPolyline)(points)
