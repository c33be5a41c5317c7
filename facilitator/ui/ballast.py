"""Keeps out 6 MB that pydantic would load and the app never uses."""

import sys
from importlib.util import find_spec
from types import ModuleType


def leave_behind() -> None:
    """It must run before pydantic is imported, and otherwise does nothing."""
    if find_spec("_md5"):  # Python's own hashes, which some builds leave to OpenSSL
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
    # Looking for plugins loads a parser of e-mail, even when they are switched off.
    no_plugins = ModuleType("pydantic.plugin._loader")
    vars(no_plugins)["get_plugins"] = tuple
    sys.modules.setdefault(no_plugins.__name__, no_plugins)
