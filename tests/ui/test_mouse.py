"""What a teacher does with the mouse. Clicks go through the window, as real ones do."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from facilitator.drawing.hotspots import Choose, LookUp
from facilitator.engine.offers import FLIP
from facilitator.games.backdoors_breaches.box import DETECTIONS
from facilitator.library.box import CardBox
from tests.ui.teacher import visible_words


def click_at(teacher, widget, point=None):
    at = widget.mapTo(teacher.window, widget.rect().center() if point is None else point)
    QTest.mouseClick(teacher.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    teacher.settle()


def click_row(teacher, picker, row):
    shown = picker._list
    point = shown.visualItemRect(shown.item(row)).center()
    at = shown.viewport().mapTo(teacher.window, point)
    click_at(teacher, shown.viewport(), point)
    return at


def first_editor(teacher):
    return teacher.console.bar.form.editors[0]


def test_the_second_half_of_a_double_click_presses_nothing_under_the_list(teacher):
    teacher.open("incident-response")
    teacher.press("N", "D")
    editor = first_editor(teacher)
    at = click_row(teacher, editor.picker, 3)
    assert teacher.console.stage.rect().contains(teacher.console.stage.mapFrom(teacher.window, at))
    pressed = []
    teacher.console.stage.mousePressEvent = teacher.console.stage.mouseDoubleClickEvent = (
        pressed.append
    )
    click_at(teacher, teacher.window, at)
    assert (editor.value, pressed) == (editor.ask.options[3].value, [])
    click_at(teacher, teacher.window, at - QPoint(0, 40))
    assert pressed


def test_a_click_elsewhere_closes_a_list_and_cancel_drops_the_move(teacher):
    teacher.open("incident-response")
    teacher.press("N", "D")
    picker = first_editor(teacher).picker
    assert picker.is_open
    click_at(teacher, teacher.console.header.title)
    assert not picker.is_open
    click_at(teacher, teacher.console.bar.form.cancel)
    assert teacher.console.bar.form is None


def test_a_click_on_the_board_keeps_the_forms_other_answers(teacher):
    teacher.open("disaster-recovery")
    teacher.press("N", "C", "1", "J")
    second = first_editor(teacher).ask.options[1].value
    spot = Choose("act", {"track": "communication", "card": second})
    teacher.click_spot(teacher.console.stage, lambda action: action == spot)
    teacher.press("Return")
    move = teacher.table.entry.move
    assert (move["card"], move["justified"]) == (second, True)


def test_a_form_starts_afresh_although_its_widgets_are_used_again(teacher):
    teacher.open("incident-response")
    teacher.press("N", "I", "J", "7", "Esc", "I", "Return")
    assert teacher.table.entry.move == {"do": "investigate"}


def test_a_list_of_several_offers_each_once_and_stays_open_until_it_has_enough(teacher):
    teacher.open("hardening")
    teacher.press("N", "Q")
    editor = first_editor(teacher)
    click_row(teacher, editor.picker, 0)
    assert editor.picker._list.count() == len(editor.ask.options) - 1
    click_row(teacher, editor.picker, 2)
    assert editor.value == [editor.ask.options[place].value for place in (0, 3)]
    assert not editor.picker.isVisible()
    assert teacher.console.bar.hasFocus()


def test_a_choice_that_would_be_refused_looks_it_and_says_why(teacher):
    teacher.open("disaster-recovery")
    teacher.press("N")
    budget = teacher.table.state.budget
    teacher.play({"do": "adjust", "tracker": "budget", "change": 8 - budget})
    teacher.press("C")
    buttons = first_editor(teacher).buttons
    assert [bool(each.property("role")) for each in buttons] == [True, False, True, True]
    assert "the team has 8" in buttons[0].accessibleDescription()


def test_the_board_keeps_still_when_a_form_grows(teacher):
    teacher.open("disaster-recovery")
    teacher.press("N")
    stage = teacher.console.stage
    height, spots = stage.height(), [area for area, _ in stage.canvas.hotspots]
    teacher.press("C", ".")
    teacher.settle()
    assert stage.height() < height
    assert [area for area, _ in stage.canvas.hotspots] == spots


def test_a_secret_card_goes_on_the_projector_only_when_asked_twice(teacher, reply):
    teacher.open("incident-response")
    teacher.press("N")
    spot = LookUp(teacher.table.setup.chain[1].id)
    for answer in ("Keep it secret", "Show it"):
        reply(answer)
        teacher.click_spot(teacher.console.stage, lambda action: action == spot)
        teacher.press("Return")
        assert bool(teacher.client.view.room.face) == (answer == "Show it")
        if teacher.dialog:
            teacher.press("Esc")


def test_the_projector_window_comes_back_for_the_next_class(teacher):
    teacher.open("incident-response")
    teacher.press("F5")
    teacher.window.navigator.go_home()
    teacher.open("hardening")
    assert teacher.projector.isVisible()


def test_a_list_stays_clear_of_its_box_when_the_bar_grows(teacher):
    teacher.open("apt")
    teacher.press("N", "Esc", "S")
    teacher.settle()
    picker = teacher.window.focusWidget()
    box = QRect(picker.mapTo(teacher.window, QPoint()), picker.size())
    assert picker._list.geometry().bottom() + 3 == box.top()


def test_a_price_recalled_for_one_card_is_not_left_for_another(teacher):
    teacher.open("backdoors-breaches")
    CardBox(teacher.window.store).teach(DETECTIONS, "Deception", {"cost": 3})
    teacher.press("N", "F", "B")
    name, cost = teacher.console.bar.form.editors[:2]
    teacher.answer(name, "Deception")
    assert cost.value == 3
    teacher.answer(name, "Firewall")
    assert cost.value is None


def test_a_click_turns_the_slide_on_one_screen(teacher):
    teacher.share_screen(True)
    teacher.open("audit")
    click_at(teacher, teacher.console.stage)
    assert teacher.client.view.slide == 1


def test_a_domains_pill_ticks_and_unticks_its_fail(teacher):
    teacher.open("audit")
    teacher.press("N", "N")
    spot = Choose("mark-all", {f"fails.{teacher.table.setup.domains[1].key}": FLIP})
    for ticked in (True, False):
        teacher.click_spot(teacher.console.stage, lambda action: action == spot)
        assert [e.value for e in teacher.console.bar.form.editors[:3]] == [False, ticked, False]


def test_the_commonest_form_takes_one_row(teacher):
    teacher.open("incident-response")
    teacher.press("N", "D", "9", "Tab", "J", "T")
    form = teacher.console.bar.form
    assert form.height() < 2 * form.confirm.height()


def test_the_bar_has_grown_by_the_time_that_a_long_form_is_painted(teacher):
    teacher.open("forensics")
    teacher.press("N")
    teacher.settle()
    bar = teacher.console.bar
    QTest.keyClick(bar, "l")
    QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)  # one pass, as before a paint
    assert bar.grown > 0
    assert bar.message.geometry().bottom() < bar.form.y()
    assert bar.form.geometry().bottom() < bar.buttons[0].y()


def test_the_action_buttons_keep_still_when_a_long_form_opens(teacher):
    teacher.open("forensics")
    teacher.press("N")
    bar = teacher.console.bar

    def places():
        return [each.mapTo(teacher.window, each.rect().center()) for each in bar.buttons[:3]]

    before = places()
    teacher.press("L", ".")
    assert bar.grown > 0
    assert places() == before


def test_more_folds_again_and_keeps_count_of_what_was_changed(teacher):
    teacher.open("forensics")
    teacher.press("N", "L")
    form = teacher.console.bar.form
    few = len(form.editors)
    teacher.press(".")
    teacher.click(form.editors[few].box)
    changed = form.move_so_far()
    teacher.press(".")
    assert (len(form.editors), form.move_so_far()) == (few, changed)
    assert "More · 1 changed" in visible_words(form)


def test_a_turn_is_played_by_clicking_the_action_buttons(teacher):
    teacher.open("incident-response")
    bar = teacher.console.bar

    def click(words):
        teacher.click(next(b for b in bar.buttons if b.isVisible() and words in b.text()))

    click("Start turn 1")
    click("Emergency Response")
    assert bar.message.text() == "Emergency Response: No revealed threat is uncontained."
    click("Investigate")
    teacher.click(bar.form.editors[0].box)
    teacher.click(bar.form.confirm)
    assert teacher.table.entry.move == {"do": "investigate", "reasoning": True}
    click("Next turn")
    assert (teacher.table.status.turn, teacher.table.cursor) == (2, 3)
