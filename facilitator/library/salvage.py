"""Reads rows straight from the pages of a library that SQLite itself can no longer read.

One lost page hides from SQLite every page below it, and Python's sqlite3 lacks the recovery
extension. The layout is that of https://www.sqlite.org/fileformat.html.
"""

import math
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from facilitator.library.schema import empty_library, execute, insertion

PAGE = 4096
MOST_PAGES = 2**18
TABLE_LEAF = 13
LOG_HEADER, FRAME_HEADER = 32, 24
INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
CONSTANTS = {0: None, 8: 0, 9: 1}
# A page does not say which table it belongs to, but a row's types do.
SHAPES: dict[str, tuple[Any, ...]] = {
    "classes": (str, float | int, float | int, int, int, str, str, str, str),
    "tables": (str, str, int, int, str),
    "entries": (str, str, int, str, bytes),
    "documents": (str, str, str),
}
NOTE_OPENING = '{"id":"'  # notes have the shape of documents, whose JSON has a space here


def bytes_of(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def image_of(path: Path) -> bytes:
    """The file with its write-ahead log applied. Neither is changed."""
    image, log = bytearray(bytes_of(path)), bytes_of(path.with_name(f"{path.name}-wal"))
    salt, uncommitted = log[16:24], {}
    for at in range(LOG_HEADER + FRAME_HEADER, len(log) - PAGE + 1, FRAME_HEADER + PAGE):
        number, pages, own_salt = struct.unpack_from(">II8s", log, at - FRAME_HEADER)
        if own_salt != salt or not 0 < number < MOST_PAGES:
            break
        uncommitted[number] = log[at : at + PAGE]
        if pages:  # only the last frame of a transaction gives the file's length
            for number, page in uncommitted.items():
                image += bytes(max(0, number * PAGE - len(image)))
                image[(number - 1) * PAGE : number * PAGE] = page
            uncommitted.clear()
    return bytes(image)


def salvaged(image: bytes) -> sqlite3.Connection:
    """A library in memory with every row that could be read, though its values may be damaged."""
    db = empty_library()
    rows = [row for _, row in sorted(_rows(image), key=lambda found: found[0])]
    with db:
        execute(db, (insertion(table, row) for row in rows if (table := _table_of(row))))
    return db


def text_of(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return ""  # the row is kept, so that its class is known to be damaged


def _table_of(row: list[Any]) -> str:
    for table, shape in SHAPES.items():
        if len(row) == len(shape) and all(map(isinstance, row, shape)):
            damaged_key = "\0" in f"{row[0]}{row[1]}"
            damaged_time = any(isinstance(value, float) and math.isnan(value) for value in row)
            if damaged_key or damaged_time:
                return ""
            return "notes" if table == "documents" and row[2].startswith(NOTE_OPENING) else table
    return ""


def _rows(image: bytes) -> Iterator[tuple[int, list[Any]]]:
    """Each with its rowid. The library overwrites freed pages, so none holds a deleted row."""
    for start in range(PAGE, len(image) - PAGE + 1, PAGE):
        page = image[start : start + PAGE]
        if page[0] != TABLE_LEAF:
            continue
        cells = min(int.from_bytes(page[3:5]), PAGE // 4)
        for at in filter(None, struct.unpack_from(f">{cells}H", page, 8)):
            with suppress(IndexError, ValueError, struct.error):
                size, at = _varint(page, at)
                rowid, at = _varint(page, at)
                yield rowid, _values(_payload(image, page, at, size))


def _payload(image: bytes, page: bytes, at: int, size: int) -> bytes:
    """A long row starts in its cell and goes on in a chain of overflow pages."""
    most, least = PAGE - 35, (PAGE - 12) * 32 // 255 - 23
    if size <= most:
        return page[at : at + size]
    if size > len(image):
        raise ValueError("The row's length is damaged.")
    local = least + (size - least) % (PAGE - 4)
    if local > most:
        local = least
    payload = bytearray(page[at : at + local])
    (following,) = struct.unpack_from(">I", page, at + local)
    while following and len(payload) < size:
        start = (following - 1) * PAGE
        payload += image[start + 4 : start + PAGE]
        (following,) = struct.unpack_from(">I", image, start)
    return bytes(payload[:size])


def _values(payload: bytes) -> list[Any]:
    header_size, at = _varint(payload, 0)
    start, values = header_size, list[Any]()
    while at < header_size:
        kind, at = _varint(payload, at)
        value, size = _value(kind, payload, start)
        values.append(value)
        start += size
    return values


def _value(kind: int, payload: bytes, start: int) -> tuple[Any, int]:
    if kind in CONSTANTS:
        return CONSTANTS[kind], 0
    if size := INTEGER_SIZES.get(kind):
        return int.from_bytes(payload[start : start + size], signed=True), size
    if kind == 7:
        return struct.unpack_from(">d", payload, start)[0], 8
    size, is_text = divmod(kind - 12, 2)
    data = payload[start : start + size]
    return text_of(data) if is_text else data, size


def _varint(data: bytes, at: int) -> tuple[int, int]:
    number = 0
    for place in range(at, at + 8):
        number = number << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return number, place + 1
    raise ValueError("No number in a library is this large.")
