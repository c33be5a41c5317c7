"""A column for each organisation: its initiatives, its row of projects and its open vulns."""

from math import ceil

from facilitator.drawing.boards.apt import STEPS
from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.layout import stacked_height
from facilitator.drawing.projector import figures
from facilitator.drawing.projector.sizes import BODY, GAP, SMALL
from facilitator.drawing.teams import TeamLook, draw_team, team_looks
from facilitator.engine.views import TableView
from facilitator.engine.words import count, times
from facilitator.games.apt.cards import ICONS, INKS
from facilitator.games.apt.moments import BACKDOOR_ICON, INITIATIVE_ICON
from facilitator.games.apt.view import PlayerView, RowsView

STRIP, NAME, LINE, SLOT = 30, 38, 27, 30  # heights
ICON, NARROWEST = 30, 225  # widths


def goal(view: TableView) -> str:
    board = figures.board_of(view, RowsView)
    return (
        f"Every {board.set_size} projects make an initiative. "
        f"The first to {count(board.goal, 'initiative')} wins."
    )


def least_height(canvas: Canvas, width: float, view: TableView) -> float:
    board = figures.board_of(view, RowsView)
    hand = figures.tags_height(canvas, width, _hand(board))
    return stacked_height((STRIP + 4 + NAME + 3 * LINE + SLOT + 2 * LINE + 18, hand), GAP)


def draw(canvas: Canvas, area: Box, view: TableView) -> None:
    board = figures.board_of(view, RowsView)
    looks = team_looks([seat.name for seat in board.seats])
    if attacker := next((seat for seat in board.seats if seat.role == "attacker"), None):
        strip, area = area.cut_top(STRIP, 4)
        _steps(canvas, strip, board, attacker.name, looks[attacker.name])
    if hand := _hand(board):
        strip, area = area.cut_bottom(figures.tags_height(canvas, area.w, hand), GAP)
        figures.draw_tags(canvas, strip, hand, "text")
    for box, seat in zip(area.columns(len(board.seats), GAP), board.seats, strict=True):
        _organisation(canvas, box, seat, board, looks[seat.name])


def _hand(board: RowsView) -> list[tuple[str, str]]:
    """With hands face up, that of the player who must choose."""
    chooser = "attacked" if board.threat else "attacker"
    seat = next((each for each in board.seats if each.role == chooser), None)
    if not (seat and seat.hand):
        return []
    cards = ((ICONS[card.kind], times(card.title, card.copies)) for card in seat.hand)
    return [("", f"{seat.name} holds:"), *cards]


def _steps(canvas: Canvas, box: Box, board: RowsView, attacker: str, look: TeamLook) -> None:
    steps, whose = box.cut_right(box.w * 0.66, GAP)
    name = canvas.shortened(attacker, BODY, whose.w - 120, bold=True)
    draw_team(canvas, whose, f"{name}'s turn", look, BODY)
    for place, (cell, step) in enumerate(zip(steps.columns(len(STEPS), 4), STEPS, strict=True), 1):
        now = step == board.phase
        canvas.chip(cell, f"{place} {STEPS[step]}", look.ink if now else "muted", SMALL, solid=now)


