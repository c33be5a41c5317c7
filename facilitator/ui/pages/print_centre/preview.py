"""The pages as they will print, one at a time."""

from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtCore import QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import (
    QHideEvent,
    QImage,
    QKeySequence,
    QPageSize,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from facilitator.engine.errors import Refusal
from facilitator.engine.words import count
from facilitator.reports import formats
from facilitator.reports.document import Document
from facilitator.reports.printout import Page, Printout
from facilitator.ui.room.privacy import Privacy
from facilitator.ui.widgets.buttons import Button
from facilitator.ui.widgets.jobs import Job
from facilitator.ui.widgets.labels import label
from facilitator.ui.widgets.layouts import column, row
from facilitator.ui.widgets.page_images import PAPER_SIZES, page_image
from facilitator.ui.widgets.theme import colour

SETTLE_MILLISECONDS = 200  # so that running down the list of games starts no work
POLL_MILLISECONDS = 10
WORKING = "Making the preview…"
SECRET = "This page is covered because it is secret and the room can see this screen."
FILLED = (
    "This page is covered because it is filled in from your class and the room can see this screen."
)
STILL_PRINTS = "It still prints."


class Preview(QWidget):
    made = Signal(object)  # a Printout

    def __init__(
        self, privacy: Privacy, make: Callable[[], Document], paper: Callable[[], str]
    ) -> None:
        super().__init__()
        self._privacy, self._make, self._paper = privacy, make, paper
        self.job: Job | None = None
        self.printout: Printout | None = None
        self.number = 1
        self.picture = PagePicture()
        self.previous = Button("‹", lambda: self.turn(-1))
        self.next = Button("›", lambda: self.turn(1))
        self.previous.setAccessibleName("Previous page")
        self.next.setAccessibleName("Next page")
        self.place, self.sheets = label(role="strong"), label(role="muted")
        for words in (self.place, self.sheets):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        counts = column(self.place, self.sheets, gap=0)
        turning = row(None, self.previous, counts, self.next, None, gap=12)
        self.setLayout(column(self.picture, turning, gap=6, grow=self.picture))
        self._soon = QTimer(self, singleShot=True, interval=SETTLE_MILLISECONDS)
        self._soon.timeout.connect(self._begin)
        QShortcut(QKeySequence("Left"), self, self.previous.click)
        QShortcut(QKeySequence("Right"), self, self.next.click)
        privacy.changed.connect(self._privacy_changed)

    def refresh(self) -> None:
        self._stop()
        self.printout, self.number = None, 1
        self._show_words(WORKING)
        self._soon.start()

    def turn(self, by: int) -> None:
        """Goes round at either end, so that a button is never disabled under the keyboard."""
        if self.printout:
            self.number = (self.number - 1 + by) % len(self.printout.pages) + 1
            self._show_page()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._stop()

    def _privacy_changed(self) -> None:
        if self.printout:
            # The picture on show may still be that of the page before.
            self.picture.show_words("", self.printout.paper)
            self._show_page()

    def _stop(self) -> None:
        self._soon.stop()
        if self.job:
            self.job.discard()
            self.job = None

    def _begin(self) -> None:
        try:
            self.job = Job(self, formats.printout, self._make(), self._paper())
        except Refusal as refusal:
            self._show_words(str(refusal))
            return
        self.job.finished.connect(self._take)
        self.job.failed.connect(self._show_words)

    def _take(self, printout: Printout) -> None:
        self.printout = printout
        self._show_page()
        self.made.emit(printout)

    def _show_words(self, words: str) -> None:
        self.picture.show_words(words, self._paper())
        self._show_counts("", "")

    def _show_counts(self, place: str, sheets: str) -> None:
        self.place.setText(place)
        self.sheets.setText(sheets)
        for button in (self.previous, self.next):
            button.setEnabled(bool(self.printout and len(self.printout.pages) > 1))

    def _show_page(self) -> None:
        if not (printout := self.printout):
            return
        page, pages = printout.pages[self.number - 1], len(printout.pages)
        if self._privacy.room_sees and page.part.private:
            why = SECRET if page.part.secret else FILLED
            self.picture.show_words(f"{why} {STILL_PRINTS}", printout.paper)
        else:
            self.picture.show_page(printout, page)
        sheets = count(printout.sheet_count, "sheet")
        self._show_counts(
            f"Page {self.number} of {pages}",
            f"{sheets} if two-sided" if printout.sheet_count < pages else sheets,
        )


class PagePicture(QWidget):
    """A page, or some words on a sheet of its shape."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.image: QImage | None = None
        self.words = label(wrap=True)
        self.words.setParent(self)
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._paper = "a4"
        self._shown: tuple[bytes, int] | None = None
        self._coming: Future[QImage] | None = None
        self._timer = QTimer(self, interval=POLL_MILLISECONDS)
        self._timer.timeout.connect(self._collect)

    def show_words(self, words: str, paper: str) -> None:
        self.image = None
        self.setAccessibleDescription(words)
        self._show(None, words, paper)

    def show_page(self, printout: Printout, page: Page) -> None:
        """The last page stays until this one has been drawn, which saves a flicker."""
        self.setAccessibleDescription(page.part.title)
        self._show((printout.data, page.place), "", printout.paper)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if self.image:
                painter.drawImage(self._sheet(), self.image)
            else:
                painter.fillRect(self._sheet(), colour("raised"))
            painter.setPen(colour("edge"))
            painter.drawRect(self._sheet().adjusted(0, 0, -1, -1))

    def _show(self, shown: tuple[bytes, int] | None, words: str, paper: str) -> None:
        self._shown, self._paper = shown, paper
        self.words.setText(words)
        self._redraw()

    def _sheet(self) -> QRect:
        size = QPageSize.sizePoints(PAPER_SIZES[self._paper])
        size.scale(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        return QRect(QPoint((self.width() - size.width()) // 2, 0), size)

    def _redraw(self) -> None:
        if self._coming:
            self._coming.cancel()
        self._coming = None
        self._timer.stop()
        sheet = self._sheet()
        self.words.setGeometry(sheet.adjusted(12, 4, -12, -4))
        if self._shown and not sheet.isEmpty():
            inches = QPageSize.size(PAPER_SIZES[self._paper], QPageSize.Unit.Inch).height()
            dots = sheet.height() * self.devicePixelRatioF() / inches
            self._coming = page_image(*self._shown, dots)
            self._timer.start()
        self.update()

    def _collect(self) -> None:
        if self._coming and self._coming.done():
            self._timer.stop()
            self.image = self._coming.result()
            self.update()
