"""The system's print dialog, and sending pages to the printer chosen in it."""

from collections.abc import Generator, Sequence
from string import Template

from PySide6.QtCore import QCoreApplication, QObject, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QImage, QPageLayout, QPageRanges, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrintEngine, QPrinter
from PySide6.QtWidgets import QWidget

from facilitator.drawing.fonts import FAMILY
from facilitator.engine.errors import Refusal, require
from facilitator.engine.words import count
from facilitator.reports.printout import (
    BLANK_SIDE,
    CARD_MILLIMETRES,
    CARDS_EACH_WAY,
    Page,
    Printout,
    has_card_backs,
    sheets,
)
from facilitator.ui.widgets import theme
from facilitator.ui.widgets.file_dialogs import file_name
from facilitator.ui.widgets.page_images import PAPER_SIZES, POINTS_PER_INCH, page_image

DOTS_PER_INCH = 300
STRIP = 100  # rows of dots. Qt holds the window up while it takes a picture, so it gets thin ones.
# Qt's private PPK_CupsOptions: names and values, by turns. No documented call reaches them. With
# CUPS, the dialog puts a page range here alone and tells QPrinter "all pages", and QPrinter has no
# setting for scaling. Other engines answer None for a key that they do not know.
CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)
DIALOG_STYLE = """
QRadioButton::indicator { width: 14px; height: 14px; border: 1px solid $edge; border-radius: 8px; }
QRadioButton::indicator:checked { background: $accent; border-color: $accent; }
"""


def choose_printer(parent: QWidget, printout: Printout) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(file_name(printout.document.title, ""))
    printer.setPageSize(QPageSize(PAPER_SIZES[printout.paper]))
    if not printout.document.in_colour:
        printer.setColorMode(QPrinter.ColorMode.GrayScale)
    if has_card_backs(printout.pages):
        printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide)
    dialog = QPrintDialog(printer, parent.window())
    # On Linux the dialog is Qt's own, and the theme hides its round buttons.
    dialog.setStyleSheet(Template(DIALOG_STYLE).substitute(vars(theme.current())))
    dialog.setMinMax(1, len(printout.pages))
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return None
    _take_over_from_cups(printer)
    return printer


def _take_over_from_cups(printer: QPrinter) -> None:
    """CUPS would shrink pages to the printer's margins, and count blank sides in a page range."""
    engine = printer.printEngine()
    if (listed := engine.property(CUPS_OPTIONS)) is None:
        return
    options = dict(zip(listed[::2], listed[1::2], strict=True))
    if ranges := options.pop("page-ranges", ""):
        printer.setPrintRange(QPrinter.PrintRange.PageRange)
        printer.setPageRanges(QPageRanges.fromString(ranges))
    options["print-scaling"] = "none"
    engine.setProperty(CUPS_OPTIONS, [word for option in options.items() for word in option])


def sides_to_print(printout: Printout, printer: QPrinter) -> list[Page | None]:
    """In the order of printing, with None for a blank side."""
    pages = list(printout.pages)
    if printer.printRange() == QPrinter.PrintRange.PageRange:
        wanted = printer.pageRanges()
        pages = [page for number, page in enumerate(pages, 1) if wanted.contains(number)]
    require(pages, f"Nothing was printed: there is no such page among the {len(printout.pages)}.")
    duplex = printer.duplex() != QPrinter.DuplexMode.DuplexNone
    # A file may be printed on both sides later, and whole sheets of cards may be turned by hand.
    whole = len(pages) == len(printout.pages)
    both_sides = duplex or bool(printer.outputFileName()) or (whole and has_card_backs(pages))
    pile = sheets(pages, both_sides=both_sides)
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pile.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    if printer.collateCopies():
        pile *= copies
    else:
        pile = [sheet for sheet in pile for _ in range(copies)]
    sides = [side for sheet in pile for side in sheet]
    # The last blank stays where the printer might put its next copy there.
    repeated = printer.supportsMultipleCopies() and printer.copyCount() > 1
    return sides[:-1] if sides[-1] is None and not repeated else sides


