"""The connection to the library: opening it whatever state it is in, and watching over it."""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from facilitator.engine.errors import require
from facilitator.library import backups, rows, schema
from facilitator.library.locks import Lock
from facilitator.library.schema import Rewrites

# A larger library would slow the start. Its games are checked when opened, and with each backup.
CHECKED_WHOLE_BYTES = 2 * 2**20
WAIT_FOR_RESTORE_SECONDS = 10
WAIT_FOR_OTHERS_SECONDS = 1


class FileStatus(NamedTuple):
    inode: int | None  # it changes when another file takes the library's name
    size: int
    modified: int


MISSING = FileStatus(None, 0, 0)


class LibraryFile:
    """While the file cannot be used, `db` is a stand-in in memory and `unusable` says why."""

    def __init__(self, path: Path, classes_in_memory: Callable[[], Rewrites]) -> None:
        self.path = path
        self.unusable = ""
        self.notice = ""
        self._classes_in_memory = classes_in_memory
        # Everyone who has the file open shares it, so nobody restores the file under another.
        self._lock = Lock(path.parent, "library")
        self._backing_up: list[threading.Thread] = []
        self._connect(damaged=False)

    def close(self) -> None:
        self.wait_for_backups()
        self.db.close()
        self._lock.release()

    def restore(self) -> None:
        self.close()
        self._connect(damaged=True)

    def try_again(self) -> bool:
        """Goes back from the stand-in to the file. False if it still cannot be used."""
        try:
            db = self._open_or_restore(damaged=False)
        except (OSError, sqlite3.DatabaseError):
            self._lock.release()
            return False
        self.db.close()
        self._use(db)
        return True

    # Backups

    def back_up(self) -> None:
        """A thread will do here: SQLite and zlib let go of the interpreter while they work."""
        self.checkpoint()  # so that losing the log cannot leave the file behind its backup
        thread = threading.Thread(target=backups.check_and_back_up, args=(self.path,))
        self._backing_up = [*filter(threading.Thread.is_alive, self._backing_up), thread]
        thread.start()

    def wait_for_backups(self) -> None:
        while self._backing_up:
            self._backing_up.pop().join()

    def checkpoint(self) -> None:
        with suppress(sqlite3.DatabaseError):
            self.db.execute("PRAGMA wal_checkpoint(PASSIVE)")
        self.note_own_change()

    # Other programs

    def note_own_change(self) -> None:
        self._last_status, self._last_commits = self._file_status(), self._others_commits()

    def was_swapped(self) -> bool:
        """Whether something other than SQLite has replaced, removed or written to the file."""
        now, commits = self._file_status(), self._others_commits()
        if now.inode != self._last_status.inode:
            return True
        if now != self._last_status and commits == self._last_commits and self._is_alone():
            return True
        self._last_status, self._last_commits = now, commits
        return False

    def keep_both(self) -> None:
        """Sets aside both our library and the one now in its place, and merges them."""
        from facilitator.library.recovery import Recovery
        from facilitator.library.salvage import bytes_of

        self.wait_for_backups()
        # Read before closing, which could write our log into the other file.
        theirs, ours = bytes_of(self.path), b""
        with suppress(*schema.READ_ERRORS):
            ours = self.db.serialize()
        # Where the file was overwritten in place, what we read is partly theirs.
        written_over = theirs if self._file_status().inode == self._last_status.inode else b""
        self.close()
        copies = backups.newest_first(self.path)
        recovery = Recovery(ours, copies, self._classes_in_memory(), written_over)
        recovery.add(theirs)
        change = "changed" if theirs else "removed"
        self.notice = (
            f"Another program {change} the library while it was open. {recovery.summary()}"
        )
        try:
            if theirs:
                aside = backups.new_aside(self.path, "swapped")
                (aside / "ours.sqlite3").write_bytes(ours)
                (aside / "theirs.sqlite3").write_bytes(theirs)
                self.notice += f" Both files have been set aside in {aside}."
            self._lock.take_alone(WAIT_FOR_OTHERS_SECONDS)
            with backups.files_lock, backups.replacing(self.path, recovery.db):
                pass
        except (OSError, sqlite3.DatabaseError) as error:
            self._stand_in(recovery.db, error)
        else:
            recovery.db.close()
            self._connect(damaged=False)

    def _file_status(self) -> FileStatus:
        try:
            status = self.path.stat()
        except OSError:
            return MISSING
        return FileStatus(status.st_ino, status.st_size, status.st_mtime_ns)

    def _is_alone(self) -> bool:
        with suppress(OSError, sqlite3.DatabaseError):
            try:
                self._lock.take_alone(0)
                return True
            finally:
                self._lock.share(WAIT_FOR_RESTORE_SECONDS)
        return False

    def _others_commits(self) -> int | None:
        with suppress(*schema.READ_ERRORS):
            return int(self.db.execute("PRAGMA data_version").fetchone()[0])
        return None

    # Opening

    def _connect(self, *, damaged: bool) -> None:
        try:
            self._use(self._open_or_restore(damaged=damaged))
        except (OSError, sqlite3.DatabaseError) as error:
            self._stand_in(self._read_into_memory(damaged=damaged), error)
        except BaseException:
            self._lock.release()
            raise

    def _use(self, db: sqlite3.Connection) -> None:
        self.db, self.unusable = db, ""
        self.note_own_change()

    def _stand_in(self, db: sqlite3.Connection, error: Exception) -> None:
        self._lock.release()
        why = schema.cause_of(error)
        self.db, self.unusable = db, f"{self.path.parent} cannot be used ({why})"

    def _open_or_restore(self, *, damaged: bool) -> sqlite3.Connection:
        self._lock.share(WAIT_FOR_RESTORE_SECONDS)
        if not damaged and not backups.found_damaged(self.path):
            try:
                return self._open()
            except schema.READ_ERRORS as error:
                if schema.is_temporary(error):
                    raise
        self._lock.take_alone(WAIT_FOR_OTHERS_SECONDS)
        self.notice = backups.restore(self.path, self._classes_in_memory())
        self._lock.share(WAIT_FOR_RESTORE_SECONDS)
        return self._open(check=False)

    def _open(self, *, check: bool = True) -> sqlite3.Connection:
        # Listed first, so that no backup is later than what is read from the library.
        copies = backups.newest_first(self.path)
        # A short timeout: a busy library must not freeze the window, and the write is retried.
        db = sqlite3.connect(self.path, timeout=1)
        try:
            if 0 < self._version(db) < len(schema.MIGRATIONS):
                backups.back_up(self.path, f"before-upgrade-{int(time.time())}")
            schema.upgrade(db)
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA secure_delete = ON")
            db.execute("PRAGMA cache_size = -256")  # KiB: the system caches the file anyway
            if check and not _looks_sound(db, copies):
                raise sqlite3.DatabaseError("the library is damaged")
        except BaseException:
            db.close()
            raise
        return db

    def _version(self, db: sqlite3.Connection) -> int:
        version = schema.version_of(db)
        require(
            version <= len(schema.MIGRATIONS),
            f"The library in {self.path.parent} was saved by a newer version of Facilitator. "
            "It has not been touched. Update the app to open it.",
        )
        return version

    def _read_into_memory(self, *, damaged: bool) -> sqlite3.Connection:
        """The lesson goes on, with whatever can still be read from the disk."""
        copies = backups.newest_first(self.path)
        db = sqlite3.connect(":memory:")
        if not damaged:
            backups.copy_if_readable(self.path, db)
            with suppress(*schema.READ_ERRORS):
                was_read = self._version(db) > 0
                is_first_run = not copies and self._file_status() == MISSING
                schema.upgrade(db)
                if _looks_sound(db, copies) and (was_read or is_first_run):
                    return db
        db.close()
        recovery = backups.recover(self.path, self._classes_in_memory())
        self.notice = (
            "The library is damaged, and its file cannot be replaced just now. You are seeing a "
            f"copy. {recovery.summary()}"
        )
        return recovery.db


def _looks_sound(db: sqlite3.Connection, copies: list[Path]) -> bool:
    with db:
        db.execute("BEGIN")  # another process may be writing, and a class is read in parts
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        small = db.execute(size).fetchone()[0] <= CHECKED_WHOLE_BYTES
        sound = rows.is_sound(db) if small else rows.is_sound_apart_from_games(db)
        return sound and not backups.is_behind(db, copies)
