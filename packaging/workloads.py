"""What benchmark.py times. Games are played by each ruleset's bot."""

import os
import sys
import time
import traceback
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

from benchmark import megabytes
from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from facilitator.decks.catalog import abouts, find_ruleset
from facilitator.engine.classroom import Classroom
from facilitator.engine.forecast import forecast
from facilitator.engine.model import parse
from facilitator.engine.offers import Ask, Offer
from facilitator.engine.table import Table
from facilitator.lesson.commands.play import Play, Redo, Undo
from facilitator.lesson.commands.rounds import PlayByRounds
from facilitator.lesson.commands.tables import GoToTable
from facilitator.library.session import Session, new_id
from facilitator.library.store import Store, data_folder
from facilitator.ui.app.application import create_app, open_window
from facilitator.ui.app.window import MainWindow

TEAMS = [f"Team {number}" for number in range(1, 13)]
MOVES_AT_A_TABLE = 8  # before going to the next
Figures = dict[str, Any]


def milliseconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return (time.perf_counter() - began) * 1000


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def paint() -> None:
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()
    QApplication.processEvents()


def until_painted(action: Callable[[], object]) -> float:
    return milliseconds(action) + milliseconds(paint)


def _fail(*fault: Any) -> None:
    traceback.print_exception(*fault)
    os._exit(1)


def window() -> MainWindow:
    create_app()
    opened = open_window()
    sys.excepthook = _fail  # the app would put a refusal in a banner, and go on
    opened.navigator.class_changed.connect(lambda: opened.privacy.answer(False))
    opened.resize(1280, 720)  # it shrinks itself to the off-screen display, which is smaller
    wait(0.8)
    return opened


def new_class(ruleset_id: str, **setup: Any) -> Classroom:
    classroom, ruleset = Classroom(new_id()), find_ruleset(ruleset_id)
    classroom.add_tables(ruleset, {**ruleset.first_game(), "cards": "dealt", **setup})
    return classroom


def next_move(table: Table) -> dict[str, Any]:
    return table.ruleset.policy(table.setup, table.state, True).model_dump(mode="json")


def played_race(turns: int, **setup: Any) -> Classroom:
    classroom = new_class("incident-response", sides=TEAMS, **setup)
    for table in classroom.tables:
        while table.status.turn < turns and not table.status.finished:
            table.play(next_move(table))
    return classroom


def enter(app: MainWindow, classroom: Classroom) -> None:
    app.navigator.adopt(classroom)
    room = app.navigator.current.room
    if not room.projector.isVisible():
        room.toggle_projector()
    room.projector.resize(1024, 768)
    wait(0.2)


def fill() -> Figures:
    store, classroom = Store(data_folder()), new_class("incident-response")
    store.read("PRAGMA synchronous = OFF")
    for _ in range(2000):
        Session.create(store, classroom).close()
    store.close()
    return {}


def idle() -> Figures:
    enter(window(), played_race(5))
    wait(2)
    before = time.process_time()
    wait(4)
    return {"share": (time.process_time() - before) / 4}


def play() -> Figures:
    """Twelve teams play a ruleset to its end through the console. Gives times by kind of move."""
    app, ruleset = window(), find_ruleset(os.environ["RULESET"])
    classroom, choices = Classroom(new_id()), {**ruleset.first_game(), "cards": "dealt", "seed": 1}
    paired = ruleset.shares_table(parse(ruleset.options_type, choices))
    for sides in zip(TEAMS[::2], TEAMS[1::2], strict=True) if paired else [TEAMS]:
        classroom.add_tables(ruleset, {**choices, "sides": sides})
    enter(app, classroom)
    client, times, most = app.navigator.current.client, defaultdict(list), 0.0
    if client.view.round:
        client.execute(PlayByRounds(False))  # whole rounds are timed in device_workload.py
    while playing := [table for table in classroom.tables if not table.status.finished]:
        for table in playing:
            client.execute(GoToTable(table.seating.id))
            for _ in range(MOVES_AT_A_TABLE):
                if not table.status.finished:
                    move = next_move(table)
                    times[move["do"]].append(timed_key(app, table, move))
            tracker = next(each for each in table.trackers() if not each.derived)
            correction = {"do": "adjust", "by": tracker.side, "tracker": tracker.key, "change": 1}
            for kind, command in (("undo", Undo()), ("redo", Redo()), ("adjust", Play(correction))):
                times[kind].append(until_painted(partial(client.execute, command)))
            client.execute(Undo())
            most = max(most, megabytes())
    return {"times": times, "mb": most}


