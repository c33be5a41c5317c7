"""From stored rows to a class that can be played."""

from pydantic import ValidationError

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import NewerVersion, Refusal, require
from facilitator.engine.record import Entry
from facilitator.engine.stored import Header, restore_table
from facilitator.engine.writing import Details, Note
from facilitator.library.rows import StoredClass

DAMAGED = "That class is damaged and cannot be opened. The others are safe."


def classroom_from(stored: StoredClass) -> Classroom:
    if stored.row is None or not stored.is_whole():
        raise Refusal(DAMAGED)
    try:
        details = Details.model_validate_json(stored.row.details)
        classroom = Classroom(stored.id, details, stored.row.created)
        for table in stored.tables:
            entries = [
                Entry.model_validate_json(each.entry).but(state=each.state)
                for each in stored.entries_of(table)
            ]
            header = Header.model_validate_json(table.header)
            classroom.seat(restore_table(header, entries, table.cursor, find_ruleset))
        classroom.notes = [Note.model_validate_json(text) for text in stored.notes.values()]
        require(classroom.tables, "It has no table.")
    except ValidationError:
        raise Refusal(DAMAGED) from None
    except Refusal as refusal:
        raise type(refusal)(f"That class cannot be opened. {refusal}") from None
    return classroom


def opens(stored: StoredClass) -> bool:
    """Here, or in the newer version that saved it."""
    try:
        classroom_from(stored)
    except Refusal as refusal:
        return isinstance(refusal, NewerVersion)
    return True
