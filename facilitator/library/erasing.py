"""Erasing classes for good, from the library and from every copy that the app has made of it."""

import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from facilitator.engine.errors import Refusal, require
from facilitator.library import backups, rows, schema
from facilitator.library.store import Store

BUSY_OR_FULL = "The disk is full or read-only, or another program is using the library."


def damaged_copies(store: Store) -> list[Path]:
    """The copies that are too damaged to take one class out of. Erasing deletes them whole."""
    with backups.files_lock:
        return [copy for copy in _copies(store.path) if not _can_be_edited(copy)]


def erase(store: Store, class_ids: Sequence[str]) -> None:
    """The library comes last, so that after a failure the classes are there to erase again."""
    require(set(class_ids).isdisjoint(store.open_classes), "Close the class before you erase it.")
    store.wait_for_backups()
    # A trial of the last step, which needs the most room and the library to itself.
    require(store.write() and store.compact(), f"Nothing has been erased. {BUSY_OR_FULL}")
    writes = [write for class_id in class_ids for write in schema.erasure(class_id)]
    try:
        with backups.files_lock:
            for leftover in (
                *store.folder.glob("backups/*.part*"),
                *store.folder.glob("rebuilt.part*"),
            ):
                leftover.unlink()
            for copy in _copies(store.path):
                _erase_from(copy, writes)
    except (OSError, sqlite3.DatabaseError) as error:
        why = schema.cause_of(error)
        raise Refusal(f"A backup could not be changed ({why}). Try erasing again.") from None
    erased = store.write(writes) and store.compact()
    require(erased, f"Traces may be left in the library until you next erase. {BUSY_OR_FULL}")
    store.back_up()


def _copies(library: Path) -> list[Path]:
    """Backups and files set aside. A write-ahead log alone is listed by its database's name."""
    aside = {
        path.with_suffix(".sqlite3")
        for prefix in backups.ASIDE_PREFIXES
        for path in library.parent.glob(f"{prefix}-*/*.sqlite3*")
        if path.suffix != ".damaged"
    }
    return [*backups.newest_first(library), *sorted(aside)]


def _can_be_edited(copy: Path) -> bool:
    with suppress(*schema.READ_ERRORS), backups.read_only(copy) as db:
        return 0 < schema.version_of(db) <= len(schema.MIGRATIONS) and rows.intact(db)
    return False


def _erase_from(copy: Path, writes: Sequence[schema.Write]) -> None:
    if not _can_be_edited(copy):
        for file in backups.files_of(copy):
            file.unlink()
        with suppress(OSError):
            copy.parent.rmdir()  # only if that has emptied it
        return
    made = copy.stat()
    try:
        with closing(sqlite3.connect(copy)) as db:
            db.execute("PRAGMA journal_mode = DELETE")
            with db:
                schema.execute(db, writes)
            db.execute("VACUUM")  # a row that once moved leaves its bytes where it was
    finally:
        os.utime(copy, ns=(made.st_atime_ns, made.st_mtime_ns))  # backups are ordered by it
