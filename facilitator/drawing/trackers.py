"""Trackers, on the console."""

from collections.abc import Sequence

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.hotspots import Correct
from facilitator.drawing.teams import draw_team, team_looks
from facilitator.engine.trackers import Tracker
from facilitator.engine.views import TableView
from facilitator.engine.words import count

TALL = 74
GRID_COLUMNS = ((1, 1), (2, 8), (3, 18), (4, 32), (5, 999))  # and the most tiles that each takes


def has_column(view: TableView) -> bool:
    return view.board is not None and any(tracker.shown for tracker in view.trackers)


def draw_column(canvas: Canvas, area: Box, view: TableView) -> None:
    shown = [tracker for tracker in view.trackers if tracker.shown]
    for box, tracker in zip(
        area.rows(len(shown), 6 if len(shown) < 8 else 3, most=175), shown, strict=True
    ):
        draw_tracker(
            canvas,
            box,
            tracker,
            label_of(view, tracker),
            view.changes.get((tracker.side, tracker.key), 0),
        )


def draw_grid(canvas: Canvas, area: Box, view: TableView, *, buttons: bool) -> None:
    """Just trackers: they fill the board, each with its - and +, in a column for each side."""
    if not view.trackers:
        canvas.text(area, "No trackers yet.", 18, "muted", align="centre")
        return
    looks = team_looks(list(view.status.outcomes))
    if len(looks) == 1:
        cells = len(view.trackers)
        across = next(n for n, most in GRID_COLUMNS if cells <= most)
        _draw_tiles(canvas, area.grid(cells, across, 6, most=140), view.trackers, view, buttons)
        return
    for column, (side, look) in zip(area.columns(len(looks), 12), looks.items(), strict=True):
        head, body = column.cut_top(24, 4)
        draw_team(canvas, head, side, look, 18)
        own = [tracker for tracker in view.trackers if tracker.side == side]
        _draw_tiles(canvas, body.rows(len(own), 4, most=100), own, view, buttons)


def _draw_tiles(
    canvas: Canvas,
    boxes: Sequence[Box],
    trackers: Sequence[Tracker],
    view: TableView,
    buttons: bool,
) -> None:
    for box, tracker in zip(boxes, trackers, strict=True):
        if buttons:
            side = min(44, box.w / 7)
            less, box = box.cut_left(side, 3)
            more, box = box.cut_right(side, 3)
            for button, sign, change in ((less, "−", -tracker.step), (more, "+", tracker.step)):
                canvas.panel(button, "raised")
                canvas.text(button, sign, 22, "accent", bold=True, align="centre")
                canvas.hotspot(button, Correct(tracker, change))
        label = "Turn" if tracker.kind == "turns" else tracker.label
        draw_tracker(canvas, box, tracker, label, view.changes.get((tracker.side, tracker.key), 0))


def draw_tracker(
    canvas: Canvas, box: Box, tracker: Tracker, label: str = "", change: int = 0
) -> None:
    zone = tracker.zone
    ink = zone.tone if zone else "accent"
    canvas.panel(box, "panel", ink if zone else "line", width=1.5 if zone else 1)
    canvas.hotspot(box, Correct(tracker))
    label = label or tracker.label
    label += f": {zone.label.lower()}" if zone and zone.label else ""
    tall = box.h >= TALL
    inner = box.inset(10, 8 if tall else 3)
    if has_gauge(tracker):
        gauge, inner = inner.cut_bottom(12 if tall else 6, 4 if tall else 1)
        draw_gauge(canvas, gauge, tracker, ink)
    if tall:
        name, figure = inner.cut_top(18)
    else:
        figure, name = inner.cut_right(min(inner.w * 0.42, 96), 4)
    moved = f"{change:+}" if change and tracker.kind != "turns" else ""
    canvas.text(name, label, 14, ink if zone else "muted", bold=True)
    value_ink = ink if zone else "text"
    if tall:
        delta, figure = figure.cut_right(46 if moved else 0)
        canvas.text(figure, figure_of(tracker), 40, value_ink, bold=True)
    else:
        delta, figure = figure.cut_left(figure.w * 0.42 if moved else 0)
        canvas.text(figure, figure_of(tracker), 22, value_ink, bold=True, align="right")
    canvas.text(delta, moved, 17 if tall else 12, "muted", bold=True, align="right")


def cooldown_words(turns: int) -> str:
    return count(turns, "turn") if turns else "Ready"


def label_of(view: TableView, tracker: Tracker) -> str:
    if tracker.kind == "turns":
        return "Turn"
    return f"{tracker.side}: {tracker.label}" if len(view.status.outcomes) > 1 else tracker.label


def figure_of(tracker: Tracker) -> str:
    if tracker.kind == "turns":
        return f"{tracker.now}\xa0of\xa0{tracker.value}"
    if tracker.kind == "cooldown":
        return cooldown_words(tracker.value)
    if tracker.kind == "counter" and tracker.scale:
        return f"{tracker.value}\xa0of\xa0{tracker.scale}"
    return tracker.told


def has_gauge(tracker: Tracker) -> bool:
    return tracker.kind in ("meter", "turns") or bool(tracker.scale)


def draw_gauge(canvas: Canvas, box: Box, tracker: Tracker, ink: str) -> None:
    if tracker.kind == "turns":
        _cells(
            canvas,
            box,
            [
                ink if t == tracker.now else "edge" if t < tracker.now else ""
                for t in range(1, min(tracker.value, 40) + 1)
            ],
        )
    elif tracker.kind == "counter" and tracker.full <= 20:
        _cells(
            canvas, box, ["good" if place < tracker.value else "" for place in range(tracker.full)]
        )
    else:
        canvas.bar(box, tracker.value / tracker.full, ink)
        for mark in tracker.marks:
            x = box.x + box.w * min(1, mark.value / tracker.full)
            canvas.line([(x, box.y - 2), (x, box.bottom + 2)], mark.tone, 2)


def _cells(canvas: Canvas, box: Box, inks: Sequence[str]) -> None:
    for cell, ink in zip(box.columns(len(inks), 3 if len(inks) < 17 else 1), inks, strict=True):
        canvas.panel(cell, ink or "page", None if ink else "line", radius=2)
