"""Who sits where: a card for each team, for the room's screen and for paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.projector.sizes import SMALL, STORY
from facilitator.drawing.teams import TeamLook, draw_team
from facilitator.engine.pages import SeatedTeam, Slide

GAP, PAD, HEAD = 10, 10, 44
LINE = 1.3  # of the text's size
MOST_COLUMNS = 4


@dataclass(frozen=True)
class Arrangement:
    across: int  # cards in a row
    columns: int  # of names in a card
    lines: int  # in a column
    size: float
    cut: int  # names that do not fit


def draw_seating_slide(canvas: Canvas, box: Box, slide: Slide, footer: str) -> None:
    with canvas.scaled(box, 960, 560) as area:
        head, body = area.cut_top(46, GAP)
        place, head = head.inset(4, 0).cut_right(canvas.width_of(footer, SMALL), GAP)
        canvas.text(head, slide.title, 34, bold=True)
        canvas.text(place, footer, SMALL, "muted", align="right")
        draw_seating(canvas, body, slide.teams)


def draw_seating(
    canvas: Canvas,
    box: Box,
    teams: Sequence[SeatedTeam],
    *,
    largest: float = STORY,
    most_columns: int = MOST_COLUMNS,
) -> None:
    """Sizes are the projector's."""
    number = len(teams)
    full_rows = [n for n in range(1, 5) if n <= number and (number % n == 0 or number > 4)]
    best = max(
        (
            _arranged(canvas, box, teams, across, columns, largest)
            for across in full_rows
            for columns in range(1, most_columns + 1)
        ),
        key=lambda each: (
            each.size,
            -each.cut,
            number % each.across == 0,
            -each.columns,
            each.across,
        ),
    )
    for cell, team in zip(box.grid(number, best.across, GAP), teams, strict=True):
        canvas.panel(cell, "panel", team.ink, width=1.5)
        head, body = cell.inset(2).cut_top(HEAD - 2)
        canvas.panel(head, f"{team.ink}_wash", None, radius=6)
        draw_team(canvas, head.inset(PAD, 2), team.name, TeamLook(team.ink, team.icon), 28)
        columns = body.inset(PAD, 4).columns(best.columns, GAP)
        tallest = best.size * 2
        places = (row for each in columns for row in each.rows(best.lines, most=tallest))
        for place, name in zip(places, team.people, strict=False):
            canvas.text(place, canvas.shortened(name, best.size, place.w), best.size)


def _arranged(
    canvas: Canvas, box: Box, teams: Sequence[SeatedTeam], across: int, columns: int, largest: float
) -> Arrangement:
    """A name that is too long is cut short, so that it does not make every other too small."""
    cell = box.grid(len(teams), across, GAP)[0]
    lines = ceil(max(1, *(len(team.people) for team in teams)) / columns)
    width = (cell.w - 2 * PAD - 4 + GAP) / columns - GAP
    widths = sorted(canvas.width_of(name, 100) / 100 for team in teams for name in team.people)
    widest, usual = (widths[-1], widths[len(widths) * 3 // 4]) if widths else (1, 1)
    by_width = max(width / widest, min(SMALL, width / usual))
    by_height = (cell.h - HEAD - 10) / lines / LINE
    size = max(1, int(min(largest, by_width, by_height)))
    return Arrangement(
        across, columns, lines, size, cut=sum(size * each > width for each in widths)
    )
