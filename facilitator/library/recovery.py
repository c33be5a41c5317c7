"""Builds one good library, in memory, from a damaged one and its backups."""

import json
import secrets
import sqlite3
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from facilitator.engine.words import count, listed, quoted
from facilitator.library import rows, salvage, schema
from facilitator.library.loading import opens
from facilitator.library.rows import ClassRow, StoredClass

Key = tuple[str, str]  # a document's kind and id
TABLES = ("classes", "tables", "entries", "notes", "documents")
OWN_WORK = ("deck", "scenario")
OTHER_COPY = " (other copy)"
NAMELESS = ClassRow(0.0, 0.0, 0, 0, "Recovered class", "", "recovered class", "{}")
MOST_NAMED = 5


@dataclass(frozen=True)
class Source:
    """What one file holds, without its games."""

    made: float | None  # None for the library itself
    intact: Collection[str]  # the tables that are known to have lost no row
    class_ids: Sequence[str]
    documents: dict[Key, str]

    @classmethod
    def load(cls, image: bytes, made: float | None = None) -> tuple[Self, sqlite3.Connection]:
        db = sqlite3.connect(":memory:")
        db.text_factory = salvage.text_of
        intact: list[str] = []
        with suppress(*schema.READ_ERRORS):
            # These two bytes ask for a write-ahead log, which a database in memory cannot have.
            db.deserialize(image[:18] + b"\1\1" + image[20:])
            if 0 < schema.version_of(db) <= len(schema.MIGRATIONS):
                schema.upgrade(db)
                intact = [table for table in TABLES if rows.intact(db, table)]
        if len(intact) < len(TABLES):
            db.close()
            db = salvage.salvaged(image)
        documents = {(kind, key): data for kind, key, data in db.execute("SELECT * FROM documents")}
        return cls(made, intact, rows.class_ids(db), documents), db

    def shows_deletions_since(self, older: "Source") -> bool:
        """Whether a document that this lacks, and the older one has, must have been deleted."""
        if "documents" not in self.intact:
            return False
        return "classes" not in self.intact or set(self.class_ids) >= set(older.class_ids)


@dataclass(frozen=True)
class Copy:
    """One class, as one file holds it."""

    stored: StoredClass
    source: Source
    opens: bool


