"""Backs the library up and checks on it while the window is open."""

from PySide6.QtCore import QObject, QTimer

from facilitator.library import backups
from facilitator.ui.app.shell import Shell

FIRST_BACKUP_MILLISECONDS = 1500  # once Home has been painted
CHECK_MILLISECONDS = 2000


class LibraryWatch(QObject):
    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self._store, self._window = window.store, window
        QTimer.singleShot(FIRST_BACKUP_MILLISECONDS, self, self._back_up)
        for work, milliseconds in (
            (self._back_up, backups.INTERVAL_SECONDS * 1000),
            (self.check, CHECK_MILLISECONDS),
        ):
            timer = QTimer(self)
            timer.timeout.connect(work)
            timer.start(milliseconds)

    def check(self) -> None:
        """Tells the teacher if the library had to be mended."""
        notice = self._store.notice
        self._store.watch()
        if self._store.notice != notice:
            self._window.banners.refresh()
            self._window.home.refresh()

    def _back_up(self) -> None:
        self.check()
        self._store.back_up()