def forecasts() -> Figures:
    """Seconds to the first figure, and to the full thousand games."""
    figures = {}
    for ruleset in map(find_ruleset, abouts()):
        if not ruleset.has_bot:
            continue
        coming = forecast(ruleset, ruleset.first_game())
        first, full = (milliseconds(coming.__next__) / 1000 for _ in range(2))
        figures[ruleset.about.id] = (first, first + full)
    return figures


def resume() -> Figures:
    """The class that `idle` left, from a fresh Home at which the teacher has paused a second."""
    app = window()
    wait(1)
    return {"ms": until_painted(app.home.go.click)}


def pdf() -> Figures:
    from facilitator.reports import debrief, formats

    def print_out(classroom: Classroom) -> None:
        formats.render(debrief.debrief(classroom), ".pdf", "a4")

    def padded(moves: int) -> Classroom:
        classroom = played_race(0)
        for table in classroom.tables:
            for _ in range(moves):
                table.play({"do": "adjust", "tracker": "budget", "change": 1})
        return classroom

    first = milliseconds(partial(print_out, played_race(99)))
    short, long = (milliseconds(partial(print_out, each)) for each in (padded(40), padded(160)))
    return {"ms": first, "growth": long / short}


def lookup() -> Figures:
    from facilitator.decks.own import Deck, OwnCard
    from facilitator.library.shelf import Shelf
    from facilitator.ui.console.lookup import LookupDialog

    app = window()
    models = find_ruleset("incident-response").content.defenses
    fields = (
        {**models[n % len(models)].model_dump(mode="json"), "id": f"U-{n}"} for n in range(5000)
    )
    cards = (
        OwnCard(kind="defense", fields={**f, "title": f"{f['title']} {f['id']}"}) for f in fields
    )
    Shelf(app.store).put_deck(Deck(title="Large", cards=tuple(cards)))
    dialog = LookupDialog(app, app.store, app.privacy)
    dialog.show()
    wait(0.2)

    queries = ("network segmentaton", "d-09", "credential abuse", "phising", "backup", "u 4711")
    typed = [query[:length] for query in queries for length in range(1, len(query) + 1)]
    return {"times": [until_painted(partial(dialog.panel.query.setText, text)) for text in typed]}


def timed_key(app: MainWindow, table: Table, move: dict[str, Any]) -> float:
    """Times the key that makes the move: its own, or Enter once its form is filled in."""
    bar, before = app.navigator.current.pages.console.bar, table.cursor
    uncovered = [app.navigator.current.client.lesson.uncover(each) for each in bar.offers]
    offer, answers = entry_for(table, uncovered, move)
    preview = table.preview(offer.move)
    if offer.key and not (offer.asks or preview.check or preview.warning):
        key = offer.key
    else:
        key = "\r"
        bar.open_form(bar.offers[uncovered.index(offer)], answers)
        bar.setFocus()
    paint()
    taken = until_painted(partial(press, bar, key))
    assert table.cursor == before + 1, (move, bar.message.text())
    return taken


def entry_for(table: Table, offers: list[Offer], move: dict[str, Any]) -> tuple[Offer, list[Any]]:
    """The offer that makes the move, and the answers to its questions."""
    given = {name: value for name, value in move.items() if value not in (None, [])}

    def possible(ask: Ask, guess: bool) -> list[Any]:
        """A bot leaves out what is obvious. The last option is the likeliest: Take the hit."""
        if ask.answered_by(found := ask.answer_in(given, ask.default)) or not guess:
            return [found]
        return [[o.value] if ask.kind == "many" else o.value for o in reversed(ask.options)]

    for guess, offer in product((False, True), offers):
        fixed = {name: value for name, value in given.items() if value or not guess}
        if not offer.why_not and all(fixed.get(k, v) == v for k, v in offer.move.items()):
            for answers in product(*(possible(ask, guess) for ask in offer.asks)):
                whole = all(map(Ask.answered_by, offer.asks, answers))
                if whole and not table.preview(offer.answered(dict(enumerate(answers)))).why_not:
                    return offer, list(answers)
    raise AssertionError(f"No button makes {move}.")


def press(widget: QWidget, key: str) -> None:
    code = Qt.Key.Key_Return if key == "\r" else ord(key)
    event = QKeyEvent(QEvent.Type.KeyPress, code, Qt.KeyboardModifier.NoModifier, key)
    QApplication.sendEvent(widget, event)
