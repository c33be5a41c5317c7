"""A class as the rows that store it, and the checks for damage that need no ruleset."""

import json
import sqlite3
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from facilitator.library.schema import (
    ERASED,
    READ_ERRORS,
    Write,
    fingerprint,
    insertion,
    is_temporary,
    removal_of_parts,
)

Read = Callable[..., list[Any]]  # runs a query with its values


class ClassRow(NamedTuple):
    created: float
    updated: float
    deleted: int
    finished: int
    title: str
    summary: str
    searchable: str
    details: str

    def is_whole(self) -> bool:
        kinds = type(self).__annotations__.values()
        return (
            all(map(isinstance, self, kinds)) and self.deleted in (0, 1) and is_json(self.details)
        )


class TableRow(NamedTuple):
    id: str
    seat: int
    cursor: int
    header: str


class EntryRow(NamedTuple):
    table_id: str
    number: int
    entry: str
    state: bytes

    def is_whole(self) -> bool:
        try:
            zlib.decompress(self.state)  # it carries a checksum
        except (zlib.error, TypeError):
            return False
        return is_json(self.entry)


@dataclass(frozen=True)
class StoredClass:
    id: str
    row: ClassRow | None
    tables: list[TableRow]
    entries: list[EntryRow]
    notes: dict[str, str]  # by id, in the order written

    @classmethod
    def read(cls, read: Read, class_id: str) -> Self:
        def rows(source: str) -> list[Any]:
            return [row[1:] for row in read(f"SELECT * FROM {source}", class_id)]

        return cls(
            class_id,
            next((ClassRow(*row) for row in rows("classes WHERE id = ?")), None),
            [TableRow(*row) for row in rows("tables WHERE class = ? ORDER BY seat")],
            [EntryRow(*row) for row in rows("entries WHERE class = ? ORDER BY table_id, number")],
            dict(rows("notes WHERE class = ? ORDER BY rowid")),
        )

    @property
    def updated(self) -> float:
        return self.row.updated if self.row and self.row.is_whole() else 0

    def entries_of(self, table: TableRow) -> list[EntryRow]:
        return [entry for entry in self.entries if entry.table_id == table.id]

    def is_whole(self) -> bool:
        return (
            bool(self.row and self.row.is_whole() and self.tables)
            and {table.id for table in self.tables} == {entry.table_id for entry in self.entries}
            and all(map(self._table_is_whole, self.tables))
            and all(map(is_json, self.notes.values()))
        )

    def writes(self) -> list[Write]:
        """They replace whatever the library holds under this id."""
        assert self.row
        return [
            *removal_of_parts(self.id),
            insertion("classes", (self.id, *self.row)),
            *(insertion("tables", (self.id, *table)) for table in self.tables),
            *(insertion("entries", (self.id, *entry)) for entry in self.entries),
            *(insertion("notes", (self.id, *note)) for note in self.notes.items()),
        ]

    def _table_is_whole(self, table: TableRow) -> bool:
        entries = self.entries_of(table)
        numbers = [entry.number for entry in entries]
        return (
            numbers == list(range(len(entries)))
            and table.cursor in numbers
            and is_json(table.header)
            and all(entry.is_whole() for entry in entries)
        )


def is_json(text: Any) -> bool:
    try:
        json.loads(text)
    except (ValueError, TypeError):
        return False
    return True


def reader(db: sqlite3.Connection) -> Read:
    return lambda sql, *values: db.execute(sql, values).fetchall()


def class_ids(db: sqlite3.Connection) -> list[str]:
    return [row[0] for row in db.execute("SELECT id FROM classes UNION SELECT class FROM tables")]


def intact(db: sqlite3.Connection, table: str = "") -> bool:
    """SQLite's own check, of one table or the whole file. It does not look inside the values."""
    check = f"PRAGMA integrity_check({table or 1})"
    return _passes(lambda: db.execute(check).fetchall() == [("ok",)])


def is_sound_apart_from_games(db: sqlite3.Connection) -> bool:
    """Checks all but the games' records, and so is quick in a library of any size."""
    return all(intact(db, table) for table in ("classes", "documents", "notes")) and _passes(
        lambda: (
            all(ClassRow(*row[1:]).is_whole() for row in db.execute("SELECT * FROM classes"))
            and all(is_json(row[0]) for row in db.execute("SELECT data FROM documents"))
        )
    )


def is_sound(db: sqlite3.Connection) -> bool:
    read = reader(db)
    return (
        intact(db)
        and is_sound_apart_from_games(db)
        and _passes(lambda: all(StoredClass.read(read, each).is_whole() for each in class_ids(db)))
    )


def is_behind(db: sqlite3.Connection, backup: sqlite3.Connection) -> bool:
    """Whether the backup holds a class, or a later state of one, that the library has lost."""
    times = "SELECT id, updated FROM classes"
    ours = dict(db.execute(times))
    erased = {row[0] for row in db.execute("SELECT id FROM documents WHERE kind = ?", (ERASED,))}
    return any(
        StoredClass.read(reader(backup), class_id).is_whole()
        for class_id, updated in backup.execute(times).fetchall()
        if isinstance(updated, float)
        and updated > ours.get(class_id, -1)
        and fingerprint(class_id) not in erased
    )


def _passes(check: Callable[[], bool]) -> bool:
    try:
        return check()
    except READ_ERRORS as error:
        if is_temporary(error):
            raise
        return False
