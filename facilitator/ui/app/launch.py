"""Starts the app."""

from typing import TYPE_CHECKING

from facilitator.ui.app import preflight

if TYPE_CHECKING:
    from facilitator.engine.classroom import Classroom


def launch(classroom: "Classroom | None" = None, devices: tuple[str, int] | None = None) -> int:
    """`devices` is an address and a port at which players may join that class."""
    preflight.check()
    from facilitator.ui.app.application import run

    return run(classroom, devices)
