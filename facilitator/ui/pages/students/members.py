"""The students of the group that is being edited."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHeaderView

from facilitator.engine.words import quoted
from facilitator.library.class_lists.contents import LONGEST_NAME, email_in, name_in, tidy
from facilitator.library.students import Student, numbered_as_joined
from facilitator.ui.widgets.grid import DOES_NOT_FIT, Cell, Grid

FIELDS = {"name": "Name", "id": "ID", "email": "Email"}


class MemberGrid(Grid):
    said = Signal(str, str)  # a message, and its look
    members_changed = Signal()

    def __init__(self) -> None:
        super().__init__("Students", blanks_count=True)
        self._fields: Sequence[str] = list(FIELDS)
        self.members: dict[str, Student] = {}
        self.joined: Sequence[str] = ()  # the saved group's keys, by which namesakes are numbered
        self.entered.connect(self._edit)
        self.overflowed.connect(lambda: self.said.emit(DOES_NOT_FIT, "warn"))

    def show_members(self, members: Mapping[str, Student]) -> None:
        self.members = dict(members)
        names = numbered_as_joined({key: each.name for key, each in members.items()}, self.joined)
        rows = [[names[key], s.id, s.email][: len(self._fields)] for key, s in members.items()]
        self.show_cells([FIELDS[field] for field in self._fields], rows)
        if "id" in self._fields:
            self.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.members_changed.emit()

    def show_fields(self, *, names_only: bool) -> None:
        self._fields = ["name"] if names_only else list(FIELDS)
        self.show_members(self.members)

    def remove_current(self) -> None:
        if self.currentRow() < 0:
            self.said.emit("Click the student who has left, then press Remove.", "warn")
        else:
            self._edit({(self.currentRow(), 0): ""})

    def _edit(self, cells: dict[Cell, str]) -> None:
        keys, members = list(self.members), dict(self.members)
        for (number, at), typed in cells.items():
            key, field, text = keys[number], self._fields[at], tidy(typed)
            if key not in members:
                continue
            if problem := _problem(field, text):
                self.said.emit(problem, "bad")
            elif field == "name" and not text:
                name = members.pop(key).name
                self.said.emit(f"{name} leaves the group when you save it.", "warn")
            else:
                members[key] = members[key].but(**{field: text})
        self.show_members(members)


def _problem(field: str, text: str) -> str:
    if len(text) > LONGEST_NAME:
        return f"{quoted(text)} is longer than {LONGEST_NAME} letters."
    if field == "name" and name_in(text) != text:
        return f"{quoted(text)} cannot be a name. The room sees names, so keep emails and ids out."
    if field == "email" and email_in(text) != text:
        return f"{quoted(text)} is not an email address."
    return ""
