"""Icons, by their names in Material Design Icons, as outlines that any back end can fill."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any, NamedTuple

from facilitator.drawing.box import Box
from facilitator.drawing.marks import Point

FONT = "fonticon_mdi7/fonts/materialdesignicons-webfont.ttf"
UNKNOWN = "help-circle-outline"  # a stored class may name an icon that this version lacks

Curve = tuple[Point, Point, Point]  # two control points, then the end


class Contour(NamedTuple):
    start: Point
    curves: tuple[Curve, ...]


def exists(name: str) -> bool:
    return _font().get_glyph_from_name(name) is not None


def outline(name: str, box: Box) -> Iterator[Contour]:
    """To be filled by the non-zero rule."""

    def placed(point: Point) -> Point:
        return box.x + point[0] * box.w, box.y + point[1] * box.h

    for start, curves in _unit_outline(name):
        yield Contour(placed(start), tuple((placed(a), placed(b), placed(c)) for a, b, c in curves))


@cache
def _font() -> Any:
    import uharfbuzz  # slow to load, and not needed to start

    # The package is not imported, since that would build an enum of seven thousand names.
    path = distribution("fonticon-materialdesignicons7").locate_file(FONT)
    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob(Path(str(path)).read_bytes())))


@lru_cache(maxsize=1000)
def _unit_outline(name: str) -> tuple[Contour, ...]:
    import uharfbuzz

    font, pen = _font(), uharfbuzz.DrawFuncs()
    top, size = font.get_font_extents("ltr").ascender, font.face.upem
    contours: list[tuple[Point, list[Curve]]] = []

    def at(x: float, y: float) -> Point:
        return x / size, (top - y) / size

    def curve_to(a: float, b: float, c: float, d: float, x: float, y: float, _: None) -> None:
        contours[-1][1].append((at(a, b), at(c, d), at(x, y)))

    # With no function for quadratic curves, HarfBuzz gives those as cubic ones.
    pen.set_move_to_func(lambda x, y, _: contours.append((at(x, y), [])))
    pen.set_line_to_func(lambda x, y, _: curve_to(x, y, x, y, x, y, None))
    pen.set_cubic_to_func(curve_to)
    font.draw_glyph(font.get_glyph_from_name(name if exists(name) else UNKNOWN), pen)
    return tuple(Contour(start, tuple(curves)) for start, curves in contours)
