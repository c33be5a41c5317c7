"""Choices in a line each, for a scene that needs most of the screen."""

from collections.abc import Sequence

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.layout import flow_height
from facilitator.drawing.projector.figures import cost_width, draw_cost, draw_labelled
from facilitator.drawing.projector.sizes import SMALL
from facilitator.engine.views import Choice

LINE, GAP, PAD = 31, 4, 6


def height(canvas: Canvas, width: float, choices: Sequence[Choice]) -> float:
    return flow_height(width, _widths(canvas, choices), LINE, GAP)


def draw(canvas: Canvas, box: Box, choices: Sequence[Choice]) -> None:
    cells = box.flow(_widths(canvas, choices), LINE, GAP)
    for cell, choice in zip(cells, _shown(choices), strict=True):
        canvas.toned(cell, "accent")
        words = draw_cost(canvas, cell.inset(PAD, 0), _cost(choice), True)
        name, told = words.cut_left(_name_width(canvas, choice), PAD)
        draw_labelled(canvas, name, choice.icon, choice.label, bold=True)
        canvas.text(told, choice.told, SMALL)


def _shown(choices: Sequence[Choice]) -> list[Choice]:
    """A choice with a price list heads that list instead."""
    return [each for each in choices if each.open and not each.listings]


def _cost(choice: Choice) -> str:
    """A range of costs is put into words by the choice's effect."""
    return choice.cost if choice.cost.isdigit() else ""


def _name_width(canvas: Canvas, choice: Choice) -> float:
    return 32 + canvas.width_of(choice.label, SMALL, bold=True)


def _widths(canvas: Canvas, choices: Sequence[Choice]) -> list[float]:
    return [
        _name_width(canvas, each)
        + canvas.width_of(each.told, SMALL)
        + cost_width(canvas, _cost(each))
        + 4 * PAD
        + 1
        for each in _shown(choices)
    ]
