"""Every key passes through here before the widget that has the keyboard gets it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)
from shiboken6 import isValid

from facilitator.ui.app.remote import Remote
from facilitator.ui.widgets.keys import ALT, CTRL, in_latin
from facilitator.ui.widgets.number_box import NumberBox

PRESSES = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)


class Keyboard(QObject):
    """Handles a remote's buttons, and gives widgets other keys as a US layout would send them."""

    def __init__(self, console: QWidget, remote: Remote, urgent: Sequence[QAction]) -> None:
        """The keys of the `urgent` menu items work even while a dialog or a list is open."""
        super().__init__(console)
        self._console, self._remote, self._urgent = console, remote, urgent
        self._watched: QObject | None = None
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        # A filter on the whole application would run Python for every paint and timer.
        app.focusObjectChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in PRESSES or not isinstance(watched, QWidget):
            return False
        assert isinstance(event, QKeyEvent)
        target = watched
        if watched.inherits("Projector"):  # by name, since Home starts without loading it
            target = self._console.focusWidget() or self._console
        button = self._urgent_item(event) or self._remote.button(event, typing=_is_text_box(target))
        latin = None if _wants_as_typed(target, event) else in_latin(event)
        if event.type() == QEvent.Type.ShortcutOverride:
            is_plain_key = not event.modifiers() & (CTRL | ALT)
            if not (button or (latin and is_plain_key)):
                return False
            event.accept()  # it comes again as a press, and no menu item takes it
        elif button:
            if not event.isAutoRepeat():
                button()
        elif latin:
            QApplication.sendEvent(target, latin)  # which tries it as a shortcut first
        else:
            return False
        return True

    def _urgent_item(self, event: QKeyEvent) -> Callable[[], object] | None:
        pressed = QKeySequence(event.keyCombination())
        return next((each.trigger for each in self._urgent if each.shortcut() == pressed), None)

    def _watch(self, focus: QObject | None) -> None:
        if self._watched is not None and isValid(self._watched):
            self._watched.removeEventFilter(self)
        self._watched = focus
        if focus is not None:
            focus.installEventFilter(self)


def _is_text_box(widget: QWidget) -> bool:
    if isinstance(widget, QLineEdit | QPlainTextEdit | QTextEdit):
        return not isinstance(widget, NumberBox) and not widget.isReadOnly()
    return False


def _wants_as_typed(widget: QWidget, event: QKeyEvent) -> bool:
    """Lists find an entry by its first letters. Windows sends AltGr as Ctrl and Alt."""
    if event.modifiers() & (CTRL | ALT) == CTRL:
        return False
    if isinstance(widget, NumberBox):
        return widget.takes_as_sign(event.text())
    return _is_text_box(widget) or isinstance(widget, QAbstractItemView | QComboBox)
