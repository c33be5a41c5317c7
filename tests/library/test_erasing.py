import shutil
from contextlib import closing

import pytest

from facilitator.engine.errors import Refusal
from facilitator.library import backups
from facilitator.library.erasing import damaged_copies, erase
from facilitator.library.store import FILE_NAME, Store
from tests.library.libraries import backed_up_library, moves_in, play_on, saved_class, zero

MARKER = "Zebediah"


def files_with_marker(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.stat().st_size)
    # SQLite's index of its log holds no data, and Windows does not let it be read.
    return {
        path.relative_to(folder).parts[0].split("-")[0]
        for path in files
        if not path.name.endswith("-shm") and MARKER.lower().encode() in path.read_bytes().lower()
    }


@pytest.fixture
def marked(data_folder):
    """The marker is in the library, its log, backups, and a damaged and a sound set-aside copy."""
    backed_up_library(data_folder)
    with closing(Store(data_folder)) as store:
        saved_class(store, MARKER, title=f"{MARKER}'s class").close()
        play_on(store, MARKER, note=f"{MARKER} was rude. " * 500)
        for key in (MARKER, f"{MARKER}/review", "class 2"):
            store.put_document("draft", key, f"About {key}")
        backups.check_and_back_up(store.path)
    shutil.copy(store.path, backups.new_aside(store.path, "swapped") / "theirs.sqlite3")
    shutil.copy(store.path, data_folder / "backups" / "killed.part")
    zero(store.path, 4096, 4096)
    with closing(Store(data_folder)) as store:
        play_on(store, MARKER, note=MARKER)
        store.set_deleted(MARKER, True)
        yield store


def test_an_erased_class_leaves_no_byte_behind(marked, data_folder):
    assert files_with_marker(data_folder) == {"library.sqlite3", "backups", "damaged", "swapped"}
    assert [copy.parent.name[:7] for copy in damaged_copies(marked)] == ["damaged"]
    order = backups.newest_first(marked.path)
    erase(marked, [MARKER])
    marked.wait_for_backups()
    assert not files_with_marker(data_folder)
    assert backups.newest_first(marked.path)[-len(order) :] == order
    assert list(data_folder.glob("swapped-*/theirs.sqlite3"))
    assert (moves_in(marked, "class 2"), list(marked.documents("draft"))) == (7, ["class 2"])
    marked.watch()
    assert "Another program" not in marked.notice


def test_an_erased_class_does_not_come_back_from_a_copy_kept_elsewhere(marked, tmp_path):
    kept = shutil.copy2(backups.newest_first(marked.path)[0], tmp_path / "kept.sqlite3")
    erase(marked, [MARKER])
    marked.close()
    shutil.copy2(kept, marked.folder / "backups")
    (marked.folder / FILE_NAME).unlink()
    with closing(Store(marked.folder)) as store:
        assert {each.id for each in store.classes()} == {"class 2", "class 3"}
        assert MARKER not in repr((store.classes(deleted=True), store.documents("draft")))
        assert MARKER not in store.notice


def test_an_erased_class_can_be_imported_again_and_is_then_kept(marked):
    erase(marked, [MARKER])
    again = saved_class(marked, MARKER)
    again.close()
    marked.restore()
    assert moves_in(marked, again.classroom.id) == 2


def test_nothing_is_erased_while_the_library_cannot_be_written(marked, data_folder):
    marked.read("PRAGMA query_only = ON")
    with pytest.raises(Refusal, match="Nothing has been erased"):
        erase(marked, [MARKER])
    assert files_with_marker(data_folder) == {"library.sqlite3", "backups", "damaged", "swapped"}
