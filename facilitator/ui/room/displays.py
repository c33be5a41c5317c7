"""Which displays there are, and whether the room can see the facilitator's."""

from PySide6.QtCore import QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from facilitator.library.settings import Settings


class Privacy(QObject):
    """A lone display may be mirrored or shared, so it counts as seen until the user says not."""

    changed = Signal()

    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self._settings = settings
        self._answer = settings.get("room_sees", {"displays": "", "seen": False})
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._watch)
        app.screenAdded.connect(self.changed)
        app.screenRemoved.connect(self.changed)
        for display in app.screens():
            self._watch(display)

    @property
    def must_ask(self) -> bool:
        # Mirrored displays can be listed twice, with one geometry.
        places = {each.geometry().topLeft().toTuple() for each in QGuiApplication.screens()}
        return len(places) == 1 and self._answer.get("displays") != _signature()

    @property
    def room_sees(self) -> bool:
        return self.must_ask or bool(self._answer.get("seen"))

    def answer(self, seen: bool) -> None:
        self._answer = {"displays": _signature(), "seen": seen}
        self._settings.set("room_sees", self._answer)
        self.changed.emit()

    def _watch(self, display: QScreen) -> None:
        display.geometryChanged.connect(self.changed)


def _signature() -> str:
    return ";".join(
        f"{d.name()} {d.size().width()}x{d.size().height()}" for d in QGuiApplication.screens()
    )


def keep_on_screen(window: QWidget, display: QScreen) -> None:
    inner, frame = window.geometry(), window.frameGeometry()
    if display.availableGeometry().contains(frame):
        return
    room = display.availableGeometry().adjusted(
        inner.left() - frame.left(),
        inner.top() - frame.top(),
        inner.right() - frame.right(),
        inner.bottom() - frame.bottom(),
    )
    size = inner.size().boundedTo(room.size())
    x = max(room.left(), min(inner.left(), room.right() + 1 - size.width()))
    y = max(room.top(), min(inner.top(), room.bottom() + 1 - size.height()))
    window.setGeometry(x, y, size.width(), size.height())


def show_on(window: QWidget, display: QScreen, size: QSize) -> None:
    """As a plain window, in the middle of that display."""
    room = display.availableGeometry()
    place = QRect(room.topLeft(), size.boundedTo(room.size() - QSize(16, 60)))
    place.moveCenter(room.center())
    window.hide()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.winId()  # makes the native window, so that it can be given a display
    window.windowHandle().setScreen(display)
    window.setGeometry(place)
    window.show()
    # Again, now that it has the new display's scale and not the old one's.
    window.setGeometry(place)
