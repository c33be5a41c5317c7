"""A class list as a table, with a guess at its columns and rows that the teacher can change."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QTableView, QWidget

from facilitator.engine.errors import Refusal
from facilitator.engine.words import count
from facilitator.library.class_lists.class_list import ClassList
from facilitator.library.class_lists.contents import LONGEST_CELL, tidy
from facilitator.library.class_lists.headings import Role
from facilitator.library.class_lists.layout import cell_at
from facilitator.library.class_lists.reading import ListFile
from facilitator.ui.widgets import theme
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.encodings import EncodingChoice
from facilitator.ui.widgets.labels import label, say
from facilitator.ui.widgets.layouts import column, holder, row

Index = QModelIndex | QPersistentModelIndex
Read = Callable[[str, str], ListFile]  # with an encoding and a sheet, or empty to guess them
Source = Literal["typed", "text file", "workbook"]
Data = Qt.ItemDataRole

ROLE_WORDS: dict[Role, str] = {
    "": "Not used",
    "name": "Name",
    "given": "First name",
    "family": "Last name",
    "id": "ID",
    "email": "Email",
    "username": "Username",
    "sis_id": "SIS User ID",
    "section": "Section",
}
HOW = "Check what each column is used for, and untick anyone who is not a student."
MOST_WARNINGS = 3


class ListModel(QAbstractTableModel):
    """The top row holds the columns' boxes, and the first column the ticks."""

    ticked = Signal()

    def __init__(self, class_list: ClassList, parent: QWidget) -> None:
        super().__init__(parent)
        self.class_list = class_list

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.class_list.lines) + 1

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.class_list.roles) + 1

    def headerData(self, section: int, _: Qt.Orientation, role: int = Data.DisplayRole) -> Any:
        """The file's own row numbers, which the warnings use."""
        lines = self.class_list.lines
        if role == Data.DisplayRole and 0 < section <= len(lines):
            return str(lines[section - 1].number)
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled
        if index.row() and not index.column() and self.class_list.lines[index.row() - 1].student:
            flags |= Qt.ItemFlag.ItemIsUserCheckable
        return flags

    def data(self, index: Index, role: int = Data.DisplayRole) -> Any:
        if not index.row():
            return "Who is imported" if role == Data.DisplayRole and not index.column() else None
        line, place = self.class_list.lines[index.row() - 1], index.column() - 1
        if role == Data.DisplayRole and place >= 0:
            return tidy(cell_at(line.cells, place)[:LONGEST_CELL])
        if role == Data.DisplayRole:
            name = line.student.name if line.student else ""
            return name if line.ticked else line.why_not or name
        if role == Data.CheckStateRole and place < 0 and line.student:
            return Qt.CheckState.Checked if line.ticked else Qt.CheckState.Unchecked
        if role == Data.ForegroundRole:
            used = line.ticked and (place < 0 or self.class_list.roles[place])
            return theme.colour("text" if used else "muted")
        if role == Data.BackgroundRole and line.ticked and place < 0:
            return theme.colour("accent_wash")
        return None

    def setData(self, index: Index, value: Any, role: int = Data.EditRole) -> bool:
        self.class_list.tick(index.row() - 1, Qt.CheckState(value) == Qt.CheckState.Checked)
        self.ticked.emit()
        return True


