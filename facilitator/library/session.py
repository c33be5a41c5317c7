"""An open class, which stores each change as it is made."""

import hashlib
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Self

from filelock import FileLock, Timeout
from pydantic import ValidationError

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import Refusal, require
from facilitator.engine.model import parse
from facilitator.engine.moves import MoveData
from facilitator.engine.record import Entry
from facilitator.engine.ruleset import AnyRuleset
from facilitator.engine.stored import Header, header_of, restore_table
from facilitator.engine.table import Seating, Table
from facilitator.engine.words import count
from facilitator.engine.writing import Details, Note
from facilitator.library.store import Store, Write


def new_id() -> str:
    return secrets.token_hex(8)


def new_seed() -> int:
    return secrets.randbelow(2**31)


def load_class(store: Store, class_id: str) -> Classroom:
    rows = store.read("SELECT created, details FROM classes WHERE id = ?", class_id)
    require(rows, "That class is not in the library.")
    try:
        classroom = Classroom(class_id, Details.model_validate_json(rows[0][1]), rows[0][0])
        tables = "SELECT id, cursor, header FROM tables WHERE class = ? ORDER BY seat"
        for table_id, cursor, header in store.read(tables, class_id):
            stored = store.read(
                "SELECT entry, state FROM entries WHERE class = ? AND table_id = ? ORDER BY number",
                class_id,
                table_id,
            )
            entries = [Entry.model_validate_json(text).but(state=state) for text, state in stored]
            classroom.seat(
                restore_table(Header.model_validate_json(header), entries, cursor, find_ruleset)
            )
        notes = store.read("SELECT note FROM notes WHERE class = ? ORDER BY rowid", class_id)
        classroom.notes = [Note.model_validate_json(text) for (text,) in notes]
        require(classroom.tables, "It has no table.")
    except ValidationError:
        raise Refusal("That class is damaged and cannot be opened. The others are safe.") from None
    except Refusal as refusal:
        raise Refusal(f"That class cannot be opened. {refusal}") from None
    return classroom


class Session:
    def __init__(self, store: Store, classroom: Classroom, lock: FileLock | None) -> None:
        self.store = store
        self.classroom = classroom
        self._lock = lock

    @classmethod
    def open(cls, store: Store, class_id: str) -> Self:
        lock = _lock(store, class_id)
        try:
            return cls(store, load_class(store, class_id), lock)
        except Refusal:
            if lock:
                lock.release()
            raise

    @classmethod
    def create(cls, store: Store, classroom: Classroom) -> Self:
        """Stores a new or imported class. An import never replaces a class: it gets its own id."""
        if store.read("SELECT 1 FROM classes WHERE id = ?", classroom.id):
            classroom.id = new_id()
            classroom.details = classroom.details.but(campaign=None)  # the original has its place
        classroom.created = classroom.created or time.time()
        session = cls(store, classroom, _lock(store, classroom.id))
        writes = [write for table in classroom.all_tables for write in session._whole(table)]
        session._save(*writes, *map(session._note_write, classroom.notes))
        return session

    def close(self) -> None:
        if self._lock:
            self._lock.release()

    def play(self, table: Table, move: MoveData, speaker: str | None = None) -> Entry:
        entry = table.play(move, at=time.time(), speaker=speaker)
        where = (self.classroom.id, table.seating.id, table.cursor)
        self._save(
            ("DELETE FROM entries WHERE class = ? AND table_id = ? AND number >= ?", where),
            self._entry_write(table, table.cursor),
            self._cursor_write(table),
        )
        return entry

    def undo(self, table: Table) -> None:
        table.undo()
        self._save(self._cursor_write(table))

    def redo(self, table: Table) -> None:
        table.redo()
        self._save(self._cursor_write(table))

    def add_note(self, table: Table, text: str, *, for_players: bool = False) -> None:
        self._save(
            self._note_write(self.classroom.write_note(table, text, for_players=for_players))
        )

    def edit_note(self, note: Note) -> None:
        self.classroom.notes = [note if old.id == note.id else old for old in self.classroom.notes]
        self._save(self._note_write(note))

    def delete_note(self, note: Note) -> None:
        self.classroom.notes = [old for old in self.classroom.notes if old.id != note.id]
        self._save(("DELETE FROM notes WHERE class = ? AND id = ?", (self.classroom.id, note.id)))

    def describe(self, **changes: Any) -> None:
        self.classroom.details = parse(Details, {**dict(self.classroom.details), **changes})
        self._save()

    def add_tables(
        self, ruleset: AnyRuleset, choices: Mapping[str, Any], **how: Any
    ) -> list[Table]:
        added = self.classroom.add_tables(ruleset, choices, at=time.time(), **how)
        self._save(*(write for table in added for write in self._whole(table)))
        return added

    def reseat(self, table: Table, **changes: Any) -> None:
        seating = parse(Seating, {**dict(table.seating), **changes})
        self.classroom.reseat(table, seating)
        self._save(self._header_write(table))

    def _save(self, *writes: Write) -> None:
        classroom, details = self.classroom, self.classroom.details
        tables = classroom.tables
        if len(tables) > 1:
            where = count(len(tables), "table") + (", finished" if classroom.finished else "")
        else:
            where = "Finished" if classroom.finished else tables[0].status.when()
        games = classroom.games if details.title else ""
        summary = " · ".join(filter(None, (games, details.group, where)))
        sides = " ".join(side for table in tables for side in table.status.outcomes)
        row = (
            classroom.id,
            classroom.created,
            time.time(),
            classroom.finished,
            classroom.title,
            summary,
            f"{classroom.title} {summary} {details.facilitator} {sides}".casefold(),
            details.model_dump_json(),
        )
        self.store.write(
            [*writes, ("REPLACE INTO classes VALUES (?, ?, ?, 0, ?, ?, ?, ?, ?)", row)]
        )

    def _whole(self, table: Table) -> list[Write]:
        entries = [self._entry_write(table, number) for number in range(len(table.entries))]
        return [self._header_write(table), *entries]

    def _header_write(self, table: Table) -> Write:
        seating, header = table.seating, header_of(table).model_dump_json()
        row = (self.classroom.id, seating.id, seating.seat, table.cursor, header)
        return ("REPLACE INTO tables VALUES (?, ?, ?, ?, ?)", row)

    def _entry_write(self, table: Table, number: int) -> Write:
        entry = table.entries[number]
        text = entry.model_dump_json(exclude_defaults=True)
        row = (self.classroom.id, table.seating.id, number, text, entry.state)
        return ("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", row)

    def _cursor_write(self, table: Table) -> Write:
        row = (table.cursor, self.classroom.id, table.seating.id)
        return ("UPDATE tables SET cursor = ? WHERE class = ? AND id = ?", row)

    def _note_write(self, note: Note) -> Write:
        return (
            "INSERT INTO notes VALUES (?, ?, ?) "
            "ON CONFLICT (class, id) DO UPDATE SET note = excluded.note",
            (self.classroom.id, note.id, note.model_dump_json()),
        )


def _lock(store: Store, class_id: str) -> FileLock | None:
    """The system drops the lock when its process dies, so a crash leaves none behind."""
    # An imported id is somebody's text, so it never becomes a path.
    name = hashlib.sha256(class_id.encode()).hexdigest()[:20]
    lock = FileLock(store.folder / "locks" / f"{name}.lock")
    with suppress(OSError, NotImplementedError):  # an unwritable folder, which the banner reports
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise Refusal("That class is open in another Facilitator window.") from None
        return lock
    return None
