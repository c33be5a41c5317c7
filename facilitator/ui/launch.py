"""Starts the app."""

from typing import TYPE_CHECKING

from facilitator.ui import ballast, preflight

if TYPE_CHECKING:
    from facilitator.engine.classroom import Classroom


def launch(classroom: "Classroom | None" = None) -> int:
    preflight.check()
    ballast.leave_behind()  # only now is it safe to load Qt
    from facilitator.ui.app import run

    return run(classroom)
