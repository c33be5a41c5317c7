"""Who is playing, and the details of the class."""

import re
from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from facilitator.engine.errors import Refusal
from facilitator.engine.offers import Option
from facilitator.engine.setups import MOST_TABLES
from facilitator.engine.writing import Details
from facilitator.ui.widgets import theme
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.fields import form
from facilitator.ui.widgets.labels import label
from facilitator.ui.widgets.layouts import column, row
from facilitator.ui.widgets.picker import Picker

NAMES_ACROSS = 3


class Stepper(QWidget):
    """A number to step through, or to pick from its list."""

    changed = Signal()

    def __init__(self, name: str, value: int, low: int, high: int) -> None:
        super().__init__()
        self.value, self.low, self.high = value, low, high
        self.by_hand = False  # whether the facilitator has chosen it on this page
        self.title, self.note = label(name), label(role="muted")
        self.list = Picker(())
        self.list.setAccessibleName(name)
        self.list.setFixedWidth(theme.pixels(62))
        self.list.picked.connect(lambda option: self.choose(option.value))
        self.fewer, self.more = (
            Button("−", lambda: self.choose(self.value - 1)),
            Button("+", lambda: self.choose(self.value + 1)),
        )
        self.fewer.setAccessibleName(f"Fewer: {name}")
        self.more.setAccessibleName(f"More: {name}")
        buttons = row(self.fewer, self.list, self.more, gap=4)
        self.setLayout(row(self.title, self.note, None, buttons, gap=10))
        self.limit(low, high)

    def limit(self, low: int, high: int) -> None:
        self.low, self.high, self.value = low, high, max(low, min(high, self.value))
        self.list.offer([Option(number, str(number)) for number in range(low, high + 1)])
        self.list.settle(str(self.value))
        self.list.setEnabled(low < high)
        for button in (self.fewer, self.more):
            button.setHidden(low == high)

    def choose(self, value: int) -> None:
        self.by_hand, self.value = True, value
        self.limit(self.low, self.high)
        self.changed.emit()

    def suggest(self, value: int) -> None:
        """It never overrules the facilitator. `limit` shows it."""
        if not self.by_hand:
            self.value = value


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
        self._grid.addWidget(box, *divmod(len(self.boxes), NAMES_ACROSS))
        QWidget.setTabOrder(self.boxes[-1] if self.boxes else self.number.more, box)
        self.boxes.append(box)


class ClassDetails(QWidget):
    changed = Signal()

    def __init__(self, details: Details, group: QLineEdit) -> None:
        """The group's box stands beside the teams, and is read with the rest."""
        super().__init__()
        own = {name: QLineEdit(getattr(details, name)) for name in ("title", "facilitator", "bell")}
        self.fields = {**own, "group": group}
        for field in own.values():
            field.setPlaceholderText("Optional")
            field.textEdited.connect(self.changed)
        self.fields["bell"].setPlaceholderText("Optional, such as 14:30")
        names = ("Title", "Facilitator", "Bell rings at")
        self.setLayout(form(dict(zip(names, own.values(), strict=True))))

    def typed(self) -> dict[str, str]:
        return {name: field.text() for name, field in self.fields.items()}

    def show_typed(self, typed: Mapping[str, str]) -> None:
        for name, field in self.fields.items():
            field.setText(typed.get(name, ""))

    def bell_so_far(self) -> str:
        """Empty while what is typed is not yet a time."""
        try:
            return read_clock(self.fields["bell"].text().strip())
        except Refusal:
            return ""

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
