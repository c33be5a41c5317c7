"""Keeps the screen on during a game, where the platform allows."""

import os
import sys
from collections.abc import Callable

REASON = "A class is being played"


def keep_awake() -> Callable[[], object]:
    """Gives the function that lets the screen sleep again. Quitting does so too."""
    if sys.platform == "win32":
        import ctypes

        continuous, system, display = 0x80000000, 0x1, 0x2
        set_state = ctypes.windll.kernel32.SetThreadExecutionState
        set_state(ctypes.c_uint(continuous | system | display))
        return lambda: set_state(ctypes.c_uint(continuous))
    if sys.platform == "darwin":
        import subprocess

        return subprocess.Popen(["/usr/bin/caffeinate", "-d", "-w", str(os.getpid())]).terminate
    return _inhibit_screen_saver()


def _inhibit_screen_saver() -> Callable[[], object]:
    if not os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
        return lambda: None
    from PySide6.QtDBus import QDBusConnection, QDBusMessage

    # A connection of its own, because the desktop lifts the inhibition when that closes.
    name, service = "facilitator-awake", "org.freedesktop.ScreenSaver"
    message = QDBusMessage.createMethodCall(
        service, "/org/freedesktop/ScreenSaver", service, "Inhibit"
    )
    message.setArguments(["Facilitator", REASON])
    QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, name).send(message)
    return lambda: QDBusConnection.disconnectFromBus(name)
