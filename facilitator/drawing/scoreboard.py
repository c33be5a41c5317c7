"""The standings, for the room."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.layout import batched
from facilitator.drawing.outcomes import OUTCOME_INKS
from facilitator.drawing.projector.sizes import BODY, GAP, SMALL
from facilitator.drawing.teams import LOOKS, TeamLook, draw_team
from facilitator.engine.record import OUTCOME_WORDS, Outcome

LEAST_ROW, TALLEST_ROW = 30, 190
HEAD = 56  # two lines


@dataclass(frozen=True)
class ScoreRow:
    place: int
    name: str
    turn: int
    outcome: Outcome | None
    values: tuple[int | None, ...]
    look: TeamLook = LOOKS[0]


@dataclass(frozen=True)
class Scoreboard:
    """Public: it holds trackers and outcomes, never a card."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[ScoreRow, ...]
    table: str = ""  # its name, where the sides share one
    words: tuple[tuple[str, ...], ...] = ()  # for each column, as `Tracker.words`
    one_game: bool = True  # so that each row has a turn and a result

    def figures(self, row: ScoreRow) -> list[str]:
        pairs = zip(row.values, self.words or [()] * len(row.values), strict=True)
        return [
            words[value] if words and value is not None else _figure(value)
            for value, words in pairs
        ]


def draw_scoreboards(canvas: Canvas, box: Box, boards: Sequence[Scoreboard]) -> None:
    """With more than fit in one column, each keeps only its chief figure."""
    across = next((n for n in (1, 2) if sum(_heights(boards, n)) <= box.h), 3)
    heights = _heights(boards, across)
    with canvas.scaled(box, box.w, sum(heights)) as area:
        for strip, band in zip(area.rows(heights, GAP), batched(boards, across), strict=True):
            for cell, board in zip(strip.columns(across, 2 * GAP), band, strict=False):
                (_in_full if across == 1 else _in_brief)(canvas, cell, board)


def _heights(boards: Sequence[Scoreboard], across: int) -> list[float]:
    head = HEAD if across == 1 else LEAST_ROW
    most_rows = (max(len(board.rows) for board in band) for band in batched(boards, across))
    return [head + LEAST_ROW * rows + GAP for rows in most_rows]


def _in_full(canvas: Canvas, area: Box, board: Scoreboard) -> None:
    area = area.centred(area.w, min(area.h, HEAD + TALLEST_ROW * len(board.rows)))
    head, body = area.cut_top(HEAD)
    widths = [_least_width(canvas, title) for title in board.columns]
    if board.one_game:
        results = (canvas.width_of(OUTCOME_WORDS[r.outcome], SMALL, bold=True) for r in board.rows)
        widths = [56, *widths, max(120, *results) + 10]
    shares = (max(200, min(300, area.w - 2 * GAP - sum(widths) - 6 * len(widths))), *widths)
    titles = ("Turn", *board.columns, "Result") if board.one_game else board.columns
    name, *cells = head.inset(GAP, 0).columns(shares, 6)
    canvas.text(name, board.title, SMALL, "accent", bold=True)
    for cell, title in zip(cells, titles, strict=True):
        canvas.text(cell, title, SMALL, "muted", bold=True, align="centre")
    longest = max(canvas.width_of(row.name, SMALL, bold=True) for row in board.rows) / SMALL
    for strip, row in _strips(canvas, body, board):
        name, *cells = strip.columns(shares, 6)
        size = max(SMALL, min(40, strip.h * 0.6, name.w / (longest + 3.2)))
        _name(canvas, name, row, size)
        figures = board.figures(row)
        if board.one_game:
            figures.insert(0, str(row.turn))
            words, ink = OUTCOME_WORDS[row.outcome], OUTCOME_INKS[row.outcome]
            canvas.text(cells.pop(), words, min(size, BODY), ink, bold=True, align="centre")
        for place, (cell, figure) in enumerate(zip(cells, figures, strict=True)):
            chief = board.one_game or not place
            canvas.text(
                cell, figure, size, "text" if chief else "muted", bold=chief, align="centre"
            )


def _least_width(canvas: Canvas, title: str) -> float:
    return max(90, *(canvas.width_of(word, SMALL, bold=True) + 8 for word in title.split()))


def _in_brief(canvas: Canvas, area: Box, board: Scoreboard) -> None:
    head, body = area.cut_top(LEAST_ROW)
    chief = board.columns[0] if board.columns else ""
    figure, name = head.inset(GAP, 0).cut_right(canvas.width_of(chief, SMALL), GAP)
    canvas.text(name, board.table or board.title, SMALL, "accent", bold=True)
    canvas.text(figure, chief, SMALL, "muted")
    for strip, row in _strips(canvas, body, board):
        size = max(SMALL, min(BODY, strip.h * 0.6))
        figure, name = strip.cut_right(size * 2, GAP)
        if row.outcome == "win":
            trophy, name = name.cut_right(size * 1.2, GAP)
            canvas.icon(trophy, "trophy", "good")
        _name(canvas, name, row, size)
        if row.values:
            canvas.text(figure, _figure(row.values[0]), size, bold=True, align="right")


def _strips(canvas: Canvas, area: Box, board: Scoreboard) -> list[tuple[Box, ScoreRow]]:
    """Draws each row's panel, and gives the space inside it."""
    strips = area.rows(len(board.rows), 3, most=TALLEST_ROW)
    anyone_leads = any(row.place > 1 for row in board.rows)
    for strip, row in zip(strips, board.rows, strict=True):
        if anyone_leads and row.place == 1 and row.outcome != "loss":
            canvas.toned(strip, row.look.ink)
        else:
            canvas.panel(strip)
    return [(strip.inset(GAP, 0), row) for strip, row in zip(strips, board.rows, strict=True)]


def _name(canvas: Canvas, box: Box, row: ScoreRow, size: float) -> None:
    place, name = box.cut_left(size * 1.4, 6)
    canvas.text(place, str(row.place), size, "muted", bold=True, align="centre")
    draw_team(canvas, name, row.name, row.look, size)


def _figure(value: int | None) -> str:
    return "–" if value is None else str(value)
