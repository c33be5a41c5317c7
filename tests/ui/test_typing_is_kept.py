"""What a person has typed survives Escape and a kill."""

import pytest
from PySide6.QtGui import QGuiApplication

from facilitator.library.session import load_class
from facilitator.library.store import Store
from tests.ui.teacher import visible_words


def on_disk(teacher):
    """The class as a kill would leave it."""
    store = Store(teacher.window.store.folder)
    try:
        return load_class(store, teacher.classroom.id), store.documents("draft")
    finally:
        store.close()


def notes(teacher):
    return [(note.table, note.text) for note in teacher.classroom.notes]


def set_up(teacher):
    teacher.click(teacher.window.home.tiles["incident-response"])
    return teacher.page


def review(teacher):
    teacher.open("incident-response")
    teacher.press("Ctrl+B")
    teacher.page.writing.setCurrentIndex(2)
    return teacher.page.writing


def type_in(teacher, box, text):
    box.setFocus()
    teacher.type(text)


def test_a_set_up_that_was_typed_into_comes_back_until_it_is_started_or_cleared(teacher):
    page = set_up(teacher)
    teacher.click(page.own_toggle)
    type_in(teacher, page.own.story, "The lights went out.")
    type_in(teacher, page.details.fields["title"], "Period 3")
    page.teams.sides.boxes[0].selectAll()
    type_in(teacher, page.teams.sides.boxes[0], "Owls")
    teacher.press("Esc")
    page = set_up(teacher)
    assert page.own.story.toPlainText() == "The lights went out."
    teacher.press("Return")
    assert (teacher.classroom.title, teacher.table.seating.name) == ("Period 3", "Owls")
    assert teacher.table.options.story == "The lights went out."
    teacher.press("Ctrl+W")
    page = set_up(teacher)
    assert (page.own.story.toPlainText(), page.afresh.isVisible()) == ("", False)

    type_in(teacher, page.details.fields["title"], "Second thoughts")
    teacher.press("Esc")
    teacher.click(set_up(teacher).afresh)
    assert teacher.page.details.fields["title"].text() == ""
    teacher.press("Esc")
    assert not set_up(teacher).afresh.isVisible()


def test_a_story_goes_with_the_teacher_to_another_game(teacher):
    page = set_up(teacher)
    teacher.click(page.own_toggle)
    type_in(teacher, page.own.story, "The lights went out.")
    teacher.answer(page.game, "forensics")
    assert page.own.story.toPlainText() == "The lights went out."


def test_a_half_typed_note_goes_to_the_table_where_it_was_begun(teacher):
    teacher.open("incident-response", sides=["Blue", "Red"])
    teacher.press("F2")
    teacher.type("Blue argued")
    teacher.choose("next_table")
    type_in(teacher, teacher.console.side.note, " well")
    teacher.press("Return")
    assert teacher.table.seating.name == "Red"
    assert notes(teacher) == [("t1", "Blue argued well")]


def test_a_draft_stored_by_version_1_becomes_a_note(teacher):
    teacher.window.store.put_document("draft", "test", "From last term")
    teacher.open("incident-response")
    teacher.press("Ctrl+B")
    assert notes(teacher) == [("t1", "From last term")]


def test_the_debriefs_note_box_is_stored_at_every_key(teacher):
    writing = review(teacher)
    writing.setCurrentIndex(1)
    type_in(teacher, writing.new_note, "Half a thou")
    assert on_disk(teacher)[1]["test"]["text"] == "Half a thou"
    teacher.press("Return")
    stored, drafts = on_disk(teacher)
    assert ([note.text for note in stored.notes], drafts) == (["Half a thou"], {})


def test_the_one_screen_note_outlives_escape_and_never_shows_a_private_one(teacher):
    teacher.open("incident-response")
    teacher.press("F2")
    teacher.type("Watch Sam")
    teacher.press("F8", "F2")
    assert "Watch Sam" not in visible_words(teacher.dialog)
    teacher.type("Good")
    assert on_disk(teacher)[1]["test/open"]["text"] == "Good"
    teacher.press("Esc", "F2")
    teacher.type(" question")
    teacher.press("Return")
    assert notes(teacher) == [("t1", "Good question")]
    teacher.press("Ctrl+B")
    assert notes(teacher)[1:] == [("t1", "Watch Sam")]


def test_a_review_cell_is_stored_at_every_key_and_outlives_escape(teacher):
    plan = review(teacher).plan
    plan.setFocus()
    plan.setCurrentCell(0, 1)
    teacher.type("Patch")
    assert [each.action for each in on_disk(teacher)[0].details.plan] == ["Patch"]
    teacher.press("Esc")
    assert [each.action for each in teacher.classroom.details.plan] == ["Patch"]
    assert [plan.item(row, 1).text() for row in range(plan.rowCount())] == ["Patch", ""]


@pytest.mark.parametrize(
    ("pasted", "issues"),
    [
        ("A\tx\nB\ty\nC\tz\n", ["A", "B", "C"]),
        ('"Two\nlines"\tx\r\nB\ty\r\n', ["Two\nlines", "B"]),
        ("A\tx\ty\tz\tone too many\n", []),
    ],
)
def test_a_paste_into_the_plan_is_taken_whole_or_refused_aloud(teacher, pasted, issues):
    plan = review(teacher).plan
    plan.setFocus()
    plan.setCurrentCell(0, 0)
    QGuiApplication.clipboard().setText(pasted)
    teacher.press("Ctrl+V")
    assert [each.issue for each in teacher.classroom.details.plan] == issues
    assert ("Nothing was changed" in visible_words(teacher.window)) is not bool(issues)


def test_a_sentence_in_a_moves_form_outlives_escape_and_a_restart(teacher):
    teacher.open("audit", subject="bank")
    teacher.press("N", "W")
    teacher.type("No zones")
    teacher.press("Esc")
    teacher.restart()
    teacher.press("W")
    teacher.type(" at all")
    teacher.press("Return")
    assert list(teacher.table.state.cases[0].findings.values()) == ["No zones at all"]
    teacher.press("W")
    assert teacher.console.bar.form.editors[0].value is None


def test_the_debrief_lists_the_latest_notes_and_the_rest_on_request(teacher):
    teacher.open("incident-response")
    for number in range(60):
        teacher.classroom.write_note(teacher.table, f"Note {number}")
    teacher.client.refresh()
    teacher.press("Ctrl+B")
    writing = teacher.page.writing
    writing.setCurrentIndex(1)
    assert visible_words(writing).count("For players too") == 50
    teacher.click(writing.earlier)
    assert visible_words(writing).count("For players too") == 60
