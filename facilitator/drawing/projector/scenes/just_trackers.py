"""A table that is only tracked: its trackers, under each side's name."""

from math import ceil

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.projector.figures import draw_figure
from facilitator.drawing.projector.sizes import BODY, GAP
from facilitator.drawing.teams import draw_team, team_looks
from facilitator.engine.trackers import Tracker
from facilitator.engine.views import TableView

NAME, ROW, TALLEST = 36, 58, 120
NARROWEST = 320


def least_height(canvas: Canvas, width: float, view: TableView) -> float:
    return sum(_shares(width, view)) + GAP * len(view.status.outcomes)


def draw(canvas: Canvas, area: Box, view: TableView) -> None:
    sides = _by_side(view)
    looks = team_looks(list(sides))
    for band, (side, trackers) in zip(
        area.rows(_shares(area.w, view), GAP), sides.items(), strict=True
    ):
        if len(sides) > 1:
            name, band = band.cut_top(NAME)
            draw_team(canvas, name, side, looks[side], BODY)
        cells = band.grid(len(trackers), _across(area.w, view), 4, most=TALLEST)
        for cell, tracker in zip(cells, trackers, strict=True):
            draw_figure(
                canvas, cell, view, tracker, "Turn" if tracker.kind == "turns" else tracker.label
            )


def _by_side(view: TableView) -> dict[str, list[Tracker]]:
    return {side: [t for t in view.trackers if t.side == side] for side in view.status.outcomes}


def _across(width: float, view: TableView) -> int:
    return 2 if len(view.trackers) <= 10 else int(width // NARROWEST)


def _shares(width: float, view: TableView) -> list[float]:
    sides, across = _by_side(view), _across(width, view)
    name = NAME if len(sides) > 1 else 1
    return [name + (ROW + 4) * ceil(len(trackers) / across) for trackers in sides.values()]
