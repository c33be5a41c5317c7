"""Who is playing, and the details of the class."""

import re
from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from facilitator.engine.errors import Refusal
from facilitator.engine.setups import MOST_TABLES
from facilitator.engine.writing import Details
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.fields import form
from facilitator.ui.widgets.labels import label
from facilitator.ui.widgets.layouts import column, row


class Stepper(QWidget):
    changed = Signal()

    def __init__(self, name: str, value: int, low: int, high: int) -> None:
        super().__init__()
        self.value, self.low, self.high = value, low, high
        self.title, self._shown = label(name), label(role="heading")
        self.fewer, self.more = (
            Button("−", lambda: self._step(-1)),
            Button("+", lambda: self._step(1)),
        )
        self.fewer.setAccessibleName(f"Fewer: {name}")
        self.more.setAccessibleName(f"More: {name}")
        self.setLayout(row(self.title, None, self.fewer, self._shown, self.more, gap=10))
        self.limit(low, high)

    def limit(self, low: int, high: int) -> None:
        self.low, self.high, self.value = low, high, max(low, min(high, self.value))
        self._shown.setText(str(self.value))
        for button in (self.fewer, self.more):
            button.setHidden(low == high)

    def _step(self, by: int) -> None:
        self.value += by
        self.limit(self.low, self.high)
        self.changed.emit()


class Sides(QWidget):
    changed = Signal()

    def __init__(self, word: str, usual: Sequence[str], names: list[str], taken: set[str]) -> None:
        super().__init__()
        self._word, self._usual, self._taken = word, usual, taken
        self.number = Stepper(f"{word}s", len(names), 1, MOST_TABLES)
        self.number.changed.connect(self._counted)
        self.boxes: list[QLineEdit] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(5)
        self.setLayout(column(self.number, self._grid))
        for name in names:
            self._add(self._unused() if name in taken else name)

    @property
    def names(self) -> list[str]:
        return [box.text() for box in self.boxes[: self.number.value]]

    def limit(self, fewest: int, most: int) -> None:
        self.number.limit(fewest, most)
        while len(self.boxes) < self.number.value:
            self._add(self._unused())
        for place, box in enumerate(self.boxes):
            box.setHidden(place >= self.number.value)

    def _counted(self) -> None:
        self.limit(self.number.low, self.number.high)
        self.changed.emit()

    def _unused(self) -> str:
        used = self._taken | {box.text() for box in self.boxes}
        numbered = (f"{self._word} {n}" for n in range(len(self.boxes) + 1, 99))
        return next(n for n in (*self._usual, *numbered) if n not in used)

    def _add(self, name: str) -> None:
        box = QLineEdit(name)
        box.setMaxLength(80)
        box.setAccessibleName(f"{self._word} {len(self.boxes) + 1}")
        box.textEdited.connect(self.changed)
        self._grid.addWidget(box, *divmod(len(self.boxes), 2))
        QWidget.setTabOrder(self.boxes[-1] if self.boxes else self.number.more, box)
        self.boxes.append(box)


class ClassDetails(QWidget):
    changed = Signal()

    def __init__(self, details: Details) -> None:
        super().__init__()
        self.fields = {
            name: QLineEdit(getattr(details, name))
            for name in ("title", "group", "facilitator", "bell")
        }
        for field in self.fields.values():
            field.setPlaceholderText("Optional")
            field.textEdited.connect(self.changed)
        self.fields["bell"].setPlaceholderText("Optional, such as 14:30")
        names = ("Title", "Group", "Facilitator", "Bell rings at")
        self.setLayout(form(dict(zip(names, self.fields.values(), strict=True))))

    def typed(self) -> dict[str, str]:
        return {name: field.text() for name, field in self.fields.items()}

    def show_typed(self, typed: Mapping[str, str]) -> None:
        for name, field in self.fields.items():
            field.setText(typed.get(name, ""))

    def values(self) -> dict[str, str]:
        typed = {name: text.strip() for name, text in self.typed().items()}
        return {**typed, "bell": read_clock(typed["bell"])}


def read_clock(typed: str) -> str:
    """14:30, 14.30, 14h30, 1430 and 2:30 pm are all 14:30."""
    if not typed:
        return ""
    found = re.fullmatch(
        r"([0-9]{1,2}?)(?:[:.h]?([0-5][0-9]))?(?:([ap])\.?m?\.?)?", typed.lower().replace(" ", "")
    )
    if found is None or int(found[1]) > (12 if found[3] else 23):
        raise Refusal("Give the bell's time like 14:30 or 2:30 pm.")
    hour = int(found[1])
    if found[3]:
        hour = hour % 12 + (12 if found[3] == "p" else 0)
    return f"{hour:02}:{found[2] or '00'}"
