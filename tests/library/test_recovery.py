"""Whatever happens to the library's file, it opens with all that it or a backup holds."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from facilitator.library import backups, library_file, salvage
from facilitator.library.session import Session, load_class
from facilitator.library.store import FILE_NAME, Store
from facilitator.library.synced_folders import synced_folder
from tests.library.libraries import (
    ADJUST,
    backed_up_library,
    contents,
    damage,
    moves_in,
    play_on,
    saved_class,
    zero,
    zero_at,
)

DAY = 24 * 60 * 60
posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody move an open file")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    return folder, backed_up_library(folder)


@pytest.fixture
def path(original, data_folder):
    shutil.copytree(original[0], data_folder)
    return data_folder / FILE_NAME


@pytest.fixture
def opened(data_folder):
    return lambda: closing(Store(data_folder))


@pytest.fixture
def large(monkeypatch):
    """The library counts as too large to be checked whole at the start."""
    monkeypatch.setattr(library_file, "CHECKED_WHOLE_BYTES", 0)


def zero_inside_header(path, class_id):
    """Damage that SQLite's own check does not see."""
    with closing(sqlite3.connect(path)) as db, db:
        (header,) = db.execute("SELECT header FROM tables WHERE class = ?", (class_id,)).fetchone()
        broken = header[:5000] + "\0" * 512 + header[5512:]
        db.execute("UPDATE tables SET header = ? WHERE class = ?", (broken, class_id))
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)


@pytest.mark.parametrize("checked_whole", [True, False], ids=["small", "large"])
def test_damaged_two_hundred_ways_it_opens_with_every_backed_up_class_whole(
    original, tmp_path, request, checked_whole
):
    if not checked_whole:
        request.getfixturevalue("large")
    source, before = original
    restored = 0
    for seed in range(200):
        folder = shutil.copytree(source, tmp_path / "damaged")
        damage(folder, seed)
        with closing(Store(folder)) as store:
            assert [each.id for each in store.classes()] == ["class 3", "class 2"], seed
            assert [moves_in(store, f"class {n}") for n in (1, 2, 3)] == [4, 7, 10], seed
            assert (contents(store), store.trouble) == (before, ""), seed
            restored += bool(store.notice)
        shutil.rmtree(folder)
    assert restored > 150  # the rest hit unused space


def test_pages_are_read_as_sqlite_reads_them(original):
    with closing(salvage.salvaged(salvage.image_of(original[0] / FILE_NAME))) as db:
        for table, rows in original[1].items():
            assert db.execute(f"SELECT * FROM {table} ORDER BY 1, 2, 3").fetchall() == rows


def zero_top_page(path, name):
    """Of a table, an index or the schema."""
    with closing(sqlite3.connect(path)) as db:
        pages = dict(db.execute("SELECT name, rootpage FROM sqlite_master"), schema=1)
    zero(path, (pages[name] - 1) * 4096, 4096)


@pytest.mark.parametrize(
    "name", ["schema", "classes_by_time", "entries", "sqlite_autoindex_entries_1"]
)
def test_what_no_backup_has_is_saved_from_the_damaged_file(path, opened, name):
    with opened() as store:
        saved_class(store, "new", moves=4).close()
        play_on(store, "class 2")
        store.put_document("deck", "new", {"title": "New deck"})
        before = contents(store)
    zero_top_page(path, name)  # it holds no rows, but SQLite cannot reach them without it
    broken = path.read_bytes()
    with opened() as store:
        assert contents(store) == before
        assert "came back from the backup" not in store.notice
    assert next(path.parent.glob("damaged-*/library.sqlite3")).read_bytes() == broken
    with opened() as store:
        assert not store.notice


def test_moves_since_the_backup_outlive_the_list_of_classes(path, opened):
    with opened() as store:
        saved_class(store, "new", moves=4).close()
        play_on(store, "class 2")
    zero_top_page(path, "classes")
    with opened() as store:
        assert (moves_in(store, "class 2"), moves_in(store, "new")) == (8, 4)
        assert {each.title for each in store.classes()} >= {"Period 2", "Recovered class"}


def test_a_deleted_library_comes_back_with_a_message(path, opened, original):
    path.unlink()
    with opened() as store:
        assert contents(store) == original[1]
        assert "was missing" in store.notice
        assert "holds 2 classes. 'Period 2' and 'Period 3' came back from the" in store.notice


