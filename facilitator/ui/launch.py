"""Starts the app."""

from typing import TYPE_CHECKING

from facilitator.ui import preflight

if TYPE_CHECKING:
    from facilitator.engine.classroom import Classroom


def launch(classroom: "Classroom | None" = None) -> int:
    preflight.check()
    from facilitator.ui.app import run  # only now is it safe to load Qt

    return run(classroom)
