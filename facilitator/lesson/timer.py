"""The planning timer. One serves the whole room."""

import time
from datetime import datetime
from math import ceil

PLANNING_SECONDS = 150


def minutes_until(clock: str) -> float | None:
    """Until HH:MM today, so below zero once it has passed. None if it is no time."""
    try:
        then = datetime.strptime(clock, "%H:%M")
    except ValueError:
        return None
    now = datetime.now()
    return (now.replace(hour=then.hour, minute=then.minute, second=0) - now).total_seconds() / 60


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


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
        seconds = ceil(self.left)
        return clock_text(seconds) if seconds else "Time!"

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
