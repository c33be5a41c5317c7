"""Scripts and exported classes as files."""

import json
from pathlib import Path

from facilitator.decks.catalog import find_ruleset
from facilitator.decks.files import decode, naming, parse_json, read_bytes, write_atomically
from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import require
from facilitator.engine.script import play_script
from facilitator.engine.stored import export_class, import_class
from facilitator.library.session import new_id

# An export holds every state of up to twelve tables, so it may be far larger than a deck.
MOST_BYTES = 200 * 1024 * 1024


def read_class(path: Path) -> Classroom:
    with naming(path):
        data = parse_json(decode(read_bytes(path, MOST_BYTES)))
        require(isinstance(data, dict), "It should be a JSON object, in curly brackets.")
        if "format" in data and "ruleset" not in data:
            return import_class(data, find_ruleset)
        return play_script(data, find_ruleset, new_id())


def write_class(classroom: Classroom, path: Path) -> None:
    write_atomically(path, json.dumps(export_class(classroom), ensure_ascii=False).encode())
