"""Groups of students, and seating them at the class's tables."""

from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QPlainTextEdit, QWidget

from facilitator.decks.files import decode, naming, read_bytes
from facilitator.engine.errors import Refusal
from facilitator.engine.words import count, quoted
from facilitator.lesson.commands.tables import ReadNames, SeatStudents
from facilitator.library.rosters import Group, Rosters, read_names
from facilitator.library.settings import Settings
from facilitator.ui.client import Client
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.dialogs import confirm, size_dialog
from facilitator.ui.widgets.file_dialogs import choose_source
from facilitator.ui.widgets.grid import Cell, Grid
from facilitator.ui.widgets.labels import label, say
from facilitator.ui.widgets.layouts import column, holder, row

PRIVATE = "Names stay on this machine, and are left out of exported classes."


class StudentsDialog(QDialog):
    def __init__(
        self, parent: QWidget, rosters: Rosters, settings: Settings, client: Client | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Students")
        self._rosters, self._settings, self.client = rosters, settings, client
        self._groups = rosters.groups()
        self.groups = QListWidget()
        self.groups.setAccessibleName("Groups")
        self.groups.currentRowChanged.connect(self._show_group)
        self.name = QLineEdit()
        self.name.setAccessibleName("Name of the group")
        self.name.setPlaceholderText("Name of the group")
        self.students = QPlainTextEdit()
        self.students.setAccessibleName("Students")
        self.students.setPlaceholderText("Paste the names, one a line")
        self.students.setTabChangesFocus(True)
        self.seats = Grid("Seating", blanks_count=True)
        self.seats.entered.connect(self._reseat)
        self.message = label(PRIVATE, "muted", wrap=True)
        self.save = Button("Save group", self._save, role="primary")
        self.delete = Button("Delete group", self._delete)
        self.split = Button("Split into tables", self._split)
        seating = holder(column(label("TABLES", "caption"), self.seats, self.split))
        columns = row(
            column(label("GROUPS", "caption"), self.groups, self.delete),
            column(
                label("NAMES", "caption"),
                self.name,
                self.students,
                row(Button("Import…", self._import), self.save),
            ),
            seating,
            gap=14,
        )
        for place, share in enumerate((2, 3, 4)):
            columns.setStretch(place, share)
        foot = row(self.message, Button("Close", self.accept, key="Esc"), grow=self.message)
        self.setLayout(column(columns, foot, margin=14, grow=columns))
        seating.setVisible(client is not None)
        size_dialog(self, parent, 900 if client else 560, 540)
        self._list(client.view.details.roster if client else "")

    @property
    def group(self) -> Group | None:
        place = self.groups.currentRow()
        return self._groups[place] if 0 <= place < len(self._groups) else None

    def _list(self, chosen: str) -> None:
        self._groups = self._rosters.groups()
        self.groups.clear()
        self.groups.addItems([*(group.name for group in self._groups), "New group…"])
        self.groups.setCurrentRow(
            next((at for at, g in enumerate(self._groups) if g.id == chosen), len(self._groups))
        )
        if self.client:
            self.client.attempt(ReadNames())

    def _show_group(self) -> None:
        group = self.group
        self.name.setText(group.name if group else "")
        self.students.setPlainText("\n".join(group.students.values()) if group else "")
        self.delete.setEnabled(group is not None)
        self.split.setEnabled(group is not None)
        self._show_seats()

    def _show_seats(self) -> None:
        tables = self.client.view.tables if self.client else []
        seated = {student: table.name for table in tables for student in table.students}
        rows = [
            [name, seated.get(key, "")]
            for key, name in (self.group.students if self.group else {}).items()
        ]
        self.seats.show_cells(
            ("Student", "Table (name or number)"), rows, {(at, 0) for at in range(len(rows))}
        )

    def _say(self, text: str, role: str = "muted") -> None:
        say(self.message, text, role)

    def _import(self) -> None:
        chosen = choose_source(self, self._settings, "Import names", "Lists (*.csv *.tsv *.txt)")
        try:
            if chosen:
                with naming(chosen):
                    self.students.setPlainText("\n".join(read_names(decode(read_bytes(chosen)))))
                self.name.setText(self.name.text() or chosen.stem)
        except Refusal as refusal:
            self._say(str(refusal), "bad")

    def _save(self) -> None:
        try:
            names = read_names(self.students.toPlainText())
            saved = self._rosters.save(
                self.name.text(), names, self.group.id if self.group else None
            )
        except Refusal as refusal:
            self._say(str(refusal), "bad")
            return
        self._list(saved.id)
        self._say(f"Saved {count(len(names), 'name')}. {PRIVATE}")

    def _delete(self) -> None:
        group = self.group
        question = "Delete this group? Its names go from every class, for good."
        if group and confirm(self, question, "Delete", "Keep"):
            try:
                self._rosters.delete(group.id)
            except Refusal as refusal:
                self._say(str(refusal), "bad")
            self._list("")

    def _split(self) -> None:
        if self.client and self.group:
            self._seat(self.group.split(len(self.client.view.tables)))

    def _reseat(self, cells: dict[Cell, str]) -> None:
        assert self.client and self.group
        tables, students = self.client.view.tables, list(self.group.students)
        places = {str(at + 1): at for at in range(len(tables))}
        places |= {table.name.casefold(): at for at, table in enumerate(tables)}
        seated = [table.students for table in tables]
        for (number, _), text in cells.items():
            if text and text.casefold() not in places:
                self._say(f"There is no table {quoted(text)}.", "bad")
                self._show_seats()
                return
            seated = [tuple(each for each in table if each != students[number]) for table in seated]
            if text:
                seated[places[text.casefold()]] += (students[number],)
        self._seat(seated)

    def _seat(self, seated: list[tuple[str, ...]]) -> None:
        assert self.client and self.group
        self.client.attempt(SeatStudents(self.group, seated))
        self._show_seats()
        self._say(PRIVATE)
