"""Random keys, clicks and menu items through the real widgets raise nothing and lose nothing.

MONKEY_STEPS=5000 MONKEY_SEED=7 makes a longer or a different run.
"""

import os
import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QDialog,
    QFileDialog,
    QInputDialog,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from facilitator.library.session import load_class
from facilitator.ui.widgets.painted import Painted
from tests.playing import classroom_of, every_ruleset, kit

STEPS = int(os.environ.get("MONKEY_STEPS", "150"))
SEED = os.environ.get("MONKEY_SEED", "1")
KEYS = (
    *"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-",
    *("Space", "Tab", "Shift+Tab", "Backspace", "Del", "Esc", "Ctrl+V", "PgUp", "PgDown"),
    *("Up", "Down", "Left", "Right", "Home", "End"),
    *["Return"] * 15,
)
TEXTS = (
    "",
    " ",
    "<h1>&x",
    "=1+1",
    "-5",
    "9" * 30,
    "Ana\tBlue\nBen\t7",
    "Łucja 민준",
    "word " * 300,
)
CLICKABLE = (QAbstractButton, QAbstractItemView, QLineEdit, QPlainTextEdit, QTabBar, Painted)


class Monkey:
    def __init__(self, teacher, rng):
        self.teacher, self.rng = teacher, rng

    def act(self):
        deeds = (self.key, self.game_key, self.click, self.menu, self.paste, self.go_back)
        self.rng.choices(deeds, (8, 6, 5, 2, 1, 1))[0]()
        self.teacher.settle()

    def key(self):
        self.teacher.press(self.rng.choice(KEYS))

    def game_key(self):
        """Without these a game would hardly move."""
        if self.teacher.client and (keys := [x.key for x in self.teacher.console.bar.offers]):
            self.teacher.press(self.rng.choice(keys) or "Space", "Return")

    def click(self):
        front = QApplication.activePopupWidget() or self.teacher.dialog or self.teacher.window
        found = front.findChildren(QWidget)
        targets = [x for x in found if isinstance(x, CLICKABLE) and x.isVisible()] or [front]
        target = self.rng.choice(targets)
        target = target.viewport() if hasattr(target, "viewport") else target
        spot = QPoint(*(int(self.rng.random() * side) for side in target.size().toTuple()))
        QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=spot)

    def menu(self):
        if not self.teacher.dialog:
            self.teacher.choose(
                self.rng.choice(sorted(set(self.teacher.window.commands) - {"close"}))
            )

    def paste(self):
        QGuiApplication.clipboard().setText(self.rng.choice(TEXTS))
        self.teacher.press("Ctrl+V")

    def go_back(self):
        if self.teacher.dialog:
            self.teacher.dialog.reject()
        elif self.teacher.client:
            self.teacher.choose("console")
        else:
            self.teacher.choose("go_home")
            self.teacher.press("Return")


@pytest.fixture
def monkey(teacher, monkeypatch, tmp_path, ruleset_id):
    """Whatever would wait for a person gets a random answer, and nothing leaves the window."""
    rng, file = random.Random(SEED + ruleset_id), str(tmp_path / "saved.json")
    monkeypatch.setattr(QMessageBox, "exec", lambda box: rng.choice(box.buttons()).click())
    monkeypatch.setattr(QDialog, "exec", lambda _: QDialog.DialogCode.Rejected)
    monkeypatch.setattr("PySide6.QtPrintSupport.QPrintDialog.exec", QDialog.exec)
    monkeypatch.setattr(QInputDialog, "getText", lambda *_: (rng.choice(TEXTS), True))
    for asking in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, asking, lambda *_: (rng.choice((file, "")), ""))
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)
    monkeypatch.setattr("facilitator.ui.pages.setup.page.new_seed", lambda: rng.randrange(999))
    return Monkey(teacher, rng)


@every_ruleset
def test_a_monkey_breaks_nothing(teacher, monkey, ruleset_id):
    setup = monkey.rng.choice(kit(ruleset_id).SETUPS)
    teacher.adopt(classroom_of(ruleset_id, **{"sides": ["Blue", "Red"], **setup}), by_rounds=True)
    moves = 0
    for _ in range(STEPS):
        monkey.act()  # pytest-qt fails the test if any slot or event handler raises
        if teacher.client:
            moves = max(moves, sum(table.cursor for table in teacher.classroom.tables))
            stored = load_class(teacher.window.store, teacher.classroom.id)
            assert [t.record for t in stored.tables] == [t.record for t in teacher.classroom.tables]
    assert moves
