"""A deck's table within a spreadsheet, and the writing of spreadsheets."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from facilitator.decks import cells
from facilitator.decks.kinds import key_of
from facilitator.engine.errors import require
from facilitator.engine.setups import MOST_CARDS

# Programs written for version 1.0.0 look for these three here.
HEADER_WITHIN = cells.HEADER_WITHIN
WIDEST = cells.WIDEST
LAST_EXCEL_ROW = cells.LAST_EXCEL_ROW
MOST_COLUMNS = 1000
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
    tries = [
        sheet for each in cells.DELIMITERS if (sheet := _sheet("", cells.split_text(text, each)))
    ]
    require(tries, NO_HEADER)
    sheet = max(tries, key=lambda each: len(each.header))
    cells.require_closed_quotes(text, sheet.rows)
    return [sheet]


def read_workbook(data: bytes) -> list[Sheet]:
    pages = cells.split_workbook(data, HEADER_WITHIN + MOST_CARDS + 1)
    sheets = [sheet for name, rows in pages.items() if (sheet := _sheet(name, iter(rows)))]
    require(sheets, NO_HEADER)
    return sheets


def _sheet(name: str, rows: Iterator[cells.Row]) -> Sheet | None:
    """None if no early row has a title column."""
    for number, header in islice(rows, HEADER_WITHIN):
        require(len(header) <= MOST_COLUMNS, f"row {number}: It has over {MOST_COLUMNS:,} columns.")
        header = [cell[: cells.LONGEST_HEADING] for cell in header]
        if "title" in map(key_of, header):
            body = list(islice(rows, MOST_CARDS + 1))
            require(len(body) <= MOST_CARDS, TOO_MANY)
            return Sheet(name, header, number, [row for row in body if row[1] != header])
    return None


def as_text(cell: str | int) -> str | int:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    risky = isinstance(cell, str) and (
        cell.startswith(("\t", "\r")) or cell.lstrip().startswith(tuple("=+-@＝＋－＠"))
    )
    return f"'{cell}" if risky else cell


def write_csv(rows: Iterable[Iterable[str | int]], *, quote_all: bool = False) -> bytes:
    """With the mark that makes Excel read it as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL)
    writer.writerows([as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def write_workbook(title: str, rows: Sequence[Sequence[str | int]]) -> bytes:
    """The first row is the header. Text stays text, though it looks like a formula or a number."""
    from openpyxl import Workbook  # slow to load, and seldom needed
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, saved = Workbook(), io.BytesIO()
    page = book.worksheets[0]
    page.title, page.freeze_panes = title, "B2"
    for across, column in enumerate(zip(*rows, strict=True), 1):
        longest = max(len(str(value)) for value in column)
        page.column_dimensions[get_column_letter(across)].width = min(longest + 3, 50)
        for down, value in enumerate(column, 1):
            if isinstance(value, int):
                page.cell(down, across, value)
            elif value:
                cell = page.cell(down, across, ILLEGAL_CHARACTERS_RE.sub("", value))
                cell.data_type, cell.number_format = "s", "@"
        page.cell(1, across).font = Font(bold=True)
    book.save(saved)
    return saved.getvalue()
