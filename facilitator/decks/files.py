"""Reading files that users bring, and writing files without ever half-overwriting one."""

import codecs
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from facilitator.engine.errors import Refusal, require

MOST_BYTES = 20 * 1024 * 1024
DEEPEST = 40
BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Puts the file's name in front of any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise Refusal(f"It cannot be read: {error.strerror}.") from None
    require(len(data) <= most, f"It is larger than {most // 2**20} MB.")
    return data


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, as editors and spreadsheets save them."""
    encodings = [name for bom, name in BOMS if data.startswith(bom)][:1]
    if not encodings and data[:200].count(0) > len(data[:200]) / 8:
        odd_zeros = data[1:200:2].count(0) >= data[:200:2].count(0)
        encodings = ["utf-16-le" if odd_zeros else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        with suppress(UnicodeDecodeError):
            return data.decode(encoding).lstrip("\ufeff")
    raise Refusal("It is not a text file. Save it as UTF-8.")


def parse_json(text: str) -> Any:
    require(text.strip(), "It is empty.")
    try:
        data = json.loads(text, object_pairs_hook=_object, parse_float=_number)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Refusal(f"It is not valid JSON at {where}: {error.msg}.") from None
    except RecursionError:
        raise Refusal("It is nested too deeply.") from None
    except ValueError:
        raise Refusal("It holds a number that is too long.") from None
    _check(data, 0)
    return data


def write_atomically(path: Path, data: bytes) -> None:
    draft = path.parent / f".facilitator-{os.getpid()}.part"
    try:
        if path.exists() and not path.is_file() and not path.is_dir():
            path.write_bytes(data)  # a pipe or a device cannot be swapped for a file
            return
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(0, "It is read-only")
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        hint = ""
        if isinstance(error, PermissionError):
            hint = " Close it if it is open elsewhere, or pick another folder."
        raise Refusal(f"{path} cannot be written: {error.strerror}.{hint}") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        require(found.setdefault(key, value) == value or value != value, f"{key!r} is given twice.")
    return found


def _number(text: str) -> float | int:
    """Tools that know only one kind of number write 10 as 10.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _check(data: Any, depth: int) -> None:
    require(depth <= DEEPEST, "It is nested too deeply.")
    if isinstance(data, dict):
        data = [*data, *data.values()]
    if isinstance(data, list):
        for item in data:
            _check(item, depth + 1)
    elif isinstance(data, str) and not data.isascii():
        broken = any("\ud800" <= char <= "\udfff" for char in data)
        require(not broken, "It holds half of a character (a lone \\u surrogate).")
