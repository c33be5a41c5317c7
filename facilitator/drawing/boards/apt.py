"""A column for each player: initiatives, the project row, vuln stacks and any backdoor."""

from math import ceil

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.hotspots import Choose, Correct, LookUp
from facilitator.drawing.teams import TeamLook, draw_team, team_looks
from facilitator.engine.words import times
from facilitator.games.apt.cards import ICONS, INKS
from facilitator.games.apt.moments import INITIATIVE_ICON
from facilitator.games.apt.view import HeldCard, PlayerView, RowsView, StackView

STEPS = {"lay": "Lay", "mitigate": "Mitigate", "attack": "Attack", "refill": "Refill"}
ROLES = {
    "attacker": ("Attacker", "accent"),
    "attacked": ("Under attack", "bad"),
    "winner": ("Winner", "good"),
    "": ("Defender", "muted"),
}
LEAST_ROW, LEAST_WIDTH = 15, 140


def draw(canvas: Canvas, area: Box, view: RowsView) -> None:
    head, area = area.cut_top(24, 6)
    _steps(canvas, head, view)
    looks = team_looks([seat.name for seat in view.seats])
    for box, seat in zip(area.columns(len(view.seats), 7), view.seats, strict=True):
        _seat(canvas, box, seat, view, looks[seat.name])


def _short(text: str, box: Box, letter: float = 6.2) -> str:
    """Players type these names, so they can be any length."""
    most = max(4, int(box.w / letter))
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def _steps(canvas: Canvas, box: Box, view: RowsView) -> None:
    steps, piles = box.cut_left(box.w * 0.6, 8)
    if view.threat:
        canvas.chip(
            steps, f"{_short(view.threat, steps, 16)}: is it countered?", "bad", 15, solid=True
        )
    else:
        for place, (cell, step) in enumerate(zip(steps.columns(len(STEPS), 4), STEPS, strict=True)):
            now = step == view.phase
            canvas.chip(
                cell, f"{place + 1} {STEPS[step]}", "accent" if now else "muted", 14, solid=now
            )
    words = f"Draw pile {view.draw_pile}"
    if view.vuln_pile is not None:
        words += f"  ·  Vuln pile {view.vuln_pile}"
    canvas.text(piles, words, 14, "muted", align="right")


def _correctable(canvas: Canvas, box: Box, seat: PlayerView, key: str) -> None:
    canvas.hotspot(box, Correct(next(each for each in seat.trackers if each.key == key), 0))


def _seat(canvas: Canvas, box: Box, seat: PlayerView, view: RowsView, look: TeamLook) -> None:
    role, ink = ROLES[seat.role]
    canvas.panel(box, "panel", ink if seat.role else "line", width=2.5 if seat.role else 1)
    head, body = box.inset(8, 5).cut_top(25)
    score, name = head.cut_right(min(78, head.w * 0.33), 2)
    draw_team(canvas, name, seat.name, look, 18 if name.w > 120 else 16)
    _initiatives(canvas, score, seat, view.goal)
    status, body = body.cut_top(18, 3)
    cards, status = status.cut_right(54)
    if seat.lost_turns and not seat.role:
        role, ink = "Loses a turn", "warn"
    canvas.text(status, role, 14, ink, bold=ink != "muted")
    canvas.text(cards, f"Hand {seat.cards}", 14, "muted", align="right")
    _correctable(canvas, cards, seat, "hand")
    row, body = body.cut_top(28 if seat.hand is not None else 38, 6)
    _projects(canvas, row, seat, view.set_size)
    if seat.hand is not None:
        hand, body = body.cut_bottom(body.h * 0.4, 4)
        _hand(canvas, hand, seat.hand, playable=seat.role == "attacker" and not view.threat)
    if seat.backdoor_owner:
        backdoor, body = body.cut_top(20 if seat.hand is not None else 36, 3)
        _backdoor(canvas, backdoor, seat)
    if view.vuln_pile is None and not seat.stacks:
        _totals(canvas, body, seat)
        return
    if seat.hand is None:
        foot, body = body.cut_bottom(17, 3)
        totals = " · ".join(f"{label} {total}" for label, total in seat.totals)
        canvas.text(foot, totals, 13, "muted", align="centre")
        head, body = body.cut_top(16, 2)
        canvas.text(head, "OPEN VULNS", 12, "muted", bold=True)
        _correctable(canvas, head, seat, "vulns")
    _stacks(canvas, body, seat, view)


def _initiatives(canvas: Canvas, box: Box, seat: PlayerView, goal: int) -> None:
    for place, cell in enumerate(box.columns(goal)):
        done = place < seat.initiatives
        icon = INITIATIVE_ICON if done else f"{INITIATIVE_ICON}-outline"
        canvas.icon(cell, icon, "warn" if done else "edge")
    _correctable(canvas, box, seat, "initiatives")


