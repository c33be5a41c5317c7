"""Lays a document out on pages."""

import io
from collections.abc import Callable
from functools import partial
from typing import Any

from reportlab.lib import colors
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    CondPageBreak,
    Flowable,
    Frame,
    KeepInFrame,
    KeepTogether,
    LongTable,
    NextPageTemplate,
    PageBreak,
    PageTemplate,
    Spacer,
)

from facilitator.drawing.charts import Chart
from facilitator.engine.pages import Section
from facilitator.reports.document import Block, Cards, Document, Part, Tracks
from facilitator.reports.pdf.cards import card_sheets
from facilitator.reports.pdf.emoji import EMOJI, with_selectable_emoji
from facilitator.reports.pdf.figures import ChartFigure, Track
from facilitator.reports.pdf.text import Style, Text, draw_label, width_of

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 42
TITLE, HEADING = Style(19, bold=True), Style(11.5, bold=True)
BODY, QUIET = Style(9.5), Style(9, grey=0.3)
CELL, HEAD = Style(8.5), Style(8.5, bold=True)
FOOT = Style(7, grey=0.3)
SECRET = "SECRET: keep this page from the players"
PENCIL_HEIGHT = 19
CELL_PADDING = 4


def build(document: Document, paper: str, on_page: Callable[[int], object]) -> bytes:
    width, height = PAPERS[paper]
    out = io.BytesIO()
    templates: list[PageTemplate] = []
    story: list[Flowable] = []
    for number, part in enumerate(document.parts):
        margin = 0 if _is_cards(part) else MARGIN
        frame = Frame(margin, margin, width - 2 * margin, height - 2 * margin, 0, 0, 0, 0)
        templates.append(PageTemplate(str(number), [frame], onPage=partial(_margins, part)))
        if number:
            story += [NextPageTemplate(str(number)), PageBreak()]
        story += _part(part, width - 2 * margin, height - 2 * margin)
    template = BaseDocTemplate(
        out,
        pagesize=(width, height),
        pageTemplates=templates,
        title=document.title,
        creator="Facilitator",
        author="",
    )
    template.setPageCallBack(on_page)
    template.build(story)
    return with_selectable_emoji(out.getvalue()) if EMOJI.search(repr(document)) else out.getvalue()


def _is_cards(part: Part) -> bool:
    return any(isinstance(block, Cards) for block in part.blocks)


def _margins(part: Part, canvas: Canvas, template: Any) -> None:
    width, height = template.pagesize
    room = width - 2 * MARGIN
    # Three rows of cards leave 22 points free at the foot of a Letter page.
    top = 16 if _is_cards(part) else MARGIN - 12
    draw_label(canvas, part.credit, FOOT, MARGIN, top, room * 0.62)
    page = f"{part.title[:60]} · Page {canvas.getPageNumber()}"
    draw_label(canvas, page, Style(7, grey=0.3, align=1), MARGIN + room * 0.64, top, room * 0.36)
    if part.secret:
        draw_label(canvas, SECRET, Style(8, bold=True, align=1), MARGIN, height - MARGIN + 16, room)


def _part(part: Part, width: float, height: float) -> list[Flowable]:
    blocks = [flowable for block in part.blocks for flowable in _block(block, width, part.one_page)]
    if _is_cards(part):
        return blocks
    top: list[Flowable] = [Text(part.title, TITLE, after=2)]
    if part.subtitle:
        top.append(Text(part.subtitle, QUIET, before=2))
    flowables = [*top, Spacer(0, 6), *blocks]
    return [KeepInFrame(width, height, flowables, mode="shrink")] if part.one_page else flowables


def _block(block: Block, width: float, one_page: bool) -> list[Flowable]:
    match block:
        case Cards():
            return list(card_sheets(block))
        case Tracks():
            return [
                Track(tracker, block.filled, block.spent.get(tracker.key))
                for tracker in block.trackers
            ]
        case Chart():
            return [KeepTogether([_heading(block.title), ChartFigure(block)])]
    # A heading is never left alone at the foot of a page.
    flowables: list[Flowable] = [] if one_page else [CondPageBreak(130 if block.columns else 75)]
    if block.heading:
        flowables.append(_heading(block.heading))
    flowables += [Text(paragraph, BODY, after=3) for paragraph in block.paragraphs]
    flowables += [Text(f"☐  {item}", BODY, after=2) for item in block.checklist]
    return [*flowables, _table(block, width, one_page)] if block.columns else flowables


def _heading(text: str) -> Text:
    return Text(text, HEADING, before=9, after=3)


def _table(section: Section, width: float, one_page: bool) -> LongTable:
    columns = len(section.columns)
    weights = section.widths or (1,) * columns
    shares = [weight / sum(weights) for weight in weights]
    rows = [*section.rows, *[("",) * columns] * section.blank_rows]
    cells = [
        [_head(name, width * share) for name, share in zip(section.columns, shares, strict=True)]
    ]
    cells += [[Text(cell, CELL) for cell in row] for row in rows]
    return LongTable(
        cells,
        # Percentages follow the frame when a one-page sheet is shrunk.
        colWidths=[f"{share:.4%}" if one_page else width * share for share in shares],
        minRowHeights=[0, *(PENCIL_HEIGHT if "" in row else 0 for row in rows)],
        hAlign="LEFT",
        repeatRows=1,
        splitInRow=40,
        style=[
            ("GRID", (0, 0), (-1, -1), 0.4, colors.Color(0.6, 0.6, 0.6)),
            ("BACKGROUND", (0, 0), (-1, 0), colors.Color(0.9, 0.9, 0.9)),
            ("VALIGN", (0, 0), (-1, -1), "TOP"),
            ("TOPPADDING", (0, 0), (-1, -1), 2),
            ("BOTTOMPADDING", (0, 0), (-1, -1), 3),
            ("LEFTPADDING", (0, 0), (-1, -1), CELL_PADDING),
            ("RIGHTPADDING", (0, 0), (-1, -1), CELL_PADDING),
        ],
    )


def _head(name: str, width: float) -> Text:
    """Made smaller, within reason, sooner than broken in mid-word."""
    longest = max((width_of(word, HEAD) for word in name.split()), default=1) or 1
    scale = min(1, (width - 2 * CELL_PADDING - 0.5) / longest)
    return Text(name, HEAD.sized(HEAD.size * max(scale, 0.55)))
