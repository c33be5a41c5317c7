"""A strip across the window, with a sentence and some buttons. Unlike a dialog, it never blocks."""

from PySide6.QtWidgets import QFrame

from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.labels import label
from facilitator.ui.widgets.layouts import row


class Banner(QFrame):
    def __init__(self, text: str, *buttons: Button) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.words, self.buttons = label(text, "strong", wrap=True), buttons
        layout = row(self.words, *buttons, grow=self.words)
        layout.setContentsMargins(14, 4, 10, 5)
        self.setLayout(layout)
