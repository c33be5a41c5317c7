"""Drives the real window as a teacher would: by its keys and its buttons."""

import random

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QLineEdit,
    QTextBrowser,
    QWidget,
)

from facilitator.decks.catalog import abouts
from facilitator.engine.pages import Audience
from facilitator.lesson import habits
from facilitator.lesson.commands.play import EndEveryTable, Play
from facilitator.library.settings import Settings
from facilitator.library.store import Store, data_folder
from facilitator.ui.app.application import create_app
from facilitator.ui.app.window import MainWindow
from facilitator.ui.room.projector import Projector
from facilitator.ui.widgets.editors import Many, Number, Pick, Segments, Toggle
from facilitator.ui.widgets.painted import Painted
from tests.playing import classroom_of, random_move


def visible_words(top):
    """Everything that someone looking at this window could read."""
    if isinstance(top, Projector):
        top.motion.stop()  # as it stands once a moment has arrived
    top.grab()
    words = []
    for widget in [top, *top.findChildren(QWidget)]:
        if not widget.isVisible():
            continue
        if isinstance(widget, QLabel | QAbstractButton | QLineEdit):
            words.append(widget.text())
        elif isinstance(widget, QTextBrowser):
            words.append(widget.toPlainText())
        elif isinstance(widget, Painted) and widget.canvas:
            words += widget.canvas.words
    return "\n".join(words)


