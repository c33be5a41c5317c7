"""A box for a whole number, such as a die's face."""

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from facilitator.ui.widgets import theme


class NumberBox(QLineEdit):
    """Letters pass through it to the console, where they are the keys of moves."""

    WIDTH = 58

    def __init__(self, name: str, *, signed: bool = False) -> None:
        super().__init__()
        pattern = QRegularExpression(r"[-+]?[0-9]{0,4}" if signed else r"[0-9]{0,4}")
        self.setValidator(QRegularExpressionValidator(pattern, self))
        self._signed = signed
        # A Chinese or Japanese input method would keep the digits for itself.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.setAccessibleName(name)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFixedWidth(theme.pixels(self.WIDTH))

    @property
    def number(self) -> int | None:
        return int(self.text()) if self.text().strip("+-") else None

    def takes_as_sign(self, typed: str) -> bool:
        """Some layouts have a sign and a digit on one key."""
        at_start = 0 in (self.cursorPosition(), self.selectionStart())
        return self._signed and at_start and typed in ("+", "-")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if event.text().isalpha() and plain:
            event.ignore()
        else:
            super().keyPressEvent(event)