class PrintJob(QObject):
    """Sends a strip of a page at a time. It carries on when the teacher leaves the page."""

    progressed = Signal(str)
    finished = Signal(str)
    failed = Signal(str)

    def __init__(self, printout: Printout, printer: QPrinter) -> None:
        app = QCoreApplication.instance()
        assert app
        super().__init__(app)
        self._printout, self._printer = printout, printer
        self._steps = self._send()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)
        self._timer.start(1)
        self.running = True
        app.aboutToQuit.connect(self._finish_now)

    def cancel(self) -> None:
        self._printer.abort()
        self._steps.close()
        self._stop()

    def _stop(self) -> None:
        self.running = False
        self._timer.stop()
        self.deleteLater()

    def _finish_now(self) -> None:
        while self.running:
            self._step()

    def _step(self) -> None:
        try:
            next(self._steps)
        except StopIteration as done:
            self._stop()
            self.finished.emit(done.value)
        except Refusal as refusal:
            self._stop()
            self.failed.emit(str(refusal))
        except Exception:
            self._stop()
            self.failed.emit("Something went wrong while printing. Save the PDF and print that.")
            raise

    def _send(self) -> Generator[None, None, str]:
        printer = self._printer
        sides = sides_to_print(self._printout, printer)
        printer.setPageOrientation(QPageLayout.Orientation.Portrait)
        printer.setFullPage(True)  # so that places count from the paper's edge
        _require_room_for_cards(sides, printer)
        where = printer.outputFileName() or printer.printerName()
        trouble = f"Printing to {where} failed. Check it, or save the PDF and print that."
        painter = QPainter()
        require(painter.begin(printer), trouble)
        try:
            painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
            for number, side in enumerate(sides, 1):
                self.progressed.emit(f"Printing {number} of {len(sides)}…")
                require(number == 1 or printer.newPage(), trouble)
                painter.save()
                yield from self._draw(painter, side)
                painter.restore()
        finally:
            ended = painter.end()
        require(ended and printer.printerState() != QPrinter.PrinterState.Error, trouble)
        pages = count(len({side.place for side in sides if side}), "page")
        return f"Sent {pages} to {where}."

    def _draw(self, painter: QPainter, page: Page | None) -> Generator[None, None, None]:
        """Measures in points from the middle of the paper, which front and back have in common."""
        paper = self._printer.paperRect(QPrinter.Unit.Point).size()
        dots = self._printer.resolution() / POINTS_PER_INCH
        painter.scale(dots, dots)
        painter.translate(paper.width() / 2, paper.height() / 2)
        if page is None:
            _mark_blank(painter, paper)
            return
        size = QPageSize.size(PAPER_SIZES[self._printout.paper], QPageSize.Unit.Point)
        if not page.part.cards:
            shrunk = min(1, paper.width() / size.width(), paper.height() / size.height())
            painter.scale(shrunk, shrunk)
        elif page.on_back and self._printer.duplex() == QPrinter.DuplexMode.DuplexShortSide:
            painter.rotate(180)  # the backs are laid out for a flip on the long edge
        rendering = page_image(self._printout.data, page.place, DOTS_PER_INCH)
        while not rendering.done():
            yield
        yield from _draw_in_strips(painter, rendering.result())


def _draw_in_strips(painter: QPainter, image: QImage) -> Generator[None, None, None]:
    painter.scale(POINTS_PER_INCH / DOTS_PER_INCH, POINTS_PER_INCH / DOTS_PER_INCH)
    painter.translate(-image.width() / 2, -image.height() / 2)
    for top in range(0, image.height(), STRIP):
        # Each overlaps the next, so that rounding leaves no white line between them.
        strip = image.copy(0, top, image.width(), min(STRIP + 2, image.height() - top))
        painter.drawImage(QPointF(0, top), strip)
        yield


def _mark_blank(painter: QPainter, paper: QSizeF) -> None:
    """Some printers skip a side with nothing on it, which would put all the rest out."""
    font = QFont(FAMILY)
    font.setPixelSize(7)
    painter.setFont(font)
    foot = QRectF(-paper.width() / 2, paper.height() / 2 - 30, paper.width(), 12)
    painter.drawText(foot, Qt.AlignmentFlag.AlignCenter, BLANK_SIDE)


def _require_room_for_cards(sides: Sequence[Page | None], printer: QPrinter) -> None:
    paper = printer.paperRect(QPrinter.Unit.Millimeter)
    width, height = (length * CARDS_EACH_WAY for length in CARD_MILLIMETRES)
    if paper.width() < width or paper.height() < height:
        require(
            not any(side and side.part.cards for side in sides),
            "Cards print at their true size, and do not fit that paper. Choose A4 or Letter.",
        )
