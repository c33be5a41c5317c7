import os
import random
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from facilitator.engine.errors import Refusal
from facilitator.library import backups
from facilitator.library import store as store_module
from facilitator.library.session import Session, load_class
from facilitator.library.store import Store
from tests.playing import classroom_of

ADJUST = {"do": "adjust", "tracker": "budget", "change": 1}


def saved_class(store, class_id="test", moves=2):
    classroom = classroom_of("incident-response")
    classroom.id = class_id
    session = Session.create(store, classroom)
    for _ in range(moves):
        session.play(classroom.tables[0], ADJUST)
    return session


def moves_in(store, class_id="test"):
    return load_class(store, class_id).tables[0].cursor


def test_play_goes_on_while_writes_fail_and_they_land_in_order_later(store):
    session = saved_class(store)
    table = session.classroom.tables[0]
    store.read("PRAGMA query_only = ON")
    session.play(table, ADJUST)
    session.undo(table)
    session.play(table, {"do": "next-turn"})
    session.add_note(table, "Written while the disk was full")
    assert store.trouble
    assert (table.cursor, moves_in(store)) == (3, 2)
    store.read("PRAGMA query_only = OFF")
    assert store.write()
    again = load_class(store, "test")
    assert again.tables[0].entries == table.entries
    assert (store.trouble, again.notes) == ("", session.classroom.notes)


def test_an_unusable_folder_gives_a_library_in_memory(tmp_path):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "data")
    saved_class(store)
    assert moves_in(store) == 2
    assert not store.write()
    assert "cannot be used" in store.trouble


def test_a_portable_copy_keeps_its_library_beside_it(tmp_path, monkeypatch):
    monkeypatch.delenv("FACILITATOR_DATA_DIR")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "facilitator.exe"))
    assert store_module.data_folder().parent != tmp_path
    (tmp_path / "facilitator-data").mkdir()
    assert store_module.data_folder() == tmp_path / "facilitator-data"


def test_notes_outlive_undo(store):
    session = saved_class(store)
    table = session.classroom.tables[0]
    session.add_note(table, "Robert'); DROP TABLE notes;--")
    session.undo(table)
    session.play(table, {"do": "next-turn"})
    assert [note.text for note in load_class(store, "test").notes] == [
        "Robert'); DROP TABLE notes;--"
    ]


def test_a_class_is_open_in_one_process_at_a_time(store):
    session = saved_class(store)
    code = (
        "from facilitator.library.session import *; from facilitator.library.store import *\n"
        "Session.open(Store(data_folder()), 'test')"
    )
    second = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "open in another Facilitator window" in second.stderr
    session.close()
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_importing_a_class_twice_keeps_both(store):
    first, second = saved_class(store, moves=1), saved_class(store, moves=3)
    assert [moves_in(store, each.classroom.id) for each in (first, second)] == [1, 3]


def test_a_deleted_class_can_be_brought_back(store):
    saved_class(store)
    store.set_deleted("test", True)
    assert (store.classes(), len(store.classes(deleted=True))) == ([], 1)
    store.set_deleted("test", False)
    assert ([each.id for each in store.classes("incident blue")], moves_in(store)) == (["test"], 2)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET entry = '{'",
        "UPDATE entries SET state = x'00'",
        "UPDATE tables SET cursor = 99",
    ],
)
def test_one_unreadable_class_does_not_hide_the_others(store, damage):
    saved_class(store, "bad")
    saved_class(store, "good")
    store.write([(f"{damage} WHERE class = 'bad'", ())])
    with pytest.raises(Refusal, match="cannot be opened"):
        load_class(store, "bad")
    assert (len(store.classes()), moves_in(store, "good")) == (2, 2)


@pytest.mark.parametrize("damage", ["header", "middle", "emptied"])
def test_a_damaged_library_is_set_aside_and_the_backup_restored(data_folder, damage):
    store = Store(data_folder)
    saved_class(store, moves=30).close()
    assert backups.check_and_back_up(store.path)
    store.close()
    sound = store.path.read_bytes()
    broken = {
        "header": b"junk" * 25 + sound[100:],
        "middle": sound[:8192] + b"\xff" * (len(sound) - 8192),
        "emptied": b"",
    }[damage]
    store.path.write_bytes(broken)
    if damage == "middle":
        assert not backups.check_and_back_up(store.path)
    store = Store(data_folder)
    assert "set aside" in store.notice
    assert moves_in(store) == 30
    assert next(data_folder.glob("damaged-*/library.sqlite3")).read_bytes() == broken


def test_a_library_from_a_newer_version_is_refused_untouched(data_folder):
    Store(data_folder).close()
    path = data_folder / "library.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(Refusal, match="newer version"):
        Store(data_folder)
    assert path.read_bytes() == before


def test_a_migration_is_preceded_by_a_backup(store, data_folder, monkeypatch):
    saved_class(store)
    monkeypatch.setattr(
        store_module, "MIGRATIONS", (*store_module.MIGRATIONS, "CREATE TABLE later (x);")
    )
    upgraded = Store(data_folder)
    assert (upgraded.read("SELECT * FROM later"), moves_in(upgraded)) == ([], 2)
    with closing(sqlite3.connect(next(data_folder.glob("backups/before-upgrade-*.sqlite3")))) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (len(store_module.MIGRATIONS) - 1,)


def play_until_killed(folder, class_id, pipe):
    try:
        session = Session.open(Store(folder), class_id)
        table = session.classroom.tables[0]
        while True:
            session.play(table, ADJUST)
            os.write(pipe, b".")  # this stands for showing the move
    finally:
        os._exit(1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="200 fresh interpreters would take minutes")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_two_hundred_kills_lose_no_move_that_was_shown(data_folder):
    rng, all_shown = random.Random(1), 0
    for kill in range(200):
        with closing(Store(data_folder)) as store:
            saved_class(store, f"class {kill}", moves=0).close()
        ours, theirs = os.pipe()
        if not (child := os.fork()):
            play_until_killed(data_folder, f"class {kill}", theirs)
        os.close(theirs)
        # Every fourth kill may land while the library is still being opened.
        shown = len(os.read(ours, 1)) if kill % 4 else 0
        time.sleep(rng.random() * 0.01)
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        with os.fdopen(ours, "rb") as rest:
            shown += len(rest.read())
        with closing(Store(data_folder)) as store:
            assert not (store.notice or store.trouble)
            assert moves_in(store, f"class {kill}") in (shown, shown + 1)
        all_shown += shown
    assert all_shown >= 150