class ListPreview(QDialog):
    def __init__(self, parent: QWidget, read: Read, source: Source, *, joining: bool) -> None:
        """If `joining`, there are students already, whom this list may join or replace."""
        super().__init__(parent)
        self.setWindowTitle("Import a class list")
        self._read = read
        self._encoding = ""  # until the teacher chooses one
        self.replaces = False
        self.file = ListFile(ClassList([]))
        self.boxes: list[QComboBox] = []
        self.heading, self.message = label(role="heading"), label(wrap=True)
        self.encoding = EncodingChoice()
        self.encoding.chosen.connect(self._choose_encoding)
        self.sheet = QComboBox()
        self.sheet.setAccessibleName("Sheet")
        self.sheet.textActivated.connect(self._load)
        self._sheets = holder(row(label("Sheet"), self.sheet))
        self.table = _plain_table()
        replace = ("Replace the group's list", self._replace)
        add = ("Add to the group", self.accept)
        if not joining:
            usual, others = ("Use these students", self._replace), []
        elif source == "typed":
            usual, others = add, [replace]
        else:
            usual, others = replace, [add]
        self.keep = Button(*usual, key="Enter", role="primary")
        self.keep.setDefault(True)
        self.buttons = [*(Button(*each) for each in others), self.keep]
        head = row(self.heading, None, self._sheets, self.encoding, gap=14)
        foot = row(None, Button("Cancel", self.reject, key="Esc"), *self.buttons)
        self.setLayout(
            column(
                head,
                label(HOW, "muted", wrap=True),
                self.table,
                self.message,
                foot,
                margin=14,
                grow=self.table,
            )
        )
        self.encoding.setVisible(source == "text file")
        self._load()
        self.table.setFocus()

    def _choose_encoding(self, encoding: str) -> None:
        self._encoding = encoding
        self._load()

    def _load(self, sheet: str = "") -> None:
        problem = ""
        try:
            self.file = self._read(self._encoding, sheet)
        except Refusal as refusal:
            self.file, problem = ListFile(ClassList([]), sheets=self.file.sheets), str(refusal)
        if self.file.encoding:
            self.encoding.show_encoding(self.file.encoding)
        self.sheet.clear()
        self.sheet.addItems(self.file.sheets)
        self.sheet.setCurrentText(sheet or self.file.sheet)
        self._sheets.setVisible(len(self.file.sheets) > 1)
        model = ListModel(self.file.class_list, self)
        model.ticked.connect(self._refresh)
        self.table.setModel(model)
        self.boxes = [self._role_box(at) for at in range(len(self.file.class_list.roles))]
        for at, box in enumerate(self.boxes, 1):
            self.table.setIndexWidget(model.index(0, at), box)
        self.table.setRowHidden(0, not self.boxes)
        ticked = (at for at, line in enumerate(self.file.class_list.lines, 1) if line.ticked)
        self.table.setCurrentIndex(model.index(next(ticked, 1), 0))
        self.table.resizeColumnsToContents()
        self.table.setRowHeight(0, theme.pixels(38))
        self._refresh(problem)

    def _role_box(self, place: int) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(f"What column {place + 1} holds")
        box.addItems(list(ROLE_WORDS.values()))
        box.activated.connect(partial(self._set_role, place))
        return box

    def _set_role(self, place: int, choice: int) -> None:
        self.file.class_list.set_role(place, list(ROLE_WORDS)[choice])
        self._refresh()

    def _refresh(self, problem: str = "") -> None:
        class_list = self.file.class_list
        for box, role in zip(self.boxes, class_list.roles, strict=True):
            box.setCurrentIndex(list(ROLE_WORDS).index(role))
        self.table.viewport().update()
        self.heading.setText(count(len(class_list.students()), "student"))
        try:
            class_list.checked_students()
        except Refusal as refusal:
            problem = problem or str(refusal)
        # Why a row was left out is shown on the row.
        doubts = self.file.doubts()
        if (more := len(doubts) - MOST_WARNINGS) > 1:
            doubts[MOST_WARNINGS:] = [f"There are {more} more doubts, so look through the rows."]
        say(self.message, problem or "\n".join(doubts), "bad" if problem else "warn")
        self.message.setVisible(bool(problem or doubts))
        for button in self.buttons:
            button.setEnabled(not problem)

    def _replace(self) -> None:
        self.replaces = True
        self.accept()


def _plain_table() -> QTableView:
    table = QTableView()
    table.setAccessibleName("The list")
    table.setTabKeyNavigation(False)
    table.setWordWrap(False)
    edge = theme.current().edge  # Qt's own empty box cannot be seen in the dark theme
    table.setStyleSheet(f"QTableView::indicator:unchecked {{ border: 1px solid {edge} }}")
    table.horizontalHeader().hide()
    table.horizontalHeader().setMaximumSectionSize(theme.pixels(300))
    table.horizontalHeader().setResizeContentsPrecision(50)
    table.horizontalHeader().setMinimumSectionSize(theme.pixels(130))
    table.verticalHeader().setDefaultSectionSize(theme.pixels(32))
    table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    return table
