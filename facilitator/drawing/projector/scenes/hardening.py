"""The three goals, the pentester's tactics, and a wall of defenses on each vector."""

from facilitator.drawing.boards.hardening import STANDINGS
from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.layout import stacked_height
from facilitator.drawing.projector import figures
from facilitator.drawing.projector.sizes import BODY, GAP, SMALL
from facilitator.engine.views import TableView
from facilitator.engine.words import count
from facilitator.games.incident_zero.hardening.scoring import Condition
from facilitator.games.incident_zero.hardening.view import HardeningView, Lane, Slot, StrikeView

BUDGET, TARGET = 236, 110  # widths
SLOTS, THREAT, BRICK, FOOT = 36, 28, 30, 54  # heights
LOWEST_WALL = THREAT + BRICK + FOOT + 12
SLOT_ICONS = {
    "waiting": "help",
    "due": "alert",
    "active": "sword-cross",
    "defended": "shield-check",
    "failed": "shield-off",
    "unplayed": "minus",
}
Brick = tuple[str, str]  # its words and its ink


def least_height(canvas: Canvas, width: float, view: TableView) -> float:
    """The walls give way to a strike that fills the screen."""
    board, news = figures.board_of(view, HardeningView), view.news
    crowded = board.strike and len(news.rolls) + len(news.moments) > 1
    walls = 0 if crowded else GAP + LOWEST_WALL
    return figures.FIGURES_HEIGHT + GAP + _attack_height(canvas, width, view) + walls


def draw(canvas: Canvas, area: Box, view: TableView) -> None:
    board = figures.board_of(view, HardeningView)
    top, area = area.cut_top(figures.FIGURES_HEIGHT, GAP)
    budget, goals = top.cut_left(BUDGET, GAP)
    figures.draw_figures(canvas, budget, view, "budget")
    shares = [
        canvas.width_of(f"{goal.label} {goal.have} of {goal.need}", BODY, bold=True) + 90
        for goal in board.conditions
    ]
    for box, goal in zip(goals.columns(shares, GAP), board.conditions, strict=True):
        _goal(canvas, box, goal, over=view.status.finished)
    if height := _attack_height(canvas, area.w, view):
        walls_fit = area.h - height - GAP >= LOWEST_WALL - 1
        attack, area = area.cut_top(height if walls_fit else area.h, GAP)
        if board.strike:
            _strike(canvas, attack, board.strike)
        else:
            _schedule(canvas, attack, board)
    if area.h >= LOWEST_WALL - 1:
        for box, lane in zip(area.columns(len(board.lanes), 6), board.lanes, strict=True):
            _lane(canvas, box, lane)


def _goal(canvas: Canvas, box: Box, goal: Condition, *, over: bool) -> None:
    """Once the game is over, its ending says what was needed."""
    in_reach = goal.in_reach and not over
    ink = "good" if goal.met else "accent" if in_reach else "bad"
    canvas.panel(box, "good_wash" if goal.met else "panel", "good" if goal.met else "line")
    gauge, inner = box.inset(12, 4).cut_bottom(11, 1)
    canvas.bar(gauge.cut_top(8)[0], goal.have / goal.need, ink)
    figure = str(goal.have) if goal.met or over else f"{goal.have} of {goal.need}"
    name = figures.draw_at_right(canvas, inner, figure, BODY)
    icon = "check-circle" if goal.met else "target" if in_reach else "close-circle"
    figures.draw_labelled(canvas, name, icon, goal.label, ink, bold=True)


def _attack_height(canvas: Canvas, width: float, view: TableView) -> float:
    board = figures.board_of(view, HardeningView)
    if board.strike:
        return 12 + sum(_strike_heights(canvas, width, board.strike))
    setbacks = figures.tags_height(canvas, width, _setbacks(board))
    return (SLOTS if board.slots else 0) + (setbacks + 6 if setbacks else 0)


def _strike_heading(strike: StrikeView) -> str:
    return " · ".join(filter(None, (strike.name, strike.stage)))


def _strike_heights(canvas: Canvas, width: float, strike: StrikeView) -> tuple[float, float]:
    inner = width - TARGET - 92
    heading = canvas.height_of(_strike_heading(strike), BODY, inner, bold=True)
    return heading, canvas.height_of(strike.stakes, SMALL, inner, bold=True)


def _strike(canvas: Canvas, box: Box, strike: StrikeView) -> None:
    ink = "bad" if strike.fatal else "warn"
    canvas.toned(box, ink, radius=10)
    emblem, inner = box.inset(12, 6).cut_left(48, 10)
    canvas.icon(emblem, strike.icon, ink)
    target, words = inner.cut_right(TARGET, 10)
    needs = f"Roll {strike.dc}+" if strike.dc else "No roll"
    canvas.chip(target.centred(TARGET, 40), needs, ink, BODY, solid=True)
    heights = _strike_heights(canvas, box.w, strike)
    heading, stakes = words.centred(words.w, sum(heights)).cut_top(heights[0])
    canvas.text(heading, _strike_heading(strike), BODY, bold=True)
    canvas.text(stakes, strike.stakes, SMALL, ink, bold=True)


