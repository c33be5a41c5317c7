"""A widget, or an image, that shows a drawing."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from facilitator.ui.box import Box
from facilitator.ui.canvas import Canvas
from facilitator.ui.theme import colour

Drawing = Callable[[Canvas, Box], object]


class Painted(QWidget):
    clicked = Signal(object)  # a hotspot's action

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.zoom = 1.0
        self.canvas: Canvas | None = None  # of the latest paint
        self._drawing: Drawing | None = None
        self._spoken = ""

    def show_drawing(self, drawing: Drawing, spoken: str = "") -> None:
        """A screen reader is given `spoken`, then every word of the drawing."""
        self._drawing, self._spoken = drawing, spoken
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._drawing is None:
            return
        with QPainter(self) as painter:
            self.canvas = Canvas(painter, self.zoom)
            self._drawing(self.canvas, Box(1, 1, self.width() - 2, self.height() - 2))
        self.setAccessibleDescription(self._spoken + ". ".join(self.canvas.words))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        hot = self._action_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if hot else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        action = self._action_at(event.position())
        if action is not None and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(action)

    def _action_at(self, point: QPointF) -> object:
        spots = reversed(self.canvas.hotspots) if self.canvas else iter(())
        return next((action for area, action in spots if area.contains(point)), None)


def picture(
    drawing: Drawing, width: int, height: int, ground: str = "page"
) -> tuple[QImage, Canvas]:
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(colour(ground))
    with QPainter(image) as painter:
        canvas = Canvas(painter)
        drawing(canvas, Box(0, 0, width, height))
    return image, canvas
