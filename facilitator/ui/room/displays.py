"""Which displays there are, and putting a window on one."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget


def plugged_in() -> str:
    """The displays' names and sizes as one text, under which settings are kept."""
    return ";".join(
        f"{d.name()} {d.size().width()}x{d.size().height()}" for d in QGuiApplication.screens()
    )


def other_display(mine: QScreen) -> QScreen | None:
    """Any display but this one. One at the same position mirrors it, and does not count."""
    place = mine.geometry().topLeft()
    return next((d for d in QGuiApplication.screens() if d.geometry().topLeft() != place), None)


def keep_on_screen(window: QWidget, display: QScreen) -> None:
    inner, frame = window.geometry(), window.frameGeometry()
    if display.availableGeometry().contains(frame):
        return
    area = display.availableGeometry().adjusted(
        inner.left() - frame.left(),
        inner.top() - frame.top(),
        inner.right() - frame.right(),
        inner.bottom() - frame.bottom(),
    )
    size = inner.size().boundedTo(area.size())
    x = max(area.left(), min(inner.left(), area.right() + 1 - size.width()))
    y = max(area.top(), min(inner.top(), area.bottom() + 1 - size.height()))
    window.setGeometry(x, y, size.width(), size.height())


def show_on(window: QWidget, display: QScreen, size: QSize) -> None:
    """As a plain window, in the middle of that display."""
    area = display.availableGeometry()
    place = QRect(area.topLeft(), size.boundedTo(area.size() - QSize(16, 60)))
    place.moveCenter(area.center())
    window.hide()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.winId()  # makes the native window, so that it can be given a display
    window.windowHandle().setScreen(display)
    window.setGeometry(place)
    window.show()
    # Again, now that it has the new display's scale and not the old one's.
    window.setGeometry(place)
