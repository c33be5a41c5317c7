"""Ticking who is here, and adding a late arrival to the group."""

from collections.abc import Callable, Collection
from math import ceil

from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QLineEdit, QWidget

from facilitator.engine.errors import Refusal, require
from facilitator.engine.model import parse
from facilitator.library.rosters import Group, Rosters
from facilitator.library.session import new_id
from facilitator.library.students import MOST_STUDENTS, TOO_MANY_STUDENTS, Student
from facilitator.ui.pages.students.attendance import COLUMNS, ROW_HEIGHT
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.dialogs import size_dialog
from facilitator.ui.widgets.labels import label, literal, say
from facilitator.ui.widgets.layouts import column, row, scrolling


class ArrivalsDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        rosters: Rosters,
        group: Group,
        present: Collection[str],
        done: Callable[[list[str]], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Who is here: {group.name}")
        self._rosters, self._group, self._members = rosters, group, group.members()
        self.boxes: dict[str, QCheckBox] = {}
        self._grid, self.tally = QGridLayout(), label(role="muted", wrap=True)
        for key, name in group.shown_names().items():
            self._add_box(key, name, here=key in present)
        self.name = QLineEdit()
        self.name.setAccessibleName("A late arrival's name")
        self.name.setPlaceholderText("Not in the list? Type their name")
        self.add = Button("Add", self._add_typed)
        self.ok = Button("Done", self.accept, key="Enter", role="primary")
        self.ok.setDefault(True)
        self.accepted.connect(lambda: done(self.present))
        heading, names = label("Tick who is here", "heading"), scrolling(column(self._grid, None))
        adding = row(self.name, self.add, grow=self.name)
        foot = row(self.tally, Button("Cancel", self.reject, key="Esc"), self.ok, grow=self.tally)
        self.setLayout(column(heading, names, adding, foot, margin=14, grow=names))
        rows = ceil(len(self.boxes) / COLUMNS) + 1
        size_dialog(self, parent.window(), 700, 170 + rows * ROW_HEIGHT)
        self.name.setFocus()

    @property
    def present(self) -> list[str]:
        return [key for key, box in self.boxes.items() if box.isChecked()]

    def accept(self) -> None:
        if not self._add_typed():
            return
        try:
            if self._members.keys() != self._group.students.keys():
                self._rosters.put(self._group.name, self._members, self._group.id)
        except Refusal as refusal:
            say(self.tally, str(refusal), "bad")
            return
        super().accept()

    def _add_typed(self) -> bool:
        """Typing the name of someone who is listed as absent ticks them."""
        if not (name := " ".join(self.name.text().split())):
            return True
        same = [k for k, each in self._members.items() if each.name.casefold() == name.casefold()]
        try:
            if same:
                require(len(same) == 1, "Several people have that name. Tick the right one.")
                here = self.boxes[same[0]].isChecked()
                require(not here, "Someone of that name is here already. Add an initial.")
                self.boxes[same[0]].setChecked(True)
            else:
                require(len(self._members) < MOST_STUDENTS, TOO_MANY_STUDENTS)
                key = new_id()
                self._members[key] = parse(Student, {"name": name})
                self._add_box(key, name, here=True)
        except Refusal as refusal:
            say(self.tally, str(refusal), "bad")
            return False
        self.name.clear()
        self.name.setFocus()
        return True

    def _add_box(self, key: str, name: str, *, here: bool) -> None:
        box = QCheckBox(literal(name))
        box.setChecked(here)
        box.toggled.connect(self._count)
        self._grid.addWidget(box, *divmod(len(self.boxes), COLUMNS))
        self.boxes[key] = box
        self._count()

    def _count(self) -> None:
        here = len(self.present)
        say(self.tally, f"{here} here, {len(self.boxes) - here} absent", "muted")
