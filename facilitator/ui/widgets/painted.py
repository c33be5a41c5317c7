"""A widget that shows a drawing."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas, Drawing
from facilitator.drawing.hotspots import Hotspot
from facilitator.ui.widgets.painter import measure, paint
from facilitator.ui.widgets.theme import colour


class Painted(QWidget):
    clicked = Signal(object)  # a Hotspot

    def __init__(self, name: str, *, ground: str = "") -> None:
        """With no `ground` colour, whatever lies behind it shows through."""
        super().__init__()
        self._ground = ground
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, bool(ground))
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.zoom = 1.0
        self.canvas: Canvas | None = None  # as last recorded
        self._drawing: Drawing | None = None
        self._spoken = ""

    def show_drawing(self, drawing: Drawing, spoken: str = "") -> None:
        """A screen reader is given `spoken`, then every word of the drawing."""
        self._drawing, self._spoken, self.canvas = drawing, spoken, None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            # The ground goes first, so that a drawing that fails leaves no earlier one on show.
            if self._ground:
                painter.fillRect(self.rect(), colour(self._ground))
            paint(painter, self._record().marks)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        hot = self._action_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if hot else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        action = self._action_at(event.position())
        if action is not None and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(action)

    def _record(self) -> Canvas:
        self.canvas = canvas = Canvas(measure, zoom=self.zoom)
        if self._drawing:
            self._drawing(canvas, Box(0, 0, self.width(), self.height()).inset(1))
        self.setAccessibleDescription(self._spoken + ". ".join(canvas.words))
        return canvas

    def _action_at(self, point: QPointF) -> Hotspot | None:
        spots = reversed((self.canvas or self._record()).hotspots)
        return next((action for area, action in spots if area.contains(point.x(), point.y())), None)
