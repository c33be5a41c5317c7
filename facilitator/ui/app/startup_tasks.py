"""Work that waits until Home has been painted."""

import threading

from PySide6.QtCore import QObject, QTimer, Signal

from facilitator.decks.catalog import FALLBACK_FONTS
from facilitator.library import backups
from facilitator.ui.app.shell import Shell
from facilitator.ui.widgets import theme

PAUSE_MILLISECONDS = 150


AFTER_FIRST_PAINT_MILLISECONDS = 1500


DAMAGED = (
    "The library is damaged. Export any class that you have open, then restart the app: it will "
    "restore the latest backup."
)


class StartupTasks(QObject):
    found_damage = Signal(str)

    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self._store, self._window = window.store, window
        self.found_damage.connect(window.banners.tell)
        QTimer.singleShot(PAUSE_MILLISECONDS, self, self._load_fallback_fonts)
        QTimer.singleShot(AFTER_FIRST_PAINT_MILLISECONDS, self, self._back_up)
        timer = QTimer(self)
        timer.timeout.connect(self._back_up)
        timer.start((backups.INTERVAL_SECONDS + 5) * 1000)

    def _load_fallback_fonts(self) -> None:
        theme.load_fonts(*FALLBACK_FONTS)
        self._window.update()

    def _back_up(self) -> None:
        """A thread will do here: SQLite lets go of the interpreter while it works."""

        def work() -> None:
            if not backups.check_and_back_up(self._store.path):
                self.found_damage.emit(DAMAGED)

        if not self._store.in_memory:
            threading.Thread(target=work, name="backup").start()
