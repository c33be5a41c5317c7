"""What a key means, whatever the keyboard's layout.

A Latin letter is the one printed on its key. A letter of any other alphabet stands for the one in
that place on a US keyboard, and the digit row and the number pad always give digits.
"""

import sys
import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

SHIFT, CTRL, ALT = (
    Qt.KeyboardModifier.ShiftModifier,
    Qt.KeyboardModifier.ControlModifier,
    Qt.KeyboardModifier.AltModifier,
)
PAD = Qt.KeyboardModifier.KeypadModifier


def _by_code(rows: dict[int, str]) -> dict[int, str]:
    """Each row is given by the code of its first key."""
    return {code: key for first, row in rows.items() for code, key in enumerate(row, first)}


PC_KEYS = _by_code({2: "1234567890", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL", 44: "ZXCVBNM,."})
PC_PAD = _by_code({71: "789", 75: "456", 79: "1230"})
MAC_KEYS = _by_code({0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K;\\,/NM."})
# Greek and Hebrew have too few letters for the top row, and put these there.
SPARE_PUNCTUATION = {"Q": ";:/", "W": "'"}
TABLE_KEYS = {"]": 1, "[": -1}
BLANK_KEYS = {"B", "."}  # a presenter's remote sends one or the other
GREEK = "\u0370"  # the first alphabet after the Latin ones


def us_key(event: QKeyEvent) -> str:
    """What a US keyboard has where this key is, or nothing."""
    if sys.platform == "darwin":  # which has no scan codes, and no Num Lock
        return MAC_KEYS.get(event.nativeVirtualKey(), "")
    code = event.nativeScanCode() - (0 if sys.platform == "win32" else 8)
    return (PC_PAD if event.modifiers() & PAD else PC_KEYS).get(code, "")


def meaning(event: QKeyEvent) -> str:
    """The capital, digit or sign that this key stands for. Nothing for the likes of Enter."""
    typed, at = _character(event), us_key(event)
    if typed.isdecimal():
        return str(int(typed))
    # Many layouts keep the brackets on the digit row, behind AltGr.
    if at.isdecimal() and typed not in TABLE_KEYS:
        return at
    if at and typed and (_other_alphabet(typed) or typed in SPARE_PUNCTUATION.get(at, "")):
        return at
    return typed.upper()


def in_latin(event: QKeyEvent) -> QKeyEvent | None:
    """The same press as a US keyboard would send it, or None if it needs no change."""
    meant = meaning(event)
    if len(meant) != 1 or not meant.isascii() or meant == _character(event).upper():
        return None
    text = "" if event.modifiers() & CTRL else meant.lower()
    return QKeyEvent(event.type(), ord(meant), event.modifiers(), text, event.isAutoRepeat())


def _character(event: QKeyEvent) -> str:
    """With Ctrl held, the text is a control code and only the key names the character."""
    if event.text() and event.text().isprintable():
        return event.text()[0]
    return chr(event.key()) if 0 < event.key() <= sys.maxunicode else ""


def _other_alphabet(character: str) -> bool:
    """Marks count, since Thai and Indic layouts give vowel signs keys of their own."""
    letter = unicodedata.category(character) in ("Lu", "Ll", "Lo", "Lm", "Mn", "Mc")
    return letter and character >= GREEK and "LATIN" not in unicodedata.name(character, "")
