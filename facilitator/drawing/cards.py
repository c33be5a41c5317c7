"""Cards, for lookup, the projector and the printer."""

from collections.abc import Sequence

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.engine.cards import ORIGIN_LABELS, Face

PRINTED_WIDTH = 300


def draw_face(canvas: Canvas, box: Box, face: Face, *, narrow: bool = False) -> None:
    """With whatever notes the face holds. `Face.public` takes them off."""
    with canvas.scaled(box, 340 if narrow else 420, 470 if face.notes else 290) as area:
        canvas.panel(area, "panel", "accent", radius=12, width=1.5)
        head, body = area.inset(18, 14).cut_top(20, 2)
        _head(canvas, head, face, 13)
        _body(canvas, body, face, ORIGIN_LABELS[face.origin])


def draw_hand(canvas: Canvas, box: Box, faces: Sequence[Face]) -> None:
    if not faces:
        canvas.text(box, "This hand is empty.", 22, "muted", align="centre")
    across = 3 if len(faces) <= 6 else 4 if len(faces) <= 12 else 6
    for cell, face in zip(box.grid(len(faces), across, 8, most=box.h / 2), faces, strict=True):
        draw_face(canvas, cell, face.public(), narrow=True)


def draw_printed_front(canvas: Canvas, box: Box, face: Face, game: str) -> None:
    with canvas.scaled(box, PRINTED_WIDTH, 1) as area:
        canvas.panel(area, None, radius=0)  # the line to cut along
        head, body = area.inset(19, 13).cut_top(34, 8)
        canvas.panel(head.inset(-7, 0), "raised", None, radius=7)
        _head(canvas, head.inset(0, 7), face, 15)
        _body(canvas, body, face.public(), ORIGIN_LABELS[face.origin] or game)


def draw_printed_back(canvas: Canvas, box: Box, face: Face, game: str) -> None:
    """It has a wide blank border, since duplex printers drift by a millimetre or two."""
    with canvas.scaled(box, PRINTED_WIDTH, 1) as area:
        canvas.panel(area.inset(19), "raised", None, radius=13)
        pile, name = area.inset(38).centred(area.w - 76, 76).cut_top(48, 4)
        canvas.text(pile, (face.back or face.kind).upper(), 30, bold=True, align="centre")
        canvas.text(name, game, 15, align="centre")


def _head(canvas: Canvas, box: Box, face: Face, size: float) -> None:
    cost, name = box.cut_right(86 if face.cost else 0, 4)
    canvas.text(name, "  ·  ".join(filter(None, (face.id, face.kind))), size, "accent", bold=True)
    if face.cost:
        canvas.chip(cost, f"Cost {face.cost}", "warn", size - 1)


def _body(canvas: Canvas, body: Box, face: Face, footer: str) -> None:
    tall = body.h > body.w  # so it has room for a long title, or a long list in its tags
    title = canvas.text(body._replace(h=120 if tall else 60), face.title, 23, bold=True, top=True)
    _, body = body.cut_top(title.h, 4)
    room = body._replace(h=96 if tall else 48)
    tags = canvas.text(room, " · ".join(face.tags), 13, "muted", bold=True, top=True)
    _, body = body.cut_top(tags.h, 10)
    if footer:
        foot, body = body.cut_bottom(16, 6)
        canvas.text(foot, footer, 12, "warn", bold=True)
    room = body._replace(h=body.h * 0.34) if face.notes else body
    _, body = body.cut_top(canvas.text(room, face.text, 17, top=True).h, 10)
    shares = [2 + len(text) // 55 for _, text in face.notes]
    for row, (heading, text) in zip(body.rows(shares, 4, most=70), face.notes, strict=True):
        canvas.text(canvas.caption(row, heading, "secret"), text, 14, top=True)
