"""Copies of the library: making them, thinning them out, and restoring from them."""

import filecmp
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from facilitator.library import rows, schema

if TYPE_CHECKING:
    from facilitator.library.recovery import Recovery

KEPT = 8  # the latest; then one for each earlier day and week on which the library was used
DAYS_KEPT = 5
WEEKS_KEPT = 5
INTERVAL_SECONDS = 15 * 60
ASIDE_PREFIXES = ("damaged", "swapped")
SIDE_FILES = ("-wal", "-shm", "-journal")

# Backups are made in a thread. Whoever moves or rewrites a file holds this.
files_lock = threading.RLock()


@contextmanager
def read_only(path: Path, mode: str = "mode=ro") -> Iterator[sqlite3.Connection]:
    # Not `as_uri`, because SQLite refuses the host that it gives a share on Windows.
    uri = f"file:{quote(bytes(path.absolute()))}?{mode}"
    with closing(sqlite3.connect(uri, uri=True, timeout=1)) as db:
        db.execute("PRAGMA cache_size = 8")  # each page is read once, and memory is not given back
        yield db


def back_up(library: Path, name: str) -> Path:
    with files_lock, _temporary_copy(library, name) as temporary:
        return temporary.replace(temporary.with_suffix(".sqlite3"))


def newest_first(library: Path) -> list[Path]:
    made = {}
    for copy in (library.parent / "backups").glob("*.sqlite3"):
        with suppress(OSError):  # another process may be thinning them out
            made[copy] = (copy.stat().st_mtime_ns, copy.name)
    return sorted(made, key=made.__getitem__, reverse=True)


def check_and_back_up(library: Path) -> bool:
    """False if the library is damaged: it is then marked, and restored when it is next used.

    The copy is what is checked, and it is kept only if it is sound and holds something new.
    """
    with files_lock:
        earlier = newest_first(library)
        try:
            with _temporary_copy(library, f"library-{_stamp()}") as temporary:
                with read_only(temporary) as db:
                    sound = rows.is_sound(db) and not is_behind(db, earlier)
                    wanted = sound and _holds_anything(db)
                if wanted and not (earlier and filecmp.cmp(temporary, earlier[0], shallow=False)):
                    temporary.replace(temporary.with_suffix(".sqlite3"))
                    _thin_out([copy for copy in earlier if copy.name.startswith("library-")])
        except (OSError, *schema.READ_ERRORS) as error:
            # A full or busy disk: the saving banner reports that, and the next round retries.
            sound = schema.is_temporary(error)
        if not sound:
            with suppress(OSError):
                damage_marker(library).touch()
        return sound


def is_behind(db: sqlite3.Connection, copies: list[Path]) -> bool:
    """Whether the library lacks what its latest readable backup holds, as an old copy would."""
    for copy in copies:
        with suppress(*schema.READ_ERRORS), read_only(copy, "immutable=1") as backup:
            if rows.intact(backup, "classes"):
                return rows.is_behind(db, backup)
    return False


def found_damaged(library: Path) -> bool:
    """Judges by the files alone. Opening an empty library would throw its write-ahead log away."""
    log = library.with_name(f"{library.name}-wal")
    emptied = not _size(library) and bool(newest_first(library) or _size(log))
    return damage_marker(library).exists() or emptied


def have_good_copy(library: Path, class_id: str) -> bool:
    """Whether any backup holds a copy of the class that opens."""
    from facilitator.library.loading import opens

    for copy in newest_first(library):
        with suppress(*schema.READ_ERRORS), read_only(copy, "immutable=1") as db:
            if opens(rows.StoredClass.read(rows.reader(db), class_id)):
                return True
    return False


def recover(library: Path, held: schema.Rewrites) -> "Recovery":
    """All that the library and its backups still hold, in memory. No file is changed."""
    from facilitator.library.recovery import Recovery  # it loads the engine
    from facilitator.library.salvage import image_of

    return Recovery(image_of(library), newest_first(library), held)


