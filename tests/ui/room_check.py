"""Run by test_displays.py in a process of its own, since displays are fixed when Qt starts."""

import json
import subprocess
import sys

from PySide6.QtCore import QDeadlineTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from facilitator.lesson.commands.play import Play
from facilitator.ui.app import application
from facilitator.ui.room.displays import show_on
from tests.playing import classroom_of


def wait_for(condition):
    deadline = QDeadlineTimer(20_000)
    while not condition() and not deadline.hasExpired():
        QTest.qWait(20)
    QTest.qWait(300)


def snapshot(window):
    projector, displays = window.navigator.open_class.room.projector, QGuiApplication.screens()

    def display_of(widget):
        inside = (each.name() for each in displays if each.geometry().contains(widget.geometry()))
        return next(inside, "off screen") if widget.isVisible() else "hidden"

    if projector.isVisible():
        projector.repaint()
    return {
        "keyboard": "projector" if projector.isActiveWindow() else "console",
        "console": display_of(window),
        "projector": display_of(projector),
        "full": projector.isVisible() and projector.geometry() == projector.screen().geometry(),
        "width": window.width(),
        "secrets": not window.navigator.client.view.one_screen,
        "clipped": projector.canvas.clipped if projector.canvas else [],
    }


def main(steps):
    application.create_app()
    window = application.open_window()
    QTest.qWaitForWindowExposed(window)
    window.navigator.adopt(classroom_of("incident-response"))
    window.navigator.client.execute(Play({"do": "next-turn"}))
    wait_for(lambda: window.navigator.open_class.room.projector.canvas)
    seen = [snapshot(window)]
    for step in steps:
        if step.startswith("xrandr"):
            before = len(QGuiApplication.screens())
            subprocess.run(step.split(), check=True, capture_output=True)
            wait_for(lambda count=before: len(QGuiApplication.screens()) != count)
        elif step.startswith("drag"):
            display = QGuiApplication.screens()[1 if step == "drag across" else 0]
            show_on(window, display, window.size())
        elif step == "private":
            window.privacy.answer(False)
        elif step == "stray click":
            window.navigator.open_class.room.projector.activateWindow()
        else:
            window.commands[step].trigger()
        QTest.qWait(300)
        seen.append(snapshot(window))
    print(json.dumps(seen))
    window.close()


if __name__ == "__main__":
    main(sys.argv[1:])