def test_each_class_comes_from_the_newest_backup_in_which_it_is_whole(path, opened):
    with opened() as store:
        play_on(store, "class 2")
        play_on(store, "class 3")
        assert backups.check_and_back_up(path)
    zero_inside_header(backups.newest_first(path)[0], "class 2")
    path.unlink()
    with opened() as store:
        assert [moves_in(store, f"class {n}") for n in (2, 3)] == [7, 11]
    with opened() as store:
        assert not store.notice


def test_a_class_with_no_good_copy_keeps_what_is_left_or_is_named_as_lost(path, opened):
    with opened() as store:
        saved_class(store, "torn", moves=5, title="Torn").close()
        saved_class(store, "gone", title="Gone").close()
        store.write([("UPDATE entries SET state = x'00' WHERE class = 'torn' AND number = 2", ())])
    zero_inside_header(path, "gone")
    with opened() as store:
        assert "Only part of 'Torn' could be saved. 'Gone' could not be saved." in store.notice
        assert load_class(store, "torn").tables[0].entry.values["Blue"]["budget"] == 105


@pytest.mark.parametrize("fault", ["sector", "misspelling"])
def test_opening_a_damaged_class_mends_it(path, opened, original, large, fault):
    if fault == "sector":
        zero_inside_header(path, "class 2")
    else:
        path.write_bytes(path.read_bytes().replace(b'"seating"', b'"seatinG"'))
    with opened() as store:
        assert not store.notice
        assert moves_in(store, "class 2") == 7
        assert "'Period 2'" in store.notice
        assert contents(store) == original[1]


def test_the_background_check_mends_a_class_and_never_backs_damage_up(path, opened, large):
    zero_inside_header(path, "class 2")
    good = backups.newest_first(path)
    with opened() as store:
        playing = saved_class(store, "open")
        store.back_up()
        store.wait_for_backups()
        assert backups.newest_first(path) == good
        store.watch()
        assert "'Period 2' came back" in store.notice
        playing.play(playing.classroom.tables[0], ADJUST)
        assert (moves_in(store, "class 2"), moves_in(store, "open")) == (7, 3)


def test_damage_that_a_write_meets_is_mended_and_the_write_is_kept(path, opened, large):
    zero_top_page(path, "entries")
    with opened() as store:
        assert not store.notice
        saved_class(store, "new")
        assert (store.trouble, moves_in(store, "new"), moves_in(store, "class 3")) == ("", 2, 10)


@pytest.mark.parametrize("lost", ["", "-wal", "-shm"])
def test_after_a_kill_any_one_of_the_three_files_may_be_lost(path, opened, tmp_path, lost):
    with opened() as store:
        play_on(store, "class 2")
        assert backups.check_and_back_up(path)
        play_on(store, "class 2")
        killed = shutil.copytree(
            path.parent, tmp_path / "killed", ignore=shutil.ignore_patterns("locks", "*-shm")
        )
    (killed / f"{FILE_NAME}-shm").write_bytes(b"\xff" * 32768)
    (killed / f"{FILE_NAME}{lost}").unlink()
    with closing(Store(killed)) as store:
        assert moves_in(store, "class 2") in ((9,) if lost == "-shm" else (8, 9))
        assert moves_in(store, "class 3") == 10


@pytest.mark.parametrize("as_first_released", [False, True])
def test_recovery_does_not_undo_a_deletion(path, opened, as_first_released):
    with opened() as store:
        store.set_deleted("class 2", True)
        store.put_document("deck", "mine", None)
        if as_first_released:
            store.write([("DELETE FROM documents WHERE kind = 'deck'", ())])
    zero_at(path, b"A note of 2")
    with opened() as store:
        assert (moves_in(store, "class 2"), "Period 2" in store.notice) == (7, False)
        assert ([each.id for each in store.classes()], store.documents("deck")) == (["class 3"], {})


def test_a_clock_set_back_does_not_make_the_backup_look_newer(path, opened, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1e9)
    with opened() as store:
        play_on(store, "class 2")
    with opened() as store:
        assert (store.notice, moves_in(store, "class 2")) == ("", 8)


def test_a_library_of_the_first_release_is_recovered(tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / "fixtures" / "1.0.0.zip", tmp_path)
    with closing(Store(tmp_path)) as store:
        before = contents(store)
    zero(tmp_path / FILE_NAME, 0, 4096)
    with closing(Store(tmp_path)) as store:
        assert "holds 9 classes" in store.notice
        assert contents(store) == before


