"""Save, open or print a document, without freezing the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from facilitator.decks.files import write_atomically
from facilitator.engine.errors import Refusal
from facilitator.engine.offers import Ask, Option
from facilitator.engine.words import count
from facilitator.library.settings import Settings
from facilitator.reports import formats
from facilitator.reports.document import Document
from facilitator.reports.printout import Printout
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.dialogs import confirm
from facilitator.ui.widgets.editors import editor_for
from facilitator.ui.widgets.fields import finish_typing
from facilitator.ui.widgets.file_dialogs import choose_target
from facilitator.ui.widgets.jobs import Job
from facilitator.ui.widgets.labels import label, say
from facilitator.ui.widgets.layouts import row
from facilitator.ui.widgets.pdf_viewer import open_in_viewer

if TYPE_CHECKING:
    from facilitator.ui.widgets.printing import PrintJob

PAPERS = (Option("a4", "A4"), Option("letter", "Letter"))
OPEN_IN_SIGHT = (
    "The room can see this screen, and this PDF has pages that are secret or filled in from your "
    "class. Your PDF viewer will not cover them."
)


class Output(QWidget):
    def __init__(
        self,
        settings: Settings,
        make: Callable[[], Document],
        room_sees: Callable[[], bool] = lambda: False,
    ) -> None:
        """While `room_sees`, it asks before opening a document that has private pages."""
        super().__init__()
        self._settings, self._make, self._room_sees = settings, make, room_sees
        self.job: Job | None = None
        self.print_job: PrintJob | None = None
        self._ready: Printout | None = None
        usual = settings.get("paper", formats.paper_for(QLocale.system().name()))
        self.paper = editor_for(Ask("paper", "Paper", "pick", usual, PAPERS), in_play=False)
        self.paper.changed.connect(lambda: settings.set("paper", self.paper.value))
        self.status = label(role="muted", wrap=True)
        self.cancel = Button("Cancel", self._cancel)
        self.save_button = Button(
            "Save PDF…", lambda: self.save(".pdf"), key="Ctrl S", role="primary"
        )
        shortcut = QShortcut(QKeySequence("Ctrl+S"), self.save_button, self.save_button.click)
        shortcut.setContext(Qt.ShortcutContext.ApplicationShortcut)  # from the projector too
        self.print_button = Button("Print…", self.print)
        self.open_button = Button("Open PDF", self.open)
        self._buttons = (self.print_button, self.open_button, self.save_button)
        self.setLayout(row(self.status, self.cancel, self.paper, *self._buttons, grow=self.status))
        self.cancel.hide()

    def keep_ready(self, printout: Printout) -> None:
        """It is used, and not made again, for as long as the document and paper stay the same."""
        self._ready = printout

    def save(self, suffix: str) -> None:
        document = self._document()
        path = choose_target(self, self._settings, document.title, suffix) if document else None
        if document and path and suffix == ".pdf":
            self._build(document, partial(self._save_pdf, path))
        elif document and path:
            self._attempt(lambda: self._write(path, formats.render(document, suffix)))

    def open(self) -> None:
        if not (document := self._document()):
            return
        in_sight = self._in_sight(document)
        if not in_sight or self._agrees_to_show():
            self._build(document, partial(self._view, agreed=in_sight))

    def print(self) -> None:
        if document := self._document():
            self._build(document, self._print)

    def _document(self) -> Document | None:
        finish_typing(self.window())
        try:
            return self._make()
        except Refusal as refusal:
            self._complain(str(refusal))
            return None

    def _build(self, document: Document, then: Callable[[Printout], None]) -> None:
        def finish(printout: Printout) -> None:
            self._say("")
            self._attempt(partial(then, printout))

        ready = self._ready
        if ready and (ready.document, ready.paper) == (document, self.paper.value):
            finish(ready)
            return
        if self.job:
            self.job.discard()
        self.job = Job(self, formats.printout, document, self.paper.value)
        self.job.progressed.connect(lambda page: self._say(f"Making page {page}…"))
        self.job.finished.connect(finish)
        self.job.failed.connect(self._complain)
        self._say("Making the PDF…")

    def _attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except Refusal as refusal:
            self._complain(str(refusal))

    def _cancel(self) -> None:
        if self.print_job and self.print_job.running:
            self.print_job.cancel()
            self._say("Cancelled. Pages that were already sent may still print.")
        elif self.job:
            self.job.cancel()
            self._say("Cancelled.")

    def _complain(self, why: str) -> None:
        self._say(why, "bad")

    def _say(self, text: str, role: str = "muted") -> None:
        busy = any(job and job.running for job in (self.job, self.print_job))
        say(self.status, text, role)
        self.cancel.setVisible(busy)
        for button in self._buttons:
            button.setEnabled(not busy)

    def _write(self, path: Path, data: bytes, remark: str = "") -> None:
        write_atomically(path, data)
        self._say(f"Saved {path.name}. {remark}".strip())

    def _save_pdf(self, path: Path, printout: Printout) -> None:
        blanks = count(printout.blank_sides, "blank page")
        remark = f"It has {blanks}, so that it is safe to print on both sides."
        self._write(path, printout.data, remark if printout.blank_sides else "")

    def _in_sight(self, document: Document) -> bool:
        return self._room_sees() and any(part.private for part in document.parts)

    def _agrees_to_show(self) -> bool:
        return confirm(self, OPEN_IN_SIGHT, "Open it anyway", "Do not open", careful=True)

    def _view(self, printout: Printout, *, agreed: bool) -> None:
        # A projector may have been plugged in while the PDF was being made.
        if not agreed and self._in_sight(printout.document) and not self._agrees_to_show():
            return
        open_in_viewer(printout.document.title, printout.data)
        self._say("Opened in your PDF viewer.")

    def _print(self, printout: Printout) -> None:
        # Qt's printing is loaded only for someone who prints.
        from facilitator.ui.widgets.printing import PrintJob, choose_printer

        if printer := choose_printer(self, printout):
            self.print_job = PrintJob(printout, printer)
            self.print_job.progressed.connect(self._say)
            self.print_job.finished.connect(self._say)
            self.print_job.failed.connect(self._complain)
            self._say("Printing…")
