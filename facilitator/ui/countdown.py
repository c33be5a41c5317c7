"""The planning timer. One serves the whole room."""

import time
from math import ceil

from PySide6.QtCore import QObject, QTimer, Signal


class Countdown(QObject):
    ticked = Signal()

    def __init__(self, parent: QObject, seconds: int) -> None:
        super().__init__(parent)
        self.length = seconds
        self._left: float = seconds
        self._ends: float | None = None
        self._started = False
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._tick)

    @property
    def left(self) -> float:
        return self._left if self._ends is None else max(0, self._ends - time.monotonic())

    @property
    def running(self) -> bool:
        return self._ends is not None

    @property
    def text(self) -> str:
        minutes, seconds = divmod(ceil(self.left), 60)
        return f"{minutes}:{seconds:02}" if self.left else "Time!"

    @property
    def for_room(self) -> str:
        return self.text if self._started else ""

    def toggle(self) -> None:
        if self.running:
            self._left, self._ends = self.left, None
        else:
            self._ends = time.monotonic() + (self._left or self.length)
        self._started = True
        self._tick()

    def reset(self, seconds: int | None = None) -> None:
        self.length = seconds or self.length
        self._left, self._ends, self._started = self.length, None, False
        self._tick()

    def _tick(self) -> None:
        self._timer.stop()
        if self.running and not self.left:
            self._left, self._ends = 0, None
        elif self.running:
            self._timer.start(round(self.left % 1 * 1000) + 20)
        self.ticked.emit()
