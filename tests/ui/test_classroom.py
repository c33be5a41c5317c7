import json
import random

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QInputDialog

from facilitator.drawing.hotspots import GoTo
from facilitator.engine.stored import export_class
from facilitator.library.rosters import Rosters
from tests.playing import random_move, values
from tests.ui.teacher import visible_words

CLUES = ("Phishing", "T-01", "D-01", "inbox", "Email Auth")


def start_race(teacher, teams):
    teacher.prefer_physical_cards()
    teacher.click(teacher.window.home.tiles["incident-response"])
    for _ in range(teams - 1):
        teacher.click(teacher.page.teams.sides.number.more)
    teacher.press("Return")
    teacher.leave_the_round()
    return teacher.classroom.tables


def test_a_six_team_race_with_a_restart_and_one_teams_undo(teacher):
    tables = start_race(teacher, 6)
    teacher.press("F5", "N")
    assert [table.status.turn for table in tables] == [1] * 6
    teacher.make({"do": "deploy", "card": "D-01", "dice": [20]})
    teacher.press("B", "N")
    assert "Red is next" in teacher.console.bar.message.text()
    for _ in range(5):
        teacher.make({"do": "investigate", "dice": [15]})
        assert not [word for word in CLUES if word in visible_words(teacher.projector)]
        teacher.press("]")
    teacher.press("N", "]")
    teacher.restart()
    teacher.leave_the_round()
    tables = teacher.classroom.tables
    others = [list(table.record) for table in tables if table is not teacher.table]
    teacher.press("Ctrl+Z", "Ctrl+Z")
    assert (teacher.table.seating.name, values(teacher.table)["successes"]) == ("Red", 0)
    assert [table.record for table in tables if table is not teacher.table] == others
    teacher.press("F5", "F11")
    teacher.choose("in_step")
    rng = random.Random(1)
    for _ in tables:
        while not teacher.table.status.finished:
            teacher.make(random_move(teacher.table, rng))
        teacher.press("Ctrl+PgDown")
    places = teacher.classroom.ranking(teacher.table)
    room = visible_words(teacher.projector).splitlines()
    assert [word for word in room if word in {t.seating.name for t in tables}] == [
        p.standing.side for p in places
    ]
    teacher.press("Ctrl+B")
    assert "Successes" in teacher.page.report.toPlainText()


def test_a_race_on_one_screen_gives_nothing_away(teacher):
    start_race(teacher, 2)
    teacher.press("F8", "N")
    teacher.make({"do": "deploy", "card": "D-01", "dice": [20]})
    teacher.press("Ctrl+Shift+C")
    seen = visible_words(teacher.window) + QGuiApplication.clipboard().text()
    teacher.press("Ctrl+B", "Ctrl+1")
    seen += visible_words(teacher.window) + repr(teacher.client.view.room)
    assert not [word for word in CLUES if word in seen]
    assert "Rolled 20: success" in seen
    teacher.press("Ctrl+Shift+T", "Esc", "Ctrl+L")
    assert "Phishing" not in visible_words(teacher.dialog)
    teacher.press("1")
    assert "Phishing" in visible_words(teacher.dialog)
    teacher.press("Esc")
    assert "Phishing" in QGuiApplication.clipboard().text()
    teacher.press("Ctrl+Shift+I")
    assert QGuiApplication.clipboard().image().width() == 1280


def test_a_mixed_class_with_tables_on_paper(teacher, monkeypatch):
    start_race(teacher, 3)
    teacher.press("]")
    teacher.choose("on_paper")
    monkeypatch.setattr(QInputDialog, "getText", lambda *_: ("Latecomers", True))
    teacher.choose("add_team")
    teacher.choose("add_tables")
    teacher.answer(teacher.page.game, "apt")
    teacher.click(teacher.page.teams.tables.more)
    teacher.click(teacher.page.start)
    teacher.press("N", "F4")
    assert "On paper" in visible_words(teacher.window)
    teacher.console.tables.tabs.setCurrentIndex(1)
    grid = teacher.console.tables.grid
    grid.setFocus()
    grid.setCurrentCell(1, 1)
    for typed, key in (("6", "Tab"), ("35", "Tab"), ("3", "Tab"), ("won", "Return")):
        teacher.type(typed)
        teacher.press(key)
    grid.setCurrentCell(3, 1)
    QGuiApplication.clipboard().setText("99")
    teacher.press("Ctrl+V")
    assert "far past the limit of 7" in teacher.console.tables.message.text()
    QGuiApplication.clipboard().setText("7\tlots\t2")
    teacher.press("Ctrl+V")
    assert "'lots' is not a whole number" in teacher.console.tables.message.text()
    assert grid.item(3, 1).text() == "0"
    QGuiApplication.clipboard().setText("7\t10\t2\r\n")
    teacher.press("Ctrl+V")
    teacher.restart()
    classroom = teacher.classroom
    ranked = [
        (p.standing.side, p.standing.turn, p.standing.values["budget"])
        for p in classroom.ranking(classroom.tables[0])
    ]
    assert ranked[:2] == [("Red", 6, 35), ("Latecomers", 7, 10)]
    assert [table.status.turn for table in classroom.tables[4:]] == [1, 0]
    teacher.press("F4")
    teacher.click_spot(teacher.console.tables.overview, lambda spot: spot == GoTo(2))
    teacher.choose("drop_table")
    assert "Green" not in [table.seating.name for table in classroom.tables]
    teacher.choose("restore_tables")
    assert len(classroom.tables) == 6


def test_speakers_rotate_and_deleting_the_group_removes_every_name(teacher, reply, data_folder):
    start_race(teacher, 2)
    teacher.choose("students")
    teacher.settle()
    dialog = teacher.dialog
    dialog.name.setText("10B")
    dialog.students.setPlainText("Ana Silva\nKim Lee\nSam Okoro\nLee Chan")
    teacher.click(dialog.save)
    teacher.click(dialog.seating.split)
    teacher.press("Esc", "F5", "N")
    first, second = (Rosters(data_folder).names()[each] for each in teacher.table.seating.students)
    assert f"{first} explains" in visible_words(teacher.projector)
    teacher.press("I", "J", "Return")
    assert teacher.console.header.speaker.text() == second
    teacher.press("F9")
    assert teacher.console.header.speaker.text() == first
    assert first not in json.dumps(export_class(teacher.classroom))
    teacher.press("Ctrl+B")
    assert first in teacher.page.report.toPlainText()
    reply("Delete")
    teacher.choose("students")
    teacher.settle()
    teacher.click(teacher.dialog.delete)
    teacher.press("Esc")
    assert first not in teacher.page.report.toPlainText()
    assert not [
        path
        for path in data_folder.rglob("*")
        if path.is_file() and first.encode() in path.read_bytes()
    ]