def test_the_library_is_never_restored_under_another_user(path, opened, monkeypatch):
    monkeypatch.setattr(library_file, "WAIT_FOR_OTHERS_SECONDS", 0)
    with opened():
        backups.damage_marker(path).touch()
        second = Store(path.parent)
        assert (second.in_memory, moves_in(second, "class 3")) == (True, 10)
        assert not list(path.parent.glob("damaged-*"))
    with closing(second):
        assert second.write()
        assert "set aside" in second.notice


# Backups


def test_an_empty_or_unchanged_library_is_not_backed_up(store):
    assert backups.check_and_back_up(store.path)
    assert not backups.newest_first(store.path)
    saved_class(store)
    for _ in range(3):
        assert backups.check_and_back_up(store.path)
    assert len(backups.newest_first(store.path)) == 1
    store.write([(f"DELETE FROM {table}", ()) for table in ("classes", "tables", "entries")])
    assert not backups.check_and_back_up(store.path)
    assert len(backups.newest_first(store.path)) == 1


@pytest.mark.parametrize("day", range(1, 8))  # weeks begin on Monday, so each weekday differs
def test_the_latest_backups_are_kept_and_then_one_a_day_and_one_a_week(path, day):
    (first,) = backups.newest_first(path)
    noon = datetime(2020, 7, day, 12).timestamp()
    os.utime(first, (noon, noon))
    for age in [n * 60 for n in range(1, 20)] + [n * DAY for n in range(1, 100)]:
        older = first.with_name(f"library-{age}.sqlite3")
        older.touch()
        os.utime(older, (noon - age, noon - age))
    with closing(Store(path.parent)) as store:
        play_on(store, "class 2")
        assert backups.check_and_back_up(path)
    _, *earlier = backups.newest_first(path)
    days = [round((noon - copy.stat().st_mtime) / DAY) for copy in earlier]
    assert days[:13] == [0] * 8 + [1, 2, 3, 4, 5]
    assert days[13] <= 12
    assert days[13:] == [days[13] + 7 * week for week in range(4)]


# Sync programs


@pytest.mark.parametrize("how", [pytest.param("renamed", marks=posix_only), "overwritten"])
def test_a_library_swapped_while_open_is_noticed_and_both_are_kept(path, opened, tmp_path, how):
    elsewhere = shutil.copytree(path.parent, tmp_path / "elsewhere")
    with closing(Store(elsewhere)) as other:
        saved_class(other, "theirs", moves=5).close()
        play_on(other, "class 2", note="Written at home")
        play_on(other, "class 3", moves=2)
        other.put_document("deck", "mine", {"title": "My deck", "cards": []})
    theirs = (elsewhere / FILE_NAME).read_bytes()
    with opened() as store:
        saved_class(store, "ours").close()
        store.back_up()
        store.wait_for_backups()
        playing = Session.open(store, "class 2")
        playing.play(playing.classroom.tables[0], ADJUST)
        if how == "renamed":
            (elsewhere / FILE_NAME).replace(path)
        else:
            path.write_bytes(theirs)
        playing.play(playing.classroom.tables[0], ADJUST)
        assert "Another program changed the library" in store.notice
    with opened() as store:
        assert not store.notice
        moves = [moves_in(store, each) for each in ("ours", "theirs", "class 2", "class 3")]
        assert moves == [2, 5, 9, 12]
        (copy,) = store.classes("other copy")
        assert load_class(store, copy.id).notes[-1].text == "Written at home"
        titles = {deck["title"] for deck in store.documents("deck").values()}
        assert titles == {"My deck", "My deck (other copy)"}
    assert next(path.parent.glob("swapped-*/theirs.sqlite3")).read_bytes() == theirs


@posix_only
def test_a_library_removed_while_open_is_put_back(path, opened):
    with opened() as store:
        saved_class(store, "new").close()
        before = contents(store)
        path.unlink()
        store.watch()
        assert "removed" in store.notice
    with opened() as store:
        assert (store.notice, contents(store)) == ("", before)


def test_another_stores_writing_is_not_taken_for_a_swap(path, opened):
    with opened() as first, opened() as second:
        for one, other in ((first, second), (second, first)):
            play_on(one, "class 2")
            other.watch()
            one.back_up()
            one.wait_for_backups()
            other.watch()
        assert (first.notice, second.notice, moves_in(first, "class 2")) == ("", "", 9)


def test_a_synced_folder_is_known_by_its_name_or_its_marker(tmp_path):
    (tmp_path / "Shared" / ".stfolder").mkdir(parents=True)
    assert synced_folder(tmp_path / "OneDrive - School" / "a").name == "OneDrive - School"
    assert synced_folder(tmp_path / "Shared" / "data").name == "Shared"
    assert synced_folder(tmp_path / "data") is None
