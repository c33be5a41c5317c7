"""Keeps out of memory what PySide and pydantic would load and the app never uses."""

import builtins
import sys
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def leave_behind() -> None:
    """It spares only what has not been imported yet."""
    # To serve `from __feature__`, PySide reads the source of every later import, and keeps it.
    import_module("PySide6.QtCore")
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    # Python's own hashes will do in place of OpenSSL's, unless this build lacks them.
    if find_spec("_md5"):
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
    # Looking for plugins loads a parser of e-mail, even when they are switched off.
    no_plugins = ModuleType("pydantic.plugin._loader")
    vars(no_plugins)["get_plugins"] = tuple
    sys.modules.setdefault(no_plugins.__name__, no_plugins)
