"""Strips across the top of the window. They never block play, as a dialog would."""

from PySide6.QtWidgets import QFrame, QWidget

from facilitator.library.store import Store
from facilitator.ui.button_commands import Run
from facilitator.ui.room.displays import Privacy
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.labels import label
from facilitator.ui.widgets.layouts import column, row


class Banner(QFrame):
    def __init__(self, text: str, *buttons: Button) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.words, self.buttons = label(text, "strong", wrap=True), buttons
        layout = row(self.words, *buttons, grow=self.words)
        layout.setContentsMargins(14, 4, 10, 5)
        self.setLayout(layout)


class Banners(QWidget):
    def __init__(self, store: Store, privacy: Privacy, run: Run) -> None:
        super().__init__()
        self._store, self._privacy = store, privacy
        self.in_class = False
        self.saving = Banner("", Button("Export this class…", lambda: run("export")))
        self.question = Banner(
            "Can the room see this screen? Secrets stay hidden until you say.",
            Button("Yes, it is mirrored or shared", lambda: privacy.answer(True)),
            Button("No, only I can", lambda: privacy.answer(False), key="F8"),
        )
        self.message = Banner("", Button("Dismiss", lambda: self.tell("")))
        self.setLayout(column(self.saving, self.question, self.message, gap=0))
        self.tell(store.notice)

    def tell(self, text: str) -> None:
        self.message.words.setText(text)
        self.message.setVisible(bool(text))

    def refresh(self) -> None:
        trouble = self._store.trouble
        retrying = "" if self._store.in_memory else ", and saving is tried again every few seconds"
        self.saving.words.setText(f"Not saving: {trouble}. You can play on{retrying}.")
        self.saving.buttons[0].setVisible(self.in_class)
        self.saving.setVisible(bool(trouble))
        self.question.setVisible(self.in_class and self._privacy.must_ask)
