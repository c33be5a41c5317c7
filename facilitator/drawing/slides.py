"""A slide of the briefing or the debrief: a story, the steps of a turn, or points."""

from collections.abc import Sequence
from itertools import pairwise

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.charts import SMALLEST_SIZE, Chart, draw_chart
from facilitator.drawing.projector.sizes import BODY, GAP, SMALL, STORY
from facilitator.drawing.seating import draw_seating_slide
from facilitator.engine.about import About
from facilitator.engine.pages import Slide


def draw_slide(
    canvas: Canvas,
    box: Box,
    slide: Slide,
    footer: str = "",
    game: About | None = None,
) -> None:
    if slide.teams:
        draw_seating_slide(canvas, box, slide, footer)
        return
    ink = game.ink if game else "accent"
    with canvas.scaled(box, 680, 380) as area:
        canvas.panel(area)
        head, body = area.inset(28, 16).cut_top(48, 16)
        foot, body = body.cut_bottom(22)
        if game and slide.story:
            emblem, head = head.cut_right(56, 8)
            canvas.icon(emblem, game.icon, ink)
        canvas.text(head, slide.title, 34, bold=True)
        canvas.line([(head.x + 1, head.bottom + 4), (head.x + 60, head.bottom + 4)], ink, 4)
        if slide.story:
            _story(canvas, body, slide.points)
        elif slide.icons:
            _steps(canvas, body, slide, ink)
        else:
            _points(canvas, body, slide.points, ink)
        canvas.text(foot, footer, 16, "muted", align="right")


def draw_questions(
    canvas: Canvas, box: Box, slide: Slide, chart: Chart, footer: str, game: About | None
) -> None:
    """Above their chart, or beside it on a wide screen. Sizes are the projector's."""
    ink = game.ink if game else "accent"
    with canvas.scaled(box, min(box.w, 1000), min(box.h, 560)) as area:
        if area.w > 1.7 * area.h:
            side, words = area.cut_right(area.w * 0.5, GAP)
        else:
            needed = sum(canvas.height_of(each, BODY, area.w - 62) + 12 for each in slide.points)
            words, side = area.cut_top(min(needed + 78, area.h / 2), GAP)
        canvas.panel(words)
        head, body = words.inset(20, 10).cut_top(46, 8)
        if area.w > 1.7 * area.h:
            place, body = body.cut_bottom(30)
        else:
            place, head = head.cut_right(canvas.width_of(footer, SMALL), GAP)
        canvas.text(head, slide.title, 34, ink, bold=True)
        canvas.text(place, footer, SMALL, "muted", align="right")
        _points(canvas, body, slide.points, ink, STORY)
        draw_large_chart(canvas, side, chart)


def draw_large_chart(canvas: Canvas, box: Box, chart: Chart) -> None:
    canvas.panel(box)
    inner = box.inset(14, 8)
    with canvas.scaled(inner, inner.w * SMALLEST_SIZE / (SMALL + 0.1), 1) as plot:
        draw_chart(canvas, plot, chart.with_marks_within(canvas, plot.w, plot.h / 6))


def _rows(canvas: Canvas, box: Box, points: Sequence[str], largest: int) -> tuple[list[Box], int]:
    """A row for each, and the largest size at which all of them fit."""

    def heights(size: int) -> list[float]:
        return [canvas.height_of(point, size, box.w) + size * 0.4 for point in points]

    size = next((s for s in range(largest, 8, -1) if sum(heights(s)) <= box.h), 9)
    needed = heights(size)
    spacing = min(size, max(0, box.h - sum(needed)) / max(1, len(points)))
    used = box.centred(box.w, min(box.h, sum(needed) + spacing * len(points)))
    return used.rows([height + spacing for height in needed]), size


def _story(canvas: Canvas, box: Box, paragraphs: Sequence[str]) -> None:
    rows, size = _rows(canvas, box, paragraphs, 28)
    for row, paragraph in zip(rows, paragraphs, strict=True):
        canvas.text(row, paragraph, size)


def _points(canvas: Canvas, box: Box, points: Sequence[str], ink: str, largest: int = 24) -> None:
    bullets, box = box.cut_left(22)
    rows, size = _rows(canvas, box, points, largest)
    for row, point in zip(rows, points, strict=True):
        used = canvas.text(row, point, size)
        canvas.dot((bullets.x + 5, used.y + min(size * 0.62, used.h / 2)), 4, ink)


def _steps(canvas: Canvas, box: Box, slide: Slide, ink: str) -> None:
    """Left to right, with an arrow from the last back to the first: the next turn."""
    columns = box.columns(len(slide.points), 14)
    size = 22 if len(columns) < 4 else 18
    words = max(canvas.height_of(point, size, columns[0].w) for point in slide.points)
    side = max(40, min(columns[0].w * 0.72, box.h - words - 50))
    top = box.y + 30 + max(0, box.h - 42 - side - words) / 2
    centres = [(column.centre[0], top + side / 2) for column in columns]
    for column, centre, point, icon in zip(
        columns, centres, slide.points, slide.icons, strict=False
    ):
        canvas.dot(centre, side / 2, f"{ink}_wash", ink)
        canvas.icon(Box(column.x, top, column.w, side).centred(side * 0.6, side * 0.6), icon, ink)
        below = Box(column.x, top + side + 12, column.w, box.bottom - top - side - 12)
        canvas.text(below, point, size, align="centre", top=True)
    for (start, y), (end, _) in pairwise(centres):
        canvas.arrow((start + side / 2 + 6, y), (end - side / 2 - 6, y), "edge", 2.5)
    first, last = centres[0][0], centres[-1][0]
    canvas.line([(last, top - 5), (last, top - 26), (first, top - 26)], "edge", 2.5)
    canvas.arrow((first, top - 26), (first, top - 5), "edge", 2.5)
