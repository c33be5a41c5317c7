"""Whether the room can see the console, and which display the console belongs on."""

from PySide6.QtCore import QEvent, QObject, QSize, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QWidget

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
        self._asking = False
        self._swapped_to = ""  # a display that the room may see, for all that the app knows
        self._sizes: dict[str, QSize] = {}  # the console's, when it last left each display
        # Plugging a projector in can make it the primary display, so the first one is kept.
        self._laptop = QGuiApplication.primaryScreen().name()
        self._situation = self._present_situation()
        console.installEventFilter(self)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._watch)
        app.screenAdded.connect(self._look_again)
        app.screenRemoved.connect(self._forget_swap)
        app.screenRemoved.connect(self._look_again)
        for display in app.screens():
            self._watch(display)

    @property
    def console_display(self) -> QScreen:
        return _named(self._swapped_to) or self._private_display

    @property
    def _private_display(self) -> QScreen:
        """The one among these displays that was last said to be private, or else the laptop's."""
        chosen = self._remembered_displays().get(plugged_in(), "")
        return _named(chosen) or _named(self._laptop) or QGuiApplication.primaryScreen()

    @property
    def must_ask(self) -> bool:
        here = self._console.screen()
        at_home = here == self.console_display == self._private_display
        return not self._answered and (other_display(here) is None or not at_home)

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
            self._swapped_to = ""
        self.changed.emit()

    def toggle(self) -> None:
        """Hiding takes one key, but showing asks."""
        if not self.room_sees:
            self.answer(True)
        elif not self._asking:
            self._asking = True
            front = QApplication.activeModalWidget() or self._console
            show = confirm(front, SHOW_SECRETS, "Show them", "Keep them hidden", careful=True)
            self._asking = False
            if show:
                self.answer(False)

    def swap_displays(self) -> None:
        """The secrets are hidden before the console moves, and only an answer makes it last."""
        other = other_display(self._console.screen())
        require(other, "There is only one display, so there is nothing to swap.")
        assert other
        self._swapped_to = other.name()
        self.ask_afresh()
        self.move_console(other)

    def move_console(self, display: QScreen) -> None:
        console = self._console
        if display == self._private_display:
            self._remember_display(display)  # the system may call another one primary next time
        maximised = console.isMaximized()
        self._sizes[console.screen().name()] = console.size()
        show_on(console, display, self._sizes.get(display.name(), console.size()))
        if maximised:
            console.showMaximized()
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

    def _forget_swap(self) -> None:
        self._swapped_to = ""

    def _watch(self, display: QScreen) -> None:
        display.geometryChanged.connect(self._look_again)

    def _present_situation(self) -> tuple[str, str, bool]:
        here = self._console.screen()
        return plugged_in(), here.name(), other_display(here) is None

    def _look_again(self) -> None:
        if (situation := self._present_situation()) != self._situation:
            self._situation = situation
            self.ask_afresh()


def _named(name: str) -> QScreen | None:
    return next((each for each in QGuiApplication.screens() if name and each.name() == name), None)
