"""Lays a document out on pages, with a blank side wherever two pages must not share a sheet."""

import io
from collections import deque
from collections.abc import Callable

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, Frame, KeepInFrame, Spacer

from facilitator.drawing.charts import Chart
from facilitator.engine.errors import require
from facilitator.reports.document import Block, Cards, Document, Part, Tracks
from facilitator.reports.pdf.cards import card_sheets
from facilitator.reports.pdf.emoji import EMOJI, with_selectable_emoji
from facilitator.reports.pdf.figures import ChartFigure, Track
from facilitator.reports.pdf.tables import Table
from facilitator.reports.pdf.text import Style, Text, draw_label
from facilitator.reports.printout import BLANK_SIDE, Page, Printout, is_two_sided, may_share_a_sheet

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 42
TITLE, HEADING = Style(19, bold=True), Style(11.5, bold=True)
BODY, QUIET = Style(9.5), Style(9, grey=0.3)
FOOT = Style(7, grey=0.3)
SECRET = "SECRET: keep this page from the players"
HEADING_HEIGHT = 28

Size = tuple[float, float]


def build(document: Document, paper: str, on_page: Callable[[int], object]) -> bytes:
    return lay_out(document, paper, on_page).data


def lay_out(document: Document, paper: str, on_page: Callable[[int], object]) -> Printout:
    width, height = size = PAPERS[paper]
    out = io.BytesIO()
    canvas = Canvas(out, size)
    canvas.setTitle(document.title)
    canvas.setCreator("Facilitator")
    canvas.setAuthor("")
    pages: list[Page] = []
    for part in document.parts:
        margin = 0 if part.cards else MARGIN
        inner = (width - 2 * margin, height - 2 * margin)
        story, begun = deque(_part(part, *inner)), False
        while story:
            pages.append(_next_page(canvas, size, pages[-1] if pages else None, part, begun))
            _margins(canvas, size, part, len(pages))
            _fill(canvas, Frame(margin, margin, *inner, 0, 0, 0, 0), story)
            canvas.showPage()
            on_page(len(pages))
            begun = True
    require(pages, "There is nothing to print.")
    canvas.save()
    data = with_selectable_emoji(out.getvalue()) if EMOJI.search(repr(document)) else out.getvalue()
    return Printout(document, paper, data, tuple(pages))


def _next_page(canvas: Canvas, size: Size, last: Page | None, part: Part, begun: bool) -> Page:
    """Puts it behind the last page, or on a new sheet. `begun` says that it continues its part."""
    if last is None:
        return Page(part, 0, 0, on_back=False)
    place = last.place + 1
    if not last.on_back and (is_two_sided(part) if begun else may_share_a_sheet(last.part, part)):
        return Page(part, place, last.sheet, on_back=True)
    # Cards with no backs are meant for one side, where blanks between them would double the paper.
    if place % 2 and not (begun and part.cards):
        _foot(canvas, size, last.part, BLANK_SIDE)
        canvas.showPage()
        place += 1
    return Page(part, place, last.sheet + 1, on_back=False)


def _fill(canvas: Canvas, frame: Frame, story: deque[Flowable]) -> None:
    """Takes from the story as much as the page holds."""
    first = story[0]
    while story and frame.add(story[0], canvas, trySplit=1):
        story.popleft()
    if story and (pieces := frame.split(story[0], canvas)) and frame.add(pieces[0], canvas, 1):
        story.popleft()
        story.extendleft(reversed(pieces[1:]))
    require(not story or story[0] is not first, "Something in this document is too big for a page.")


def _margins(canvas: Canvas, size: Size, part: Part, number: int) -> None:
    width, height = size
    _foot(canvas, size, part, f"{part.title[:60]} · Page {number}")
    if part.secret:
        style = Style(8, bold=True, align=1)
        draw_label(canvas, SECRET, style, MARGIN, height - MARGIN + 16, width - 2 * MARGIN)


def _foot(canvas: Canvas, size: Size, part: Part, words: str) -> None:
    room = size[0] - 2 * MARGIN
    # Three rows of cards leave 22 points free at the foot of a Letter page.
    top = 16 if part.cards else MARGIN - 12
    draw_label(canvas, part.credit, FOOT, MARGIN, top, room * 0.62)
    draw_label(canvas, words, Style(7, grey=0.3, align=1), MARGIN + room * 0.64, top, room * 0.36)


def _part(part: Part, width: float, height: float) -> list[Flowable]:
    blocks = [flowable for block in part.blocks for flowable in _block(block, part.one_page)]
    if part.cards:
        return blocks
    top: list[Flowable] = [Text(part.title, TITLE, after=2)]
    if part.subtitle:
        top.append(Text(part.subtitle, QUIET, before=2))
    flowables = [*top, Spacer(0, 6), *blocks]
    return [KeepInFrame(width, height, flowables, mode="shrink")] if part.one_page else flowables


def _block(block: Block, one_page: bool) -> list[Flowable]:
    match block:
        case Cards():
            return list(card_sheets(block))
        case Tracks():
            return [
                Track(tracker, block.filled, block.spent.get(tracker.key))
                for tracker in block.trackers
            ]
        case Chart():
            figure = ChartFigure(block)
            return [CondPageBreak(HEADING_HEIGHT + figure.height), _heading(block.title), figure]
    # A heading is never left alone at the foot of a page.
    flowables: list[Flowable] = [] if one_page else [CondPageBreak(130 if block.columns else 75)]
    if block.heading:
        flowables.append(_heading(block.heading))
    flowables += [Text(paragraph, BODY, after=3) for paragraph in block.paragraphs]
    flowables += [Text(f"☐  {item}", BODY, after=2) for item in block.checklist]
    return [*flowables, Table(block)] if block.columns else flowables


def _heading(text: str) -> Text:
    return Text(text, HEADING, before=9, after=3)
