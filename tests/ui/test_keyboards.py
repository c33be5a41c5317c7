"""Keys are sent as the system sends them: a character, and the code of the key's place."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from facilitator.ui.widgets.keys import ALT, CTRL, PAD, SHIFT, meaning
from facilitator.ui.widgets.number_box import NumberBox
from tests.ui.teacher import visible_words

PLAIN = Qt.KeyboardModifier.NoModifier
# By what a US keyboard has there: the PC scan code, and the Mac's key code.
CODES = {
    "1": (2, 18), "5": (6, 23), "6": (7, 22), "9": (10, 25), "0": (11, 29), "Q": (16, 12),
    "W": (17, 13), "I": (23, 34), "[": (26, 33), "]": (27, 30), "A": (30, 0), "J": (36, 38),
    "K": (37, 40), "Z": (44, 6), "B": (48, 11), "N": (49, 45), "M": (50, 46), ".": (52, 47),
    "pad 1": (79, 83), "pad 2": (80, 84),
}  # fmt: skip


def stroke(at, text, held=PLAIN, key=None):
    pc, mac = CODES[at]
    scan = pc if sys.platform == "win32" else pc + 8
    key = key or ord(text[0].upper())
    return QKeyEvent(QEvent.Type.KeyPress, key, held, scan, mac, 0, "" if held == CTRL else text)


def send(teacher, *strokes):
    for each in strokes:
        QApplication.sendEvent(QApplication.focusObject(), each)
        teacher.settle()


def last_move(teacher):
    return teacher.table.entry.move


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
@pytest.mark.parametrize(
    ("at", "text", "meant"),
    [
        ("N", "т", "N"),  # Russian
        ("A", "Ф", "A"),
        ("]", "ъ", "]"),
        (".", "ю", "."),
        ("Q", ";", "Q"),  # Greek
        ("W", "ς", "W"),
        ("B", "لا", "B"),  # Arabic
        ("9", "٩", "9"),
        ("B", "\u0e34", "B"),  # a Thai vowel sign
        ("Q", "a", "A"),  # French
        ("M", ",", ","),
        ("1", "&", "1"),
        ("0", "à", "0"),
        ("5", "[", "["),
        ("Z", "y", "Y"),  # German
        ("[", "ü", "Ü"),
        ("Q", "'", "'"),  # Dvorak
    ],
)
def test_latin_letters_are_as_printed_and_other_keys_go_by_place(
    qapp, monkeypatch, system, at, text, meant
):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        found = meaning(stroke(at, text))
    assert found == meant


@pytest.mark.parametrize("typed", ["тшо19", "νιξ19", "nij&ç"])
def test_a_turn_is_played_with_a_real_die_on_any_layout(teacher, typed):
    teacher.start("incident-response")
    send(teacher, *map(stroke, "NIJ19", typed))
    teacher.press("Return")
    assert last_move(teacher)["dice"] == [19]
    assert "19 +2 reasoning" in visible_words(teacher.window)


@pytest.mark.skipif(sys.platform == "darwin", reason="A Mac has no Num Lock.")
def test_the_number_pad_gives_a_face_without_num_lock(teacher):
    teacher.start("incident-response")
    teacher.press("N", "I")
    send(teacher, stroke("pad 1", "", PAD, Qt.Key.Key_End))
    send(teacher, stroke("pad 2", "", PAD, Qt.Key.Key_Down))
    assert teacher.console.bar.form.face.text() == "12"


def test_a_face_is_taken_after_a_click_on_the_guide(teacher):
    teacher.start("incident-response")
    teacher.press("N", "I")
    teacher.console.side.guide.setFocus()
    teacher.press("1", "9", "Return")
    assert last_move(teacher)["dice"] == [19]


def test_a_menus_shortcut_works_in_russian_even_from_a_text_box(teacher):
    teacher.start("incident-response")
    teacher.press("F2")
    send(teacher, stroke("K", "л", CTRL))
    assert teacher.dialog.windowTitle() == "Look up a card or rule"
    teacher.press("Esc")


def test_a_text_box_gets_what_was_typed(teacher):
    teacher.start("incident-response")
    teacher.press("F2")
    send(teacher, stroke("N", "т"), stroke("9", "ç"), stroke("1", "!", SHIFT))
    send(teacher, stroke("0", "@", CTRL | ALT))
    assert teacher.console.side.note.text() == "тç!@"


def test_a_key_with_a_minus_and_a_six_is_a_sign_only_at_the_start(teacher):
    box = NumberBox("Change", signed=True)
    box.setParent(teacher.window)
    box.show()
    box.setFocus()
    send(teacher, stroke("6", "-"), stroke("1", "&"), stroke("6", "-"))
    assert box.number == -16
