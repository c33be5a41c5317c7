"""What the players can do now, with what each choice costs and does."""

from collections.abc import Sequence
from math import ceil

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.layout import batched, column_width, stacked_height
from facilitator.drawing.projector import price_list
from facilitator.drawing.projector.figures import cost_width, draw_cost, draw_labelled
from facilitator.drawing.projector.sizes import GAP, SMALL
from facilitator.engine.views import Choice

NAME = 23
PAD = 10
NARROWEST = 240


def choices_height(canvas: Canvas, width: float, choices: Sequence[Choice]) -> float:
    heights = _tile_rows(canvas, width, _tiled(choices))
    heights += [price_list.height(canvas, width, each) for each in choices if each.listings]
    return stacked_height(heights, GAP)


def draw_choices(canvas: Canvas, box: Box, choices: Sequence[Choice]) -> None:
    tiled = _tiled(choices)
    rows = batched(tiled, _across(box.w, len(tiled)))
    for in_row, height in zip(rows, _tile_rows(canvas, box.w, tiled), strict=True):
        row, box = box.cut_top(height, GAP)
        for cell, choice in zip(row.columns(len(in_row), GAP), in_row, strict=True):
            _tile(canvas, cell, choice)
    for choice in choices:
        if choice.listings:
            area, box = box.cut_top(price_list.height(canvas, box.w, choice), GAP)
            price_list.draw(canvas, area, choice)


def _tiled(choices: Sequence[Choice]) -> list[Choice]:
    """A choice with a price list heads that list."""
    return [each for each in choices if not each.listings]


def _across(width: float, number: int) -> int:
    """As many columns as fit, evened out over the rows."""
    rows = ceil(number / max(1, int((width + GAP) // (NARROWEST + GAP))))
    return ceil(number / rows) if rows else 1


def _tile_rows(canvas: Canvas, width: float, choices: Sequence[Choice]) -> list[float]:
    across = _across(width, len(choices))
    return [
        max(_tile_height(canvas, column_width(width, len(row), GAP), each) for each in row)
        for row in batched(choices, across)
    ]


def _tile_height(canvas: Canvas, width: float, choice: Choice) -> float:
    inner = width - 2 * PAD
    told = canvas.height_of(choice.told, SMALL, inner)
    return 12 + _head_height(canvas, inner, choice) + told


def _head_height(canvas: Canvas, width: float, choice: Choice) -> float:
    taken = cost_width(canvas, choice.cost) + 6 + (NAME * 1.3 + 6 if choice.icon else 0)
    return max(32, canvas.height_of(choice.label, NAME, width - taken, bold=True))


def _tile(canvas: Canvas, box: Box, choice: Choice) -> None:
    if choice.open:
        canvas.toned(box, "accent", radius=10)
    else:
        canvas.panel(box, None, "edge", radius=10, dashed=True)
    ink, inner = "text" if choice.open else "muted", box.inset(PAD, 6)
    head, body = inner.cut_top(_head_height(canvas, inner.w, choice))
    name = draw_cost(canvas, head, choice.cost, choice.open)
    icon = choice.icon if choice.open or not choice.icon else "cancel"
    draw_labelled(canvas, name, icon, choice.label, ink, size=NAME, bold=True)
    canvas.text(body, choice.told, SMALL, ink, top=True)
