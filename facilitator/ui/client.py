"""The window's end of a lesson: it acts as the facilitator, and turns changes into signals."""

from PySide6.QtCore import QObject, QTimer, Signal

from facilitator.engine.errors import Refusal
from facilitator.engine.moves import MoveData
from facilitator.engine.table import Preview
from facilitator.lesson.commands.base import Change, Command
from facilitator.lesson.in_step import NotReady
from facilitator.lesson.lesson import Lesson
from facilitator.lesson.viewers import FACILITATOR
from facilitator.lesson.views.console import ConsoleView
from facilitator.library.settings import Settings
from facilitator.library.store import Store

# So that a tick falls just after the clock's figure has changed, never just before.
TICK_SLACK_MILLISECONDS = 20


class Client(QObject):
    changed = Signal()  # anything may look different
    room_changed = Signal()  # only the timer, or what is put up for the room
    written = Signal()  # only notes or the class's details
    restyled = Signal()  # only the theme, the text size or another preference
    refused = Signal(str)
    held_up = Signal(str)  # by another team, which is now at hand

    def __init__(self, lesson: Lesson, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.lesson, self.store, self.settings = lesson, store, Settings(store)
        self._view: ConsoleView | None = None
        self._tick = QTimer(self)
        self._tick.setSingleShot(True)
        self._tick.timeout.connect(lambda: self.refresh(Change.ROOM))
        lesson.subscribe(self.refresh)

    @property
    def view(self) -> ConsoleView:
        """Every widget reads the same one until the next change."""
        if self._view is None:
            self._view = self.lesson.view(FACILITATOR)
        return self._view

    def preview(self, move: MoveData) -> Preview:
        return self.lesson.preview(FACILITATOR, move)

    def execute(self, command: Command) -> None:
        """A Refusal is the caller's to show."""
        self.lesson.execute(FACILITATOR, command)

    def attempt(self, command: Command) -> None:
        """A Refusal is shown in the action bar."""
        try:
            self.execute(command)
        except NotReady as waiting:
            self.held_up.emit(str(waiting))
        except Refusal as refusal:
            self.refused.emit(str(refusal))

    def refresh(self, change: Change = Change.GAME) -> None:
        self._view = None
        if change is Change.WRITING:
            self.written.emit()
            return
        (self.changed if change is Change.GAME else self.room_changed).emit()
        self._follow_timer()

    def restyle(self) -> None:
        """Redraws after a change of preference, and leaves a half-entered move alone."""
        self.refresh(Change.ROOM)
        self.restyled.emit()

    def _follow_timer(self) -> None:
        if (left := self.view.timer_left) is None:
            self._tick.stop()
        else:
            self._tick.start(round(left % 1 * 1000) + TICK_SLACK_MILLISECONDS)
