"""CSV, TSV, XLSX and pasted text as numbered rows of cells, for decks and class lists alike."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from facilitator.decks.files import MOST_BYTES, Decoded, read_text
from facilitator.engine.errors import Refusal, require

Row = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells

DELIMITERS = ",;\t|"
HEADER_WITHIN = 30  # filled rows: a title and a few notes may sit above it
LONGEST_HEADING = 200
WIDEST = 100  # columns read from a workbook
LAST_EXCEL_ROW = 1_048_576
MOST_CELLS = 1_000_000
# openpyxl makes an object of every XML tag, and a slow one of those that are not cells.
MOST_CELL_TAGS, MOST_OTHER_TAGS = 1_200_000, 200_000
TAGS_FOR_A_ROW = 10  # even an empty one is filled out to the full width
TOO_LARGE = "It holds too much to read. Copy the rows and columns that you need to a new file."
UNREADABLE = "It is not a workbook that can be read. Save it again as XLSX or CSV."


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def text_of(data: bytes, encoding: str = "") -> Decoded | None:
    """None if the file is a workbook."""
    require(
        not data.startswith(b"\xd0\xcf\x11\xe0"),
        "It is an old or locked Excel file. Save it as XLSX or CSV.",
    )
    if is_workbook(data):
        return None
    decoded = read_text(data, encoding)
    require(decoded.text.strip(), "It is empty.")
    return replace(decoded, text=unicodedata.normalize("NFC", decoded.text))


def split_text(text: str, delimiter: str) -> Iterator[Row]:
    """The rows that have anything in them, read only as far as they are asked for."""
    require(max(text.count("\n"), text.count("\r")) <= LAST_EXCEL_ROW, TOO_LARGE)
    # The default of 128 KB a cell would refuse in the reader's own words.
    csv.field_size_limit(MOST_BYTES)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from _Allowance().filled(enumerate(reader, 1))
    except csv.Error as error:
        raise Refusal(f"row {reader.line_num}: It cannot be read ({error}).") from None


def require_closed_quotes(text: str, rows: Sequence[Row]) -> None:
    """An open quotation mark takes the rest of the file into one cell."""
    if text.count('"') % 2 and rows and any("\n" in cell for cell in rows[-1][1]):
        raise Refusal(
            f'row {rows[-1][0]}: A quotation mark (") is never closed. Close or remove it.'
        )


def split_workbook(data: bytes, most_rows: int) -> dict[str, list[Row]]:
    """The first filled rows of each visible sheet, by its name."""
    from openpyxl import load_workbook  # slow to load, and seldom needed

    allowance, sheets = _Allowance(), {}
    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(_unpacked(data), read_only=True, data_only=True, keep_links=False)
            for page in book.worksheets:
                if page.sheet_state == "visible":
                    rows = _texts(page.iter_rows(1, LAST_EXCEL_ROW, 1, WIDEST))
                    sheets[page.title] = list(islice(allowance.filled(rows), most_rows))
    except Refusal:
        raise
    except Exception:  # openpyxl lets out whatever its zip and XML readers raise
        raise Refusal(UNREADABLE) from None
    return sheets


class _Allowance:
    """What one file may still hold. A small workbook can stand for a vast table."""

    def __init__(self) -> None:
        self._rows, self._cells, self._letters = 2 * LAST_EXCEL_ROW, MOST_CELLS, MOST_BYTES

    def filled(self, rows: Iterable[Row]) -> Iterator[Row]:
        for number, row in rows:
            self._rows -= 1
            require(self._rows >= 0, TOO_LARGE)
            if not any(row):
                continue
            self._cells -= len(row) - row.count("")
            self._letters -= sum(map(len, row))
            require(self._cells >= 0 and self._letters >= 0, TOO_LARGE)
            cells = [_clean(cell) if cell else cell for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield number, cells


class _Metered(io.BytesIO):
    """Refuses to be read over and over, as when a thousand sheets point at one large part."""

    left = 0

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self.left -= len(data)
        require(self.left >= 0, TOO_LARGE)
        return data


def _unpacked(data: bytes) -> _Metered:
    """The same archive with no compression, so that no part is larger than it claims."""
    plain, cell_tags, other_tags = _Metered(), 0, 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(plain, "w") as copy:
        size = sum(member.file_size for member in archive.infolist())
        require(size <= MOST_BYTES, f"Unpacked, it is larger than {MOST_BYTES // 2**20} MB.")
        for member in archive.infolist():
            require(member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED), UNREADABLE)
            with archive.open(member) as part:
                content = part.read(member.file_size)
            if re.search("worksheets/|strings|calcchain|media/", member.filename.lower()):
                cell_tags += content.count(b"<") + TAGS_FOR_A_ROW * content.count(b"<row")
            else:
                other_tags += content.count(b"<")
            require(cell_tags <= MOST_CELL_TAGS and other_tags <= MOST_OTHER_TAGS, TOO_LARGE)
            copy.writestr(member.filename, content)
    plain.left = 3 * plain.tell()
    return plain


def _texts(rows: Iterable[tuple[Any, ...]]) -> Iterator[Row]:
    blank = None  # openpyxl gives one tuple for every missing row, and there may be a million
    for number, row in enumerate(rows, 1):
        texts = [] if row is blank else ["" if c.value is None else _text(c) for c in row]
        if not any(texts):
            blank = row
        yield number, texts


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is int and re.fullmatch("0{1,30}", cell.number_format):
        return str(value).zfill(len(cell.number_format))  # an id that is shown with its zeros
    return str(value)


def _clean(cell: str) -> str:
    text = (
        re.sub("[\u200b\ufeff]", "", cell)
        .replace("\xa0", " ")
        .replace("\r\n", "\n")
        .replace("\r", "\n")
        .strip()
    )
    text = unicodedata.normalize("NFC", text)
    return text[1:] if re.match(r"'[-=+@]", text) else text  # the guard that our own CSV adds
