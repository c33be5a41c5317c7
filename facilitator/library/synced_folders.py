"""Whether a folder is one that a sync program copies between computers."""

import os
import re
from pathlib import Path

NAMES = re.compile(
    r"(dropbox|onedrive|google ?drive|my drive|icloud ?drive|mobile documents|cloudstorage"
    r"|nextcloud|owncloud|box sync|pcloud ?drive|megasync)\b",
    re.IGNORECASE,
)
MARKERS = (".stfolder", ".dropbox.cache")  # in the top folder, whatever it is called


def synced_folder(folder: Path) -> Path | None:
    """The outermost one that holds this folder."""
    real = folder.resolve()
    for each in reversed((real, *real.parents)):
        if NAMES.match(each.name) or any(os.access(each / name, os.F_OK) for name in MARKERS):
            return each
    return None
