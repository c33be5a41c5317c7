"""Slides, cards and charts, drawn large."""

from collections.abc import Sequence

from facilitator.engine.cards import ORIGIN_LABELS, Face
from facilitator.engine.pages import Slide
from facilitator.reports.document import Chart
from facilitator.ui.box import Box
from facilitator.ui.canvas import Canvas
from facilitator.ui.theme import HUES


def draw_slide(
    canvas: Canvas, box: Box, slide: Slide, footer: str = "", *, narrow: bool = False
) -> None:
    with canvas.scaled(box, 500 if narrow else 680, 380) as area:
        canvas.panel(area)
        head, body = area.inset(34, 20).cut_top(48, 16)
        foot, body = body.cut_bottom(16, 6)
        canvas.text(head, slide.title, 34, bold=True)
        canvas.line([(head.x + 1, head.bottom + 4), (head.x + 60, head.bottom + 4)], "accent", 4)
        shares = [1.5 + len(point) * 11.5 // body.w for point in slide.points]
        for row, point in zip(body.rows(shares, 4, most=150), slide.points, strict=True):
            bullet, words = row.cut_left(22)
            used = canvas.text(words, point, 22)
            canvas.dot((bullet.x + 5, used.y + min(13, used.h / 2)), 4, "accent")
        canvas.text(foot, footer, 12, "muted", align="right")


def draw_face(
    canvas: Canvas, box: Box, face: Face, *, notes: bool = False, narrow: bool = False
) -> None:
    """With `notes`, what only the facilitator may read is drawn too."""
    secrets = face.notes if notes else ()
    with canvas.scaled(box, 340 if narrow else 420, 470 if secrets else 290) as area:
        canvas.panel(area, "panel", "accent", radius=12, width=1.5)
        top, body = area.inset(18, 14).cut_top(20, 2)
        cost, top = top.cut_right(86 if face.cost else 0, 4)
        canvas.text(top, "  ·  ".join(filter(None, (face.id, face.kind))), 13, "accent", bold=True)
        if face.cost:
            canvas.chip(cost, f"Cost {face.cost}", "warn")
        _, body = body.cut_top(
            canvas.text(body._replace(h=60), face.title, 23, bold=True, top=True).h, 4
        )
        tags = canvas.text(
            body._replace(h=48), " · ".join(face.tags), 13, "muted", bold=True, top=True
        )
        foot, body = body.cut_top(tags.h, 10)[1].cut_bottom(16 if ORIGIN_LABELS[face.origin] else 0)
        canvas.text(foot, ORIGIN_LABELS[face.origin], 12, "warn", bold=True)
        room = body._replace(h=body.h * 0.34) if secrets else body
        _, body = body.cut_top(canvas.text(room, face.text, 17, top=True).h, 10)
        shares = [2 + len(text) // 55 for _, text in secrets]
        for row, (heading, text) in zip(body.rows(shares, 4, most=70), secrets, strict=True):
            canvas.text(canvas.caption(row, heading, "secret"), text, 14, top=True)


def draw_hand(canvas: Canvas, box: Box, faces: Sequence[Face]) -> None:
    if not faces:
        canvas.text(box, "This hand is empty.", 22, "muted", align="centre")
    across = 3 if len(faces) <= 6 else 4 if len(faces) <= 12 else 6
    for cell, face in zip(box.grid(len(faces), across, 8, most=box.h / 2), faces, strict=True):
        draw_face(canvas, cell, face, narrow=True)


def draw_chart(canvas: Canvas, area: Box, chart: Chart) -> None:
    area = canvas.caption(area, chart.title)
    key, area = area.cut_bottom(
        16 * (1 + len(chart.key_to_marks()) * 6.5 // area.w) if chart.marks else 0, 2
    )
    several, across = len(chart.series) > 1, 4 if area.w > 500 else 2
    legend, area = area.cut_bottom(17 * -(-len(chart.series) // across) if several else 0, 2)
    plot = Box(area.x + 36, area.y + 20, area.w - 52, area.h - 40)
    ticks = chart.value_ticks()

    def at(turn: float, value: float) -> tuple[float, float]:
        rise = (value - ticks[0]) / (ticks[-1] - ticks[0])
        return plot.x + plot.w * turn / chart.last_turn, plot.bottom - plot.h * rise

    for value in ticks:
        y = at(0, value)[1]
        canvas.line([(plot.x, y), (plot.right, y)], "line", 1)
        canvas.text(Box(area.x, y - 8, 30, 16), str(value), 11, "muted", align="right")
    for turn, words in chart.turn_ticks():
        label = Box(at(turn, 0)[0] - 20, plot.bottom + 3, 40, 16)
        canvas.text(label, words, 11, "muted", align="centre")
    for number, (when, _) in enumerate(chart.marks, 1):
        x = at(when, 0)[0]
        canvas.line([(x, plot.y), (x, plot.bottom)], "edge", 1, dashed=True)
        canvas.chip(Box(x - 12, plot.y - 19, 24, 17), str(number), "text", 11)
    cells = legend.grid(len(chart.series), across) if several else []
    lettered: list[tuple[float, float]] = []
    for place, series in enumerate(chart.series):
        ink, dashed = series.ink or HUES[place % len(HUES)], place >= len(HUES)
        points = [at(*point) for point in series.points]
        canvas.line(points, ink, 2.5, dashed=dashed)
        if several:
            # A letter ties each line to its name for those who cannot tell the colours apart.
            letter = chr(ord("A") + place % 26)
            clear = (
                (x, y)
                for x, y in reversed(points)
                if all(abs(x - u) > 21 or abs(y - v) > 17 for u, v in lettered)
            )
            x, y = next(clear, points[-1])
            lettered.append((x, y))
            canvas.chip(Box(x - 10, y - 8, 20, 16), letter, ink, 10, solid=True)
            tag, name = cells[place].inset(0, 1).cut_left(20, 5)
            canvas.chip(tag, letter, ink, 10, solid=True)
            canvas.text(name, series.label, 12)
    canvas.text(key, chart.key_to_marks(), 12, "muted")
