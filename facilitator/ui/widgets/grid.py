"""A table that works like a spreadsheet: type over a cell, Tab, Enter and paste."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from facilitator.ui.widgets import theme
from facilitator.ui.widgets.buttons import ENTER_KEYS

Cell = tuple[int, int]
Move = QAbstractItemView.CursorAction


class Grid(QTableWidget):
    entered = Signal(object)  # the cells that were typed or pasted, by (row, column)

    def __init__(self, name: str, *, blanks_count: bool = False) -> None:
        """Unless `blanks_count`, an emptied cell keeps its value."""
        super().__init__()
        self.setAccessibleName(name)
        self.verticalHeader().hide()
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self._blanks_count = blanks_count
        self._locked: Collection[Cell] = ()
        self.itemChanged.connect(
            lambda item: self._enter({(item.row(), item.column()): item.text()})
        )

    def show_cells(
        self, columns: Sequence[str], rows: Sequence[Sequence[str]], locked: Collection[Cell] = ()
    ) -> None:
        self._locked = locked
        self.blockSignals(True)
        self.setColumnCount(len(columns))
        self.setRowCount(len(rows))
        self.setHorizontalHeaderLabels(list(columns))
        self.verticalHeader().setDefaultSectionSize(theme.pixels(34))
        header = self.horizontalHeader()
        header.setMinimumSectionSize(theme.pixels(64))
        header.setSectionResizeMode(
            QHeaderView.ResizeMode.Stretch
            if len(columns) < 8
            else QHeaderView.ResizeMode.ResizeToContents
        )
        if (0, 0) in locked:
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        for number, cells in enumerate(rows):
            for at, text in enumerate(cells):
                item = self.item(number, at)
                if item is None:
                    item = QTableWidgetItem()
                    self.setItem(number, at, item)
                fixed = (number, at) in locked
                item.setText(text)
                if at and not self._blanks_count:
                    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
                item.setFlags(flags if fixed else flags | Qt.ItemFlag.ItemIsEditable)
                item.setForeground(theme.colour("muted" if fixed and at else "text"))
                item.setBackground(theme.colour("panel" if fixed else "accent_wash"))
        self.blockSignals(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste(QGuiApplication.clipboard().text())
        elif event.key() in ENTER_KEYS and self.state() != QAbstractItemView.State.EditingState:
            self._down()
        elif event.key() == Qt.Key.Key_Delete and self._blanks_count:
            self._enter({(self.currentRow(), self.currentColumn()): ""})
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:  # Enter
            self._down()

    def moveCursor(self, action: Move, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """Tab skips what cannot be typed in, and leaves the grid after the last cell."""
        if action not in (Move.MoveNext, Move.MovePrevious):
            return super().moveCursor(action, modifiers)
        here = (self.currentRow(), self.currentColumn())
        cells = [
            (r, c)
            for r in range(self.rowCount())
            for c in range(self.columnCount())
            if (r, c) not in self._locked
        ]
        onward = (
            [c for c in cells if c > here]
            if action == Move.MoveNext
            else [c for c in reversed(cells) if c < here]
        )
        return self.model().index(*onward[0]) if onward else QModelIndex()

    def _down(self) -> None:
        self.setCurrentCell(min(self.currentRow() + 1, self.rowCount() - 1), self.currentColumn())

    def _paste(self, text: str) -> None:
        top, left = max(self.currentRow(), 0), max(self.currentColumn(), 0)
        self._enter(
            {
                (top + down, left + across): cell
                for down, line in enumerate(text.splitlines())
                for across, cell in enumerate(line.split("\t"))
            }
        )

    def _enter(self, cells: dict[Cell, str]) -> None:
        self.entered.emit(
            {
                (number, at): text.strip()
                for (number, at), text in cells.items()
                if 0 <= number < self.rowCount() and 0 <= at < self.columnCount()
                if (number, at) not in self._locked and (text.strip() or self._blanks_count)
            }
        )
