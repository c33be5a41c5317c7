import pytest
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit

from facilitator.library.session import load_class
from facilitator.ui.widgets.buttons import Button
from tests.ui.teacher import visible_words


def stored_notes(teacher):
    return [(n.text, n.for_players) for n in load_class(teacher.window.store, "test").notes]


def write_note(teacher, text):
    teacher.press("F2")
    teacher.type(text)
    teacher.press("Return")


def test_the_log_lists_moves_newest_first_with_their_secrets_and_notes(teacher):
    teacher.open("incident-response")
    side = teacher.console.side
    side.tabs.setCurrentWidget(side.log)
    teacher.press("N")
    teacher.make({"do": "investigate", "dice": [4]})
    write_note(teacher, "No reason given")
    teacher.play({"do": "adjust", "tracker": "budget", "change": 5, "why": "Miscounted"})
    log = side.log.toPlainText()
    in_order = [
        "CORRECT BUDGET",
        "Secret: Reason: Miscounted",
        "TURN 1 OF 7 · INVESTIGATE",
        "Investigate: 4, needs 11: failure",
        "Note: No reason given",
        "START TURN 1",
    ]
    assert sorted(in_order, key=log.index) == in_order
    teacher.press("Ctrl+Z")
    assert "Miscounted" not in side.log.toPlainText()


def test_a_long_log_keeps_to_its_latest_moves(teacher):
    teacher.open("incident-response")
    for number in range(1, 31):
        teacher.play({"do": "adjust", "tracker": "budget", "change": 1, "why": f"#{number}."})
    teacher.console.side.tabs.setCurrentWidget(teacher.console.side.log)
    log = teacher.console.side.log.toPlainText()
    assert [n for n in range(1, 31) if f"#{n}." in log] == list(range(6, 31))
    assert "Earlier moves are in the debrief" in log


def test_a_note_is_edited_shared_and_deleted_in_the_debrief(teacher):
    teacher.open("incident-response")
    for text in ("First", "Second"):
        write_note(teacher, text)
    teacher.press("Ctrl+B")
    teacher.page.writing.setCurrentIndex(1)
    tab = teacher.page.writing.currentWidget()
    teacher.settle()
    tab.findChildren(QPlainTextEdit)[0].setFocus()
    teacher.press("End")
    teacher.type(" of all")
    tab.findChildren(QCheckBox)[0].click()
    assert stored_notes(teacher) == [("First of all", True), ("Second", False)]
    teacher.click([each for each in tab.findChildren(Button) if "Delete" in each.text()][1])
    assert stored_notes(teacher) == [("First of all", True)]
    assert [box.toPlainText() for box in tab.findChildren(QPlainTextEdit)] == ["First of all"]
    teacher.press("Esc", "Ctrl+B")
    assert "First of all" in visible_words(teacher.page)
    assert "Second" not in visible_words(teacher.page)


@pytest.mark.parametrize("row", [0, 2])
def test_going_to_one_screen_while_typing_in_a_grid_keeps_the_write_up(teacher, row):
    teacher.open("incident-response", learning_objectives=["A", "B", "C"])
    teacher.press("Ctrl+B")
    writing = teacher.page.writing
    writing.setCurrentIndex(2)
    writing.drafted["strengths"].setPlainText("Calm")
    writing.objectives.setFocus()
    writing.objectives.setCurrentCell(row, 0)
    teacher.type("new")
    teacher.press("F8")
    assert writing.drafted["strengths"].toPlainText() == ""
    teacher.share_screen(False)
    wanted = ["new" if at == row else text for at, text in enumerate("ABC")]
    details = load_class(teacher.window.store, "test").details
    assert [each.text for each in details.objectives] == wanted
    assert [writing.objectives.item(at, 0).text() for at in range(3)] == wanted
    assert details.strengths == writing.drafted["strengths"].toPlainText() == "Calm"


def test_a_note_shared_with_the_players_does_not_share_the_next(teacher):
    teacher.open("incident-response")
    teacher.console.side.shared.click()
    teacher.press("F2")
    teacher.type("For all")
    teacher.press("F8", "Ctrl+B", "Esc")
    teacher.share_screen(False)
    write_note(teacher, "Private")
    assert stored_notes(teacher) == [("For all", True), ("Private", False)]
