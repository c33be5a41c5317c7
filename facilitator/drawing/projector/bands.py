"""A page of words as a stack of bands, each measured for a width."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas, Drawing
from facilitator.drawing.layout import batched, stacked_height
from facilitator.drawing.projector.figures import cost_width, draw_labelled
from facilitator.drawing.projector.sizes import SMALL

GAP, PAD, LINE = 6, 9, 27


class Band(NamedTuple):
    height: float
    draw: Drawing
    grows: bool = False


def stack(bands: Sequence[Band], gap: float = GAP) -> Band:
    """Spare height goes to the bands that grow, or else stays empty below."""
    bands = [band for band in bands if band.height]
    height = stacked_height((band.height for band in bands), gap)
    growing = sum(band.height for band in bands if band.grows)

    def draw(canvas: Canvas, box: Box) -> None:
        spare = max(0, box.h - height)
        for band in bands:
            row, box = box.cut_top(band.height * (1 + spare / growing if band.grows else 1), gap)
            band.draw(canvas, row)

    return Band(height, draw, bool(growing))


def beside(bands: Sequence[Band], shares: Sequence[float] = ()) -> Band:
    def draw(canvas: Canvas, box: Box) -> None:
        for cell, band in zip(box.columns(shares or len(bands), GAP), bands, strict=True):
            band.draw(canvas, cell)

    return Band(max(band.height for band in bands), draw, True)


def inside(width: float, shares: int | Sequence[float]) -> list[float]:
    """The width within each of these panels, side by side."""
    return [cell.w - 2 * PAD - 0.1 for cell in Box(0, 0, width, 0).columns(shares, GAP)]


def panel(bands: Sequence[Band], ink: str = "", *, edge: float = 1.5) -> Band:
    content = stack(bands, 2)

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.panel(box, f"{ink}_wash" if ink else "panel", ink or "line", radius=10, width=edge)
        content.draw(canvas, box.inset(PAD, 5))

    return Band(content.height + 10, draw, True)


def words(
    canvas: Canvas,
    width: float,
    text: str,
    size: float = SMALL,
    ink: str = "text",
    *,
    bold: bool = False,
    grows: bool = False,
) -> Band:
    height = canvas.height_of(text, size, width, bold=bold)
    return Band(height, lambda on, box: on.text(box, text, size, ink, bold=bold), grows)


def titled(
    canvas: Canvas,
    width: float,
    icon: str,
    title: str,
    ink: str = "text",
    *,
    chips: Sequence[tuple[str, str]] = (),
    size: float = SMALL,
) -> Band:
    """An icon and a title, with chips of words and their ink at the right."""
    room = width - size * 1.3 - 6 - sum(cost_width(canvas, text) + 4 for text, _ in chips)

    def draw(canvas: Canvas, box: Box) -> None:
        for text, chip_ink in reversed(chips):
            chip, box = box.cut_right(cost_width(canvas, text), 4)
            canvas.chip(chip.centred(chip.w, LINE), text, chip_ink, SMALL, solid=True)
        draw_labelled(canvas, box, icon, title, ink, size=size, bold=True)

    return Band(max(LINE + 1, canvas.height_of(title, size, room, bold=True)), draw)


def points(canvas: Canvas, width: float, texts: Sequence[str], ink: str) -> list[Band]:
    def draw(canvas: Canvas, box: Box, text: str) -> None:
        used = canvas.text(box.cut_left(16)[1], text, SMALL)
        canvas.dot((box.x + 4, used.y + 13), 3.5, ink)

    return [
        Band(canvas.height_of(text, SMALL, width - 16) + 3, partial(draw, text=text))
        for text in texts
    ]


def in_threes(cells: Sequence[Band]) -> list[Band]:
    return [beside(row) for row in batched(cells, 3)]
