"""What the room sees. It is drawn from a RoomView, which holds nothing secret."""

from dataclasses import dataclass

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.cards import draw_face
from facilitator.drawing.charts import Chart, draw_chart
from facilitator.drawing.scoreboard import Scoreboard, draw_scoreboards
from facilitator.drawing.slides import draw_slide
from facilitator.drawing.table import draw_board, draw_result
from facilitator.drawing.trackers import draw_column, has_column
from facilitator.engine.cards import Face
from facilitator.engine.pages import Slide
from facilitator.engine.views import TableView

CHOICES, GAP = 40, 6  # the height of that strip, and the space above it


@dataclass(frozen=True)
class RoomView:
    heading: str = ""
    aside: str = ""  # who speaks, or whose turn it is
    clock: str = ""
    dice: str = ""  # the free dice roller's last result
    blank: bool = False  # the projector is dark, though a copy or the laptop still shows the rest
    # The first of these that is set fills the screen.
    face: Face | None = None
    slide: Slide | None = None
    scoreboards: tuple[Scoreboard, ...] = ()
    table: TableView | None = None
    chart: Chart | None = None  # beside a slide
    footer: str = ""


def draw_room(canvas: Canvas, box: Box, view: RoomView, *, choices: bool = True) -> None:
    """One-screen mode leaves the `choices` out, since its action bar shows them."""
    with canvas.scaled(box, 940, 540 if choices else 480) as whole:
        head, area = whole.inset(12, 8).cut_top(40, 6)
        _header(canvas, head, view)
        if view.face:
            draw_face(canvas, area.centred(min(area.w, area.h * 1.6), area.h), view.face)
        elif view.slide:
            _slide(canvas, area, view, view.slide)
        elif view.scoreboards:
            draw_scoreboards(canvas, area, view.scoreboards)
        elif view.table:
            _table(canvas, area, view.table, choices)


def _header(canvas: Canvas, box: Box, view: RoomView) -> None:
    for words, width, ink in (
        (view.clock, 96, "warn"),
        (view.dice, 110, "accent"),
        (view.aside, 230, "teal"),
    ):
        if words:
            chip, box = box.cut_right(width, 8)
            canvas.chip(chip.inset(0, 2), words, ink, 19 if words is view.aside else 24)
    canvas.text(box, view.heading, 25, bold=True)


def _slide(canvas: Canvas, area: Box, view: RoomView, slide: Slide) -> None:
    if view.chart:
        side, area = area.cut_right(area.w * 0.38, 10)
        canvas.panel(side)
        with canvas.scaled(side.inset(12), 270, 1) as plot:
            draw_chart(canvas, plot.centred(plot.w, min(plot.h, 330)), view.chart)
    draw_slide(canvas, area, slide, view.footer, narrow=view.chart is not None)


def _table(canvas: Canvas, area: Box, view: TableView, choices: bool) -> None:
    # The result takes the choices' place while there are none, so that the board keeps still.
    spare = CHOICES + GAP if choices and view.choosing and not view.choices else 0
    if choices and view.choices:
        strip, area = area.cut_bottom(CHOICES, GAP)
        labels = [
            f"{each.label} · {each.cost}" if each.cost else each.label for each in view.choices
        ]
        cells = strip.columns([10 + len(label) for label in labels], 6)
        for cell, choice, label in zip(cells, view.choices, labels, strict=True):
            if choice.open:
                canvas.toned(cell, "accent")
            else:
                canvas.panel(cell, None, dashed=True)
            canvas.text(
                cell.inset(6, 2),
                label,
                19,
                "text" if choice.open else "muted",
                bold=choice.open,
                align="centre",
            )
    if view.lines:
        strip, area = area.cut_bottom(min((area.h - spare) * 0.2, 100) + spare, 6)
        draw_result(canvas, strip, view.die, view.lines, 20)
    if has_column(view):
        column, area = area.cut_left(190, 10)
        draw_column(canvas, column, view)
    draw_board(canvas, area, view, buttons=not choices)
