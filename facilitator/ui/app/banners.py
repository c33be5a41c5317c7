"""Strips across the top of the window. They never block play, as a dialog would."""

from PySide6.QtWidgets import QWidget

from facilitator.library.store import Store
from facilitator.ui.app.privacy_sign import PrivacySign
from facilitator.ui.button_commands import Run
from facilitator.ui.room.privacy import Privacy
from facilitator.ui.widgets.banner import Banner
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.layouts import column


class Banners(QWidget):
    def __init__(self, store: Store, privacy: Privacy, run: Run) -> None:
        super().__init__()
        self._store = store
        self.in_class = False
        self.saving = Banner("", Button("Export this class…", lambda: run("export")))
        self.question = PrivacySign(privacy)
        self.message = Banner("", Button("Dismiss", lambda: self.tell("")))
        self._column = column(self.saving, self.question, self.message, gap=0)
        self.setLayout(self._column)
        self._notice = store.notice
        self.tell(store.notice)

    def add(self, strip: QWidget) -> None:
        self._column.addWidget(strip)

    def tell(self, text: str) -> None:
        self.message.words.setText(text)
        self.message.setVisible(bool(text))
        self._refusing = False

    def refuse(self, why: str) -> None:
        self.tell(why)
        self._refusing = True

    def drop_refusal(self) -> None:
        """Other news stays until it is dismissed."""
        if self._refusing:
            self.tell("")

    def refresh(self) -> None:
        if self._store.notice != self._notice:
            self._notice = self._store.notice
            self.tell(self._notice)
        trouble = self._store.trouble
        self.saving.words.setText(
            f"Not saving: {trouble}. You can play on, and saving is tried again every few seconds."
        )
        self.saving.buttons[0].setVisible(self.in_class)
        self.saving.setVisible(bool(trouble))
        self.question.refresh(in_class=self.in_class)
