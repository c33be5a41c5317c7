"""The application object, and the chores that wait for the first paint."""

import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from functools import partial
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from facilitator import __version__
from facilitator.bundled import FALLBACK_FONTS, resource
from facilitator.engine.errors import Refusal
from facilitator.library import backups
from facilitator.library.store import Store, data_folder
from facilitator.ui import theme
from facilitator.ui.displays import show_on
from facilitator.ui.widgets import ask_user
from facilitator.ui.window import MainWindow

if TYPE_CHECKING:
    from facilitator.engine.classroom import Classroom

PAUSE_MILLISECONDS = 150
AFTER_FIRST_PAINT_MILLISECONDS = 1500
DAMAGED = (
    "The library is damaged. Export any class that you have open, then restart the app: it will "
    "restore the latest backup."
)


def create_app() -> QApplication:
    app = QApplication.instance() or QApplication(sys.argv[:1])
    assert isinstance(app, QApplication)
    app.setApplicationName("Facilitator")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("facilitator")
    app.setStyle("Fusion")
    app.setWindowIcon(QIcon(str(resource("icons/app.svg"))))
    # By default macOS lets Tab reach only text boxes and lists.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    app.setEffectEnabled(Qt.UIEffect.UI_General, False)  # nothing in the app animates
    return app


def open_window() -> MainWindow:
    window = MainWindow(Store(data_folder()))
    sys.excepthook = partial(report, window)
    show_on(window, window.screen(), window.size())
    Chores(window)
    return window


def run(classroom: "Classroom | None") -> int:
    app = create_app()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is already saved
    try:
        window = open_window()
    except Refusal as refusal:
        if not sys.stderr or not sys.stderr.isatty():
            print(f"facilitator: {refusal}", file=sys.stderr)
            ask_user(None, str(refusal), "Quit")
            return 2
        raise
    if classroom is not None:
        window.adopt(classroom)
    code = app.exec()
    window.store.close()
    return code


def report(
    window: MainWindow, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """The banner may be in front of the room, so a fault's own words go only to the log."""
    if isinstance(error, Refusal):
        window.banners.tell(str(error))
        return
    text = "".join(traceback.format_exception(kind, error, trace))
    log = window.store.folder / "errors.log"
    print(text, file=sys.stderr)
    with suppress(OSError), log.open("a", encoding="utf-8") as file:
        file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Facilitator {__version__}\n{text}\n")
    window.banners.tell(
        f"Something went wrong ({kind.__name__}). No move was lost. Details are in {log}."
    )


class Chores(QObject):
    found_damage = Signal(str)

    def __init__(self, window: MainWindow) -> None:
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
