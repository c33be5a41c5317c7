"""A widget, or an image, that shows a drawing."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from facilitator.ui import strokes
from facilitator.ui.box import Box
from facilitator.ui.canvas import Canvas, Parts
from facilitator.ui.theme import colour

Drawing = Callable[[Canvas, Box], object]
# With more strokes come or gone than this share, it is quicker to paint them all.
WORTH_PATCHING = 0.9


class Painted(QWidget):
    clicked = Signal(object)  # a hotspot's action

    def __init__(self, name: str, *, ground: str = "") -> None:
        """With a `ground` colour, Qt is spared painting whatever lies behind it."""
        super().__init__()
        self._ground = ground
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, bool(ground))
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.zoom = 1.0
        self.canvas: Canvas | None = None
        self._drawing: Drawing | None = None
        self._spoken = ""
        self._shown: set[strokes.Stroke] = set()
        self._rehearsed: Parts = {}
        self._patch: strokes.Patch | None = None
        self._recorded_at: tuple[int, int, float, float] | None = None

    def show_drawing(self, drawing: Drawing, spoken: str = "") -> None:
        """A screen reader is given `spoken`, then every word of the drawing."""
        self._drawing, self._spoken = drawing, spoken
        if self.canvas is None or not self.isVisible() or self._recorded_at != self._shape():
            self._recorded_at = None
            self.update()
        else:
            before, after = self._shown, self._record(drawing).strokes
            changed = before ^ self._shown
            if len(changed) > len(after) * WORTH_PATCHING:
                self.update()
            else:
                self._patch = strokes.Patch(changed, after, self.devicePixelRatioF())
                self.update(self._patch.region)

    def rehearse(self, drawing: Drawing) -> None:
        """Draws it unseen, so that its parts and letters are ready when it is wanted."""
        canvas, ratio = self._blank_canvas(), self.devicePixelRatioF()
        drawing(canvas, self._area())
        self._rehearsed = canvas.parts
        scrap = QImage(1, 1, QImage.Format.Format_RGB32)
        scrap.setDevicePixelRatio(ratio)
        with QPainter(scrap) as painter:
            strokes.paint(painter, canvas.strokes)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._ground:
                painter.fillRect(event.rect(), colour(self._ground))
            if self._drawing is None:
                return
            canvas = self.canvas
            if canvas is None or self._recorded_at != self._shape():
                canvas = self._record(self._drawing)
            patch, self._patch = self._patch, None
            patching = patch is not None and event.region().subtracted(patch.region).isEmpty()
            strokes.paint(painter, patch.strokes if patch and patching else canvas.strokes)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        hot = self._action_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if hot else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        action = self._action_at(event.position())
        if action is not None and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(action)

    def _shape(self) -> tuple[int, int, float, float]:
        return self.width(), self.height(), self.zoom, self.devicePixelRatioF()

    def _area(self) -> Box:
        return Box(1, 1, self.width() - 2, self.height() - 2)

    def _blank_canvas(self) -> Canvas:
        before = (self.canvas.parts if self.canvas else {}) | self._rehearsed
        return Canvas(self.zoom, self.devicePixelRatioF(), before)

    def _record(self, drawing: Drawing) -> Canvas:
        # Set first, so that a drawing that fails can leave no earlier, secret one on show.
        self.canvas = canvas = self._blank_canvas()
        self._recorded_at, self._patch, self._rehearsed = self._shape(), None, {}
        try:
            drawing(canvas, self._area())
        except BaseException:
            self.update()
            raise
        finally:
            self._shown = set(canvas.strokes)
        self.setAccessibleDescription(self._spoken + ". ".join(canvas.words))
        return canvas

    def _action_at(self, point: QPointF) -> object:
        spots = reversed(self.canvas.hotspots) if self.canvas else iter(())
        return next((action for area, action in spots if area.contains(point.x(), point.y())), None)


def picture(
    drawing: Drawing, width: int, height: int, ground: str = "page"
) -> tuple[QImage, Canvas]:
    image, canvas = QImage(width, height, QImage.Format.Format_RGB32), Canvas()
    image.fill(colour(ground))
    drawing(canvas, Box(0, 0, width, height))
    with QPainter(image) as painter:
        strokes.paint(painter, canvas.strokes)
    return image, canvas
