"""A row for each player: what they have left, the kill chains closing on them, their Detections."""

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.projector.figures import board_of, draw_labelled
from facilitator.drawing.projector.sizes import BODY, GAP, SMALL
from facilitator.drawing.teams import TeamLook, draw_team, team_looks
from facilitator.engine.views import TableView
from facilitator.engine.words import count
from facilitator.games.backdoors_breaches.cards import (
    DETECTION_ICON,
    DETECTION_INK,
    SHORT_SLOTS,
    SLOT_ICONS,
    SLOT_INKS,
)
from facilitator.games.backdoors_breaches.view import AtkView, BoardView, ChainView, PlayerView

HEAD, ROW, OUT, LINE = 26, 56, 34, 25  # heights
PLATE, TOOLBOX = 270, 160  # widths


def goal(view: TableView) -> str:
    return "Steal all of a rival's resource points (RP) to put them out. The last one left wins."


def least_height(canvas: Canvas, width: float, view: TableView) -> float:
    return HEAD + sum(4 + (OUT if seat.out else ROW) for seat in board_of(view, BoardView).seats)


def draw(canvas: Canvas, area: Box, view: TableView) -> None:
    board = board_of(view, BoardView)
    looks = team_looks([seat.name for seat in board.seats])
    head, area = area.cut_top(HEAD, 4)
    _headings(canvas, head, board)
    for row, seat in zip(area.rows(_shares(area, board), 4), board.seats, strict=True):
        look = looks[seat.name]
        if seat.out:
            _out(canvas, row, seat, look)
            continue
        canvas.panel(
            row, "panel", look.ink if seat.active else "line", width=3 if seat.active else 1
        )
        plate, chains, toolbox = _columns(row)
        _plate(canvas, plate, seat, look, view.changes.get((seat.name, "rp"), 0))
        _chains(canvas, chains.inset(0, 4), seat, looks)
        _toolbox(canvas, toolbox.inset(0, 4), seat)


def _started(seat: PlayerView) -> list[ChainView]:
    return [chain for chain in seat.incoming if any(chain.cards)]


def _shares(area: Box, board: BoardView) -> list[float]:
    """Spare height goes to those with most chains on them."""
    least = [OUT if seat.out else ROW for seat in board.seats]
    wanted = [0.3 if seat.out else 1 + len(_started(seat)) for seat in board.seats]
    spare = max(0, area.h - sum(least) - 4 * (len(least) - 1))
    return [each + spare * want / sum(wanted) for each, want in zip(least, wanted, strict=True)]


def _columns(row: Box) -> tuple[Box, Box, Box]:
    plate, rest = row.cut_left(PLATE, GAP)
    toolbox, chains = rest.cut_right(TOOLBOX, GAP)
    return plate, chains, toolbox


def _headings(canvas: Canvas, box: Box, board: BoardView) -> None:
    plate, chains, toolbox = _columns(box)
    canvas.text(plate, board.heading, SMALL, "warn" if board.last_round else "muted", bold=True)
    for cell, name, ink in zip(chains.columns(len(SLOT_INKS)), SHORT_SLOTS, SLOT_INKS, strict=True):
        canvas.text(cell, name, SMALL, ink, bold=True, align="centre")
    canvas.text(toolbox, "Detections", SMALL, DETECTION_INK, bold=True)


def _out(canvas: Canvas, row: Box, seat: PlayerView, look: TeamLook) -> None:
    canvas.panel(row, None, "edge", dashed=True)
    plate, chains, _ = _columns(row)
    draw_team(canvas, plate.inset(10, 0), seat.name, TeamLook("muted", look.icon), BODY)
    draw_labelled(canvas, chains, "skull", seat.standing, "muted", bold=True)


