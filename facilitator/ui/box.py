"""A rectangle that is easy to cut up."""

from collections.abc import Sequence
from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def centred(self, w: float, h: float) -> "Box":
        return self.inset((self.w - w) / 2, (self.h - h) / 2)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom

    # Each cut gives the piece, then the rest.

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(h=h), self._replace(y=self.y + h + gap, h=self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(y=self.bottom - h, h=h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(w=w), self._replace(x=self.x + w + gap, w=self.w - w - gap)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(x=self.right - w, w=w), self._replace(w=self.w - w - gap)

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [self._replace(x=x, w=w) for x, w in _shared(self.x, self.w, shares, gap)]

    def rows(
        self, shares: int | Sequence[float], gap: float = 0, *, most: float = 1e9
    ) -> list["Box"]:
        """`most` caps the height of an average row, leaving the rest empty below."""
        number = shares if isinstance(shares, int) else len(shares)
        height = min(self.h, number * (most + gap) - gap)
        return [self._replace(y=y, h=h) for y, h in _shared(self.y, height, shares, gap)]

    def grid(self, cells: int, across: int, gap: float = 0, *, most: float = 1e9) -> list["Box"]:
        rows = self.rows(-(-cells // across), gap, most=most)
        return [cell for row in rows for cell in row.columns(across, gap)][:cells]


def _shared(
    start: float, length: float, shares: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    weights = [1.0] * shares if isinstance(shares, int) else list(shares)
    spans = []
    for weight in weights:
        size = (length - gap * (len(weights) - 1)) * weight / sum(weights)
        spans.append((start, size))
        start += size + gap
    return spans
