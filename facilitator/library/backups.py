"""Copies of the library, and what happens when it is damaged."""

import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

KEPT = 8
INTERVAL_SECONDS = 15 * 60


@contextmanager
def _briefly(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA cache_size = 8")  # each page is read once, and memory is not given back
        yield db


def back_up(library: Path, name: str) -> Path:
    folder = library.parent / "backups"
    folder.mkdir(exist_ok=True)
    draft, copy = folder / f"{name}.part", folder / f"{name}.sqlite3"
    with _briefly(library) as source, _briefly(draft) as target:
        source.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")
    return draft.replace(copy)


def newest_first(library: Path) -> list[Path]:
    copies = (library.parent / "backups").glob("*.sqlite3")
    return sorted(copies, key=lambda copy: copy.stat().st_mtime_ns, reverse=True)


def check_and_back_up(library: Path) -> bool:
    """False if the library is damaged: it is then marked, and restored at the next start."""
    try:
        if not _sound(library):
            _marker(library).touch()
            return False
        routine = [copy for copy in newest_first(library) if copy.name.startswith("library-")]
        if not routine or time.time() - routine[0].stat().st_mtime >= INTERVAL_SECONDS:
            back_up(library, f"library-{time.strftime('%Y%m%d-%H%M%S')}")
            for old in routine[KEPT - 1 :]:
                old.unlink()
    except (OSError, sqlite3.OperationalError):
        pass  # a full or busy disk: the saving banner reports that, and the next round retries
    return True


def found_damaged(library: Path) -> bool:
    emptied = library.exists() and not library.stat().st_size and bool(newest_first(library))
    return _marker(library).exists() or emptied


def restore(library: Path) -> str:
    """Sets a damaged library aside, puts the latest sound backup in its place, and says so."""
    aside = library.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 10**6}")
    aside.mkdir()
    for part in library.parent.glob(f"{library.name}*"):
        part.rename(aside / part.name)
    told = f"The library was damaged. It has been set aside, unchanged, in {aside}."
    for copy in newest_first(library):
        if _sound(copy):
            shutil.copyfile(copy, library)
            made = time.strftime("%d %B %Y at %H:%M", time.localtime(copy.stat().st_mtime))
            return f"{told} Your classes are back as they were on {made}."
    return f"{told} There was no backup, so a new library has been started."


def copy_if_readable(library: Path, into: sqlite3.Connection) -> None:
    # Without `immutable`, SQLite must be able to write beside the file in order to read it.
    for mode in ("mode=ro", "immutable=1"):
        uri = f"{library.absolute().as_uri()}?{mode}"
        with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True, timeout=1)) as source:
            source.execute("SELECT count(*) FROM classes")
            source.backup(into)
            return


def _sound(library: Path) -> bool:
    try:
        with _briefly(library) as db:
            return bool(db.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        return False


def _marker(library: Path) -> Path:
    return library.with_name(f"{library.name}.damaged")