def _projects(canvas: Canvas, box: Box, seat: PlayerView, set_size: int) -> None:
    number, slots = box.cut_right(min(64, box.w * 0.3), 3)
    for place, slot in enumerate(slots.columns(set_size, 3)):
        if place < seat.projects:
            canvas.panel(slot, INKS["project"], None, radius=4)
            canvas.icon(slot.inset(2, 4), ICONS["project"], "on_accent")
        else:
            canvas.panel(slot, None, "edge", radius=4, dashed=True)
    ink = "good" if seat.projects >= set_size else "text"
    canvas.text(number, f"{seat.projects}/{set_size}", 24, ink, bold=True, align="right")
    _correctable(canvas, box, seat, "projects")


def _backdoor(canvas: Canvas, box: Box, seat: PlayerView) -> None:
    canvas.toned(box, "pink", dashed=True, radius=5)
    inner = box.inset(6, 1)
    if seat.backdoor_stack and box.h > 30:
        inner, frozen = inner.rows(2)
        canvas.text(frozen, _short(f"Frozen: {seat.backdoor_stack}", frozen, 5), 12, "pink")
    canvas.text(inner, _short(f"Backdoor to {seat.backdoor_owner}", inner), 14, "pink", bold=True)
    _correctable(canvas, box, seat, "backdoored")


def _totals(canvas: Canvas, area: Box, seat: PlayerView) -> None:
    area = canvas.caption(area, "Projects so far")
    for box, (label, total) in zip(area.rows(len(seat.totals), 4), seat.totals, strict=True):
        canvas.panel(box, "raised", radius=5)
        number, words = box.inset(8, 1).cut_right(54)
        canvas.text(words, label, 17)
        canvas.text(number, str(total), 24, bold=True, align="right")


def _cells(area: Box, wanted: int, tallest: float) -> list[Box]:
    """As many as fit, in as few columns as will stay legible."""
    across = max(1, min(int(area.w // LEAST_WIDTH), ceil(wanted * 24 / int(area.h))))
    fit = across * max(1, int((area.h + 2) // (LEAST_ROW + 2)))
    return area.grid(min(wanted, fit), across, 2, most=tallest)


def _stacks(canvas: Canvas, area: Box, seat: PlayerView, view: RowsView) -> None:
    if not seat.stacks and not seat.unrecorded:
        canvas.panel(area, None, dashed=True, radius=5)
        canvas.text(area.inset(4), "No vulns", 15, "muted", align="centre")
        return
    cells = _cells(area, len(seat.stacks) + bool(seat.unrecorded), 44)
    stacks = sorted(seat.stacks, key=lambda stack: (not stack.attacked, -stack.height))
    if seat.unrecorded or len(stacks) > len(cells):
        last, left_out = cells.pop(), len(stacks) - len(cells)
        words = [f"{left_out} more"] if left_out > 0 else []
        if seat.unrecorded:
            words.append(f"{seat.unrecorded} unrecorded")
        canvas.panel(last, None, "edge", radius=5, dashed=True)
        canvas.text(last.inset(6, 0), ", ".join(words), 14, "muted")
        canvas.hotspot(last, Choose("vuln", {"by": seat.name}))
    for box, stack in zip(cells, stacks, strict=False):
        _stack(canvas, box, stack)
        if view.dealt:
            # Picking a play from here would show whether the hand has one.
            canvas.hotspot(box, LookUp(stack.name))
        elif seat.role == "attacker":
            canvas.hotspot(box, Choose("mitigate", {"vuln": stack.name}))
        else:
            canvas.hotspot(box, Choose("attack", {"target": seat.name, "vuln": stack.name}))


def _stack(canvas: Canvas, box: Box, stack: StackView) -> None:
    ink = "on_accent" if stack.attacked else "text"
    if stack.attacked:
        canvas.panel(box, "bad", None, radius=5)
    elif stack.height > 1:
        canvas.toned(box, "warn", radius=5)
    else:
        canvas.panel(box, "raised", radius=5)
    height, name = box.inset(6, 0).cut_right(26 if stack.height > 1 else 0)
    label = f"► {stack.name}" if stack.attacked else stack.name
    canvas.text(name, _short(label, name, 6.2 if box.h < 30 else 4), 16, ink, bold=stack.height > 1)
    if stack.height > 1:
        ink = ink if stack.attacked else "warn"
        canvas.text(height, f"×{stack.height}", 18, ink, bold=True, align="right")


def _hand(canvas: Canvas, area: Box, hand: tuple[HeldCard, ...], *, playable: bool) -> None:
    canvas.line([(area.x, area.y), (area.right, area.y)], "edge", 1)
    area = area.cut_top(2)[1]
    if not hand:
        canvas.text(area, "No cards in hand", 14, "muted", align="centre")
        return
    across = ceil(len(hand) / 7)
    for box, card in zip(area.grid(len(hand), across, most=22), hand, strict=True):
        mark, name = box.cut_left(14, 2)
        canvas.icon(mark, ICONS[card.kind], INKS[card.kind])
        canvas.text(name, _short(times(card.title, card.copies), name), 14, INKS[card.kind])
        choose = playable and card.kind != "project"
        canvas.hotspot(box, Choose("play", {"card": card.id}) if choose else LookUp(card.id))
