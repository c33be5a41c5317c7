"""Small building blocks. Text given to these is always shown as text, never as markup."""

import html
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QIcon, QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from facilitator.drawing import palette
from facilitator.drawing.fonts import FAMILY
from facilitator.ui import theme

Piece = QWidget | QLayout | None  # None is a stretch
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def set_role(widget: QWidget, role: str) -> None:
    """Picks the widget's look in the style sheet."""
    if (widget.property("role") or "") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def say(shown: QLabel, text: str, role: str) -> None:
    shown.setText(text)
    set_role(shown, role)


def set_tip(widget: QWidget, text: str) -> None:
    if widget.accessibleDescription() != text:
        widget.setToolTip(f"<p>{html.escape(text)}</p>" if text else "")
        widget.setAccessibleDescription(text)


def literal(text: str) -> str:
    """For buttons, tabs and menus, which take & to mark a shortcut."""
    return text.replace("&", "&&")


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


class OneLine(QLabel):
    """Takes the room that is left and ends in … if that is too little."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width()
        )
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, shown)


class Button(QPushButton):
    """Shows its key, and takes Enter as well as Space."""

    def __init__(
        self,
        text: str = "",
        pressed: Callable[[], object] | None = None,
        *,
        key: str = "",
        role: str = "",
    ) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setAutoDefault(False)
        # A click must not take the keyboard from wherever the facilitator is typing.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._keycap: QIcon | None = None
        self._words = ("", "")
        self.relabel(text, key)
        if pressed:
            self.clicked.connect(lambda: pressed())

    def relabel(self, text: str, key: str = "") -> None:
        if (text, key) != self._words:
            self._words = (text, key)
            self.setText(literal(text))
            self.setAccessibleName(f"{text} ({key})" if key else text)
        icon, size = _keycap(key, theme.current(), theme.pixels(18))
        if icon is not self._keycap:
            self._keycap = icon
            self.setIcon(icon)
            self.setIconSize(size)

    def restyle(self) -> None:
        """Its key is drawn in the theme's colours."""
        self.relabel(*self._words)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not self.isCheckable():
            self.click()
        else:
            super().keyPressEvent(event)


@lru_cache(maxsize=128)
def _keycap(key: str, colours: palette.Theme, height: int) -> tuple[QIcon, QSize]:
    if not key:
        return QIcon(), QSize(0, height)
    cap = QRectF(0.5, 0.5, height * (0.68 + 0.32 * len(key)) - 1, height - 1)
    size = QSize(round(cap.width()) + 5, height)
    pixmap = QPixmap(size * 3)
    pixmap.setDevicePixelRatio(3)
    pixmap.fill(Qt.GlobalColor.transparent)
    font = QFont(FAMILY)
    font.setPixelSize(round(height * 0.6))
    font.setBold(True)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(colours.edge)
        painter.setBrush(theme.colour("page"))
        painter.drawRoundedRect(cap, 4, 4)
        painter.setPen(colours.text)
        painter.setFont(font)
        painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, key)
    return QIcon(pixmap), size


def _fill(layout: QBoxLayout, pieces: Iterable[Piece], gap: int, margin: int, grow: Piece) -> None:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for piece in pieces:
        if piece is None:
            layout.addStretch(1)
        elif isinstance(piece, QLayout):
            layout.addLayout(piece, int(piece is grow))
        else:
            layout.addWidget(piece, int(piece is grow))


def row(*pieces: Piece, gap: int = 8, margin: int = 0, grow: Piece = None) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, pieces, gap, margin, grow)
    return layout


def column(*pieces: Piece, gap: int = 8, margin: int = 0, grow: Piece = None) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, pieces, gap, margin, grow)
    return layout


def form(fields: Mapping[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(8)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in fields.items():
        field.setAccessibleName(name)
        layout.addRow(label(name), field)
    return layout


def text_box(name: str, text: str, save: Callable[[str], object], lines: int = 3) -> QPlainTextEdit:
    box = QPlainTextEdit(text)
    box.setAccessibleName(name)
    box.setPlaceholderText(name)
    box.setTabChangesFocus(True)
    box.setFixedHeight(theme.pixels(18 * lines + 22))
    box.textChanged.connect(lambda: save(box.toPlainText()))
    return box


def finish_typing(window: QWidget) -> None:
    """A cell or a note that is still being typed is stored when it loses the keyboard."""
    typing = window.focusWidget()
    if isinstance(typing, QLineEdit):
        typing.clearFocus()


def size_dialog(dialog: QDialog, parent: QWidget, width: int, height: int) -> None:
    """It grows with the text, but stays inside the window."""
    wanted = QSize(theme.pixels(width), theme.pixels(height))
    dialog.resize(wanted.boundedTo(parent.size() - QSize(40, 40)))


def show_dialog(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setModal(True)
    dialog.show()


def holder(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(holder(layout))
    return area


def _layouts_around(widget: QWidget | None) -> list[QLayout]:
    """Its own and its parents', innermost first, without any that is switched off."""
    layouts = []
    while widget and (layout := widget.layout()):
        if layout.isEnabled():
            layouts.append(layout)
        widget = widget.parentWidget()
    return layouts


def lay_out_now(widget: QWidget) -> None:
    """Left to itself, Qt takes a pass for each parent, and may paint in between."""
    for layout in _layouts_around(widget):
        layout.activate()


@contextmanager
def rearranging(widget: QWidget) -> Iterator[None]:
    """Each child that is shown would otherwise lay the whole window out again."""
    layouts = _layouts_around(widget)
    for layout in layouts:
        layout.setEnabled(False)
    try:
        yield
    finally:
        for layout in layouts:
            layout.setEnabled(True)
        lay_out_now(widget)


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def ask_user(parent: QWidget | None, text: str, *buttons: str, careful: bool = False) -> str:
    """Gives the button pressed. Escape is the last; Enter the first, or if `careful` the last."""
    box = QMessageBox(parent)
    box.setWindowTitle("Facilitator")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    added = [box.addButton(literal(each), QMessageBox.ButtonRole.ActionRole) for each in buttons]
    box.setDefaultButton(added[-1 if careful else 0])
    box.setEscapeButton(added[-1])
    box.exec()
    pressed = next(
        (each for each, b in zip(buttons, added, strict=True) if b is box.clickedButton()),
        buttons[-1],
    )
    box.deleteLater()
    return pressed


def start_at(page: QWidget, widget: QWidget) -> None:
    """Where the keyboard is when the page opens. A focus proxy would make Tab skip controls."""
    page.setProperty("starts_at", widget)


class Page(QWidget):
    """Escape goes back."""

    def __init__(self, back: Callable[[], object]) -> None:
        super().__init__()
        self._back = back

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._back()
        else:
            event.ignore()
