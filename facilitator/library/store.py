"""The SQLite library. It deals in rows of text, so Home can list classes without the engine."""

import json
import os
import sqlite3
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from facilitator.engine.errors import Refusal
from facilitator.library import backups

Write = tuple[str, Sequence[Any]]
FILE_NAME = "library.sqlite3"

# Each item takes the schema one version up. Never edit one that has been released.
MIGRATIONS = (
    """
    CREATE TABLE classes (
        id TEXT PRIMARY KEY, created REAL NOT NULL, updated REAL NOT NULL,
        deleted INTEGER NOT NULL DEFAULT 0, finished INTEGER NOT NULL,
        title TEXT NOT NULL, summary TEXT NOT NULL, searchable TEXT NOT NULL,
        details TEXT NOT NULL);
    CREATE INDEX classes_by_time ON classes (deleted, updated);
    CREATE TABLE tables (
        class TEXT NOT NULL, id TEXT NOT NULL, seat INTEGER NOT NULL, cursor INTEGER NOT NULL,
        header TEXT NOT NULL, PRIMARY KEY (class, id));
    CREATE TABLE entries (
        class TEXT NOT NULL, table_id TEXT NOT NULL, number INTEGER NOT NULL,
        entry TEXT NOT NULL, state BLOB NOT NULL, PRIMARY KEY (class, table_id, number));
    CREATE TABLE notes (
        class TEXT NOT NULL, id TEXT NOT NULL, note TEXT NOT NULL, PRIMARY KEY (class, id));
    CREATE TABLE documents (
        kind TEXT NOT NULL, id TEXT NOT NULL, data TEXT NOT NULL, PRIMARY KEY (kind, id));
    """,
)


def data_folder() -> Path:
    moved = os.environ.get("FACILITATOR_DATA_DIR")
    if moved:
        return Path(moved).expanduser()
    portable = Path(sys.executable).with_name("facilitator-data")
    if getattr(sys, "frozen", False) and portable.is_dir():
        return portable
    return user_data_path("facilitator", appauthor=False)


@dataclass(frozen=True)
class Listing:
    id: str
    title: str
    summary: str
    updated: float
    finished: bool


class Store:
    """A failed write is kept, and retried in order before any later one."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        self.notice = ""  # something that happened on opening, to be told once
        self.trouble = ""  # why writes are not reaching the disk
        self.in_memory = False
        self._pending: list[Write] = []
        self._gathering = False
        self._documents: dict[tuple[str, str], Any] = {}
        try:
            self._db = self._open_or_restore()
        except (OSError, sqlite3.OperationalError) as error:
            self._db = self._stand_in(getattr(error, "strerror", None) or str(error))

    def close(self) -> None:
        self._db.close()

    def read(self, sql: str, *values: Any) -> list[Any]:
        try:
            return self._db.execute(sql, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise Refusal(f"The library cannot be read: {error}.") from None

    def write(self, writes: Sequence[Write] = ()) -> bool:
        """Commits whatever is waiting and then these, as one transaction."""
        self._pending += writes
        if self._gathering:
            return not self.trouble
        try:
            with self._db:
                for sql, values in self._pending:
                    self._db.execute(sql, values)
        except sqlite3.DatabaseError as error:
            self.trouble = str(error)
            return False
        self._pending.clear()
        if not self.in_memory:
            self.trouble = ""
        return not self.trouble

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """What is written inside is committed together at the end, or dropped on an exception."""
        waiting, documents = len(self._pending), dict(self._documents)
        self._gathering = True
        try:
            yield
        except BaseException:
            del self._pending[waiting:]
            self._documents = documents
            raise
        finally:
            self._gathering = False
        if len(self._pending) > waiting:
            self.write()

    def classes(self, search: str = "", *, deleted: bool = False, most: int = 50) -> list[Listing]:
        words = search.casefold().split()[:12]
        rows = self.read(
            "SELECT id, title, summary, updated, finished FROM classes WHERE deleted = ?"
            + " AND instr(searchable, ?)" * len(words)
            + " ORDER BY updated DESC LIMIT ?",
            deleted,
            *words,
            most,
        )
        return [Listing(*row) for row in rows]

    def set_deleted(self, class_id: str, deleted: bool) -> None:
        self.write([("UPDATE classes SET deleted = ? WHERE id = ?", (deleted, class_id))])

    def document(self, kind: str, name: str, default: Any = None) -> Any:
        """A setting, a group, a deck: any small JSON value."""
        if self._pending and (kind, name) in self._documents:
            found = self._documents[kind, name]
        else:
            rows = self.read("SELECT data FROM documents WHERE kind = ? AND id = ?", kind, name)
            found = json.loads(rows[0][0]) if rows else None
        return default if found is None else found

    def documents(self, kind: str) -> dict[str, Any]:
        rows = self.read("SELECT id, data FROM documents WHERE kind = ? ORDER BY id", kind)
        found = {name: json.loads(data) for name, data in rows}
        if self._pending:
            found |= {name: data for (of, name), data in self._documents.items() if of == kind}
        return {name: data for name, data in found.items() if data is not None}

    def put_document(self, kind: str, name: str, data: Any) -> None:
        """None deletes it."""
        self._documents[kind, name] = data
        if data is None:
            self.write([("DELETE FROM documents WHERE kind = ? AND id = ?", (kind, name))])
        else:
            self.write(
                [("REPLACE INTO documents VALUES (?, ?, ?)", (kind, name, json.dumps(data)))]
            )

    def _open_or_restore(self) -> sqlite3.Connection:
        self.folder.mkdir(parents=True, exist_ok=True)
        if not backups.found_damaged(self.path):
            try:
                return self._open()
            except sqlite3.OperationalError:
                raise
            except sqlite3.DatabaseError:
                pass
        self.notice = backups.restore(self.path)
        return self._open()

    def _open(self) -> sqlite3.Connection:
        # A short timeout: a busy library must not freeze the window, and the write is retried.
        db = sqlite3.connect(self.path, timeout=1)
        try:
            self._migrate(db)
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA secure_delete = ON")
            db.execute("PRAGMA cache_size = -256")  # KiB: the system caches the file anyway
            db.execute("SELECT id FROM classes ORDER BY updated DESC LIMIT 0")
        except BaseException:
            db.close()
            raise
        return db

    def _migrate(self, db: sqlite3.Connection) -> None:
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise Refusal(
                f"The library in {self.folder} was saved by a newer version of Facilitator. "
                "It has not been touched. Update the app to open it."
            )
        if 0 < version < len(MIGRATIONS) and not self.in_memory:
            backups.back_up(self.path, f"before-upgrade-{int(time.time())}")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            db.executescript(f"BEGIN IMMEDIATE; {script} PRAGMA user_version = {number}; COMMIT;")

    def _stand_in(self, why: str) -> sqlite3.Connection:
        """The lesson goes on in memory, with whatever can still be read from the disk."""
        self.in_memory = True
        self.trouble = f"{self.folder} cannot be used ({why})"
        db = sqlite3.connect(":memory:")
        backups.copy_if_readable(self.path, db)
        self._migrate(db)
        return db
