"""Turn by turn: what the team did above the line, and what happened to it below."""

from collections.abc import Sequence

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.layout import column_width
from facilitator.engine.pages import Timeline

SIZE, AXIS, LABEL, GAP = 7, 18, 12, 3  # for a drawing as wide as a page


def timeline_height(timeline: Timeline, width: float) -> float:
    return sum(_heights(Canvas(), timeline, width)) + AXIS + 2 * LABEL


def draw_timeline(canvas: Canvas, box: Box, timeline: Timeline) -> None:
    with canvas.scaled(box, box.w, timeline_height(timeline, box.w)) as area:
        _draw(canvas, area, timeline)


def _draw(canvas: Canvas, area: Box, timeline: Timeline) -> None:
    label, area = area.cut_top(LABEL)
    canvas.text(label, "What the team did", 8, "accent", bold=True)
    label, area = area.cut_bottom(LABEL)
    canvas.text(label, "What happened to it", 8, "orange", bold=True)
    above, _ = _heights(canvas, timeline, area.w)
    y = area.y + above + AXIS / 2
    canvas.line([(area.x, y), (area.right, y)], "edge", 1.5)
    for column, stop in zip(area.columns(len(timeline.stops), GAP), timeline.stops, strict=True):
        axis = Box(column.x, y - AXIS / 2, column.w, AXIS)
        canvas.chip(axis.inset(5, 2), stop.when, "text", SIZE, solid=True)
        top = axis.y - _stack_height(canvas, stop.done, column.w) + GAP / 2
        _stack(canvas, column._replace(y=top), stop.done, "accent")
        _stack(canvas, column._replace(y=axis.bottom + GAP / 2), stop.befell, "orange")


def _heights(canvas: Canvas, timeline: Timeline, width: float) -> tuple[float, float]:
    column = column_width(width, len(timeline.stops), GAP)
    return (
        max(_stack_height(canvas, stop.done, column) for stop in timeline.stops),
        max(_stack_height(canvas, stop.befell, column) for stop in timeline.stops),
    )


def _stack_height(canvas: Canvas, texts: Sequence[str], width: float) -> float:
    return sum(canvas.height_of(text, SIZE, width - 4) + 6 + GAP for text in texts)


def _stack(canvas: Canvas, column: Box, texts: Sequence[str], ink: str) -> None:
    for text in texts:
        box, column = column.cut_top(_stack_height(canvas, [text], column.w) - GAP, GAP)
        canvas.panel(box, f"{ink}_wash", None, radius=3)
        canvas.text(box.inset(2, 2), text, SIZE, align="centre")