class Teacher:
    def __init__(self, *, room_sees=False):
        """`room_sees` is the answer given whenever the app asks. With None it is left waiting."""
        create_app()
        self.room_sees = room_sees
        self.inputs = 0  # keys pressed and clicks made
        self._open()

    def _open(self):
        self.window = MainWindow(Store(data_folder()))
        self.window.show()
        self.window.navigator.class_changed.connect(self._answer_question)
        self._answer_question()
        self.settle()

    def _answer_question(self):
        if self.room_sees is not None:
            self.window.privacy.answer(self.room_sees)

    def share_screen(self, room_sees=True):
        self.room_sees = room_sees
        self._answer_question()
        self.settle()

    def quit(self):
        if self.window.navigator.open_class:
            self.window.navigator.open_class.close()
            self.window.navigator.open_class = None
        self.window.close()
        self.window.store.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def restart(self):
        """Quits, starts again and presses Enter on Resume."""
        self.quit()
        self._open()
        self.press("Return")

    @property
    def page(self):
        return self.window.pages.currentWidget()

    @property
    def client(self):
        return self.window.navigator.client

    @property
    def classroom(self):
        return self.client.lesson.classroom

    @property
    def table(self):
        return next(t for t in self.classroom.tables if t.seating == self.client.view.seating)

    @property
    def console(self):
        return self.window.navigator.open_class.pages.console

    @property
    def projector(self):
        return self.window.navigator.open_class.room.projector

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    def settle(self):
        QApplication.processEvents()
        front = self.dialog or self.window
        if not front.isActiveWindow():
            front.activateWindow()
            QTest.qWaitForWindowActive(front)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def press(self, *keys):
        for key in keys:
            self.inputs += 1
            chord = QKeySequence(key)[0]
            QTest.keyClick(self._focus(), chord.key(), chord.keyboardModifiers())
            self.settle()

    def type(self, text):
        for char in str(text):
            self.inputs += 1
            if char.isascii():
                QTest.keyClicks(self._focus(), char)
            else:
                self._focus().insert(char)
        self.settle()

    def click(self, widget):
        assert widget.isVisible()
        self.inputs += 1
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
        self.settle()

    def click_spot(self, painted, wanted):
        """Clicks the first hotspot whose action passes the test."""
        painted.repaint()
        area = next(area for area, action in painted.canvas.hotspots if wanted(action))
        QTest.mouseClick(painted, Qt.MouseButton.LeftButton, pos=QPointF(*area.centre).toPoint())
        self.settle()

    def prefer_physical_cards(self):
        """As if they had been chosen last time, in every game."""
        cards = {about.game: "table" for about in abouts().values()}
        Settings(self.window.store).set(habits.SETTING, {"cards": cards})

    def start(self, ruleset_id):
        """The ready-made first game, from Home."""
        self.click(self.window.home.tiles[ruleset_id])
        self.press("Return")

    def open(self, ruleset_id, **setup):
        self.adopt(classroom_of(ruleset_id, **setup))

    def adopt(self, classroom, *, by_rounds=False):
        """A race opens on its round, which is put away unless it is asked for."""
        self.window.navigator.adopt(classroom)
        self.settle()
        if not by_rounds:
            self.leave_the_round()

    def leave_the_round(self):
        if self.client.view.round:
            self.choose("by_rounds")

    def choose(self, name):
        """An item of the menus."""
        self.window.commands[name].trigger()
        self.settle()

    def play(self, move):
        """Straight to the lesson, for setting a position up."""
        self.client.execute(Play(move))

    def end_every_table(self):
        self.client.execute(EndEveryTable())

    def make(self, move):
        """Enters a move through the action bar, and checks that the record took it."""
        bar, table, before = self.console.bar, self.table, self.table.cursor
        self.enter(move)
        if table.cursor == before:
            for face in move.get("dice", ()):
                self.type(face)
                self.press("Return")
        if table.cursor == before:
            self.press("Return")
        assert table.cursor == before + 1, f"{move}: {bar.message.text()}"

    def enter(self, move):
        """Presses its action and answers its questions."""
        bar, table, before = self.console.bar, self.table, self.table.cursor
        fitting = [o for o in bar.offers if not o.why_not and o.move.items() <= move.items()]
        offer = max(
            fitting,
            key=lambda each: (
                all(
                    _answer(a, move) is not None
                    for a in self.client.lesson.uncover(each).asks
                    if a.needs_answer
                ),
                len(each.move),
            ),
        )
        bar.cancel()
        bar.setFocus()
        if offer.key:
            self.press(offer.key)
        else:
            self.click(bar.buttons[bar.offers.index(offer)])
        if table.cursor == before:
            self._fill(bar.form, move)
            bar.setFocus()

    def play_to_the_end(self, seed=1, most=150):
        """Random legal moves, all through the widgets. True if the game ended by its own rules."""
        rng = random.Random(seed)
        audience = Audience.PLAYERS if self.client.view.one_screen else Audience.FACILITATOR
        while not self.table.status.finished and self.table.cursor < most:
            self.make(random_move(self.table, rng, audience))
        return self.table.status.finished

    def _focus(self):
        front = self.dialog or self.window
        return front.focusWidget() or front

    def _fill(self, form, move):
        asks = self.client.lesson.uncover(form.offer).asks if form.offer.asks else ()
        wanted = [ask for ask in asks if _answer(ask, move) not in (None, ask.default)]
        covered = any(ask.covered for ask in form.offer.asks)
        for key, needed in (("Space", covered), (".", any(a.section == "more" for a in wanted))):
            if needed:
                self.console.bar.setFocus()
                self.press(key)
        for editor in form.editors:
            wanted = _answer(editor.ask, move)
            if wanted is not None and wanted != editor.value:
                self.answer(editor, wanted)

    def answer(self, editor, wanted):
        options = [option.value for option in editor.ask.options]
        if isinstance(editor, Toggle):
            (self.console.bar if editor.ask.key else editor.box).setFocus()
            self.press(editor.ask.key or "Space")
        elif isinstance(editor, Segments):
            self.click(editor.buttons[options.index(wanted)])
        elif isinstance(editor, Pick):
            self._pick(editor, options.index(wanted))
        elif isinstance(editor, Many):
            editor.set([])
            editor.changed.emit()
            for each in wanted:
                self._pick(editor, options.index(each))
        else:
            editor.begin()
            (editor.box if isinstance(editor, Number) else editor.picker).selectAll()
            self.type(wanted)

    def _pick(self, editor, place):
        editor.begin()
        editor.picker._list.setCurrentRow(editor.picker._shown.index(editor.ask.options[place]))
        self.press("Return")


def _answer(ask, move):
    if ask.name:
        for part in ask.name.split("."):
            move = (move or {}).get(part)
        return list(move) if isinstance(move, tuple) else move
    fitting = [option.value for option in ask.options if option.value.items() <= move.items()]
    return max(fitting, key=len, default=None)
