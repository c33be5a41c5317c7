"""Dialogs and questions."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QMessageBox,
    QWidget,
)

from facilitator.ui.widgets import theme
from facilitator.ui.widgets.labels import literal

Answer = TypeVar("Answer")


def size_dialog(dialog: QDialog, parent: QWidget, width: int, height: int) -> None:
    """It grows with the text, but stays inside the window."""
    wanted = QSize(theme.pixels(width), theme.pixels(height))
    dialog.resize(wanted.boundedTo(parent.size() - QSize(40, 40)))


def show_dialog(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setModal(True)
    dialog.show()


def ask_user(
    parent: QWidget | None,
    text: str,
    answers: Mapping[str, Answer],
    decline: str,
    *,
    careful: bool = False,
) -> Answer | None:
    """Gives the value under the button pressed, or None for `decline` and Escape.

    Enter presses the first button, or if `careful` declines.
    """
    box = QMessageBox(parent)
    box.setProperty("private", True)  # it may name a secret, so hiding the screen declines it
    box.setWindowTitle("Facilitator")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    role = QMessageBox.ButtonRole.ActionRole
    buttons = [box.addButton(literal(words), role) for words in (*answers, decline)]
    box.setDefaultButton(buttons[-1 if careful else 0])
    box.setEscapeButton(buttons[-1])
    box.exec()
    pressed = box.clickedButton()
    box.deleteLater()
    offered = zip(buttons, answers.values(), strict=False)
    return next((answer for button, answer in offered if button is pressed), None)


def confirm(parent: QWidget, text: str, yes: str, no: str, *, careful: bool = False) -> bool:
    return bool(ask_user(parent, text, {yes: True}, no, careful=careful))
