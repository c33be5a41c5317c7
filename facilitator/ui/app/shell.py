"""The frame around every page: the banners, and the stack that pages are shown in."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QStackedWidget, QWidget

from facilitator.engine.errors import Refusal
from facilitator.library.settings import Settings
from facilitator.library.store import Store
from facilitator.ui.app.appearance import Appearance
from facilitator.ui.app.banners import Banners
from facilitator.ui.button_commands import ButtonCommand
from facilitator.ui.pages.home import Home
from facilitator.ui.room.privacy import Privacy
from facilitator.ui.widgets.layouts import column, holder

RETRY_MILLISECONDS = 5000


class Shell(QMainWindow):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store, self.settings = store, Settings(store)
        self.appearance = Appearance(self, self.settings)
        self.setWindowTitle("Facilitator")
        self.setMinimumSize(800, 400)
        self.resize(1280, 720)

        self.commands: dict[str, QAction] = {}  # the menus' items, by name
        self.privacy = Privacy(self, self.settings)
        self.privacy.changed.connect(self._privacy_changed)
        self.banners = Banners(store, self.privacy, self.run)
        self.home = Home(store, self.run)
        self.home.told.connect(self.banners.tell)
        self.pages = QStackedWidget()
        self._visitors: list[QWidget] = []
        self.setCentralWidget(holder(column(self.banners, self.pages, gap=0, grow=self.pages)))

        self._retry = QTimer(self)
        self._retry.timeout.connect(self._retry_saving)
        self._retry.start(RETRY_MILLISECONDS)

    def run(self, name: ButtonCommand) -> None:
        self.commands[name].trigger()

    def attempt(self, action: Callable[[], object]) -> None:
        """A Refusal is shown in a banner, until the next command."""
        self.banners.drop_refusal()
        try:
            action()
        except Refusal as refusal:
            self.banners.refuse(str(refusal))
        self.banners.refresh()

    def show_page(self, page: QWidget, *, visiting: bool = False, over: bool = False) -> None:
        """A visiting page is thrown away on leaving it, unless the next one opens `over` it."""
        if self.pages.indexOf(page) < 0:
            self.pages.addWidget(page)
        if self.pages.currentWidget() is not page or not self.isVisible():
            self.pages.setCurrentWidget(page)
            page.property("starts_at").setFocus()
        kept = self._visitors if over else []
        for visitor in self._visitors:
            if visitor is not page and visitor not in kept:
                self.pages.removeWidget(visitor)
                visitor.deleteLater()
        self._visitors = [*kept, page] if visiting else kept
        self.banners.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.appearance.window_resized()

    def _privacy_changed(self) -> None:
        if self.privacy.room_sees:
            for dialog in reversed(self.findChildren(QDialog)):
                if dialog.isVisible() and dialog.property("private"):
                    dialog.reject()
        self.banners.refresh()

    def _retry_saving(self) -> None:
        if self.store.trouble:
            self.store.write()
            self.banners.refresh()
