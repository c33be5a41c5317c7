"""The Budget and the goal, this turn's cards, the network as built, and what is on sale."""

from dataclasses import replace

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.layout import column_width, stacked_height
from facilitator.drawing.projector import figures
from facilitator.drawing.projector.scenes import network_picture, network_shop
from facilitator.drawing.projector.sizes import SMALL
from facilitator.engine.views import TableView
from facilitator.engine.words import listed
from facilitator.games.incident_zero.network_building.icons import SERVICE_ICONS
from facilitator.games.incident_zero.network_building.network import REQUIRED, SERVICES
from facilitator.games.incident_zero.network_building.view import CardView, NetworkView

DRAWS_CHOICES = True
GAP = 6
STATUS, PARTS, LINE = 58, 60, 27  # heights
BUDGET, GOAL = 96, 562  # widths
MOST_GAPS = 4


def least_height(canvas: Canvas, width: float, view: TableView) -> float:
    """The network is only a line of names while cards are turning over above a price list."""
    heights, network = _heights(canvas, width, view), figures.board_of(view, NetworkView).network
    picture = network_picture.LEAST_HEIGHT if view.can_choose else 150
    if view.news.moments and view.can_choose:
        picture = network_picture.GLIMPSE if network.servers or network.devices else 0
    return stacked_height((STATUS, *heights, picture), GAP)


def draw(canvas: Canvas, area: Box, view: TableView) -> None:
    board = figures.board_of(view, NetworkView)
    cards, verdict, shop = _heights(canvas, area.w, view)
    strip, area = area.cut_top(STATUS, GAP)
    _status(canvas, strip, board, over=view.status.finished)
    if cards:
        strip, area = area.cut_top(cards, GAP)
        _draw_cards(canvas, strip, view)
    if verdict:
        strip, area = area.cut_bottom(verdict, GAP)
        _verdict(canvas, strip, board)
    if shop:
        strip, area = area.cut_bottom(shop, GAP)
        network_shop.draw(canvas, strip, view.choices)
    if area.h >= network_picture.GLIMPSE - 0.5:
        network_picture.draw(canvas, area, board.network, board.offline)


def shared_height(canvas: Canvas, width: float, view: TableView) -> float:
    cards, _, shop = _heights(canvas, width, _for_every_team(view))
    return stacked_height((LINE, cards, shop), GAP)


def draw_shared(canvas: Canvas, area: Box, view: TableView) -> None:
    view = _for_every_team(view)
    cards, _, shop = _heights(canvas, area.w, view)
    goal, area = area.cut_top(LINE, GAP)
    services = listed(SERVICES[each] for each in REQUIRED)
    figures.draw_labelled(canvas, goal, "flag", f"Every network must host {services}.", "teal")
    if cards:
        strip, area = area.cut_top(cards, GAP)
        _draw_cards(canvas, strip, view)
    if shop:
        network_shop.draw(canvas, area, view.choices)


def _for_every_team(view: TableView) -> TableView:
    """Without how one team stands with this turn's cards."""
    board = figures.board_of(view, NetworkView)
    requirement, event = (
        replace(card, standing=name, tone="plain")
        for card, name in ((board.requirement, "Request"), (board.event, "Event"))
    )
    return replace(view, board=replace(board, requirement=requirement, event=event))


def _draw_cards(canvas: Canvas, strip: Box, view: TableView) -> None:
    shown = _cards(view)
    for box, card in zip(strip.columns(len(shown), GAP), shown, strict=True):
        _card(canvas, box, card)


def _heights(canvas: Canvas, width: float, view: TableView) -> tuple[float, float, float]:
    """Of this turn's cards, the final verdict and the shop."""
    shown = _cards(view)
    cards = (_card_height(canvas, column_width(width, len(shown), GAP), card) for card in shown)
    gaps = figures.tags_height(canvas, width, _gaps(figures.board_of(view, NetworkView)))
    return (
        max(cards, default=0),
        PARTS + GAP + gaps if view.status.finished else 0,
        network_shop.height(canvas, width, view.choices) if view.can_choose else 0,
    )


