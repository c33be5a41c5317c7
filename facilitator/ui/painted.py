"""A widget, or an image, that shows a drawing."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from facilitator.ui import strokes
from facilitator.ui.box import Box
from facilitator.ui.buffer import Buffer
from facilitator.ui.canvas import Canvas
from facilitator.ui.strokes import Patch, Stroke, patch_between
from facilitator.ui.theme import colour

Drawing = Callable[[Canvas, Box], object]


class Rehearsed(NamedTuple):
    canvas: Canvas
    after: set[Stroke]  # what was on show when it was drawn
    patch: Patch | None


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
        self._shown: set[Stroke] = set()
        self._rehearsed: Rehearsed | None = None
        self._buffer: Buffer | None = None
        self._patch: Patch | None = None
        self._recorded_at: tuple[int, int, float, float] | None = None

    def show_drawing(self, drawing: Drawing, spoken: str = "") -> None:
        """A screen reader is given `spoken`, then every word of the drawing."""
        self._drawing, self._spoken = drawing, spoken
        if self.canvas is None or not self.isVisible() or self._recorded_at != self._shape():
            self._recorded_at = None
            self.update()
        else:
            before, ready = self._shown, self._rehearsed
            drawn = self._record(drawing).strokes
            if ready and ready.after is before and ready.canvas.strokes == drawn:
                self._patch = ready.patch
            else:
                self._patch = patch_between(before, self._shown, drawn, self.devicePixelRatioF())
            self.update(self._patch.region if self._patch else self.rect())

    def rehearse(self, drawing: Drawing, size: QSize | None = None) -> None:
        """Paints it unseen, at the `size` that the widget will have by the time it is wanted."""
        size, ratio = size or self.size(), self.devicePixelRatioF()
        canvas = self._blank_canvas()
        drawing(canvas, _area(size))
        if self._buffer is None or not self._buffer.suits(size, ratio):
            self._buffer = None  # first, so that there are never two
            self._buffer = Buffer(size, ratio, self._ground)
        self._buffer.bring_to(canvas.strokes)
        patch = patch_between(self._shown, self._buffer.holds, canvas.strokes, ratio)
        self._rehearsed = Rehearsed(canvas, self._shown, patch)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._drawing and (self.canvas is None or self._recorded_at != self._shape()):
                self._fill(painter, event)  # in case the drawing fails
                self._record(self._drawing)
            drawn = self.canvas.strokes if self.canvas else []
            patch, self._patch = self._patch, None
            if patch and not event.region().subtracted(patch.region).isEmpty():
                patch = None
            if buffer := self._nearer_buffer(patch.changes if patch else len(drawn)):
                buffer.paint(painter, drawn)
            else:
                self._fill(painter, event)
                strokes.paint(painter, patch.strokes if patch else drawn)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        hot = self._action_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if hot else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        action = self._action_at(event.position())
        if action is not None and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(action)

    def _shape(self) -> tuple[int, int, float, float]:
        return self.width(), self.height(), self.zoom, self.devicePixelRatioF()

    def _fill(self, painter: QPainter, event: QPaintEvent) -> None:
        if self._ground:
            painter.fillRect(event.rect(), colour(self._ground))

    def _nearer_buffer(self, changes: int) -> Buffer | None:
        """The buffer, if it is much nearer to what is wanted than the screen is."""
        buffer = self._buffer
        if buffer is None or not buffer.suits(self.size(), self.devicePixelRatioF()):
            return None
        ready = buffer.holds is self._shown or len(buffer.holds ^ self._shown) < changes / 2
        return buffer if ready else None

    def _blank_canvas(self) -> Canvas:
        before = self.canvas.parts if self.canvas else {}
        before = before | self._rehearsed.canvas.parts if self._rehearsed else before
        return Canvas(self.zoom, self.devicePixelRatioF(), before)

    def _record(self, drawing: Drawing) -> Canvas:
        # Set first, so that a drawing that fails can leave no earlier, secret one on show.
        self.canvas = canvas = self._blank_canvas()
        self._recorded_at, self._patch = self._shape(), None
        try:
            drawing(canvas, _area(self.size()))
        except BaseException:
            self.update()
            raise
        finally:
            held = self._buffer and self._buffer.drawn == canvas.strokes and self._buffer.holds
            self._shown = held or set(canvas.strokes)  # hashing them all again takes a while
        self.setAccessibleDescription(self._spoken + ". ".join(canvas.words))
        return canvas

    def _action_at(self, point: QPointF) -> object:
        spots = reversed(self.canvas.hotspots) if self.canvas else iter(())
        return next((action for area, action in spots if area.contains(point.x(), point.y())), None)


def _area(size: QSize) -> Box:
    return Box(1, 1, size.width() - 2, size.height() - 2)


def picture(
    drawing: Drawing, width: int, height: int, ground: str = "page"
) -> tuple[QImage, Canvas]:
    image, canvas = QImage(width, height, QImage.Format.Format_RGB32), Canvas()
    image.fill(colour(ground))
    drawing(canvas, Box(0, 0, width, height))
    with QPainter(image) as painter:
        strokes.paint(painter, canvas.strokes)
    return image, canvas
