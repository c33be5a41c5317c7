"""Work that waits until Home has been painted."""

from PySide6.QtCore import QObject, QTimer

from facilitator.decks.catalog import FALLBACK_FONTS
from facilitator.library.synced_folders import synced_folder
from facilitator.ui.app.shell import Shell
from facilitator.ui.widgets import theme

PAUSE_MILLISECONDS = 150


class StartupTasks(QObject):
    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self._store, self._window = window.store, window
        QTimer.singleShot(PAUSE_MILLISECONDS, self, self._load_fallback_fonts)
        QTimer.singleShot(PAUSE_MILLISECONDS, self, self.warn_if_synced)

    def warn_if_synced(self) -> None:
        """Once for each folder, and never in place of news about the library itself."""
        folder, settings = str(self._store.folder), self._window.settings
        synced = synced_folder(self._store.folder)
        if synced and not self._store.notice and settings.get("warned_synced", "") != folder:
            settings.set("warned_synced", folder)
            self._window.banners.tell(
                f"Your library is inside {synced.name}, which looks like a synced folder. Syncing "
                "can replace the library in the middle of a lesson. Use Facilitator on one "
                "computer at a time, and let syncing finish before you start it."
            )

    def _load_fallback_fonts(self) -> None:
        theme.load_fonts(*FALLBACK_FONTS)
        self._window.update()
