"""Four cards to turn over, and the Detections that might do it."""

from math import ceil

from facilitator.drawing.boards.backdoors_breaches_classic import look, standing
from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.layout import column_width, stacked_height
from facilitator.drawing.projector import figures
from facilitator.drawing.projector.sizes import BODY, GAP, SMALL
from facilitator.engine.views import TableView
from facilitator.games.backdoors_breaches.cards import SLOT_ICONS, SLOT_INKS, SLOTS
from facilitator.games.backdoors_breaches_classic.view import AttackView, ClassicView, DetectionView

LINE, ROW_GAP = 28, 5
SHORT_NAME = 12  # letters


def least_height(canvas: Canvas, width: float, view: TableView) -> float:
    return stacked_height(_heights(canvas, width, view), GAP)


def draw(canvas: Canvas, area: Box, view: TableView) -> None:
    board = figures.board_of(view, ClassicView)
    _, strip, detections = _heights(canvas, area.w, view)
    if detections:
        spare = area.h - least_height(canvas, area.w, view)
        grid, area = area.cut_bottom(detections + min(spare * 0.4, detections * 0.5), GAP)
        _detections(canvas, grid, board.detections)
    if strip:
        tags, area = area.cut_bottom(strip, GAP)
        figures.draw_tags(canvas, tags, _tags(board), "orange")
    for box, attack in zip(area.columns(len(SLOTS), GAP), board.attacks, strict=True):
        _attack(canvas, box, attack, board.finished)


def shared_height(canvas: Canvas, width: float, view: TableView) -> float:
    return _grid_height(figures.board_of(view, ClassicView))


def draw_shared(canvas: Canvas, area: Box, view: TableView) -> None:
    """The Detections as every team began with them."""
    _detections(canvas, area, figures.board_of(view, ClassicView).at_start)


def _heights(canvas: Canvas, width: float, view: TableView) -> tuple[float, float, float]:
    """Of the attacks, the tags and the Detections, whose place a moment takes."""
    board = figures.board_of(view, ClassicView)
    inner = column_width(width, len(SLOTS), GAP) - 16
    names = (canvas.height_of(attack.short, SMALL, inner, bold=True) for attack in board.attacks)
    attacks = 2 * LINE + 16 + max(LINE, *names)
    if view.news.moments or view.news.ending or board.finished:
        return attacks, 0, 0
    return attacks, figures.tags_height(canvas, width, _tags(board)), _grid_height(board)


def _grid_height(board: ClassicView) -> float:
    across, lines = _grid(board.detections)
    return LINE + ceil(len(board.detections) / across) * (lines * LINE + 8 + ROW_GAP) - ROW_GAP


def _grid(cards: tuple[DetectionView, ...]) -> tuple[int, int]:
    """How many go across, and the lines for each name. An imported deck has no short names."""
    long_names = any(len(card.name) > SHORT_NAME for card in cards)
    if long_names and len(cards) <= 15:
        return max(4, ceil(len(cards) / 3)), 2
    return 5, 1


def _tags(board: ClassicView) -> list[tuple[str, str]]:
    run = f"Failures in a row: {board.failures}. An inject comes at {board.failures_for_inject}"
    tags = [("lightning-bolt", run)] if board.failures else []
    return tags + [("arrow-up-bold", words) for words in board.in_force]


def _attack(canvas: Canvas, box: Box, attack: AttackView, finished: bool) -> None:
    place, found = attack.slot - 1, attack.found_on is not None
    ink = SLOT_INKS[place]
    if found:
        canvas.toned(box, ink, radius=12)
    else:
        canvas.panel(box, "panel", ink, dashed=True, radius=12, width=2)
    head, body = box.inset(8, 6).cut_top(LINE, 2)
    canvas.text(head, SLOTS[place], SMALL, ink, bold=True, align="centre")
    foot, body = body.cut_bottom(LINE, 2)
    canvas.chip(foot, standing(attack, finished), "good" if found else "muted", SMALL, solid=found)
    fits = canvas.height_of(attack.title, BODY, body.w, bold=True) <= body.h
    name, size = (attack.title, BODY) if fits else (attack.short, SMALL)
    height = canvas.height_of(name, size, body.w, bold=True)
    side = min(110, body.h - height - 6)
    if side >= 22:
        emblem, body = body.centred(body.w, side + height + 2).cut_top(side)
        canvas.icon(emblem, SLOT_ICONS[place] if found or name else "help", ink)
    if name:
        canvas.text(body, name, size, bold=True, align="centre")


def _detections(canvas: Canvas, area: Box, cards: tuple[DetectionView, ...]) -> None:
    key, area = area.cut_top(LINE)
    legend = [("", "Detections", "text"), ("star", "Established", "good")]
    if any(card.cooling for card in cards):
        legend.append(("timer-sand", "Turns still to miss", "muted"))
    for icon, words, ink in legend:
        place, key = key.cut_left(canvas.width_of(words, SMALL, bold=True) + 34, 12)
        figures.draw_labelled(canvas, place, icon, words, ink, bold=not icon)
    across, lines = _grid(cards)
    for box, card in zip(area.grid(len(cards), across, ROW_GAP), cards, strict=True):
        _detection(canvas, box, card, lines)


def _detection(canvas: Canvas, box: Box, card: DetectionView, lines: int) -> None:
    icon, ink = look(card)
    if card.cooling:
        canvas.panel(box, None, "edge", dashed=True)
    else:
        canvas.panel(box, "good_wash" if card.established else "panel", ink)
    figure = str(card.cooling) if card.cooling else f"+{card.bonus}" if card.bonus else ""
    emblem, rest = box.inset(6, 2).cut_left(22, 4)
    canvas.icon(emblem, icon, ink)
    if figure:
        rest = figures.draw_at_right(canvas, rest, figure, SMALL, ink, gap=2)
    widths = (rest.w * share for share in (2, 1.8, 1.6, 1.4, 1.2, 1) if share <= lines)
    names = [canvas.shortened(card.name, SMALL, width, bold=True) for width in widths]
    fitting = (n for n in names if canvas.height_of(n, SMALL, rest.w, bold=True) <= rest.h)
    name = next(fitting, names[-1])
    canvas.text(rest, name, SMALL, "muted" if card.cooling else "text", bold=True)
