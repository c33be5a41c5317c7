"""Whether the room can see the console, and which display the console belongs on."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from facilitator.engine.errors import require
from facilitator.library.settings import Settings
from facilitator.ui.room.displays import other_display, plugged_in, show_on
from facilitator.ui.widgets.dialogs import confirm

SHOW_SECRETS = (
    "Show the Guide and the game's secrets on this screen? "
    "Do so only if the room cannot see it: it is not mirrored, and not shared in a call."
)


class Privacy(QObject):
    """With several displays, the console's own is private. A lone one may be mirrored or shared."""

    changed = Signal()

    def __init__(self, console: QWidget, settings: Settings) -> None:
        super().__init__(console)
        self._console, self._settings = console, settings
        said = settings.get("room_sees", {"displays": "", "seen": False})
        self._said_seen = bool(said.get("seen")) and said.get("displays") == plugged_in()
        self._answered = False  # for this class, on these displays
        # Plugging a projector in can make it the primary display, so the first one is kept.
        self._laptop = QGuiApplication.primaryScreen().name()
        self._situation = self._present_situation()
        console.installEventFilter(self)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._watch)
        app.screenAdded.connect(self._look_again)
        app.screenRemoved.connect(self._look_again)
        for display in app.screens():
            self._watch(display)

    @property
    def console_display(self) -> QScreen:
        """The one last chosen among these displays, or else the laptop's."""
        by_name = {each.name(): each for each in QGuiApplication.screens()}
        chosen = self._remembered_displays().get(plugged_in(), "")
        return by_name.get(chosen) or by_name.get(self._laptop) or QGuiApplication.primaryScreen()

    @property
    def must_ask(self) -> bool:
        here = self._console.screen()
        return not self._answered and (other_display(here) is None or here != self.console_display)

    @property
    def room_sees(self) -> bool:
        return self._said_seen or self.must_ask

    def ask_afresh(self) -> None:
        """A lone display that was private for the last class may be mirrored for this one."""
        self._answered = False
        self.changed.emit()

    def answer(self, seen: bool) -> None:
        self._answered, self._said_seen = True, seen
        self._settings.set("room_sees", {"displays": plugged_in(), "seen": seen})
        if not seen:
            self._remember_display(self._console.screen())
        self.changed.emit()

    def toggle(self) -> None:
        """Hiding takes one key, but showing asks."""
        if not self.room_sees:
            self.answer(True)
        elif confirm(self._console, SHOW_SECRETS, "Show them", "Keep them hidden", careful=True):
            self.answer(False)

    def swap_displays(self) -> None:
        other = other_display(self._console.screen())
        require(other, "There is only one display, so there is nothing to swap.")
        assert other
        self.move_console(other)

    def move_console(self, display: QScreen) -> None:
        """It opens there from now on, whenever the displays are these."""
        self._remember_display(display)
        show_on(self._console, display, self._console.size())
        self._look_again()
        self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Show, QEvent.Type.ScreenChangeInternal):
            self._look_again()
        return False

    def _remember_display(self, display: QScreen) -> None:
        if other_display(display):
            self._settings.set(
                "console_displays", {**self._remembered_displays(), plugged_in(): display.name()}
            )

    def _remembered_displays(self) -> dict[str, str]:
        """The console's display, for each set of displays."""
        return self._settings.get("console_displays", {})

    def _watch(self, display: QScreen) -> None:
        display.geometryChanged.connect(self._look_again)

    def _present_situation(self) -> tuple[str, str, bool]:
        here = self._console.screen()
        return plugged_in(), here.name(), other_display(here) is None

    def _look_again(self) -> None:
        if (situation := self._present_situation()) != self._situation:
            self._situation = situation
            self.ask_afresh()