class Recovery:
    """`db` is the new library, and `summary` says what became of the classes."""

    def __init__(
        self,
        image: bytes,
        backups: Sequence[Path],
        held: schema.Rewrites,
        written_over: bytes = b"",
    ) -> None:
        """`image` is the library's bytes, and backups come newest first.

        `held` has the classes that are in memory, which win over any copy. `written_over` is a
        file that was written over the library while it was open. A class that is the same in both
        came from that file, so it is not counted as the library's own.
        """
        self._held = held
        self.db = schema.empty_library()
        self._best: dict[str, Copy] = {}  # by class id
        self._deleted: dict[str, int] = {}  # as the newest file has it, whichever copy is best
        self._unharmed: set[str] = set()  # the library's own copy was as good as any
        # For `summary`: the titles of what was saved in part, lost, or kept twice.
        self._partial: list[str] = []
        self._lost: list[str] = []
        self._kept_twice: list[str] = []
        self._lost_documents = 0
        sources = [self._read_backup(path) for path in backups]
        sources.insert(0, self._read_library(image, written_over))
        with self.db:
            self._keep_documents(sources)
            for class_id, writes in held.items():
                self._best.pop(class_id, None)
                schema.execute(self.db, writes)
            for copy in self._best.values():
                self._keep_class(copy)
            self._erase_again(self._best)

    def add(self, image: bytes) -> None:
        """Takes in a library that has gone its own way. Where the two differ, both are kept."""
        source, db = Source.load(image)
        with closing(db), self.db:
            for key, data in source.documents.items():
                if rows.is_json(data):
                    self._add_document(key, data)
            for theirs in _classes(source, db):
                if not self._is_erased(theirs.id) and opens(theirs):
                    self._add_class(theirs)
            self._erase_again(source.class_ids)

    def summary(self) -> str:
        on_home = {row[0] for row in self.db.execute("SELECT id FROM classes WHERE NOT deleted")}
        told = [f"It has been rebuilt, and holds {count(len(on_home), 'class', 'classes')}."]
        harmed = on_home - self._unharmed
        restored: dict[float, list[str]] = {}
        for class_id, copy in self._best.items():
            if copy.opens and copy.source.made and class_id in harmed:
                restored.setdefault(copy.source.made, []).append(_title(copy.stored))
        for made, titles in sorted(restored.items(), reverse=True):
            when = time.strftime("%d %B %Y at %H:%M", time.localtime(made))
            told.append(f"{_listed_titles(titles)} came back from the backup made on {when}.")
        if restored:
            told.append("Anything done after a backup was made may be missing.")
        if self._partial:
            told.append(f"Only part of {_listed_titles(self._partial)} could be saved.")
        if self._lost:
            told.append(f"{_listed_titles(self._lost, len(self._lost))} could not be saved.")
        if lost := self._lost_documents:
            told.append(
                f"{count(lost, 'deck or scenario', 'decks or scenarios')} could not be read."
            )
        if self._kept_twice:
            told.append(f"You now have both versions of {_listed_titles(self._kept_twice)}.")
        return " ".join(told)

    # Choosing

    def _read_backup(self, path: Path) -> Source:
        source, db = Source.load(salvage.image_of(path), path.stat().st_mtime)
        with closing(db):
            for stored in _classes(source, db):
                self._keep_if_best(stored, source)
                if stored.row and stored.updated:
                    self._deleted.setdefault(stored.id, stored.row.deleted)
        return source

    def _read_library(self, image: bytes, written_over: bytes) -> Source:
        source, db = Source.load(image)
        with closing(db), closing(salvage.salvaged(written_over)) as other:
            for stored in _classes(source, db):
                if stored != StoredClass.read(rows.reader(other), stored.id):
                    self._keep_if_best(stored, source)
                if stored.row and stored.updated:
                    self._deleted[stored.id] = stored.row.deleted
                if (best := self._best.get(stored.id)) and _same(best.stored, stored):
                    self._unharmed.add(stored.id)
        return source

    def _keep_if_best(self, stored: StoredClass, source: Source) -> None:
        """The newest good copy wins, and with no good one the copy that has most left of it."""
        best = self._best.get(stored.id)
        if best and best.opens:
            if not stored.updated and set(stored.entries) > set(best.stored.entries):
                # It has later moves, and has lost only the row with its title and its write-up.
                stored, source = _with_row_of(best.stored, stored), best.source
            if stored.updated < best.stored.updated:
                return
            if stored.updated == best.stored.updated and _size(stored) <= _size(best.stored):
                return
            # A class never loses a table, so a copy with fewer is not whole.
            if len(stored.tables) < len(best.stored.tables):
                return
            if "notes" not in source.intact:
                stored = replace(stored, notes=best.stored.notes | stored.notes)
        good = opens(stored)
        if good or not best or (not best.opens and _size(stored) >= _size(best.stored)):
            self._best[stored.id] = Copy(stored, source, good)

    # Keeping

    def _keep_documents(self, sources: Sequence[Source]) -> None:
        kept: dict[Key, str] = {}
        for place, source in enumerate(sources):
            # Version 1.0.0 deleted a document's row, so a missing one may be a deletion.
            later = [each for each in sources[:place] if each.shows_deletions_since(source)]
            for key, data in source.documents.items():
                if rows.is_json(data) and all(key in each.documents for each in later):
                    kept.setdefault(key, data)
        self._lost_documents = sum(
            key[0] in OWN_WORK for key in sources[0].documents.keys() - kept.keys()
        )
        schema.execute(self.db, (schema.insertion("documents", (*k, v)) for k, v in kept.items()))

    def _keep_class(self, copy: Copy) -> None:
        stored = copy.stored
        if self._is_erased(stored.id):
            return
        # One that is whole but does not open may be of a game that a later version has added.
        if not stored.is_whole():
            stored = _what_is_left(stored)
            if not opens(stored):
                self._lost.append(_title(copy.stored))
                return
            self._partial.append(_title(stored))
        assert stored.row
        row = stored.row._replace(deleted=self._deleted.get(stored.id, 0))
        schema.execute(self.db, replace(stored, row=row).writes())

    def _is_erased(self, class_id: str) -> bool:
        return self._document((schema.ERASED, schema.fingerprint(class_id))) is not None

    def _erase_again(self, class_ids: Iterable[str]) -> None:
        for class_id in filter(self._is_erased, class_ids):
            schema.execute(self.db, schema.erasure(class_id))

    def _document(self, key: Key) -> str | None:
        found = self.db.execute("SELECT data FROM documents WHERE kind = ? AND id = ?", key)
        return next((data for (data,) in found), None)

    def _add_document(self, key: Key, data: str) -> None:
        ours, theirs = self._document(key), json.loads(data)
        if ours is not None:
            titled = isinstance(theirs, dict) and "title" in theirs
            if key[0] not in OWN_WORK or ours in (data, schema.DELETED) or not titled:
                return
            self._kept_twice.append(theirs["title"])
            key = (key[0], secrets.token_hex(8))
            data = json.dumps(theirs | {"title": theirs["title"][:60] + OTHER_COPY})
        self.db.execute(*schema.insertion("documents", (*key, data)))

    def _add_class(self, theirs: StoredClass) -> None:
        ours = StoredClass.read(rows.reader(self.db), theirs.id)
        if _grew_from(ours, theirs):
            return
        if ours.row and (ours.id in self._held or not _grew_from(theirs, ours)):
            self._kept_twice.append(_title(theirs))
            theirs = _as_other_copy(theirs)
        schema.execute(self.db, theirs.writes())


