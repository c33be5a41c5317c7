"""`open --devices`: listens where it is told to, and prints each seat's link."""

import sys

from PySide6.QtCore import QCoreApplication

from facilitator.lesson.viewers import Seat
from facilitator.ui.app.window import MainWindow


def listen_and_print(window: MainWindow, address: str, port: int) -> None:
    hosting = window.navigator.current.devices.start(address, port, or_any_port=False)
    host = hosting.host

    def settled() -> None:
        if host.listening or host.trouble:
            hosting.changed.disconnect(settled)
        if host.trouble:
            print(f"facilitator: --devices: {host.trouble}", file=sys.stderr)
            QCoreApplication.exit(2)
        elif host.listening:
            seats = (sign.place for sign in host.signs() if isinstance(sign.place, Seat))
            print("\n".join(f"{seat.side}\t{host.link(seat)}" for seat in seats), flush=True)

    hosting.changed.connect(settled)
