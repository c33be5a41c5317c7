"""The pieces that scenes are made of: trackers, small cards and a story."""

from collections.abc import Sequence
from typing import TypeVar

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.layout import flow_height
from facilitator.drawing.projector.sizes import GAP, SMALL, STORY
from facilitator.drawing.trackers import draw_gauge, figure_of, has_gauge, label_of
from facilitator.engine.trackers import Tracker
from facilitator.engine.views import TableView

FIGURES_HEIGHT = 60
TAG_HEIGHT, TAG_GAP = 32, 6

BoardT = TypeVar("BoardT")


def board_of(view: TableView, kind: type[BoardT]) -> BoardT:
    assert isinstance(view.board, kind)
    return view.board


def draw_figures(canvas: Canvas, box: Box, view: TableView, *keys: str) -> None:
    """These trackers in a row, which needs FIGURES_HEIGHT."""
    chosen = [each for key in keys for each in view.trackers if each.key == key]
    shares = [canvas.width_of(label_of(view, each), SMALL, bold=True) + 150 for each in chosen]
    for cell, tracker in zip(box.columns(shares, GAP), chosen, strict=True):
        draw_figure(canvas, cell, view, tracker)


def draw_figure(
    canvas: Canvas, box: Box, view: TableView, tracker: Tracker, name: str = ""
) -> None:
    """Its name, its value, and what the last move did to it."""
    zone = tracker.zone
    ink = zone.tone if zone else "accent"
    canvas.panel(box, "panel", ink if zone else "line", width=2 if zone else 1)
    inner = box.inset(12, 4)
    if has_gauge(tracker) and inner.h >= 44:
        gauge, inner = inner.cut_bottom(11, 1)
        draw_gauge(canvas, gauge.cut_top(8)[0], tracker, ink)
    size, figure = max(SMALL, min(inner.h / 1.25, 44)), figure_of(tracker)
    change = view.changes.get((tracker.side, tracker.key), 0)
    if change and tracker.kind != "turns":
        inner = draw_at_right(canvas, inner, f"({change:+})", SMALL, "muted")
    inner = draw_at_right(canvas, inner, figure, size, ink if zone else "text", gap=10)
    if zone:
        sign, inner = inner.cut_left(24, 6)
        canvas.icon(sign, "alert", ink)
    canvas.text(inner, name or label_of(view, tracker), SMALL, ink if zone else "muted", bold=True)


def draw_labelled(
    canvas: Canvas,
    box: Box,
    icon: str,
    words: str,
    ink: str = "text",
    *,
    size: float = SMALL,
    bold: bool = False,
) -> None:
    """An icon, then words."""
    if icon:
        place, box = box.cut_left(size * 1.3, 6)
        canvas.icon(place, icon, ink)
    canvas.text(box, words, size, ink, bold=bold)


def draw_at_right(
    canvas: Canvas, box: Box, figure: str, size: float, ink: str = "text", *, gap: float = 6
) -> Box:
    """In bold, at the right of the box. Gives what is left."""
    place, rest = box.cut_right(canvas.width_of(figure, size, bold=True), gap)
    canvas.text(place, figure, size, ink, bold=True)
    return rest


def cost_width(canvas: Canvas, cost: str) -> float:
    return canvas.width_of(cost, SMALL, bold=True) + 16 if cost else 0


def draw_cost(canvas: Canvas, box: Box, cost: str, affordable: bool) -> Box:
    """At the right of the box. Gives what is left."""
    place, rest = box.cut_right(cost_width(canvas, cost), 6)
    if cost:
        ink = "warn" if affordable else "muted"
        canvas.chip(place.centred(place.w, 27), cost, ink, SMALL, solid=affordable)
    return rest


def tags_height(canvas: Canvas, width: float, tags: Sequence[tuple[str, str]]) -> float:
    return flow_height(width, _tag_widths(canvas, tags), TAG_HEIGHT, TAG_GAP)


def draw_tags(canvas: Canvas, box: Box, tags: Sequence[tuple[str, str]], ink: str) -> None:
    """Short labels, each with its icon or none, on as many rows as they need."""
    cells = box.flow(_tag_widths(canvas, tags), TAG_HEIGHT, TAG_GAP)
    for cell, (icon, words) in zip(cells, tags, strict=True):
        canvas.panel(cell, f"{ink}_wash", None, radius=10)
        draw_labelled(canvas, cell.inset(10, 0), icon, words, ink, bold=True)


def story_height(canvas: Canvas, width: float, text: str) -> float:
    return 40 + canvas.height_of(text, STORY, width - 40)


def draw_story(canvas: Canvas, box: Box, heading: str, text: str, ink: str = "accent") -> None:
    """A clue or a story, under a heading. It grows where there is room."""
    canvas.panel(box)
    canvas.panel(box._replace(w=6), ink, None, radius=3)
    head, body = box.inset(20, 7).cut_top(26)
    canvas.text(head, heading, SMALL, ink, bold=True)
    fitting = (s for s in (42, 38, 35) if canvas.height_of(text, s, body.w) <= body.h - 8)
    canvas.text(body, text, next(fitting, STORY))


def _tag_widths(canvas: Canvas, tags: Sequence[tuple[str, str]]) -> list[float]:
    return [canvas.width_of(words, SMALL, bold=True) + (53 if icon else 21) for icon, words in tags]
