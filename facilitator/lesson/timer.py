"""The planning timer. One serves the whole room."""

import time
from math import ceil


class Timer:
    def __init__(self, seconds: int) -> None:
        self._length = seconds
        self._left: float = seconds  # as of the last pause
        self._ends: float | None = None
        self._started = False

    @property
    def ends(self) -> float | None:
        """By the monotonic clock. None while it is paused."""
        return self._ends

    @property
    def left(self) -> float:
        return self._left if self._ends is None else max(0, self._ends - time.monotonic())

    @property
    def running(self) -> bool:
        return self._ends is not None and self.left > 0

    @property
    def text(self) -> str:
        minutes, seconds = divmod(ceil(self.left), 60)
        return f"{minutes}:{seconds:02}" if minutes or seconds else "Time!"

    @property
    def for_room(self) -> str:
        return self.text if self._started else ""

    def toggle(self) -> None:
        if self.running:
            self._left, self._ends = self.left, None
        else:
            self._ends = time.monotonic() + (self.left or self._length)
        self._started = True

    def reset(self, seconds: int | None = None) -> None:
        self._length = seconds or self._length
        self._left, self._ends, self._started = self._length, None, False
