"""Class lists from files and from the clipboard."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from facilitator.decks.cells import split_workbook, text_of
from facilitator.decks.files import naming, read_bytes
from facilitator.engine.errors import require
from facilitator.engine.words import listed, quoted
from facilitator.library.class_lists.class_list import ClassList
from facilitator.library.class_lists.doubts import doubts_about
from facilitator.library.class_lists.layout import MOST_ROWS
from facilitator.library.class_lists.splitting import TOO_LONG, split_list

MOST_SHEETS = 50


@dataclass(frozen=True)
class ListFile:
    class_list: ClassList
    encoding: str = ""  # a workbook has none
    sheets: tuple[str, ...] = ()
    sheet: str = ""  # the one that was read
    file_doubts: tuple[str, ...] = ()  # about the encoding or the sheet

    def doubts(self) -> list[str]:
        return [*self.file_doubts, *doubts_about(self.class_list)]

    def warnings(self) -> list[str]:
        return [*self.doubts(), *self.class_list.left_out()]


def read_pasted(text: str) -> ClassList:
    return ClassList(split_list(text))


def parse_list(data: bytes, encoding: str = "", sheet: str = "") -> ListFile:
    if decoded := text_of(data, encoding):
        class_list = read_pasted(decoded.text)
        return ListFile(class_list, decoded.encoding, file_doubts=tuple(decoded.warnings))
    pages = {name: rows for name, rows in split_workbook(data, MOST_ROWS + 1).items() if rows}
    require(pages, "It is empty.")
    require(len(pages) <= MOST_SHEETS, f"It has more than {MOST_SHEETS} sheets.")
    require(not sheet or sheet in pages, f"It has no sheet called {quoted(sheet)}.")
    if not sheet:
        # A cover sheet may come first, and only the top of each is needed to tell.
        tops = {name: ClassList(rows[:60]) for name, rows in pages.items()}
        sheet = max(tops, key=lambda name: _sheet_rank(tops[name]))
    require(len(pages[sheet]) <= MOST_ROWS, TOO_LONG)
    doubts = []
    if others := [quoted(name) for name in pages if name != sheet]:
        doubts.append(f"The sheet {quoted(sheet)} was read, and not {listed(others, 'or')}.")
    return ListFile(ClassList(pages[sheet]), "", tuple(pages), sheet, tuple(doubts))


def check_list(path: Path, encoding: str = "", sheet: str = "") -> dict[str, Any]:
    """What `facilitator roster check` reports."""
    with naming(path):
        file = parse_list(read_bytes(path), encoding, sheet)
        return {"students": file.class_list.report(), "warnings": file.warnings()}


def _sheet_rank(top: ClassList) -> tuple[bool, bool, bool]:
    """Best is a sheet with students, then one with a header, then one with more than two."""
    found = len(top.students())
    return found > 0, top.header_at is not None, found > 2
