"""Which displays there are, and whether the room can see the facilitator's."""

from PySide6.QtCore import QObject, Signal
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
    room, frame = display.availableGeometry(), window.frameGeometry()
    if room.contains(frame):
        return
    border = frame.size() - window.size()
    window.resize(window.size().boundedTo(room.size() - border))
    size = window.size() + border
    x = max(room.left(), min(frame.left(), room.right() + 1 - size.width()))
    y = max(room.top(), min(frame.top(), room.bottom() + 1 - size.height()))
    window.move(x, y)
