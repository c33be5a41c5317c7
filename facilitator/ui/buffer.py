"""A drawing painted ahead of time, so that showing it is one copy."""

from math import ceil

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from facilitator.ui import strokes, theme
from facilitator.ui.strokes import Stroke


class Buffer:
    def __init__(self, size: QSize, ratio: float, ground: str) -> None:
        self._made_for = (size, ratio, theme.current())
        self._ground = theme.colour(ground)
        # A pixel over, since a fractional scale rounds a widget's edges either way.
        width, height = (ceil(side * ratio) + 1 for side in (size.width(), size.height()))
        self._image = QImage(width, height, QImage.Format.Format_RGB32)
        self._image.fill(self._ground)
        self.drawn: list[Stroke] = []
        self.holds: set[Stroke] = set()

    def suits(self, size: QSize, ratio: float) -> bool:
        return self._made_for == (size, ratio, theme.current())

    def bring_to(self, drawn: list[Stroke]) -> None:
        """Paints only what differs from the drawing that it holds."""
        if drawn == self.drawn:
            return
        wanted = set(drawn)
        patch = strokes.patch_between(self.holds, wanted, drawn, 1)
        with QPainter(self._image) as painter:
            if patch:
                painter.setClipRegion(patch.region)
            painter.fillRect(self._image.rect(), self._ground)
            strokes.paint(painter, patch.strokes if patch else drawn)
        self.drawn, self.holds = drawn, wanted

    def paint(self, painter: QPainter, drawn: list[Stroke]) -> None:
        """Nothing that was only foreseen reaches the screen: it is brought to `drawn` first."""
        self.bring_to(drawn)
        strokes.in_pixels(painter)
        painter.drawImage(0, 0, self._image)
