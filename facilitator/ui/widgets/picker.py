"""A box that finds its answer in a list as you type."""

import re
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)

from facilitator.decks.search import Index
from facilitator.engine.offers import Option
from facilitator.ui.widgets import theme
from facilitator.ui.widgets.buttons import ENTER_KEYS
from facilitator.ui.widgets.drop_down import DropDown, ListBox

MOST_ROWS, MOST_LISTED = 9, 200
NO_SUCH_CARD = "No card matches. Press Enter twice to make it"
WhyNot = Callable[[Option], str]


class Picker(ListBox):
    """With `free`, any text is an answer and the options are only suggestions."""

    picked = Signal(object)

    def __init__(self, options: Sequence[Option], *, free: bool = False) -> None:
        super().__init__()
        self.why_not: WhyNot = lambda option: ""
        self.settled = ""  # the text to go back to when a search is abandoned
        self.left_out: list[object] = []  # values that the list does not offer
        self.clicked = False  # whether the last pick was made with the mouse
        self._free = free
        self._shown: list[Option] = []
        self._list: DropDown | None = None
        self.offer(options)
        self.textEdited.connect(self.open)

    def offer(self, options: Sequence[Option]) -> None:
        self.options = options
        self._index: Index[Option] | None = None
        self.setTextMargins(0, 0, 14 if options else 0, 0)

    @property
    def is_open(self) -> bool:
        return self._list is not None

    def settle(self, text: str) -> None:
        self.settled = text
        room = self.width() - theme.pixels(36)
        self.setText(
            text
            if self._free
            else self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
        )
        self.setCursorPosition(0)

    def _rows_for(self, query: str) -> list[Option]:
        if query and self._index is None:
            rows = [(o, (o.label.split() or [""])[0], o.label, o.detail, "") for o in self.options]
            self._index = Index(rows)
        found = self._index.search(query) if self._index and query else self.options
        if self._index and not found:  # "g2" is short for "g 2"
            found = self._index.search(re.sub(r"(\d+)", r" \1", query))
        return [each for each in found if each.value not in self.left_out][:MOST_LISTED]

    def open(self, query: str = "") -> None:
        self._shown = self._rows_for(query)
        if not self._shown and self._free:
            self._close()
            return
        if self._list is None:
            self._list = DropDown.lend(self)
        self._list.clear()
        legal = []
        for place, option in enumerate(self._shown):
            why_not = self.why_not(option)
            self._list.addItem("   ·   ".join(filter(None, (option.label, option.detail, why_not))))
            if why_not:
                self._list.item(place).setForeground(theme.colour("muted"))
            else:
                legal.append(place)
        if not self._shown:
            self._list.addItem("Nothing matches")
        elif not self._free:
            same = [
                place for place, option in enumerate(self._shown) if option.label == self.settled
            ]
            self._list.setCurrentRow(0 if query else [*same, *legal, 0][0])
        self.follow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, shown = event.key(), self._list
        if key in (Qt.Key.Key_Down, Qt.Key.Key_Up) and self.options:
            if shown is None:
                self.open()
            else:
                step = 1 if key == Qt.Key.Key_Down else -1
                shown.setCurrentRow(max(0, min(shown.count() - 1, shown.currentRow() + step)))
        elif (
            shown is not None and key in ENTER_KEYS and (shown.currentRow() >= 0 or not self._free)
        ):
            self.take(shown.currentRow())
        elif shown is not None and key == Qt.Key.Key_Escape:
            self.abandon()
        else:
            if key in ENTER_KEYS:
                self._close()
            super().keyPressEvent(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab takes the best match for what was typed. Free text must be the start of it."""
        typed = self.text().casefold()
        if next and self._list is not None and self._shown and self.isModified() and typed:
            place = max(0, self._list.currentRow())
            if not self._free or self._shown[place].label.casefold().startswith(typed):
                self.take(place)
                if not self.hasFocus():
                    return True
        return super().focusNextPrevChild(next)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if self.is_open:
            self.abandon()
        elif self.options:
            self.selectAll()
            self.open()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # A click on the list passes the focus to one of its parents, and must still land.
        if not (self._list is not None and self._list.underMouse()):
            self.abandon()
        super().focusOutEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not (self._free or self.is_open):
            self.settle(self.settled)

    def hideEvent(self, event: QHideEvent) -> None:
        self._close()
        super().hideEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.options:
            x, y = self.width() - 14, self.height() // 2
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.colour("muted"))
                painter.drawPolygon([QPoint(x - 5, y - 2), QPoint(x + 5, y - 2), QPoint(x, y + 4)])

    def take(self, place: int, *, clicked: bool = False) -> None:
        self.clicked = clicked
        if 0 <= place < len(self._shown):
            option = self._shown[place]
            self._close()
            self.settle(option.label)
            self.picked.emit(option)

    def abandon(self) -> None:
        self._close()
        if not self._free:
            self.settle(self.settled)

    def _close(self) -> None:
        if self._list is not None:
            self._list.take_back()
            self._list = None

    def follow(self) -> None:
        window, shown = self.window(), self._list
        if shown is None:
            return
        shown.ensurePolished()
        corner = self.mapTo(window, QPoint())
        below = window.height() - corner.y() - self.height() - 4
        height = shown.sizeHintForRow(0) * min(shown.count(), MOST_ROWS) + 6
        height = min(height, max(below, corner.y() - 4))
        width = min(max(self.width(), shown.sizeHintForColumn(0) + 24), window.width() - 16)
        y = corner.y() + self.height() + 2 if height <= below else corner.y() - height - 2
        shown.setGeometry(min(corner.x(), window.width() - width - 8), y, width, height)
        shown.show()
        shown.raise_()


class CardPicker(Picker):
    """Part of a known name picks that card. A new card is a row that typing alone never marks."""

    named = Signal(str)  # unlike `picked`, it leaves the keyboard to go where it was going

    def __init__(self, options: Sequence[Option]) -> None:
        super().__init__(options, free=True)

    def _rows_for(self, query: str) -> list[Option]:
        typed = query.strip()
        same = [each for each in self.options if each.label.casefold() == typed.casefold()]
        rows = same + [each for each in super()._rows_for(typed) if each not in same]
        if same or not typed:
            return rows
        return [Option(typed, f"New card: {typed}", "" if rows else NO_SUCH_CARD), *rows]

    def open(self, query: str = "") -> None:
        super().open(query)
        if self._list is not None and query.strip():
            self._list.setCurrentRow(self._best_match())

    def _best_match(self) -> int:
        """Its row, or -1 if no known card matches."""
        return next((row for row, each in enumerate(self._shown) if each in self.options), -1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS or self._take_name():
            super().keyPressEvent(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        if not self._take_name():
            return True  # the keyboard stays here
        return super().focusNextPrevChild(next)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        on_the_list = self._list is not None and self._list.underMouse()
        if event.reason() == Qt.FocusReason.MouseFocusReason and not on_the_list:
            self._take_name()
        super().focusOutEvent(event)

    def _take_name(self) -> bool:
        """Settles on the marked card. If none is, it marks the new card and returns False."""
        if not (self.isModified() and self.text().strip()):
            return True
        if self._list is None or self._list.currentRow() < 0:
            self.open(self.text())
        assert self._list is not None
        marked = self._list.currentRow()
        if marked < 0:
            self._list.setCurrentRow(0)
            return False
        title = self._shown[marked].value
        self._close()
        self.settle(title)
        self.named.emit(title)
        return True
