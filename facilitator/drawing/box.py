"""A rectangle that is easy to cut up."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, points: Sequence[tuple[float, float]]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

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
        x, y, w, h = self
        return Box(x + across, y + down, w - 2 * across, h - 2 * down)

    def centred(self, w: float, h: float) -> "Box":
        return self.inset((self.w - w) / 2, (self.h - h) / 2)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom

    # Each cut gives the piece, then the rest.

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x, y, w, height), Box(x, y + height + gap, w, h - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x, y + h - height, w, height), Box(x, y, w, h - height - gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x, y, width, h), Box(x + width + gap, y, w - width - gap, h)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x + w - width, y, width, h), Box(x, y, w - width - gap, h)

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [Box(x, self.y, w, self.h) for x, w in _shared(self.x, self.w, shares, gap)]

    def rows(
        self, shares: int | Sequence[float], gap: float = 0, *, most: float = 1e9
    ) -> list["Box"]:
        """`most` caps the height of an average row, leaving the rest empty below."""
        number = shares if isinstance(shares, int) else len(shares)
        height = min(self.h, number * (most + gap) - gap)
        return [Box(self.x, y, self.w, h) for y, h in _shared(self.y, height, shares, gap)]

    def grid(self, cells: int, across: int, gap: float = 0, *, most: float = 1e9) -> list["Box"]:
        rows = self.rows(ceil(cells / across), gap, most=most)
        return [cell for row in rows for cell in row.columns(across, gap)][:cells]

    def flow(self, widths: Sequence[float], height: float, gap: float = 0) -> list["Box"]:
        """From the top left, like words on a page. They may run past the bottom."""
        cells, x, y = [], self.x, self.y
        for width in (min(each, self.w) for each in widths):
            if x + width > self.right + 0.01:
                x, y = self.x, y + height + gap
            cells.append(Box(x, y, width, height))
            x += width + gap
        return cells


def _shared(
    start: float, length: float, shares: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    weights = [1.0] * shares if isinstance(shares, int) else list(shares)
    room, total = length - gap * (len(weights) - 1), sum(weights)
    spans = []
    for weight in weights:
        size = room * weight / total
        spans.append((start, size))
        start += size + gap
    return spans
