"""The list that drops from a Picker."""

from abc import abstractmethod

from PySide6.QtCore import QDeadlineTimer, QEvent, QModelIndex, QObject, QPoint, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget, QWidget
from shiboken6 import isValid

PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
NEAR = 6  # pixels between the two halves of a double click


class ListBox(QLineEdit):
    """What the list asks of the box that it drops from."""

    @abstractmethod
    def follow(self) -> None:
        """Keeps the list beside the box."""

    @abstractmethod
    def take(self, place: int, *, clicked: bool = False) -> None: ...

    @abstractmethod
    def abandon(self) -> None: ...


class DropDown(QListWidget):
    """A window has one, lent to each box in turn. It is no popup, so the box keeps the keyboard."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._box: ListBox | None = None
        self._holders: list[QWidget] = []  # the box, and all that it is inside
        self._pressed_at, self._just_chosen = QPoint(), QDeadlineTimer(0)
        self.setProperty("role", "popup")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.clicked.connect(self._chosen)

    @classmethod
    def lend(cls, box: ListBox) -> "DropDown":
        window = box.window()
        only = Qt.FindChildOption.FindDirectChildrenOnly
        shown = window.findChild(cls, options=only) or cls(window)
        shown._abandon()
        shown._box = box
        if handle := window.windowHandle():
            handle.installEventFilter(shown)
        holder: QWidget | None = box
        while holder and holder is not window:
            holder.installEventFilter(shown)
            shown._holders.append(holder)
            holder = holder.parentWidget()
        return shown

    def take_back(self) -> None:
        for holder in filter(isValid, self._holders):
            holder.removeEventFilter(self)
        self._box, self._holders = None, []
        self.hide()
        self.clear()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The list follows its box, and a press anywhere else in the window closes it."""
        if event.type() == QEvent.Type.Move and self._box and isValid(self._box):
            self._box.follow()
        if not (event.type() in PRESSES and watched.isWindowType()):
            return False
        assert isinstance(event, QMouseEvent)
        at = event.position().toPoint()
        if not self._just_chosen.hasExpired() and (at - self._pressed_at).manhattanLength() < NEAR:
            return True  # the rest of a double click would press whatever the list had covered
        self._pressed_at, hit = at, self.window().childAt(at)
        if self._box and not (hit and (self.isAncestorOf(hit) or hit is self._box)):
            self._abandon()
        return False

    def _abandon(self) -> None:
        if self._box and isValid(self._box):
            self._box.abandon()

    def _chosen(self, index: QModelIndex) -> None:
        self._just_chosen = QDeadlineTimer(QApplication.doubleClickInterval())
        if self._box:
            self._box.take(index.row(), clicked=True)