def _organisation(
    canvas: Canvas, box: Box, seat: PlayerView, board: RowsView, look: TeamLook
) -> None:
    edge = "bad" if seat.role == "attacked" else look.ink if seat.role else "line"
    canvas.panel(box, "panel", edge, radius=12, width=3 if seat.role else 1)
    most = max(len(each.stacks) + bool(each.backdoor_owner) for each in board.seats)
    lines = ceil((most + 1) / max(1, int(box.w // NARROWEST)))
    spare = max(0, box.h - NAME - 2 * LINE - SLOT - 18 - max(3, lines) * (LINE + 6))
    head, body = box.cut_top(NAME + min(14, spare * 0.2), 4)
    canvas.panel(head, look.ink, None, radius=12)
    draw_team(canvas, head.inset(10, 2), seat.name, TeamLook("on_accent", look.icon), 26)
    row, body = body.inset(6, 0).cut_top(LINE + min(18, spare * 0.2))
    _initiatives(canvas, row, seat, board.goal)
    row, body = body.cut_top(LINE)
    ink = "good" if seat.projects >= board.set_size else "muted"
    canvas.text(row, f"{seat.projects} of {board.set_size} projects", SMALL, ink, bold=True)
    row, body = body.cut_top(SLOT + min(box.w / board.set_size * 1.4 - SLOT, spare * 0.35), 6)
    _projects(canvas, row, seat.projects, board.set_size)
    if spare > 110 and board.vuln_pile is not None:
        row, body = body.cut_top(LINE + 6)
        canvas.text(row, "Weak spots (vulns)", SMALL, "muted", bold=True)
    _dangers(canvas, body.cut_bottom(6)[1], seat, board)


def _initiatives(canvas: Canvas, box: Box, seat: PlayerView, to_win: int) -> None:
    cups, words = box.cut_right(min(box.h * to_win, box.w - 104))
    canvas.text(words, "Initiatives", SMALL, "muted", bold=True)
    for place, cell in enumerate(cups.columns(to_win)):
        won = place < seat.initiatives
        icon = INITIATIVE_ICON if won else f"{INITIATIVE_ICON}-outline"
        canvas.icon(cell, icon, "warn" if won else "edge")


def _projects(canvas: Canvas, box: Box, held: int, set_size: int) -> None:
    for place, slot in enumerate(box.columns(set_size, 4)):
        if place < held:
            canvas.panel(slot, INKS["project"], None, radius=6)
            canvas.icon(slot.inset(slot.w * 0.16, 3), ICONS["project"], "on_accent")
        else:
            canvas.panel(slot, None, "edge", radius=6, dashed=True)


def _dangers(canvas: Canvas, area: Box, seat: PlayerView, board: RowsView) -> None:
    """The gravest first. Vulns that there is no room to name are counted."""
    rows: list[tuple[str, str, str, bool]] = []  # icon, words, ink, and whether it is solid
    if seat.backdoor_owner:
        rows.append((BACKDOOR_ICON, f"Backdoor: {seat.backdoor_owner}", "pink", True))
    if seat.lost_turns:
        rows.append(("timer-sand", f"Loses {count(seat.lost_turns, 'turn')}", "muted", True))
    across = max(1, int(area.w // NARROWEST))
    room = across * int((area.h + 2) // LINE) - len(rows)
    stacks = sorted(seat.stacks, key=lambda stack: (not stack.attacked, -stack.height))
    named = stacks if len(stacks) + bool(seat.unrecorded) <= room else stacks[: max(0, room - 1)]
    for stack in named:
        width = area.w / across - ICON - canvas.width_of(times("", stack.height), SMALL) - 4
        words = times(canvas.shortened(stack.name, SMALL, width), stack.height)
        icon, ink = (ICONS["threat"], "bad") if stack.attacked else (ICONS["vuln"], INKS["vuln"])
        rows.append((icon, words, ink, stack.attacked))
    if others := seat.unrecorded + sum(stack.height for stack in stacks[len(named) :]):
        rows.append(
            (ICONS["vuln"], count(others, "more vuln" if named else "vuln"), "muted", False)
        )
    elif board.vuln_pile is None:
        totals = [(ICONS["project"], f"{label} {n}", "muted", False) for label, n in seat.totals]
        rows += totals[: max(0, room - len(named))]
    elif not (stacks or seat.backdoor_owner):
        rows.append(("lock", "No open vulns", "good", False))
    for cell, (icon, words, ink, solid) in zip(
        area.grid(len(rows), across, 2, most=40), rows, strict=True
    ):
        canvas.panel(cell, ink if solid else f"{ink}_wash", None, radius=6)
        place, rest = cell.cut_left(ICON)
        ink = "on_accent" if solid else ink
        canvas.icon(place.inset(4, 0), icon, ink)
        canvas.text(rest, canvas.shortened(words, SMALL, rest.w), SMALL, ink)
