"""CSV, TSV and XLSX files as numbered rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from facilitator.decks.files import MOST_BYTES
from facilitator.decks.kinds import key_of
from facilitator.engine.errors import Refusal, require
from facilitator.engine.setups import MOST_CARDS

HEADER_WITHIN = 30  # filled rows: a title and a few notes may sit above it
WIDEST = 100
LAST_EXCEL_ROW = 1_048_576
TOO_MANY = f"It has more than {MOST_CARDS:,} cards. Split it into smaller decks."
NO_HEADER = (
    "No row has a 'title' column. Export a template from the card library to see the layout."
)


@dataclass(frozen=True)
class Sheet:
    name: str  # empty for CSV
    header: list[str]
    header_row: int
    rows: list[tuple[int, list[str]]]


def read_delimited(text: str) -> list[Sheet]:
    """The delimiter is the one under which some early row has a title column."""
    # The default of 128 KB a cell would refuse in the reader's own words.
    csv.field_size_limit(MOST_BYTES)
    tries = []
    for delimiter in ",;\t|":
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True
        )
        try:
            tries += _sheet("", enumerate(reader, 1))
        except csv.Error as error:
            raise Refusal(f"row {reader.line_num}: It cannot be read ({error}).") from None
    require(tries, NO_HEADER)
    sheet = max(tries, key=lambda each: len(each.header))
    if text.count('"') % 2 and sheet.rows and any("\n" in cell for cell in sheet.rows[-1][1]):
        raise Refusal(
            f'row {sheet.rows[-1][0]}: A quotation mark (") is never closed. Close or remove it.'
        )
    return [sheet]


def read_workbook(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook  # slow to load, and seldom needed

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        require(unpacked <= MOST_BYTES, f"Unpacked, it is larger than {MOST_BYTES // 2**20} MB.")
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheets = []
            for page in book.worksheets:
                rows = page.iter_rows(1, LAST_EXCEL_ROW, 1, WIDEST, values_only=True)
                cells = (
                    (n, ["" if v is None else str(v) for v in row])
                    for n, row in enumerate(rows, 1)
                    if row.count(None) < len(row)
                )
                sheets += _sheet(page.title, cells) if page.sheet_state == "visible" else []
    except Refusal:
        raise
    except Exception:  # openpyxl lets out whatever its zip and XML readers raise
        raise Refusal(
            "It is not a workbook that can be read. Save it again as XLSX or CSV."
        ) from None
    require(sheets, NO_HEADER)
    return sheets


def _sheet(name: str, rows: Iterable[tuple[int, list[str]]]) -> list[Sheet]:
    filled = _filled(rows)
    for _, (number, header) in zip(range(HEADER_WITHIN), filled, strict=False):
        if "title" in map(key_of, header):
            body = [row for _, row in zip(range(MOST_CARDS + 1), filled, strict=False)]
            require(len(body) <= MOST_CARDS, TOO_MANY)
            return [Sheet(name, header, number, [row for row in body if row[1] != header])]
    return []


def _filled(rows: Iterable[tuple[int, list[str]]]) -> Iterator[tuple[int, list[str]]]:
    for number, row in rows:
        cells = [_clean(cell) if cell else cell for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells


def _clean(cell: str) -> str:
    text = (
        re.sub("[\u200b\ufeff]", "", cell)
        .replace("\xa0", " ")
        .replace("\r\n", "\n")
        .replace("\r", "\n")
        .strip()
    )
    return text[1:] if re.match(r"'[-=+@]", text) else text  # the guard that our own CSV adds


def as_text(cell: str | int) -> str | int:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    risky = isinstance(cell, str) and (
        cell.startswith(("\t", "\r")) or cell.lstrip().startswith(tuple("=+-@＝＋－＠"))
    )
    return f"'{cell}" if risky else cell


def write_csv(rows: Iterable[Iterable[str | int]]) -> bytes:
    """With the mark that makes Excel read it as UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")
