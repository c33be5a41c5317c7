"""What boards draw with. Sizes are logical, so one drawing serves the console and the projector."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from itertools import pairwise
from math import atan2, cos, sin
from typing import Any, Literal, NamedTuple, TypeVar, cast

from facilitator.ui import strokes
from facilitator.ui.box import Box
from facilitator.ui.lettering import FINE, fit
from facilitator.ui.strokes import Point, Stroke

Align = Literal["left", "centre", "right"]
Draw = TypeVar("Draw", bound=Callable[..., None])
ACROSS: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
OVERHANG = 0.4  # how far a letter may stick out of its line, as a share of its size


@dataclass(frozen=True)
class Choose:
    """A click that picks the offer whose move has this `do`, and fills in these fields."""

    do: str
    fields: dict[str, Any]


@dataclass(frozen=True)
class LookUp:
    card: str


class Part(NamedTuple):
    shown: tuple[object, ...]
    marks: list[list[Any]]  # its strokes, words, clipped text and hotspots
    inner: "Parts"


Parts = dict[tuple[object, ...], tuple[Part, ...]]


def part(draw: Draw) -> Draw:
    """For a function of a canvas, a box and values: it is skipped while those stay the same."""

    @wraps(draw)
    def drawn(canvas: "Canvas", box: Box, *shown: object) -> None:
        canvas.draw_part(draw, box, shown)

    return cast(Draw, drawn)


class Canvas:
    """It records strokes, which are painted later. Colours are named as in `theme.colour`."""

    def __init__(self, zoom: float = 1.0, ratio: float = 1.0, before: Parts | None = None) -> None:
        """`ratio` is the display's pixels to the widget's. `before` is an earlier one's `parts`."""
        self.parts: Parts = {}
        self._before = before or {}
        self.strokes: list[Stroke] = []
        self.words: list[str] = []  # everything written, for screen readers and Copy as text
        self.clipped: list[str] = []
        self.hotspots: list[tuple[Box, object]] = []
        self._zoom, self._ratio = zoom, ratio
        self._frame = (ratio, 0.0, 0.0)  # a scale and an origin, in the display's pixels

    @contextmanager
    def scaled(self, box: Box, least_w: float, least_h: float) -> Iterator[Box]:
        """Gives an area at least this big, whatever the true size of the box."""
        scale = max(0.01, min(box.w / least_w, box.h / least_h))
        by, left, top = before = self._frame
        self._frame = (by * scale, left + box.x * by, top + box.y * by)
        try:
            yield Box(0, 0, box.w / scale, box.h / scale)
        finally:
            self._frame = before

    def draw_part(self, draw: Callable[..., None], box: Box, shown: tuple[object, ...]) -> None:
        place = (draw, box, self._frame, self._zoom)
        lists: tuple[list[Any], ...] = (self.strokes, self.words, self.clipped, self.hotspots)
        earlier = self._before.get(place, ())
        for kept in earlier:
            if kept.shown == shown:
                for whole, marks in zip(lists, kept.marks, strict=True):
                    whole += marks
                self.parts |= kept.inner
                self.parts[place] = earlier
                return
        starts, outer, self.parts = list(map(len, lists)), self.parts, {}
        draw(self, box, *shown)
        added = [whole[start:] for whole, start in zip(lists, starts, strict=True)]
        drawn, self.parts = Part(shown, added, self.parts), outer
        self.parts |= drawn.inner
        # Two are kept, since much of a board goes to and fro as a turn begins and is spent.
        self.parts[place] = (drawn, *earlier[:1])

    def hotspot(self, box: Box, action: object) -> None:
        """Makes the box clickable on the console: see Choose and LookUp."""
        (x, y, w, h), (by, left, top), ratio = box, self._frame, self._ratio
        area = Box((left + x * by) / ratio, (top + y * by) / ratio, w * by / ratio, h * by / ratio)
        self.hotspots.append((area, action))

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
        x, y, w, h = box
        if not text:
            return Box(x, y, 0, 0)
        across = ACROSS[align]
        laid = fit(text, size * self._zoom, bold, int(w * 4) / 4, int(h * 4) / 4, across)
        x += (w - laid.width) * across
        if not top:
            y += (h - laid.height) / 2
        by, left, above = self._frame
        left, above = int(left + x * by + 0.5), int(above + y * by + 0.5)
        reach = int(laid.size * by * OVERHANG) + 1
        right, bottom = left + int(laid.width * by), above + int(laid.height * by)
        details = (laid, ink, left, above, by / FINE)
        self.strokes.append(
            (left - reach, above - reach, right + reach, bottom + reach, None, details)
        )
        self.words.append(text)
        if laid.clipped:
            self.clipped.append(text)
        return Box(x, y, laid.width, laid.height)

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
        (x, y, w, h), (by, left, top) = box, self._frame
        line = (int(width * by + 0.5) or 1) if edge else 0
        left, top = left + x * by + 0.5 - line / 2, top + y * by + 0.5 - line / 2
        right, bottom = int(left + w * by + line), int(top + h * by + line)
        left, top = int(left), int(top)
        if right > left and bottom > top:
            radius = min(int(radius * by + line), (bottom - top) / 2, (right - left) / 2)
            details = (fill, edge, line, radius, dashed)
            self.strokes.append((left, top, right, bottom, strokes.panel, details))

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
        by = self._frame[0]
        side = round(2 * radius * by) / by  # in whole pixels, or it would come out oval
        box = Box(centre[0] - side / 2, centre[1] - side / 2, side, side)
        self.panel(box, fill, edge, radius=side, width=1.5)

    def shape(self, points: Sequence[Point], fill: str | None, edge: str | None = None) -> None:
        self._path(points, True, fill, edge, 1.5, False)

    def line(
        self,
        points: Sequence[Point],
        ink: str = "edge",
        width: float = 1.5,
        *,
        dashed: bool = False,
    ) -> None:
        legs = list(pairwise(points))
        if dashed or any(x != u and y != v for (x, y), (u, v) in legs):
            self._path(points, False, None, ink, width, dashed)
            return
        # Level and upright lines are sharper, and quicker, as whole pixels.
        by, left, top = self._frame
        line = int(width * by + 0.5) or 1
        left, top = left + 0.5 - line / 2, top + 0.5 - line / 2
        for (x, y), (u, v) in legs:
            x, u = sorted((int(left + x * by), int(left + u * by)))
            y, v = sorted((int(top + y * by), int(top + v * by)))
            self.strokes.append((x, y, u + line, v + line, strokes.panel, (ink, None, 0, 0, False)))

    def arrow(self, start: Point, end: Point, ink: str = "edge", width: float = 2) -> None:
        angle = atan2(end[1] - start[1], end[0] - start[0])
        barbs = [
            (end[0] - 4 * width * cos(angle + turn), end[1] - 4 * width * sin(angle + turn))
            for turn in (-0.6, 0.6)
        ]
        self.line([start, end], ink, width)
        self.line([barbs[0], end, barbs[1]], ink, width)

    def _path(
        self,
        points: Sequence[Point],
        closed: bool,
        fill: str | None,
        ink: str | None,
        width: float,
        dashed: bool,
    ) -> None:
        if not points:
            return
        by, left, top = self._frame
        placed = tuple([(left + x * by, top + y * by) for x, y in points])
        x, y, w, h = Box.around(placed).inset(-width * by - 1)
        details = (placed, closed, fill, ink, width * by, dashed)
        self.strokes.append((int(x), int(y), int(x + w) + 1, int(y + h) + 1, strokes.path, details))
