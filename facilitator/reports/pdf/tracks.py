"""A tracker as a row of boxes to cross off with a pencil."""

from math import ceil

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.engine.trackers import Tracker
from facilitator.reports.document import BLANK_TURNS, Tracks
from facilitator.reports.pdf.furniture import Drawn, Look

LABEL_WIDTH = 84
NARROWEST, WIDEST, HIGH, GAP = 23, 42, 19, 2  # a box
CAPTION = 10  # the height of a threshold's name
WRITE_INS = 14


def track_figures(tracks: Tracks, look: Look, width: float) -> list[Drawn]:
    figures = [_track(tracker, tracks, look, width) for tracker in tracks.trackers]
    if figures:
        figures[0].spaceBefore = 10
    return figures


def _write_in(tracker: Tracker, filled: bool, look: Look) -> Drawn:
    """For one that is spent in odd amounts, which would need a box for every number."""

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.text(Box(0, -2, LABEL_WIDTH - 6, HIGH + 4), tracker.label, 9.5, bold=True)
        row = Box(LABEL_WIDTH, 0, box.w - LABEL_WIDTH, HIGH)
        for place, cell in enumerate(row.columns(WRITE_INS, GAP)):
            if filled and not place:
                _present(canvas, cell, tracker.value, look)
            else:
                canvas.panel(cell, None, "edge", radius=3, width=0.6)
        hint = "Each time that it changes, write what is left in the next box."
        canvas.text(row._replace(y=HIGH, h=CAPTION), hint, 7, "muted")

    figure = Drawn(draw, HIGH + GAP + CAPTION, look)
    figure.spaceAfter = 4
    return figure


def _track(tracker: Tracker, tracks: Tracks, look: Look, width: float) -> Drawn:
    if tracker.key in tracks.spent and tracker.step == 1:
        return _write_in(tracker, tracks.filled, look)
    stops = _stops(tracker, tracks.filled, tracks.spent.get(tracker.key))
    room = width - LABEL_WIDTH + GAP
    rows = ceil(len(stops) / int(room / (NARROWEST + GAP)))
    across = ceil(len(stops) / rows)
    pitch = min(room / across, WIDEST + GAP)

    def nearest(value: int) -> int:
        return min(stops, key=lambda stop: abs(stop - value))

    marks = {nearest(mark.value): mark for mark in tracker.marks if tracker.kind == "meter"}
    row_height = HIGH + GAP + (CAPTION if any(mark.label for mark in marks.values()) else 0)
    turns = tracker.kind == "turns"
    present = (tracker.now if turns else nearest(tracker.value)) if tracks.filled else None

    def draw(canvas: Canvas, box: Box) -> None:
        label = "Turn" if turns else tracker.label
        canvas.text(Box(0, -2, LABEL_WIDTH - 6, HIGH + 4), label, 9.5, bold=True)
        for place, stop in enumerate(stops):
            row, column = divmod(place, across)
            cell = Box(LABEL_WIDTH + column * pitch, row * row_height, pitch - GAP, HIGH)
            if stop == present:
                _present(canvas, cell, stop if turns else tracker.value, look)
            else:
                _stop(canvas, cell, tracker.but(value=stop), marked=stop in marks)
            if turns and present and stop < present:
                canvas.line([(cell.x + 3, cell.bottom - 3), (cell.right - 3, cell.y + 3)], width=1)
            if mark := marks.get(stop):
                below = Box(cell.x, cell.bottom, cell.w, CAPTION)
                below = below.inset(-cell.w if len(marks) == 1 else -GAP / 2, 0)
                canvas.text(below, mark.label, 7, mark.tone, bold=True, align="centre")

    figure = Drawn(draw, rows * row_height, look)
    figure.spaceAfter = 4
    return figure


def _stop(canvas: Canvas, cell: Box, at: Tracker, *, marked: bool) -> None:
    fill = f"{at.zone.tone}_wash" if at.zone else None
    edge, width = ("text", 1.4) if marked else ("edge", 0.6)
    canvas.panel(cell, fill, edge, radius=3, width=width)
    canvas.text(cell.inset(2, 0), str(at.value), 9, align="centre")


def _present(canvas: Canvas, cell: Box, value: int, look: Look) -> None:
    """Ringed, as a pencil would."""
    canvas.panel(cell, look.ink if look.in_colour else None, look.ink, radius=HIGH / 2, width=2)
    ink = "on_accent" if look.in_colour else "text"
    canvas.text(cell.inset(2, 0), str(value), 10, ink, bold=True, align="centre")


def _stops(tracker: Tracker, filled: bool, spent_from: int | None) -> list[int]:
    """With `spent_from` it is ticked down, and a blank one starts at least that high."""
    if tracker.kind == "turns":
        return list(range(1, (tracker.value if filled else BLANK_TURNS) + 1))
    if tracker.kind != "meter":
        low = min(0, tracker.value)
        top = max(tracker.full, 6 if tracker.scale and not filled else 5)
        return list(range(low, top + 1, (top - low) // 20 + 1))
    top = tracker.full if filled else max(tracker.full, spent_from or 0)
    step = 1 if top <= 30 else 10 if tracker.high else ceil(top / 150) * 5
    stops = list(range(0, top + step, step))
    return stops[::-1] if spent_from else stops
