"""Reading PDFs back."""

import io
from contextlib import closing

from pypdf import PdfReader

from facilitator.reports.printout import BLANK_SIDE


def pdf_sides(data):
    """With the blank ones that keep pages apart when it is printed on both sides."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(data)).pages]


def pdf_pages(data):
    return [side for side in pdf_sides(data) if BLANK_SIDE not in side]


def pdf_text(data):
    return " ".join(pdf_pages(data))


def copied_text(data):
    """What a viewer copies. It is quicker than `pdf_text`, and knows what shaped letters spell."""
    from pypdfium2 import PdfDocument

    with closing(PdfDocument(data)) as document:
        return "\n".join(page.get_textpage().get_text_range() for page in document)