def restore(library: Path, held: schema.Rewrites | None = None) -> str:
    """Sets a damaged library aside, puts all that can be recovered in its place, and says so."""
    with files_lock:
        recovery = recover(library, held or {})
        summary = recovery.summary()
        with closing(recovery.db), replacing(library, recovery.db):
            if not files_of(library):
                return f"The library (the file that holds your classes) was missing. {summary}"
            aside = new_aside(library, "damaged")
            try:
                for file in files_of(library):
                    file.rename(aside / file.name)
            except OSError:
                with suppress(OSError):
                    aside.rmdir()
                raise
        return (
            f"The library (the file that holds your classes) was damaged or out of date. {summary} "
            f"The old file has been set aside in {aside}."
        )


@contextmanager
def replacing(library: Path, db: sqlite3.Connection) -> Iterator[None]:
    """The new library is on the disk before the old one is touched, and takes its name after."""
    temporary = library.with_name("rebuilt.part")
    try:
        temporary.unlink(missing_ok=True)
        with closing(sqlite3.connect(temporary)) as target:
            db.backup(target)
        yield
        for file in files_of(library):
            file.unlink()
        temporary.replace(library)
    finally:
        temporary.unlink(missing_ok=True)
    damage_marker(library).unlink(missing_ok=True)
    # Otherwise a backup with a class that could not be saved would make the library look old.
    with suppress(OSError, sqlite3.OperationalError):
        if _holds_anything(db):
            back_up(library, f"library-{_stamp()}")


def files_of(database: Path) -> list[Path]:
    """Those that exist, of a database and the files that SQLite keeps beside it."""
    named = (database.with_name(database.name + ending) for ending in ("", *SIDE_FILES))
    return [path for path in named if path.exists()]


def new_aside(library: Path, prefix: str) -> Path:
    aside = library.with_name(f"{prefix}-{_stamp()}")
    aside.mkdir(parents=True)
    return aside


def damage_marker(library: Path) -> Path:
    """The file by which a background check asks for the library to be restored."""
    return library.with_name(f"{library.name}.damaged")


def copy_if_readable(library: Path, into: sqlite3.Connection) -> None:
    # Without `immutable`, SQLite must be able to write beside the file in order to read it.
    for mode in ("mode=ro", "immutable=1"):
        with suppress(*schema.READ_ERRORS), read_only(library, mode) as source:
            source.execute("SELECT count(*) FROM classes")
            source.backup(into)
            return


@contextmanager
def _temporary_copy(library: Path, name: str) -> Iterator[Path]:
    folder = library.parent / "backups"
    folder.mkdir(exist_ok=True)
    for leftover in folder.glob("*.part*"):  # from a run that was killed
        if time.time() - leftover.stat().st_mtime > INTERVAL_SECONDS:
            leftover.unlink()
    temporary = folder / f"{name}.part"
    try:
        with read_only(library) as source, closing(sqlite3.connect(temporary)) as target:
            target.execute("PRAGMA cache_size = 8")
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")
        yield temporary
    finally:
        for file in files_of(temporary):
            file.unlink()


def _thin_out(earlier: list[Path]) -> None:
    """Keeps the latest few, then the last of each earlier day, then of each earlier week."""
    kept = earlier[: KEPT - 1]  # and the one just made
    for period, most in (("%Y %j", DAYS_KEPT), ("%G %V", WEEKS_KEPT)):
        older = earlier[earlier.index(kept[-1]) + 1 :] if kept else []
        lasts: dict[str, Path] = {}
        for copy in older:
            lasts.setdefault(time.strftime(period, time.localtime(copy.stat().st_mtime)), copy)
        kept += list(lasts.values())[:most]
    for copy in set(earlier) - set(kept):
        copy.unlink()


def _holds_anything(db: sqlite3.Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM classes UNION SELECT 1 FROM documents").fetchall())


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _stamp() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}"
