"""The boxes of the card editor, and its list of a card's further effects."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from facilitator.decks.kinds import Column
from facilitator.engine.cards import MOST_PARTS
from facilitator.engine.offers import Option
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.fields import form
from facilitator.ui.widgets.labels import set_tip
from facilitator.ui.widgets.layouts import column, holder, row
from facilitator.ui.widgets.picker import Picker


def cell_box(held: Column, text: str) -> Picker:
    box = Picker([Option(word, word) for word in held.suggestions], free=True)
    box.setText(text)
    box.setPlaceholderText("Choose from the list" if held.words else held.prompt)
    set_tip(box, held.prompt)
    return box


class FurtherEffects(QWidget):
    """Its text is the spreadsheet's cell."""

    changed = Signal()

    def __init__(self, held: Column, text: str) -> None:
        super().__init__()
        self._held = held
        self.lines: dict[QWidget, list[Picker]] = {}
        self._list = column(gap=10)
        self.add = Button("Add another effect", self._add_empty)
        self.setLayout(column(self._list, row(self.add, None)))
        self.setText(text)

    def text(self) -> str:
        return self._held.joined([box.text() for box in each] for each in self.lines.values())

    def setText(self, text: str) -> None:
        for line in list(self.lines):
            self._remove(line)
        for cells in self._held.part_cells(text):
            self._add(cells)
        self.changed.emit()

    def _add_empty(self) -> None:
        first = self._add([])[0]
        first.setFocus()

    def _add(self, cells: list[str]) -> list[Picker]:
        texts = iter(cells)
        boxes = {part.label: cell_box(part, next(texts, "")) for part in self._held.parts}
        remove = Button("Remove this effect", role="disclosure")
        line = holder(column(form(boxes), row(None, remove), gap=2))
        remove.clicked.connect(partial(self._remove, line))
        self._list.addWidget(line)
        self.lines[line] = list(boxes.values())
        after: QWidget = self.add.previousInFocusChain() or self.add
        for stop in (*boxes.values(), remove):
            QWidget.setTabOrder(after, stop)
            after = stop
        for box in boxes.values():
            box.textChanged.connect(self.changed)
        self.add.setEnabled(len(self.lines) < MOST_PARTS)
        return self.lines[line]

    def _remove(self, line: QWidget, *_: object) -> None:
        del self.lines[line]
        line.hide()
        line.deleteLater()
        self.add.setEnabled(True)
        self.changed.emit()
