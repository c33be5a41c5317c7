"""Locks between processes. The system drops them when a process dies, so none is left behind.

Each is an empty database, because SQLite's locks can be shared on every system.
"""

import sqlite3
from pathlib import Path


class Taken(OSError):
    """Somebody else holds the lock."""


class Lock:
    def __init__(self, folder: Path, name: str) -> None:
        self._path = folder / "locks" / f"{name}.lock"
        self._db: sqlite3.Connection | None = None

    def share(self, seconds: float) -> None:
        self._take("BEGIN; SELECT count(*) FROM sqlite_master;", seconds)

    def take_alone(self, seconds: float) -> None:
        self._take("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;", seconds)

    def release(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _take(self, script: str, seconds: float) -> None:
        self.release()
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self._path.exists() and self._path.stat().st_size:
            self._path.write_bytes(b"")  # whatever got into it, SQLite would refuse
        self._db = sqlite3.connect(self._path, timeout=seconds)
        try:
            self._db.executescript(script)
        except sqlite3.OperationalError as error:
            self.release()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Taken("another program has the library open") from None
            raise
