"""Scripts and exported classes as files."""

import json
from pathlib import Path
from typing import Any

from facilitator.decks.catalog import find_ruleset
from facilitator.decks.files import (
    MOST_BYTES,
    decode,
    naming,
    parse_json,
    read_bytes,
    write_atomically,
)
from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import Refusal, require
from facilitator.engine.limits import TOO_MUCH
from facilitator.engine.script import play_script
from facilitator.engine.stored import FORMAT, check_export_size, export_class, import_class
from facilitator.library.session import new_id

# An export holds every state of up to twelve tables, so it may be far larger than a script.
LARGEST_EXPORT = 200 * 1024 * 1024
# Twelve tables with a deck of 10,000 cards make 80 MB, and reach a quarter of these.
MOST_BRACKETS = 3_000_000
MOST_COMMAS = 25_000_000


def read_class(path: Path) -> Classroom:
    with naming(path):
        try:
            return _class_from(_read_json(path))
        except MemoryError:
            pass  # refused below, once the exception has let go of what was read
        raise Refusal("It is too large for this computer's memory.")


def write_class(classroom: Classroom, path: Path) -> None:
    """Holds the file to the limits that reading does, so whatever is written can be read."""
    exported = export_class(classroom)
    data = json.dumps(exported, ensure_ascii=False).encode()
    try:
        require(len(data) <= LARGEST_EXPORT and fits_in_memory(data), TOO_MUCH)
        check_export_size(exported)
    except Refusal:
        raise Refusal("This class is too large to export. It stays in the library.") from None
    write_atomically(path, data)


def _read_json(path: Path) -> Any:
    data = read_bytes(path, LARGEST_EXPORT)
    require(fits_in_memory(data), TOO_MUCH)
    text = decode(data)
    del data
    is_export = FORMAT in text[:200]
    require(is_export or len(text) <= MOST_BYTES, f"It is larger than {MOST_BYTES // 2**20} MB.")
    return parse_json(text)


def fits_in_memory(data: bytes) -> bool:
    """Parsed, two bytes of JSON can take eighty, so its values are counted first."""
    brackets = data.count(b"[") + data.count(b"{")
    return brackets <= MOST_BRACKETS and data.count(b",") <= MOST_COMMAS


def _class_from(data: Any) -> Classroom:
    require(isinstance(data, dict), "It should be a JSON object, in curly brackets.")
    if "format" not in data or "ruleset" in data:
        return play_script(data, find_ruleset, new_id())
    from facilitator.library.import_check import check_playable  # loads the boards

    classroom = import_class(data, find_ruleset)
    check_playable(classroom)
    return classroom