def _classes(source: Source, db: sqlite3.Connection) -> Iterator[StoredClass]:
    return (StoredClass.read(rows.reader(db), each) for each in source.class_ids)


def _size(stored: StoredClass) -> int:
    return len(stored.tables) + len(stored.entries) + len(stored.notes)


def _same(one: StoredClass, other: StoredClass) -> bool:
    """Deleting a class changes its row, but not when it was updated."""
    return one.updated == other.updated and replace(one, row=None) == replace(other, row=None)


def _grew_from(later: StoredClass, earlier: StoredClass) -> bool:
    return (
        later.updated >= earlier.updated
        and set(later.entries) >= set(earlier.entries)
        and later.notes.items() >= earlier.notes.items()
    )


def _with_row_of(earlier: StoredClass, stored: StoredClass) -> StoredClass:
    assert earlier.row
    row = earlier.row._replace(updated=earlier.updated + 1)
    return replace(stored, row=row, notes=earlier.notes | stored.notes)


def _what_is_left(stored: StoredClass) -> StoredClass:
    """Each entry holds its own state, so a game survives the loss of any of its moves."""
    tables, entries = [], []
    for table in stored.tables:
        left = [entry for entry in stored.entries_of(table) if entry.is_whole()]
        if left and rows.is_json(table.header):
            played = sum(entry.number <= table.cursor for entry in left)
            tables.append(table._replace(cursor=max(played - 1, 0)))
            entries += [entry._replace(number=number) for number, entry in enumerate(left)]
    row = stored.row
    if row is None or not row.is_whole():
        row = NAMELESS._replace(created=time.time(), updated=time.time())
    notes = {key: note for key, note in stored.notes.items() if rows.is_json(note)}
    return StoredClass(stored.id, row, tables, entries, notes)


def _as_other_copy(stored: StoredClass) -> StoredClass:
    assert stored.row
    title = stored.row.title + OTHER_COPY
    details = json.loads(stored.row.details) | {"title": title, "campaign": None}
    row = stored.row._replace(
        title=title, searchable=stored.row.searchable + OTHER_COPY, details=json.dumps(details)
    )
    return replace(stored, id=secrets.token_hex(8), row=row)


def _title(stored: StoredClass) -> str:
    return stored.row.title.strip("\0") if stored.row else ""


def _listed_titles(titles: Sequence[str], most: int = MOST_NAMED) -> str:
    """A damaged class may have lost its title, and is then only counted."""
    names = list(dict.fromkeys(filter(None, titles)))[:most]
    if rest := len(titles) - len(names):
        others = count(rest, "other") if names else count(rest, "class", "classes")
        return listed([*map(quoted, names), others])
    return listed(map(quoted, names))
