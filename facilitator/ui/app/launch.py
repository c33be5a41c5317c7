"""Starts the app."""

from typing import TYPE_CHECKING

from facilitator.ui.app import preflight

if TYPE_CHECKING:
    from facilitator.engine.classroom import Classroom


def launch(classroom: "Classroom | None" = None) -> int:
    preflight.check()
    from facilitator.ui.app.application import run

    return run(classroom)
