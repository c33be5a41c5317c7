"""A race of twelve teams, played by rounds with and without five devices at each seat."""

import multiprocessing
import time
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any

import phones
from PySide6.QtCore import QEventLoop, QTimer
from workloads import (
    TEAMS,
    Figures,
    enter,
    entry_for,
    new_class,
    next_move,
    until_painted,
    wait,
    window,
)

from facilitator.engine.table import Table
from facilitator.lesson.commands.base import Command
from facilitator.lesson.commands.play import Play
from facilitator.lesson.commands.rounds import NextRound, RedoRound, ResolveRound, UndoRound
from facilitator.lesson.lesson import Lesson
from facilitator.lesson.viewers import Seat
from facilitator.ui.app.window import MainWindow

DEVICES_AT_A_SEAT = 5
ROUNDS, GAMES = 5, 2
Post = tuple[int, dict[str, Any]]


class Devices:
    """The devices of the class that is open."""

    def __init__(self, app: MainWindow) -> None:
        self.host = app.navigator.current.devices.start("127.0.0.1", 0, invite=False).host
        while not self.host.listening:
            assert not self.host.trouble, self.host.trouble
            wait(0.05)
        self.seats = [sign.place for sign in self.host.signs() if isinstance(sign.place, Seat)]
        links = [self.host.link(seat) for seat in self.seats for _ in range(DEVICES_AT_A_SEAT)]
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(
            target=phones.run, args=(theirs, self.host.url, links), daemon=True
        )
        self._process.start()
        theirs.close()
        assert len(self.arrivals()[1]) == len(links)

    def arrivals(self, post: Post | None = None) -> tuple[float, dict[int, float]]:
        self._pipe.send(post)
        loop, timer = QEventLoop(), QTimer(interval=20)
        timer.timeout.connect(lambda: loop.quit() if self._pipe.poll() else None)
        timer.start()
        loop.exec()
        timer.stop()
        began, arrivals = self._pipe.recv()
        return began, arrivals

    def close(self) -> None:
        self._pipe.close()
        self._process.join()


def devices() -> Figures:
    """The games alternate, so that a busy moment slows both alike."""
    app = window()
    times: dict[str, list[float]] = defaultdict(list)
    for with_devices in (False, True) * GAMES:
        enter(app, new_class("incident-response", sides=TEAMS, seed=1))
        joined = Devices(app) if with_devices else None
        for kind, taken in _play(app, joined):
            times[kind].append(taken)
        if joined:
            joined.close()
    app.navigator.leave_class()
    return times


def _play(app: MainWindow, joined: Devices | None) -> Iterator[tuple[str, float]]:
    client = app.navigator.current.client
    lesson = client.lesson

    def at_the_console(command: Command) -> Iterator[tuple[str, float]]:
        began = time.time()
        yield "with" if joined else "without", until_painted(partial(client.execute, command))
        if joined:
            yield "from the console", _reach(began, joined.arrivals()[1])
        else:
            wait(phones.QUIET_SECONDS)  # so that both games start each move from rest

    for _ in range(ROUNDS):
        yield from at_the_console(NextRound())
        while choosing := [table for table in lesson.classroom.tables if _is_choosing(table)]:
            for table in choosing:
                seat = Seat(table.seating.id, table.seating.name)
                move, form = _choice(lesson, table, seat)
                if joined:
                    device = joined.seats.index(seat) * DEVICES_AT_A_SEAT
                    yield "from a device", _reach(*joined.arrivals((device, form)))
                else:
                    lesson.execute(seat, Play(move))
            wait(0.05)
            if client.view.round and client.view.round.resolve_words:
                for command in (ResolveRound(), UndoRound(), RedoRound()):
                    yield from at_the_console(command)


def _is_choosing(table: Table) -> bool:
    return not table.status.finished and next_move(table)["do"] != "next-turn"


def _choice(lesson: Lesson, table: Table, seat: Seat) -> tuple[dict[str, Any], dict[str, Any]]:
    """The bot's move as its seat may make it, and the form that a device posts for it."""
    view = lesson.view(seat)
    offer, answers = entry_for(table, list(view.offers), next_move(table))
    form: dict[str, Any] = {"revision": view.revision, "offer": view.offers.index(offer)}
    for place, (ask, answer) in enumerate(zip(offer.asks, answers, strict=True)):
        if answer in (values := [option.value for option in ask.options]):
            form[f"a{place}"] = values.index(answer)
    return dict(offer.answered(dict(enumerate(answers)))), form


def _reach(began: float, arrivals: dict[int, float]) -> float:
    assert len(arrivals) >= DEVICES_AT_A_SEAT, "A move did not reach a whole seat."
    return (max(arrivals.values()) - began) * 1000