def _setbacks(board: HardeningView) -> list[tuple[str, str]]:
    return [("alert-octagon", each[0].upper() + each[1:]) for each in board.setbacks]


def _schedule(canvas: Canvas, box: Box, board: HardeningView) -> None:
    row, below = box.cut_top(SLOTS, 6)
    figures.draw_tags(canvas, below, _setbacks(board), "bad")
    label, row = row.cut_left(canvas.width_of("Tactics", SMALL, bold=True), 12)
    canvas.text(label, "Tactics", SMALL, "muted", bold=True)
    words = _slot_words(canvas, row.w, board.slots)
    shares = [_slot_width(canvas, each) for each in words]
    for cell, slot, each in zip(row.columns(shares, 6), board.slots, words, strict=True):
        ink = STANDINGS[slot.standing][1]
        canvas.toned(cell, ink, dashed=slot.standing in ("waiting", "due", "unplayed"))
        inner = cell.centred(_slot_width(canvas, each) - 12, cell.h)
        figures.draw_labelled(canvas, inner, SLOT_ICONS[slot.standing], each, ink, bold=True)


def _slot_width(canvas: Canvas, words: str) -> float:
    return 45 + canvas.width_of(words, SMALL, bold=True)


def _slot_words(canvas: Canvas, width: float, slots: tuple[Slot, ...]) -> list[str]:
    """The fullest wording that fits on one row."""
    standings = [slot.progress or STANDINGS[slot.standing][0] for slot in slots]
    pairs = list(zip((slot.name for slot in slots), standings, strict=True))
    wordings = (
        [f"{name}: {standing.lower()}" if name else standing for name, standing in pairs],
        [name or standing for name, standing in pairs],
        standings,
    )
    fitting = (w for w in wordings if sum(_slot_width(canvas, each) + 6 for each in w) <= width)
    return next(fitting, [""] * len(slots))


def _lane(canvas: Canvas, box: Box, lane: Lane) -> None:
    ink = "warn" if lane.attacked else "pink" if lane.threatened else "muted"
    canvas.panel(box, "panel", ink if lane.attacked else "line", width=3 if lane.attacked else 1)
    tall = box.h >= LOWEST_WALL + THREAT
    threat, body = box.inset(4).cut_top(2 * THREAT if tall else THREAT, 2)
    if lane.attacked or lane.threatened:
        words = "Under attack" if lane.attacked else "Threatened"
        if tall and not lane.attacked:
            words = f"{lane.threat.split()[0]} threat"
        canvas.chip(threat, words, ink, SMALL, solid=lane.attacked)
    foot, wall = body.cut_bottom(FOOT, 2)
    if wall.h >= 200:
        emblem, wall = wall.cut_bottom(56, 4)
        canvas.icon(emblem, lane.icon)
        canvas.text(foot, lane.name, SMALL, bold=True, align="centre")
    else:
        emblem, name = foot.cut_left(26, 4)
        canvas.icon(emblem, lane.icon)
        canvas.text(name, lane.name, SMALL)
    _wall(canvas, wall, lane)


def _wall(canvas: Canvas, box: Box, lane: Lane) -> None:
    """Built from the ground up."""
    bricks = _bricks(canvas, box, lane)
    spare = (box.h - _wall_height(canvas, box.w, bricks)) / max(1, len(bricks))
    for words, ink in bricks:
        cell, box = box.cut_bottom(_brick_height(canvas, box.w, words) + min(spare, 14), 3)
        canvas.panel(cell, ink, None, radius=5)
        canvas.text(cell.inset(3, 0), words, SMALL, "on_accent", bold=True, align="centre")
    if not lane.layers and box.h >= BRICK - 1:
        ink = "bad" if lane.threatened or lane.attacked else "muted"
        canvas.panel(box, None, ink, radius=5, dashed=True)
        if box.h >= 90:
            emblem, box = box.centred(box.w, 80).cut_top(50)
            canvas.icon(emblem, "shield-off-outline", ink)
        canvas.text(box, "Undefended", SMALL, ink, align="centre")


def _bricks(canvas: Canvas, box: Box, lane: Lane) -> list[Brick]:
    """Each by name or, where they do not fit, counted."""
    named = [
        (f"{layer.name} {layer.bonus:+}" if layer.bonus else layer.name, "teal")
        for layer in lane.layers
    ]
    counted = [(count(len(named), "defense"), "teal")] if named else []
    ready = sum(lane.playbooks)
    plans = [(count(ready, "playbook"), "accent")] if ready else []
    partly = (
        [*named[:kept], (f"and {len(named) - kept} more", "teal"), *plans]
        for kept in range(len(named) - 2, 0, -1)
    )
    walls = (named + plans, *partly, counted + plans)
    fitting = (wall for wall in walls if _wall_height(canvas, box.w, wall) <= box.h + 0.5)
    return next(fitting, counted or plans)


def _brick_height(canvas: Canvas, width: float, words: str) -> float:
    return max(BRICK, 2 + canvas.height_of(words, SMALL, width - 6, bold=True))


def _wall_height(canvas: Canvas, width: float, bricks: list[Brick]) -> float:
    return stacked_height((_brick_height(canvas, width, words) for words, _ in bricks), 3)
