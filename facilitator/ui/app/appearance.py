"""The theme, and the size of the console's text."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from facilitator.library.settings import Settings
from facilitator.ui.widgets import theme
from facilitator.ui.widgets.buttons import Button

RESIZE_MILLISECONDS = 150
SHORT_WINDOW = 560  # as on a small laptop that the system already scales up


def zoomed(zoom: float, steps: int) -> float:
    return round(min(1.6, max(0.8, zoom + steps / 10)), 1)


class Appearance(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self._roominess = 1.0
        self._resized = QTimer(self)
        self._resized.setSingleShot(True)
        self._resized.timeout.connect(self._suit_text_to_window)
        self._apply()

    @property
    def theme(self) -> str:
        return self._settings.get("theme", "dark")

    @property
    def suggestions(self) -> bool:
        return self._settings.get("suggestions", True)

    @property
    def reduced_motion(self) -> bool:
        return self._settings.get("reduced_motion", False)

    def set_theme(self, name: str) -> None:
        self._set("theme", name)

    def zoom(self, steps: int) -> None:
        self._set("zoom", zoomed(self._settings.get("zoom", 1.0), steps))

    def toggle_suggestions(self) -> None:
        self._set("suggestions", not self.suggestions)

    def toggle_reduced_motion(self) -> None:
        self._set("reduced_motion", not self.reduced_motion)

    def window_resized(self) -> None:
        self._resized.start(RESIZE_MILLISECONDS)

    def _suit_text_to_window(self) -> None:
        """Text meant for a small laptop would be lost in a large window, and fill a short one."""
        spare = min(self._window.width() / 1280, self._window.height() / 720)
        roominess = int(10 * min(1.4, max(1, spare))) / 10
        if self._window.height() < SHORT_WINDOW:
            roominess = 0.8
        if roominess != self._roominess:
            self._roominess = roominess
            self._apply()

    def _set(self, setting: str, value: object) -> None:
        self._settings.set(setting, value)
        self._apply()

    def _apply(self) -> None:
        theme.apply(self.theme, self._settings.get("zoom", 1.0) * self._roominess)
        for button in self._window.findChildren(Button):
            button.restyle()
        self.changed.emit()