def _cards(view: TableView) -> list[CardView]:
    """Those that the news is not showing."""
    board = figures.board_of(view, NetworkView)
    if view.status.finished or view.news.moments:
        return []
    return [card for card in (board.requirement, board.event) if card.id]


def _status(canvas: Canvas, box: Box, board: NetworkView, *, over: bool) -> None:
    budget, box = box.cut_left(BUDGET, GAP)
    canvas.toned(budget, "warn")
    name, figure = budget.inset(6, 0).rows((25, 33))
    canvas.text(name, "Budget", SMALL, "warn", bold=True, align="centre")
    canvas.text(figure, str(board.trackers["budget"].value), 27, "warn", bold=True, align="centre")
    goal, score = box.cut_left(max(GOAL, box.w * 0.58), GAP)
    canvas.panel(goal)
    head, row = goal.inset(8, 2).rows(2)
    canvas.text(head, board.goal, SMALL, "muted")
    widths = [canvas.width_of(SERVICES[each], SMALL, bold=True) + 34 for each in REQUIRED]
    for cell, service in zip(row.columns(widths), REQUIRED, strict=True):
        icon, ink = (
            ("check-circle", "good")
            if board.network.hosts(service)
            else (SERVICE_ICONS[service], "muted")
        )
        figures.draw_labelled(canvas, cell, icon, SERVICES[service], ink, bold=True)
    canvas.panel(score)
    head, working = score.inset(8, 1).rows((31, 25))
    points = board.score
    canvas.text(head, "Score", SMALL, bold=True)
    figures.draw_at_right(canvas, head, str(points.design if board.tier else points.total), 25)
    why = f"out of {points.most}"
    if points.to_fix:
        why = f"Gaps cost {-points.to_fix}" + ("" if over else " until you fix them")
    canvas.text(working, board.tier or why, SMALL, "muted", align="right")


def _card_heights(canvas: Canvas, width: float, card: CardView) -> tuple[float, float]:
    room = width - 16 - 32 - figures.cost_width(canvas, card.standing) - 6
    title = max(LINE, canvas.height_of(card.title, SMALL, room, bold=True))
    return title, canvas.height_of(card.text, SMALL, width - 16)


def _card_height(canvas: Canvas, width: float, card: CardView) -> float:
    return sum(_card_heights(canvas, width, card)) + 8


def _card(canvas: Canvas, box: Box, card: CardView) -> None:
    ink = "muted" if card.tone == "plain" else card.tone
    canvas.toned(box, ink)
    head, text = box.inset(8, 4).cut_top(_card_heights(canvas, box.w, card)[0])
    chip, head = head.cut_right(figures.cost_width(canvas, card.standing), 6)
    canvas.chip(chip.centred(chip.w, LINE), card.standing, ink, SMALL, solid=True)
    figures.draw_labelled(canvas, head, card.icon, card.title, bold=True)
    canvas.text(text, card.text, SMALL, top=True)


def _gaps(board: NetworkView) -> list[tuple[str, str]]:
    titles = list(dict.fromkeys(gap.title for gap in board.gaps or ()))
    tags = [("alert", title) for title in titles[:MOST_GAPS]]
    return [*tags, ("", f"and {len(titles) - MOST_GAPS} more")] if titles[MOST_GAPS:] else tags


def _verdict(canvas: Canvas, box: Box, board: NetworkView) -> None:
    parts, gaps = box.cut_top(PARTS, GAP)
    for cell, part in zip(
        parts.columns(len(board.score.parts), GAP), board.score.parts, strict=True
    ):
        canvas.panel(cell)
        words, bar = cell.inset(8, 6).cut_top(32, 2)
        canvas.text(words, part.title, SMALL, bold=True)
        canvas.text(words, f"{part.points} of {part.most}", SMALL, align="right")
        canvas.bar(bar.cut_top(10)[0], part.points / part.most, "teal")
    figures.draw_tags(canvas, gaps, _gaps(board), "bad")
