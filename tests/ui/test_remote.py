"""A presenter's remote turns slides and blanks the screen, and does nothing else."""

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from tests.ui.teacher import visible_words

BUTTONS = ("PgDown", "PgUp", "B", ".", "F5", "Esc", "Shift+F5", "Esc")


@pytest.fixture(params=["console", "projector"])
def click(request, teacher):
    """Presses the remote's buttons while one window or the other has the keyboard."""

    def on_projector(*keys):
        teacher.projector.activateWindow()
        QTest.qWaitForWindowActive(teacher.projector)
        for key in keys:
            chord = QKeySequence(key)[0]
            QTest.keyClick(teacher.projector, chord.key(), chord.keyboardModifiers())
        teacher.settle()

    teacher.open("incident-response", sides=["Blue", "Red"])
    teacher.press("F5")
    return teacher.press if request.param == "console" else on_projector


def test_it_turns_the_briefing_and_the_debrief(teacher, click):
    click("PgDown", "PgDown", "PgUp")
    assert "2 of " in visible_words(teacher.projector)
    teacher.press("N", "Ctrl+B")
    click("PgDown", "PgDown", "PgDown", "PgUp")
    assert "Side by side" in visible_words(teacher.projector)
    click("PgUp", "PgUp")
    assert teacher.client.view.showing == "table"


def test_no_button_touches_a_half_entered_move(teacher, click):
    teacher.press("N", "I", "J", "1", "9")
    before = teacher.console.bar.form.move_so_far()
    for button in BUTTONS:
        click(button)
        assert teacher.console.bar.form.move_so_far() == before, button
        assert (teacher.table.seating.name, teacher.table.cursor) == ("Blue", 1)
        assert teacher.projector.isVisible()
    teacher.press("Shift+Esc")
    assert teacher.console.bar.form is None


@pytest.mark.parametrize("button", ["B", "."])
def test_the_blank_button_blanks_and_brings_back(teacher, click, button):
    click("PgDown", button)
    assert not visible_words(teacher.projector)
    click(button)
    assert visible_words(teacher.projector)


def test_the_games_b_needs_shift_and_its_button_says_so(teacher):
    teacher.start("incident-response")
    teacher.press("PgDown", "N", "I", "1", "9", "Return", "N", "I", "1", "9", "Return")
    before = teacher.table.cursor
    assert "+10 Budget (Shift B)" in [each.accessibleName() for each in teacher.console.bar.buttons]
    teacher.press("B")
    assert teacher.table.cursor == before
    teacher.press("Shift+B")
    assert teacher.table.cursor == before + 1


def test_it_is_remembered_and_stays_off_once_turned_off(teacher):
    teacher.start("incident-response")
    teacher.press("PgDown")
    assert "presenter's remote" in visible_words(teacher.window)
    teacher.restart()
    assert teacher.window.settings.remote
    teacher.choose("remote")
    teacher.press("PgDown", "B")
    assert not teacher.client.view.room.blank


def test_a_note_can_still_hold_a_b_and_a_full_stop(teacher):
    teacher.start("incident-response")
    teacher.press("PgDown", "F2", "B", ".")
    assert teacher.console.side.note.text() == "b."


def test_on_one_screen_it_blanks_the_board(teacher):
    teacher.share_screen()
    teacher.start("incident-response")
    teacher.press("PgDown")
    assert visible_words(teacher.console.stage)
    teacher.press("B")
    assert not visible_words(teacher.console.stage)


def test_the_projectors_button_and_menu_item_say_whether_it_is_on(teacher):
    teacher.start("incident-response")
    button, item = teacher.console.header.room, teacher.window.commands["projector"]

    def shown():
        item.parent().aboutToShow.emit()
        return button.text(), button.isChecked(), item.isChecked()

    assert shown() == ("Projector off", False, False)
    teacher.click(button)
    assert shown() == ("Projector on", True, True)
    teacher.projector.close()
    assert shown() == ("Projector off", False, False)
