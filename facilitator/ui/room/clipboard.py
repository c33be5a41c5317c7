"""Puts what the room may see on the clipboard, for a chat or a breakout room."""

from PySide6.QtGui import QGuiApplication

from facilitator.drawing.room import RoomView, draw_room
from facilitator.drawing.table import BOARD_HEIGHT, BOARD_WIDTH, draw_board
from facilitator.engine.cards import ORIGIN_LABELS
from facilitator.engine.record import OUTCOME_WORDS
from facilitator.engine.views import TableView
from facilitator.ui.widgets.painter import picture


def copy_image(view: RoomView) -> None:
    image, _ = picture(lambda canvas, box: draw_room(canvas, box, view), 1280, 720)
    QGuiApplication.clipboard().setImage(image)


def copy_text(view: RoomView) -> None:
    QGuiApplication.clipboard().setText(as_text(view))


def as_text(view: RoomView) -> str:
    if face := view.face:
        facts = (
            face.kind,
            *face.tags,
            face.cost and f"Cost {face.cost}",
            ORIGIN_LABELS[face.origin],
        )
        return "\n".join(
            (f"{face.id} {face.title}".strip(), " · ".join(filter(None, facts)), face.text)
        )
    lines = [view.heading, view.aside]
    if view.slide:
        lines += [view.slide.title, *(f"• {point}" for point in view.slide.points)]
    for board in view.scoreboards:
        lines.append(board.title)
        for row in board.rows:
            figures = [
                f"{name} {value}"
                for name, value in zip(board.columns, row.values, strict=True)
                if value is not None
            ]
            facts_of_row = ", ".join([OUTCOME_WORDS[row.outcome], f"turn {row.turn}", *figures])
            lines.append(f"{row.place}. {row.name}: {facts_of_row}")
    return "\n".join(filter(None, lines + (_table(view.table) if view.table else [])))


def _table(view: TableView) -> list[str]:
    lines = view.tracker_lines()
    if view.board is not None:
        # The board's own words, so that the text can never say more than the picture.
        _, canvas = picture(
            lambda canvas, box: draw_board(canvas, box, view), BOARD_WIDTH, BOARD_HEIGHT
        )
        lines.append(" · ".join(" ".join(word.split()) for word in canvas.words))
    lines += [line.text for line in view.lines]
    if view.can_choose:
        lines.append("Your choices:")
    for choice in (each for each in view.choices if each.open):
        lines.append(_priced("•", choice.label, choice.cost, choice.told))
        listings = (listing for listing, is_open in choice.listings if is_open)
        lines += [_priced("    ◦", each.name, each.cost, each.effect) for each in listings]
    return lines


def _priced(bullet: str, name: str, cost: str, effect: str) -> str:
    named = f"{bullet} {name} ({cost})" if cost else f"{bullet} {name}"
    return f"{named}: {effect}" if effect else named
