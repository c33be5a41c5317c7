"""The commands that read the library."""

import json
import subprocess
import sys

import pytest

from facilitator.cli import main
from facilitator.library import backups, library_file
from facilitator.library.exchange import read_class
from facilitator.library.store import FILE_NAME
from tests.library.libraries import ADJUST, backed_up_library, moves_in, saved_class, zero


@pytest.fixture
def run(capsys):
    return lambda *words: (main([*map(str, words)]), *capsys.readouterr())


def test_classes_are_listed_newest_first_without_the_deleted(run, data_folder):
    assert run("classes", "--json") == (0, "[]\n", "")
    backed_up_library(data_folder)
    listed = json.loads(run("classes", "--json")[1])
    assert [(each["id"], each["title"]) for each in listed] == [
        ("class 3", "Period 3"),
        ("class 2", "Period 2"),
    ]
    assert "Period 3" in run("classes")[1].splitlines()[0]


def test_export_writes_a_class_and_refuses_an_unknown_id(run, data_folder, tmp_path):
    backed_up_library(data_folder)
    assert run("export", "class 2", "-o", tmp_path / "out.json") == (0, "", "")
    exported = read_class(tmp_path / "out.json")
    assert (exported.title, exported.tables[0].cursor, len(exported.notes)) == ("Period 2", 7, 1)
    code, _, err = run("export", "class 9", "-o", tmp_path / "none.json")
    assert (code, "not in the library" in err) == (2, True)
    assert not (tmp_path / "none.json").exists()


def test_a_damaged_library_is_recovered_with_the_message_on_standard_error(run, data_folder):
    backed_up_library(data_folder)
    zero(data_folder / FILE_NAME, 4096, 4096)
    code, out, err = run("classes", "--json")
    assert (code, len(json.loads(out)), "set aside" in err) == (0, 2, True)
    assert run("classes", "--json") == (0, out, "")


def test_damage_that_only_exporting_finds_is_told_too(run, data_folder, tmp_path, monkeypatch):
    monkeypatch.setattr(library_file, "CHECKED_WHOLE_BYTES", 0)
    backed_up_library(data_folder)
    path = data_folder / FILE_NAME
    path.write_bytes(path.read_bytes().replace(b'"seating"', b'"seatinG"'))
    code, _, err = run("export", "class 2", "-o", tmp_path / "out.json")
    assert (code, "came back from the backup" in err) == (0, True)
    assert read_class(tmp_path / "out.json").tables[0].cursor == 7


def test_a_folder_that_cannot_be_used_is_not_passed_off_as_an_empty_library(run, data_folder):
    data_folder.touch()
    assert f"{data_folder} cannot be used" in run("classes")[2]


@pytest.mark.parametrize("found_damaged", [False, True])
def test_a_class_is_exported_while_it_is_being_played(store, tmp_path, found_damaged):
    playing = saved_class(store)
    if found_damaged:
        backups.damage_marker(store.path).touch()
    out = tmp_path / "out.json"
    subprocess.run([sys.executable, "-m", "facilitator", "export", "test", "-o", out], check=True)
    assert read_class(out).tables[0].cursor == 2
    playing.play(playing.classroom.tables[0], ADJUST)
    assert (moves_in(store), store.notice, list(store.folder.glob("damaged-*"))) == (3, "", [])
