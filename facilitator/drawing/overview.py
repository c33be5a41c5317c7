"""The whole class at a glance, for the console."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import ceil

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.hotspots import GoTo


class Pace(Enum):
    FINISHED = auto()
    ON_PAPER = auto()
    STUCK = auto()
    WAITING = auto()
    PLAYING = auto()


PACE_CHIPS = {
    Pace.FINISHED: ("Finished", "good"),
    Pace.ON_PAPER: ("On paper", "muted"),
    Pace.STUCK: ("Stuck", "bad"),
    Pace.WAITING: ("Waiting", "warn"),
    Pace.PLAYING: ("Playing", "accent"),
}


@dataclass(frozen=True)
class Glance:
    name: str
    where: str
    pace: Pace
    facts: tuple[tuple[str, str], ...]
    current: bool


def draw_overview(canvas: Canvas, box: Box, tables: Sequence[Glance]) -> None:
    across = next(n for n, most in ((2, 4), (3, 9), (4, 12)) if len(tables) <= most)
    with canvas.scaled(box, 290 * across, 170 * ceil(len(tables) / across)) as area:
        for place, (cell, table) in enumerate(
            zip(area.grid(len(tables), across, 10), tables, strict=True)
        ):
            canvas.panel(
                cell,
                "panel",
                "accent" if table.current else "line",
                width=2 if table.current else 1,
            )
            canvas.hotspot(cell, GoTo(place))
            name, rest = cell.inset(12, 8).cut_top(40)
            chip, name = name.cut_right(76, 8)
            canvas.text(name, table.name, 18, bold=True)
            canvas.chip(chip.centred(76, 22), *PACE_CHIPS[table.pace])
            where, rest = rest.cut_top(18, 6)
            canvas.text(where, table.where, 13, "muted")
            for row, (label, value) in zip(
                rest.rows(len(table.facts), most=64), table.facts, strict=True
            ):
                words, figure = row.cut_left(row.w * (0.7 if len(value) < 8 else 0.4), 4)
                canvas.text(words, label, 15)
                canvas.text(figure, value, 24 if len(value) < 8 else 14, bold=True, align="right")
