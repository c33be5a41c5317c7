"""Scripts and exported classes as files."""

import json
from pathlib import Path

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
from facilitator.engine.errors import require
from facilitator.engine.script import play_script
from facilitator.engine.stored import FORMAT, export_class, import_class
from facilitator.library.session import new_id

# An export holds every state of up to twelve tables, so it may be far larger than a script.
LARGEST_EXPORT = 200 * 1024 * 1024


def read_class(path: Path) -> Classroom:
    with naming(path):
        text = decode(read_bytes(path, LARGEST_EXPORT))
        is_export = FORMAT in text[:200]
        require(
            is_export or len(text) <= MOST_BYTES, f"It is larger than {MOST_BYTES // 2**20} MB."
        )
        data = parse_json(text)
        require(isinstance(data, dict), "It should be a JSON object, in curly brackets.")
        if "format" in data and "ruleset" not in data:
            return import_class(data, find_ruleset)
        return play_script(data, find_ruleset, new_id())


def write_class(classroom: Classroom, path: Path) -> None:
    write_atomically(path, json.dumps(export_class(classroom), ensure_ascii=False).encode())