def _plate(canvas: Canvas, box: Box, seat: PlayerView, look: TeamLook, change: int) -> None:
    """The player whose turn it is has a solid one."""
    lit = seat.active or seat.standing == "Winner"
    canvas.panel(box, look.ink if lit else f"{look.ink}_wash", None)
    ink, plain = ("on_accent", "on_accent") if lit else (look.ink, "text")
    inner, tall = box.inset(10, 2), box.h >= 120
    held = f"{count(seat.prep.value, 'card')} left"
    if seat.traps:
        held += f", {count(seat.traps, 'trap')}"
    room = int((inner.h - (118 if tall else 54)) // LINE)
    notes = seat.notes[: max(0, room)]
    inner = inner.centred(inner.w, min(inner.h, (140 if tall else 54) + LINE * len(notes)))
    foot, inner = inner.cut_bottom(LINE * len(notes))
    for row, note in zip(foot.rows(len(notes)), notes, strict=True):
        canvas.text(row, canvas.shortened(note, SMALL, row.w), SMALL, plain)
    if tall:
        name, rp, deck = inner.rows((32, 60, 26))
        moved = f" ({change:+})" if change else ""
        used = canvas.text(rp, f"{seat.rp.value} RP", 54, plain, bold=True)
        canvas.text(rp.cut_left(used.w)[1], moved, BODY, plain, bold=True)
    else:
        top, deck = inner.cut_top(28)
        figure = f"{seat.rp.value} RP"
        rp, name = top.cut_right(canvas.width_of(figure, 28, bold=True), 4)
        canvas.text(rp.inset(0, -4), figure, 28, plain, bold=True)
    draw_team(canvas, name, seat.name, TeamLook(ink, look.icon), 26 if tall else 22)
    canvas.text(deck, held, SMALL, plain)


def _chains(canvas: Canvas, box: Box, seat: PlayerView, looks: dict[str, TeamLook]) -> None:
    """One under another where there is room, and otherwise side by side."""
    started = _started(seat)
    if not started and seat.standing:
        draw_labelled(canvas, box, "trophy", seat.standing, "good", size=BODY, bold=True)
        return
    if not started:
        _links(canvas, box.centred(box.w, min(box.h - 8, 100)), (None,) * len(SLOT_INKS))
        return
    stacked = box.h / len(started) >= 2 * LINE
    cells = box.rows(len(started), 2) if stacked else box.columns(len(started), GAP)
    for cell, chain in zip(cells, started, strict=True):
        caption, links = cell.centred(cell.w, min(cell.h, 150 if stacked else 76)).cut_top(LINE - 1)
        look, wide = looks[chain.owner], cell.w > 400
        after = " can steal" if all(chain.cards) else "'s attack"
        after = after if wide or len(chain.owner) <= 4 * (4 - len(started)) else ""
        room = caption.w - 32 - canvas.width_of(after, SMALL, bold=True)
        name = canvas.shortened(chain.owner, SMALL, room, bold=True)
        draw_team(canvas, caption, name + after, look, SMALL)
        _links(canvas, links, chain.cards)


def _links(canvas: Canvas, box: Box, cards: tuple[AtkView | None, ...]) -> None:
    point = min(12, box.h / 4)
    for slot, (cell, card) in enumerate(zip(box.columns(len(cards)), cards, strict=True)):
        x, y, right, bottom = cell.x, cell.y + 1, cell.right - 4, cell.bottom - 1
        reach = point if slot < len(cards) - 1 else 0
        chevron = [
            (x, y),
            (right, y),
            (right + reach, cell.centre[1]),
            (right, bottom),
            (x, bottom),
        ]
        chevron.append((x + (point if slot else 0), cell.centre[1]))
        canvas.shape(chevron, SLOT_INKS[slot] if card else None, None if card else "line")
        inner = Box(x + point * 0.6, y, cell.w - 4 - point * 0.2, bottom - y)
        if card and card.short and cell.w > 120:
            words, inner = inner.cut_bottom(min(inner.h, 34) if inner.h >= 54 else inner.h)
            title = canvas.shortened(card.short, SMALL, words.w)
            canvas.text(words.inset(0, -2), title, SMALL, "on_accent", align="centre")
        side = min(64, inner.h - 4, inner.w - 6) * (1 if card else 0.75)
        canvas.icon(inner.centred(side, side), SLOT_ICONS[slot], "on_accent" if card else "edge")


def _toolbox(canvas: Canvas, box: Box, seat: PlayerView) -> None:
    """A cooling one has an hourglass. With no room for their names, they are only counted."""
    tools = seat.toolbox
    if not tools:
        canvas.text(box, "None yet", SMALL, "muted")
        return
    lines = [(tool.name, bool(tool.degrees)) for tool in tools]
    if box.h < LINE * len(tools) - 2:
        cooling = sum(bool(tool.degrees) for tool in tools)
        counted = ((len(tools) - cooling, "ready", False), (cooling, "cooling", True))
        lines = [(f"{number} {word}", cools) for number, word, cools in counted if number]
    rows = box.centred(box.w, min(box.h, 32 * len(lines))).rows(len(lines))
    for row, (words, cools) in zip(rows, lines, strict=True):
        icon, ink = ("timer-sand", "muted") if cools else (DETECTION_ICON, DETECTION_INK)
        draw_labelled(canvas, row, icon, canvas.shortened(words, SMALL, row.w - 34), ink)
