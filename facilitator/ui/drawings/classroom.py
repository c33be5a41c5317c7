"""The whole class at a glance: the console's overview and the room's scoreboard."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.engine.record import OUTCOME_WORDS
from facilitator.reports.results import Scoreboard
from facilitator.reports.signs import Pace
from facilitator.ui.box import Box
from facilitator.ui.canvas import Canvas

PACE_INKS: dict[Pace, str] = {
    "Finished": "good",
    "On paper": "muted",
    "Stuck": "bad",
    "Waiting": "warn",
    "Playing": "accent",
}
OUTCOME_INKS = {None: "muted", "win": "good", "partial": "warn", "loss": "bad", "draw": "text"}


@dataclass(frozen=True)
class Glance:
    name: str
    where: str
    pace: Pace
    facts: tuple[tuple[str, str], ...]
    current: bool


@dataclass(frozen=True)
class GoTo:
    table: int


def draw_overview(canvas: Canvas, box: Box, tables: Sequence[Glance]) -> None:
    across = next(n for n, most in ((2, 4), (3, 9), (4, 12)) if len(tables) <= most)
    with canvas.scaled(box, 290 * across, 170 * -(-len(tables) // across)) as area:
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
            canvas.chip(chip.centred(76, 22), table.pace, PACE_INKS[table.pace])
            where, rest = rest.cut_top(18, 6)
            canvas.text(where, table.where, 13, "muted")
            for row, (label, value) in zip(
                rest.rows(len(table.facts), most=64), table.facts, strict=True
            ):
                words, figure = row.cut_left(row.w * (0.7 if len(value) < 8 else 0.4), 4)
                canvas.text(words, label, 15)
                canvas.text(figure, value, 24 if len(value) < 8 else 14, bold=True, align="right")


def draw_scoreboards(canvas: Canvas, box: Box, boards: Sequence[Scoreboard]) -> None:
    across = next(n for n, most in ((1, 2), (2, 8), (3, 12)) if len(boards) <= most)
    bands = [boards[first : first + across] for first in range(0, len(boards), across)]
    shares = [2 + max(len(board.rows) for board in band) for band in bands]
    with canvas.scaled(box, 700 if across == 1 else 520 * across, 30 * sum(shares)) as area:
        for strip, band in zip(area.rows(shares, 10), bands, strict=True):
            for cell, board in zip(strip.columns(across, 14), band, strict=False):
                _scoreboard(canvas, cell, board)


def _scoreboard(canvas: Canvas, area: Box, board: Scoreboard) -> None:
    head, body = area.cut_top(44, 2)
    shares = (0.6, 4.6, 1, *[1.3] * len(board.columns), 1.7)
    titles = ("", board.title, "Turn", *board.columns, "Result")
    for place, (cell, title) in enumerate(
        zip(head.inset(8, 0).columns(shares, 6), titles, strict=True)
    ):
        named = place == 1
        canvas.text(
            cell,
            title,
            17 if named else 13,
            "accent" if named else "muted",
            bold=True,
            align="left" if named else "centre",
        )
    for strip, row in zip(body.rows(len(board.rows), 3, most=190), board.rows, strict=True):
        canvas.panel(strip, "accent_wash" if row.place == 1 else "panel")
        size = min(30, strip.h * 0.62)
        place_box, name, *figures, result = strip.inset(8, 1).columns(shares, 6)
        canvas.text(place_box, str(row.place), size, "accent", bold=True, align="centre")
        canvas.text(name, row.name, size, bold=True)
        for cell, value in zip(figures, (row.turn, *row.values), strict=True):
            canvas.text(cell, "–" if value is None else str(value), size, align="centre")
        canvas.text(
            result,
            OUTCOME_WORDS[row.outcome],
            size * 0.8,
            OUTCOME_INKS[row.outcome],
            bold=True,
            align="centre",
        )
