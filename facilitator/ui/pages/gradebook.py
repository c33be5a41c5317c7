"""Choosing a gradebook's layout, and saving it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QWidget

from facilitator.decks.files import write_atomically
from facilitator.engine.errors import Refusal
from facilitator.engine.words import count
from facilitator.lesson.gradebooks import LAYOUTS, NOBODY_SEATED, Gradebook
from facilitator.library.settings import Settings
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.dialogs import size_dialog
from facilitator.ui.widgets.file_dialogs import choose_target
from facilitator.ui.widgets.labels import label, say
from facilitator.ui.widgets.layouts import column, row
from facilitator.ui.widgets.lists import TitledList


class GradebookDialog(QDialog):
    told = Signal(str)

    def __init__(
        self, parent: QWidget, book: Gradebook, settings: Settings, problem: str = ""
    ) -> None:
        """`problem` is why the groups could not be read."""
        super().__init__(parent)
        self.setWindowTitle("Gradebook")
        self._book, self._settings, self._problem = book, settings, problem
        classes = book.classrooms
        self._title = classes[0].title if len(classes) == 1 else f"{len(classes)} classes"
        self.layouts = TitledList("Layouts")
        self.message = label(wrap=True)
        unfinished = [label(warning, "warn", wrap=True)] if (warning := book.unfinished()) else []
        self.save = Button("Save…", self._save, key="Enter", role="primary")
        self.save.setDefault(True)
        foot = row(None, Button("Cancel", self.reject, key="Esc"), self.save)
        heading = label(self._title, "heading", wrap=True)
        self.setLayout(
            column(
                heading, *unfinished, self.layouts, self.message, foot, margin=14, grow=self.layouts
            )
        )
        size_dialog(self, parent, 640, 470)
        usable = [key for key, layout in LAYOUTS.items() if not layout.why_not(book)]
        last = settings.get("gradebook", "")
        self.layouts.currentRowChanged.connect(self._explain)
        self.layouts.doubleClicked.connect(self.save.click)
        self.layouts.show_rows(
            ((layout.title, layout.about) for layout in LAYOUTS.values()),
            list(LAYOUTS).index(last if last in usable else usable[0]),
        )
        self._explain()

    @property
    def chosen(self) -> str:
        return list(LAYOUTS)[self.layouts.currentRow()]

    def _explain(self) -> None:
        layout, book = LAYOUTS[self.chosen], self._book
        why_not = layout.why_not(book)
        self.save.setEnabled(not why_not)
        if doubt := self._problem or why_not or " ".join(layout.warnings(book)):
            say(self.message, doubt, "warn")
        elif not book.with_groups:
            say(self.message, NOBODY_SEATED, "muted")
        else:
            scores = book.scores()
            absent = sum(all(points == "" for points in each.points) for each in scores)
            summary = f"{count(len(scores), 'student')}, {absent} absent."
            say(self.message, f"{summary} A student who sits at no table is absent.", "muted")

    def _save(self) -> None:
        layout = LAYOUTS[self.chosen]
        path = choose_target(self, self._settings, f"{self._title} results", layout.suffix)
        if path is None:
            return
        try:
            write_atomically(path, layout.file(self._book))
        except Refusal as refusal:
            say(self.message, str(refusal), "bad")
            return
        if self._book.with_groups:  # with no students there was no choice to remember
            self._settings.set("gradebook", self.chosen)
        self.told.emit(f"Saved {path.name}. {self._book.unfinished()}".strip())
        self.accept()
