"""The dialogs that ask for a file. They all start in the folder that was used last."""

import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from facilitator.library.settings import Settings

KINDS = {".pdf": "PDF", ".md": "Markdown", ".csv": "CSV", ".json": "JSON", ".xlsx": "Excel"}


def file_name(title: str, suffix: str) -> str:
    return (re.sub(r"[^\w]+", " ", title).strip()[:60] or "Facilitator") + suffix


def choose_source(parent: QWidget, settings: Settings, title: str, kinds: str) -> Path | None:
    offered = f"{kinds};;All files (*)"
    return _kept(
        settings, QFileDialog.getOpenFileName(parent, title, _folder(settings), offered)[0]
    )


def choose_target(parent: QWidget, settings: Settings, title: str, suffix: str) -> Path | None:
    start = Path(_folder(settings)) / file_name(title, suffix)
    kind = KINDS.get(suffix, suffix[1:].upper())
    chosen, _ = QFileDialog.getSaveFileName(parent, "Save", str(start), f"{kind} (*{suffix})")
    path, completed = _kept(settings, chosen), Path(chosen + suffix)
    # The dialog asked about overwriting the name as typed, not the name with its ending added.
    return path if path is None or path.suffix or completed.exists() else completed


def _folder(settings: Settings) -> str:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return settings.get("folder", documents)


def _kept(settings: Settings, chosen: str) -> Path | None:
    if not chosen:
        return None
    settings.set("folder", str(Path(chosen).parent))
    return Path(chosen)
