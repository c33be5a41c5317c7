"""A PDF's pages as pictures, for the preview and the printer."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing

from PySide6.QtGui import QImage, QPageSize

POINTS_PER_INCH = 72
PAPER_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}

# PDFium lets go of the interpreter while it draws, but must never run in two threads at once.
_pdfium_thread = ThreadPoolExecutor(1, "pdfium")


def page_image(pdf: bytes, place: int, dots_per_inch: float) -> Future[QImage]:
    return _pdfium_thread.submit(_render, pdf, place, dots_per_inch)


def _render(pdf: bytes, place: int, dots_per_inch: float) -> QImage:
    from pypdfium2 import PdfDocument  # slow to load

    with closing(PdfDocument(pdf)) as document:
        bitmap = document[place].render(dots_per_inch / POINTS_PER_INCH, prefer_bgrx=True)
        with closing(bitmap):
            size = (bitmap.width, bitmap.height, bitmap.stride)
            return QImage(bitmap.buffer, *size, QImage.Format.Format_RGB32).copy()
