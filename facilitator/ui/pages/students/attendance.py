"""Ticking who is absent. It shows names alone, so the room may see it."""

from collections.abc import Callable, Collection
from math import ceil

from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QWidget

from facilitator.library.rosters import Group
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.dialogs import size_dialog
from facilitator.ui.widgets.labels import label, literal
from facilitator.ui.widgets.layouts import column, row, scrolling

COLUMNS, ROW_HEIGHT = 3, 34


class AttendanceDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        group: Group,
        absent: Collection[str],
        done: Callable[[set[str]], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Attendance: {group.name}")
        self.boxes = {key: QCheckBox(literal(name)) for key, name in group.shown_names().items()}
        grid, rows = QGridLayout(), ceil(len(self.boxes) / COLUMNS)
        for place, (key, box) in enumerate(self.boxes.items()):
            box.setChecked(key in absent)
            box.toggled.connect(self._count)
            grid.addWidget(box, place % rows, place // rows)
        self.tally = label(role="muted")
        self.ok = Button("Done", self.accept, key="Enter", role="primary")
        self.ok.setDefault(True)
        self.accepted.connect(lambda: done(self.absent))
        names = scrolling(column(grid, None))
        foot = row(self.tally, None, Button("Cancel", self.reject, key="Esc"), self.ok)
        self.setLayout(
            column(label("Tick who is absent", "heading"), names, foot, margin=14, grow=names)
        )
        size_dialog(self, parent.window(), 700, 130 + rows * ROW_HEIGHT)
        self._count()

    @property
    def absent(self) -> set[str]:
        return {key for key, box in self.boxes.items() if box.isChecked()}

    def _count(self) -> None:
        away = len(self.absent)
        self.tally.setText(f"{len(self.boxes) - away} present, {away} absent")
