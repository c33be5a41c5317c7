"""A presenter's remote. It poses as a US keyboard, and some of its buttons are game keys."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from facilitator.ui.app.navigator import Navigator
from facilitator.ui.widgets.keys import ALT, BLANK_KEYS, CTRL, SHIFT, meaning, us_key

if TYPE_CHECKING:
    from facilitator.ui.app.open_class import OpenClass

TURNED_ON = (
    "Set up for a presenter's remote: B and the full stop now blank the projector, and Shift+Esc "
    "cancels a move. No remote? Turn it off in the Room menu."
)


class Remote:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator, self._settings = navigator, navigator.settings

    def button(self, event: QKeyEvent, *, typing: bool) -> Callable[[], object] | None:
        """What this key does, if it is to be taken as one of the remote's."""
        current, key = self._navigator.open_class, event.key()
        if current is None or event.modifiers() & (CTRL | ALT):
            return None
        shifted = bool(event.modifiers() & SHIFT)
        if key == Qt.Key.Key_F5 and (shifted or self._settings.remote):
            return partial(start_show, self._navigator)
        if shifted or not self._settings.remote:
            return None
        if key == Qt.Key.Key_Escape and _entering_a_move(current):
            return current.room.take_card_down
        if not typing and {meaning(event), us_key(event)} & BLANK_KEYS:
            return current.room.toggle_blank
        return None


def toggle(navigator: Navigator) -> None:
    navigator.settings.set("remote", not navigator.settings.remote)
    if navigator.client:
        navigator.client.restyle()  # which leaves a half-entered move alone


def turn_slide(navigator: Navigator, by: int) -> None:
    _turn_on_at_first_use(navigator)
    navigator.current.pages.turn_slide(by)


def start_show(navigator: Navigator) -> None:
    _turn_on_at_first_use(navigator)
    navigator.current.room.open_projector()


def _turn_on_at_first_use(navigator: Navigator) -> None:
    """Nobody looks for a setting before a lesson, so the first sign of a remote turns it on."""
    if not navigator.settings.has("remote"):
        toggle(navigator)
        navigator.shell.banners.tell(TURNED_ON)


def _entering_a_move(current: "OpenClass") -> bool:
    bar = current.pages.console.bar
    return bar.form is not None and bar.isVisible() and not QApplication.activeModalWidget()
