"""Reading files that users bring, and writing files without ever half-overwriting one."""

import json
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from facilitator.engine.errors import Refusal, require
from facilitator.engine.words import quoted

MOST_BYTES = 20 * 1024 * 1024
DEEPEST = 40


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    guessed: bool

    @property
    def warnings(self) -> list[str]:
        doubt = f"Its encoding was guessed to be {self.encoding}. Check that the letters are right."
        return [doubt] if self.guessed else []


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


def read_text(data: bytes, encoding: str = "") -> Decoded:
    """In the encoding given, or else in the one that chardet finds."""
    found = encoding or _detect(data)
    require(found, "It is not a text file. Save it as UTF-8.")
    try:
        text = data.decode(found).lstrip("\ufeff")
    except UnicodeError:
        raise Refusal(f"It cannot be read as {found}. Save it as UTF-8.") from None
    except LookupError:
        raise Refusal(f"There is no encoding called {quoted(found)}.") from None
    certain = encoding or text.isascii() or found.lower().startswith("utf")
    return Decoded(text, found, guessed=not certain)


def decode(data: bytes) -> str:
    """For files that have no preview. A guessed encoding raises a UnicodeWarning."""
    decoded = read_text(data)
    for doubt in decoded.warnings:
        warnings.warn(doubt, UnicodeWarning, stacklevel=2)
    return decoded.text


def _detect(data: bytes) -> str:
    import chardet  # slow to load

    found = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        prefer_superset=True,
        max_bytes=len(data) + 1,  # the only accent in an export may be at its end
    )
    return found["encoding"] or ""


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
