"""Says truly why Qt cannot start. Left alone, it aborts and always blames one library."""

import ctypes
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from facilitator.engine.errors import Refusal, require


def check() -> None:
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM", "").partition(":")[0]
    spec = find_spec("PySide6")
    require(spec and spec.submodule_search_locations, "PySide6 is not installed.")
    assert spec and spec.submodule_search_locations
    qt = Path(spec.submodule_search_locations[0]) / "Qt"
    _load(qt / "lib" / "libQt6Gui.so.6")
    if platform not in ("", "xcb") or (not platform and os.environ.get("WAYLAND_DISPLAY")):
        return
    require(
        os.environ.get("DISPLAY"),
        "There is no display to open a window on. The other commands need none: see --help.",
    )
    _load(qt / "plugins" / "platforms" / "libqxcb.so")
    require(_display_answers(), f"The display {os.environ['DISPLAY']} cannot be opened.")


def _load(library: Path) -> None:
    try:
        if library.exists():  # a distribution's own PySide6 keeps Qt elsewhere, with what it needs
            ctypes.CDLL(str(library))
    except OSError as error:
        missing = re.match(r"(\S+): cannot open", str(error))
        cause = f"the system library {missing[1]} is missing" if missing else str(error)
        raise Refusal(f"Qt cannot start: {cause}. Install it with your package manager.") from None


def _display_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # It is left open: a bare X server resets when its last client leaves.
    return not xcb.xcb_connection_has_error(connection)
