"""What boards draw with. Sizes are logical, so one drawing serves the console and the projector."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from math import atan2, cos, sin
from typing import Any, Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen, QPolygonF, QTextLayout, QTextOption

from facilitator.ui.box import Box
from facilitator.ui.theme import FAMILY, colour

Align = Literal["left", "centre", "right"]
Point = tuple[float, float]
SMALLEST = 9.0
LEADING = 1.22
ACROSS: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
# Text is laid out at this many times its size, so that it scales without uneven spacing.
FINE = 4


@dataclass(frozen=True)
class Choose:
    """A click that picks the offer whose move has this `do`, and fills in these fields."""

    do: str
    fields: dict[str, Any]


@dataclass(frozen=True)
class LookUp:
    card: str


@dataclass(frozen=True)
class Laid:
    layout: QTextLayout
    height: float
    width: float
    clipped: bool


@lru_cache(maxsize=256)
def _font(size: float, bold: bool) -> QFont:
    font = QFont(FAMILY)
    font.setPixelSize(round(size * FINE))
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _lay(text: str, size: float, bold: bool, width: float, across: float) -> tuple[Laid, bool]:
    """The layout, and whether it had to break inside a word."""
    font = _font(size, bold)
    layout = QTextLayout(text.replace("\n", "\u2028"), font)
    layout.setCacheEnabled(True)
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    lines, widest = 0, 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * FINE)
        natural = line.naturalTextWidth()
        baseline = (lines * LEADING + 0.97) * size * FINE
        line.setPosition(QPointF((width * FINE - natural) * across, baseline - line.ascent()))
        lines, widest = lines + 1, max(widest, natural)
    layout.endLayout()
    longest = max(re.split(r"(?<=[-/])|[ \n]", text), key=len)
    broken = lines > 1 and QFontMetricsF(font).horizontalAdvance(longest) > width * FINE
    return Laid(layout, lines * LEADING * size, widest / FINE, False), broken


@lru_cache(maxsize=700)
def _fit(text: str, size: float, bold: bool, width: float, height: float, across: float) -> Laid:
    """Shrinks the text until it fits. Only below the smallest size is it cut short."""
    least = min(size, SMALLEST)
    size = max(least, min(size, (height + 1) / LEADING))
    while True:
        laid, broken = _lay(text, size, bold, width, across)
        fits = laid.height <= max(height + 1.5, size * LEADING)
        if fits and not (broken and size > least):
            return laid
        if size <= least:
            break
        size = max(least, round(size * 0.92, 1))
    lines = max(1, int((height + 1.5) / (size * LEADING)))
    last = laid.layout.lineAt(lines - 1)
    cut = text[: max(1, last.textStart() + last.textLength() - 3)].rstrip()
    laid, _ = _lay(f"{cut}…", size, bold, width, across)
    return Laid(laid.layout, laid.height, laid.width, True)


class Canvas:
    """Colours are named as in `theme.colour`."""

    def __init__(self, painter: QPainter, zoom: float = 1.0) -> None:
        self.painter = painter
        self.words: list[str] = []  # everything written, for screen readers and Copy as text
        self.clipped: list[str] = []
        self.hotspots: list[tuple[QRectF, object]] = []
        self._zoom = zoom
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    @contextmanager
    def scaled(self, box: Box, least_w: float, least_h: float) -> Iterator[Box]:
        """Gives an area at least this big, whatever the true size of the box."""
        scale = max(0.01, min(box.w / least_w, box.h / least_h))
        self.painter.save()
        self.painter.translate(box.x, box.y)
        self.painter.scale(scale, scale)
        try:
            yield Box(0, 0, box.w / scale, box.h / scale)
        finally:
            self.painter.restore()

    @contextmanager
    def turned(self, box: Box, degrees: float) -> Iterator[None]:
        """Rotates whatever is drawn about the middle of the box."""
        x, y = box.centre
        self.painter.save()
        self.painter.translate(x, y)
        self.painter.rotate(degrees)
        self.painter.translate(-x, -y)
        try:
            yield
        finally:
            self.painter.restore()

    def hotspot(self, box: Box, action: object) -> None:
        """Makes the box clickable on the console: see Choose and LookUp."""
        self.hotspots.append((self.painter.transform().mapRect(QRectF(*box)), action))

    def text(
        self,
        box: Box,
        text: str,
        size: float = 14,
        ink: str = "text",
        *,
        bold: bool = False,
        align: Align = "left",
        top: bool = False,
    ) -> Box:
        """Wraps and shrinks to fit, centred vertically unless `top`. Gives the space used."""
        if not text:
            return box._replace(w=0, h=0)
        width = max(round(box.w, 1), 4)
        laid = _fit(text, size * self._zoom, bold, width, round(box.h, 1), ACROSS[align])
        y = box.y if top else box.y + (box.h - laid.height) / 2
        self.painter.save()
        self.painter.setPen(colour(ink))
        self.painter.translate(box.x, y)
        self.painter.scale(1 / FINE, 1 / FINE)
        laid.layout.draw(self.painter, QPointF())
        self.painter.restore()
        self.words.append(text)
        self.clipped += [text] * laid.clipped
        return Box(box.x + (box.w - laid.width) * ACROSS[align], y, laid.width, laid.height)

    def caption(self, box: Box, text: str, ink: str = "muted") -> Box:
        """A small heading at the top of the box. Gives what is left below it."""
        head, rest = box.cut_top(16, 4)
        self.text(head, text.upper(), 11.5, ink, bold=True)
        return rest

    def panel(
        self,
        box: Box,
        fill: str | None = "panel",
        edge: str | None = "line",
        *,
        radius: float = 8,
        width: float = 1,
        dashed: bool = False,
    ) -> None:
        self._set(fill, edge, width, dashed)
        self.painter.drawRoundedRect(QRectF(*box), radius, radius)

    def toned(self, box: Box, ink: str, *, dashed: bool = False, radius: float = 8) -> None:
        """A panel that stands out in one colour."""
        self.panel(box, f"{ink}_wash", ink, width=1.5, dashed=dashed, radius=radius)

    def chip(
        self, box: Box, text: str, ink: str = "muted", size: float = 12, *, solid: bool = False
    ) -> None:
        self.panel(box, ink if solid else f"{ink}_wash", None, radius=min(box.h / 2, 12))
        self.text(
            box.inset(5, 1), text, size, "on_accent" if solid else ink, bold=True, align="centre"
        )

    def card(
        self,
        box: Box,
        title: str,
        *,
        above: str = "",
        below: str = "",
        ink: str = "",
        size: float = 14,
    ) -> None:
        """A small card: a title, with a line of detail above and below it."""
        if ink:
            self.toned(box, ink, radius=6)
        else:
            self.panel(box, "raised", radius=6)
        inner = box.inset(7, 4)
        if above:
            head, inner = inner.cut_top(min(15, inner.h / 3))
            self.text(head, above, 11.5, ink or "muted", bold=True)
        foot, inner = inner.cut_bottom(min(15, inner.h / 2) if below else 0)
        self.text(inner, title, size, bold=True)
        self.text(foot, below, 11.5, "muted")

    def bar(self, box: Box, share: float, ink: str = "accent") -> None:
        self.panel(box, "page", "line", radius=box.h / 2)
        if share > 0:
            self.panel(
                box._replace(w=max(box.h, box.w * min(share, 1))), ink, None, radius=box.h / 2
            )

    def pips(
        self, box: Box, filled: int, total: int, ink: str = "accent", align: Align = "left"
    ) -> None:
        pitch = min(box.h * 1.35, box.w / max(total, 1))
        left = box.x + (box.w - pitch * total) * ACROSS[align]
        for place in range(total):
            centre = (left + (place + 0.5) * pitch, box.centre[1])
            self.dot(centre, pitch * 0.35, ink if place < filled else None, ink)

    def dot(self, centre: Point, radius: float, fill: str | None, edge: str | None = None) -> None:
        self._set(fill, edge, 1.5, False)
        self.painter.drawEllipse(QPointF(*centre), radius, radius)

    def shape(self, points: Sequence[Point], fill: str | None, edge: str | None = None) -> None:
        self._set(fill, edge, 1.5, False)
        self.painter.drawPolygon(QPolygonF([QPointF(*point) for point in points]))

    def line(
        self,
        points: Sequence[Point],
        ink: str = "edge",
        width: float = 1.5,
        *,
        dashed: bool = False,
    ) -> None:
        self._set(None, ink, width, dashed)
        self.painter.drawPolyline(QPolygonF([QPointF(*point) for point in points]))

    def arrow(self, start: Point, end: Point, ink: str = "edge", width: float = 2) -> None:
        angle = atan2(end[1] - start[1], end[0] - start[0])
        barbs = [
            (end[0] - 4 * width * cos(angle + turn), end[1] - 4 * width * sin(angle + turn))
            for turn in (-0.6, 0.6)
        ]
        self.line([start, end], ink, width)
        self.line([barbs[0], end, barbs[1]], ink, width)

    def _set(self, fill: str | None, edge: str | None, width: float, dashed: bool) -> None:
        self.painter.setBrush(colour(fill) if fill else Qt.BrushStyle.NoBrush)
        if edge is None:
            self.painter.setPen(Qt.PenStyle.NoPen)
            return
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        round_ends = (Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
        self.painter.setPen(QPen(colour(edge), width, style, *round_ends))
