"""What boards draw with. Sizes are logical, so one drawing serves the console and the projector."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import atan2, cos, radians, sin
from typing import Any, Literal

from facilitator.ui.box import Box
from facilitator.ui.lettering import fit
from facilitator.ui.strokes import IDENTITY, Matrix, Stroke, bounds, then

Align = Literal["left", "centre", "right"]
Point = tuple[float, float]
ACROSS: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


@dataclass(frozen=True)
class Choose:
    """A click that picks the offer whose move has this `do`, and fills in these fields."""

    do: str
    fields: dict[str, Any]


@dataclass(frozen=True)
class LookUp:
    card: str


class Canvas:
    """It records strokes, which are painted later. Colours are named as in `theme.colour`."""

    def __init__(self, zoom: float = 1.0) -> None:
        self.strokes: list[Stroke] = []
        self.words: list[str] = []  # everything written, for screen readers and Copy as text
        self.clipped: list[str] = []
        self.hotspots: list[tuple[Box, object]] = []
        self._zoom = zoom
        self._matrix = IDENTITY

    @contextmanager
    def scaled(self, box: Box, least_w: float, least_h: float) -> Iterator[Box]:
        """Gives an area at least this big, whatever the true size of the box."""
        scale = max(0.01, min(box.w / least_w, box.h / least_h))
        with self._moved((scale, 0, 0, scale, box.x, box.y)):
            yield Box(0, 0, box.w / scale, box.h / scale)

    @contextmanager
    def turned(self, box: Box, degrees: float) -> Iterator[None]:
        """Rotates whatever is drawn about the middle of the box."""
        (x, y), c, s = box.centre, cos(radians(degrees)), sin(radians(degrees))
        with self._moved((c, s, -s, c, x - c * x + s * y, y - s * x - c * y)):
            yield

    def hotspot(self, box: Box, action: object) -> None:
        """Makes the box clickable on the console: see Choose and LookUp."""
        self.hotspots.append((bounds(self._matrix, box), action))

    def text(
        self,
        box: Box,
        text: str,
        size: float = 14,
        ink: str = "text",
        *,
        bold: bool = False,
        align: Align = "left",
        top: bool = False,
    ) -> Box:
        """Wraps and shrinks to fit, centred vertically unless `top`. Gives the space used."""
        if not text:
            return Box(box.x, box.y, 0, 0)
        width = max(round(box.w, 1), 4)
        laid = fit(text, size * self._zoom, bold, width, round(box.h, 1), ACROSS[align])
        y = box.y if top else box.y + (box.h - laid.height) / 2
        used = Box(box.x + (box.w - laid.width) * ACROSS[align], y, laid.width, laid.height)
        self.strokes.append(Stroke("text", self._matrix, used, None, ink, size / 2, (laid, box.x)))
        self.words.append(text)
        if laid.clipped:
            self.clipped.append(text)
        return used

    def caption(self, box: Box, text: str, ink: str = "muted") -> Box:
        """A small heading at the top of the box. Gives what is left below it."""
        head, rest = box.cut_top(16, 4)
        self.text(head, text.upper(), 11.5, ink, bold=True)
        return rest

    def panel(
        self,
        box: Box,
        fill: str | None = "panel",
        edge: str | None = "line",
        *,
        radius: float = 8,
        width: float = 1,
        dashed: bool = False,
    ) -> None:
        self.strokes.append(Stroke("panel", self._matrix, box, fill, edge, width, radius, dashed))

    def toned(self, box: Box, ink: str, *, dashed: bool = False, radius: float = 8) -> None:
        """A panel that stands out in one colour."""
        self.panel(box, f"{ink}_wash", ink, width=1.5, dashed=dashed, radius=radius)

    def chip(
        self, box: Box, text: str, ink: str = "muted", size: float = 12, *, solid: bool = False
    ) -> None:
        self.panel(box, ink if solid else f"{ink}_wash", None, radius=min(box.h / 2, 12))
        self.text(
            box.inset(5, 1), text, size, "on_accent" if solid else ink, bold=True, align="centre"
        )

    def card(
        self,
        box: Box,
        title: str,
        *,
        above: str = "",
        below: str = "",
        ink: str = "",
        size: float = 14,
    ) -> None:
        """A small card: a title, with a line of detail above and below it."""
        if ink:
            self.toned(box, ink, radius=6)
        else:
            self.panel(box, "raised", radius=6)
        inner = box.inset(7, 4)
        if above:
            head, inner = inner.cut_top(min(15, inner.h / 3))
            self.text(head, above, 11.5, ink or "muted", bold=True)
        foot, inner = inner.cut_bottom(min(15, inner.h / 2) if below else 0)
        self.text(inner, title, size, bold=True)
        self.text(foot, below, 11.5, "muted")

    def bar(self, box: Box, share: float, ink: str = "accent") -> None:
        # An outline would make a thin bar look full.
        fill, edge = ("page", "line") if box.h >= 6 else ("muted_wash", None)
        self.panel(box, fill, edge, radius=box.h / 2)
        if share > 0:
            self.panel(
                box._replace(w=max(box.h, box.w * min(share, 1))), ink, None, radius=box.h / 2
            )

    def pips(
        self, box: Box, filled: int, total: int, ink: str = "accent", align: Align = "left"
    ) -> None:
        pitch = min(box.h * 1.35, box.w / max(total, 1))
        left = box.x + (box.w - pitch * total) * ACROSS[align]
        for place in range(total):
            centre = (left + (place + 0.5) * pitch, box.centre[1])
            self.dot(centre, pitch * 0.35, ink if place < filled else None, ink)

    def dot(self, centre: Point, radius: float, fill: str | None, edge: str | None = None) -> None:
        box = Box(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
        self.strokes.append(Stroke("dot", self._matrix, box, fill, edge, 1.5, None))

    def shape(self, points: Sequence[Point], fill: str | None, edge: str | None = None) -> None:
        self.strokes.append(
            Stroke("shape", self._matrix, Box.around(points), fill, edge, 1.5, tuple(points))
        )

    def line(
        self,
        points: Sequence[Point],
        ink: str = "edge",
        width: float = 1.5,
        *,
        dashed: bool = False,
    ) -> None:
        if points:
            box = Box.around(points)
            self.strokes.append(
                Stroke("line", self._matrix, box, None, ink, width, tuple(points), dashed)
            )

    def arrow(self, start: Point, end: Point, ink: str = "edge", width: float = 2) -> None:
        angle = atan2(end[1] - start[1], end[0] - start[0])
        barbs = [
            (end[0] - 4 * width * cos(angle + turn), end[1] - 4 * width * sin(angle + turn))
            for turn in (-0.6, 0.6)
        ]
        self.line([start, end], ink, width)
        self.line([barbs[0], end, barbs[1]], ink, width)

    @contextmanager
    def _moved(self, by: Matrix) -> Iterator[None]:
        before, self._matrix = self._matrix, then(by, self._matrix)
        try:
            yield
        finally:
            self._matrix = before
