"""Keeps the projector on the right display."""

from PySide6.QtCore import QObject, QSize, QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from facilitator.ui.room.displays import keep_on_screen, other_display, show_on
from facilitator.ui.room.privacy import Privacy
from facilitator.ui.room.projector import Projector


class Placement(QObject):
    """Full screen on the display that the console is not on, or else a plain window."""

    def __init__(self, console: QWidget, privacy: Privacy) -> None:
        super().__init__(console)
        self.console, self._privacy = console, privacy
        self.projector = Projector(console)
        self.wanted = False
        self.windowed = False
        self._display: QScreen | None = None  # where it is, while full screen
        self.projector.closed.connect(self.close)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._plugged)
        app.screenRemoved.connect(self._unplugged)
        privacy.changed.connect(self._leave_consoles_display)

    def spare_display(self) -> QScreen | None:
        return other_display(self._privacy.console_display)

    def open(self) -> None:
        self.wanted = True
        self._put(None if self.windowed else self.spare_display())

    def close(self) -> None:
        self.wanted, self._display = False, None
        self.projector.hide()

    def _put(self, display: QScreen | None) -> None:
        self._display = display
        projector = self.projector
        projector.hide()
        if display is None:
            show_on(projector, self.console.screen(), QSize(960, 540))
            projector.raise_()
        else:
            projector.winId()  # makes the native window, so that it can be given a display
            projector.windowHandle().setScreen(display)
            projector.setGeometry(display.geometry())
            projector.showFullScreen()
            self.console.activateWindow()

    def _leave_consoles_display(self) -> None:
        if self._display is not None and self._display == self._privacy.console_display:
            self.open()

    def _unplugged(self, gone: QScreen) -> None:
        """The window manager would otherwise drop the orphaned window on top of the console."""
        if self._display is not None:
            self._display = None
            self.projector.hide()
        QTimer.singleShot(0, self, self._settle)

    def _plugged(self) -> None:
        QTimer.singleShot(0, self, self._settle)

    def _settle(self) -> None:
        if self.console.screen() != (own := self._privacy.console_display):
            self._privacy.move_console(own)
        keep_on_screen(self.console, own)
        if self.wanted and not self.windowed and self.spare_display():
            self.open()
        elif self.projector.isVisible():
            keep_on_screen(self.projector, self.projector.screen())
