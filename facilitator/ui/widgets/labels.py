"""Words on screen. They are always shown as text, never as markup."""

import html

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QLabel,
    QSizePolicy,
    QWidget,
)


def set_role(widget: QWidget, role: str) -> None:
    """Picks the widget's look in the style sheet."""
    if (widget.property("role") or "") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def say(shown: QLabel, text: str, role: str) -> None:
    shown.setText(text)
    set_role(shown, role)


def set_tip(widget: QWidget, text: str) -> None:
    if widget.accessibleDescription() != text:
        widget.setToolTip(f"<p>{html.escape(text)}</p>" if text else "")
        widget.setAccessibleDescription(text)


def literal(text: str) -> str:
    """For buttons, tabs and menus, which take & to mark a shortcut."""
    return text.replace("&", "&&")


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


class OneLine(QLabel):
    """Takes the room that is left and ends in … if that is too little."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width()
        )
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, shown)
