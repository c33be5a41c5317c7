"""The standings, for the room."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.engine.record import OUTCOME_WORDS, Outcome


@dataclass(frozen=True)
class ScoreRow:
    place: int
    name: str
    turn: int
    outcome: Outcome | None
    values: tuple[int | None, ...]


@dataclass(frozen=True)
class Scoreboard:
    """Public: it holds trackers and outcomes, never a card."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[ScoreRow, ...]


OUTCOME_INKS = {None: "muted", "win": "good", "partial": "warn", "loss": "bad", "draw": "text"}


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
