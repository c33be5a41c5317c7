"""A slide of the briefing or the debrief."""

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.engine.pages import Slide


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
