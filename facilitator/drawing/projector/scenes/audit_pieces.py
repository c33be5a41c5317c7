"""What the audit's pages are made of. A page is a stack of bands, each measured for a width."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from facilitator.drawing.boards.audit_parts import INKS, verdict_cell
from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas, Drawing
from facilitator.drawing.projector.figures import cost_width, draw_labelled
from facilitator.drawing.projector.sizes import BODY, SMALL
from facilitator.games.incident_zero.audit.view import DomainView, Fact

GAP, PAD, LINE = 6, 9, 27
VERDICT_ICONS = {"PASS": "check-circle", "FAIL": "close-circle", "FIXED": "wrench"}


class Band(NamedTuple):
    height: float
    draw: Drawing
    grows: bool = False


def stack(bands: Sequence[Band], gap: float = GAP) -> Band:
    """Spare height goes to the bands that grow, or else stays empty below."""
    bands = [band for band in bands if band.height]
    height = max(0, sum(band.height + gap for band in bands) - gap)
    growing = sum(band.height for band in bands if band.grows)

    def draw(canvas: Canvas, box: Box) -> None:
        spare = max(0, box.h - height)
        for band in bands:
            row, box = box.cut_top(band.height * (1 + spare / growing if band.grows else 1), gap)
            band.draw(canvas, row)

    return Band(height, draw, bool(growing))


def beside(bands: Sequence[Band], shares: Sequence[float] = ()) -> Band:
    def draw(canvas: Canvas, box: Box) -> None:
        for cell, band in zip(box.columns(shares or len(bands), GAP), bands, strict=True):
            band.draw(canvas, cell)

    return Band(max(band.height for band in bands), draw, True)


def inside(width: float, shares: int | Sequence[float]) -> list[float]:
    """The width within each of these panels, side by side."""
    return [cell.w - 2 * PAD - 0.1 for cell in Box(0, 0, width, 0).columns(shares, GAP)]


def panel(bands: Sequence[Band], ink: str = "", *, edge: float = 1.5) -> Band:
    content = stack(bands, 2)

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.panel(box, f"{ink}_wash" if ink else "panel", ink or "line", radius=10, width=edge)
        content.draw(canvas, box.inset(PAD, 5))

    return Band(content.height + 10, draw, True)


def words(
    canvas: Canvas,
    width: float,
    text: str,
    size: float = SMALL,
    ink: str = "text",
    *,
    bold: bool = False,
    grows: bool = False,
) -> Band:
    height = canvas.height_of(text, size, width, bold=bold)
    return Band(height, lambda on, box: on.text(box, text, size, ink, bold=bold), grows)


def titled(
    canvas: Canvas,
    width: float,
    icon: str,
    title: str,
    ink: str = "text",
    *,
    chips: Sequence[tuple[str, str]] = (),
    size: float = SMALL,
) -> Band:
    """An icon and a title, with chips of words and their ink at the right."""
    room = width - size * 1.3 - 6 - sum(cost_width(canvas, text) + 4 for text, _ in chips)

    def draw(canvas: Canvas, box: Box) -> None:
        for text, chip_ink in reversed(chips):
            chip, box = box.cut_right(cost_width(canvas, text), 4)
            canvas.chip(chip.centred(chip.w, LINE), text, chip_ink, SMALL, solid=True)
        draw_labelled(canvas, box, icon, title, ink, size=size, bold=True)

    return Band(max(LINE + 1, canvas.height_of(title, size, room, bold=True)), draw)


def points(canvas: Canvas, width: float, texts: Sequence[str], ink: str) -> list[Band]:
    def draw(canvas: Canvas, box: Box, text: str) -> None:
        used = canvas.text(box.cut_left(16)[1], text, SMALL)
        canvas.dot((box.x + 4, used.y + 13), 3.5, ink)

    return [
        Band(canvas.height_of(text, SMALL, width - 16) + 3, partial(draw, text=text))
        for text in texts
    ]


def evidence(
    canvas: Canvas, width: float, facts: Sequence[Fact], size: float = SMALL
) -> list[Band]:
    """Yes is not always good news, so neither answer takes a verdict's colour."""

    def draw(canvas: Canvas, box: Box, fact: Fact) -> None:
        answer, text = box.cut_right(size * 2.3, 2)
        canvas.line([(box.x, box.y - 1), (box.right, box.y - 1)], "line", 1)
        canvas.text(text, fact.words, size)
        chip, ink = answer.centred(answer.w, size * 1.2), "accent" if fact.true else "muted"
        canvas.panel(chip, ink if fact.true else None, ink, radius=size)
        canvas.text(
            answer,
            "Yes" if fact.true else "No",
            size,
            "on_accent" if fact.true else ink,
            bold=True,
            align="centre",
        )

    return [
        Band(
            canvas.height_of(fact.words, size, width - size * 2.3 - 2),
            partial(draw, fact=fact),
            True,
        )
        for fact in facts
    ]


def standing_chips(domain: DomainView) -> list[tuple[str, str]]:
    if domain.verdict:
        return [(domain.verdict, INKS[domain.verdict])]
    return [(f"Marked {domain.mark.upper()}", "indigo")] if domain.mark else []


def verdict_table(
    canvas: Canvas, width: float, rows: Sequence[tuple[str, str, Sequence[DomainView]]]
) -> Band:
    """Each row is a name, a line about it, and its six verdicts."""
    shares = [3.1, *[1.0] * len(rows[0][2])]
    named = inside(width, shares)[0]

    def heading(canvas: Canvas, box: Box, domain: DomainView) -> None:
        name, emblem = box.cut_bottom(25)
        canvas.icon(emblem, domain.icon, "indigo")
        canvas.text(name, domain.short, SMALL, "indigo", bold=True, align="centre")

    def row(name: str, about: str, domains: Sequence[DomainView]) -> Band:
        label = panel(
            [
                words(canvas, named, name, BODY, bold=True, grows=True),
                words(canvas, named, about, ink="muted", grows=True),
            ]
        )
        cells = (Band(64, partial(verdict_cell, domain=each, size=24)) for each in domains)
        return beside([label, *cells], shares)

    heads = [Band(54, partial(heading, domain=each)) for each in rows[0][2]]
    head = beside([words(canvas, named, ""), *heads], shares)._replace(grows=False)
    return stack([head, *(row(*each) for each in rows)])
