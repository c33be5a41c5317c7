"""Save, open or print a document, without freezing the window."""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QLocale, QProcess, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from facilitator.decks.files import write_atomically
from facilitator.engine.errors import Refusal, require
from facilitator.engine.offers import Ask, Option
from facilitator.library.settings import Settings
from facilitator.reports import formats
from facilitator.reports.document import Document
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.editors import editor_for
from facilitator.ui.widgets.fields import finish_typing
from facilitator.ui.widgets.file_dialogs import choose_target, file_name
from facilitator.ui.widgets.jobs import Job
from facilitator.ui.widgets.labels import label, say
from facilitator.ui.widgets.layouts import row

PAPERS = (Option("a4", "A4"), Option("letter", "Letter"))


class Output(QWidget):
    def __init__(self, settings: Settings, make: Callable[[], Document]) -> None:
        super().__init__()
        self._settings, self._make = settings, make
        self.job: Job | None = None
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
        self._buttons = (
            Button("Print", self.print),
            Button("Open PDF", self.open),
            self.save_button,
        )
        self.setLayout(row(self.status, self.cancel, self.paper, *self._buttons, grow=self.status))
        self.cancel.hide()

    def save(self, suffix: str) -> None:
        def keep(document: Document, data: bytes) -> None:
            assert path is not None
            write_atomically(path, data)
            self._say(f"Saved {path.name}.")

        document = self._document()
        path = choose_target(self, self._settings, document.title, suffix) if document else None
        if document and path and suffix == ".pdf":
            self._build(document, keep)
        elif document and path:
            self._finish(document, keep, formats.render(document, suffix))

    def open(self) -> None:
        if document := self._document():
            self._build(document, self._view)

    def print(self) -> None:
        if document := self._document():
            self._build(document, self._send)

    def _document(self) -> Document | None:
        finish_typing(self.window())
        try:
            return self._make()
        except Refusal as refusal:
            self._say(str(refusal), "bad")
            return None

    def _build(self, document: Document, then: Callable[[Document, bytes], None]) -> None:
        self.job = Job(self, formats.pdf, document, self.paper.value)
        self.job.progressed.connect(lambda page: self._say(f"Making page {page}…"))
        self.job.finished.connect(lambda data: self._finish(document, then, data))
        self.job.failed.connect(lambda why: self._say(why, "bad"))
        self._say("Making the PDF…")

    def _finish(
        self, document: Document, then: Callable[[Document, bytes], None], data: bytes
    ) -> None:
        try:
            then(document, data)
        except Refusal as refusal:
            self._say(str(refusal), "bad")

    def _cancel(self) -> None:
        if self.job:
            self.job.cancel()
        self._say("Cancelled.")

    def _say(self, text: str, role: str = "muted") -> None:
        busy = bool(self.job and self.job.running)
        say(self.status, text, role)
        self.cancel.setVisible(busy)
        for button in self._buttons:
            button.setEnabled(not busy)

    def _view(self, document: Document, data: bytes) -> None:
        with _system_libraries():
            opened = QDesktopServices.openUrl(QUrl.fromLocalFile(_scratch(document, data)))
        require(opened, "No PDF viewer could be started. Save the PDF instead.")
        self._say("Opened in your PDF viewer.")

    def _send(self, document: Document, data: bytes) -> None:
        path = _scratch(document, data)
        if sys.platform == "win32":
            try:
                os.startfile(path, "print")
            except OSError:
                raise Refusal(
                    "No program here prints PDFs. Open it and print from there."
                ) from None
            self._say("Sent to the default printer.")
        else:
            self._spool(path)

    def _spool(self, path: Path) -> None:
        def ended(code: int) -> None:
            why = bytes(process.readAllStandardError().data()).decode(errors="replace").strip()
            self._say(
                *(f"It was not printed. {why}", "bad")
                if code
                else ("Sent to the default printer.",)
            )

        program = shutil.which("lp") or shutil.which("lpr") or ""
        require(program, "No print service was found. Open the PDF and print from there.")
        process = QProcess(self)
        process.finished.connect(ended)
        with _system_libraries():
            process.start(program, [str(path)])
        self._say("Sending to the printer…")


@contextmanager
def _system_libraries() -> Iterator[None]:
    """A frozen app points the loader at its own libraries, which would break other programs."""
    ours = os.environ.get("LD_LIBRARY_PATH") if getattr(sys, "frozen", False) else None
    if ours is not None:
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        yield
    finally:
        if ours is not None:
            os.environ["LD_LIBRARY_PATH"] = ours


def _scratch(document: Document, data: bytes) -> Path:
    """In a folder that only this user can read, which goes when the app quits."""
    try:
        folder = Path(tempfile.mkdtemp(prefix="facilitator-"))
    except OSError as error:
        raise Refusal(f"There is nowhere to put the PDF: {error.strerror}.") from None
    if app := QApplication.instance():
        app.aboutToQuit.connect(lambda: shutil.rmtree(folder, ignore_errors=True))
    path = folder / file_name(document.title, ".pdf")
    write_atomically(path, data)
    return path
