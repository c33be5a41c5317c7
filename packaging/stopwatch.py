"""Times an action while the processor is running at its full speed.

A virtual machine runs at about half speed for as long as another tenant uses the same core.
"""

import time
from collections.abc import Callable
from statistics import median

LEARNING_SECONDS, SLOWED = 3, 1.35


def _timed(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return (time.perf_counter() - began) * 1000


def _yardstick() -> float:
    return median(_timed(lambda: sorted(map(str, range(2000)))) for _ in range(3))


class Stopwatch:
    def __init__(self, patience: float) -> None:
        """It waits for `patience` seconds in all, and after that takes the machine as it is."""
        self._patience = patience * 1000
        self._quickest = 0.0

    def milliseconds(self, action: Callable[[], object]) -> float:
        if self._patience > 0:
            self._patience -= _timed(self._wait_for_full_speed)
        return _timed(action)

    def _wait_for_full_speed(self) -> None:
        began = time.perf_counter()
        if not self._quickest:
            self._quickest = _yardstick()
            while time.perf_counter() - began < LEARNING_SECONDS:
                self._quickest = min(self._quickest, _yardstick())
        while (time.perf_counter() - began) * 1000 < self._patience:
            taken = _yardstick()
            self._quickest = min(self._quickest, taken)
            if taken < self._quickest * SLOWED:
                return
