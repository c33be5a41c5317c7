"""Filling libraries and damaging them."""

import random
from contextlib import closing

from facilitator.library import backups
from facilitator.library.session import Session, load_class
from facilitator.library.store import FILE_NAME, Store
from tests.playing import classroom_of

ADJUST = {"do": "adjust", "tracker": "budget", "change": 1}


def saved_class(store, class_id="test", moves=2, title=""):
    classroom = classroom_of("incident-response")
    classroom.id = class_id
    classroom.details = classroom.details.but(title=title)
    session = Session.create(store, classroom)
    for _ in range(moves):
        session.play(classroom.tables[0], ADJUST)
    return session


def moves_in(store, class_id="test"):
    return load_class(store, class_id).tables[0].cursor


def play_on(store, class_id, moves=1, note=""):
    session = Session.open(store, class_id)
    for _ in range(moves):
        session.play(session.classroom.tables[0], ADJUST)
    if note:
        session.add_note(session.classroom.tables[0], note)
    session.close()


def contents(store):
    """Every row, and whether each class is deleted."""
    tables = ("classes", "tables", "entries", "notes", "documents")
    return {table: store.read(f"SELECT * FROM {table} ORDER BY 1, 2, 3") for table in tables}


def backed_up_library(folder):
    """Three classes, one of them deleted, a deck and a setting. Gives its contents."""
    with closing(Store(folder)) as store:
        for number in (1, 2, 3):
            saved_class(store, f"class {number}", 3 * number, f"Period {number}").close()
            play_on(store, f"class {number}", note=f"A note of {number}. " * 300)
        store.set_deleted("class 1", True)
        store.put_document("deck", "mine", {"title": "My deck"})
        store.put_document("setting", "theme", "light")
        assert backups.check_and_back_up(store.path)
        return contents(store)


def zero(path, start, length):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(bytes(length))


def zero_at(path, words):
    """The sector in which these bytes are, wherever they are."""
    data = path.read_bytes()
    assert words in data
    while words in data:
        zero(path, data.index(words) // 512 * 512, 512)
        data = path.read_bytes()


def damage(folder, seed):
    rng, path = random.Random(seed), folder / FILE_NAME
    size = path.stat().st_size
    kind = rng.choices(["sectors", "pages", "cut", "delete"], [10, 6, 3, 1])[0]
    if kind == "delete":
        path.unlink()
    elif kind == "cut":
        path.write_bytes(path.read_bytes()[: rng.randrange(size)])
    else:
        length = 512 if kind == "sectors" else 4096
        for _ in range(rng.choice([1, 1, 1, 4])):
            zero(path, rng.randrange(size // length) * length, length)
