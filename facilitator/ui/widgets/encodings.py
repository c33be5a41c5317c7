"""A box that names a file's encoding, and lets the teacher try another."""

import codecs

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from facilitator.ui.widgets.labels import label
from facilitator.ui.widgets.layouts import row

ENCODINGS = {
    "UTF-8": "Any language",
    "UTF-16": "Any language",
    "Windows-1252": "Western European",
    "Mac-Roman": "Western European",
    "Windows-1250": "Central European",
    "ISO-8859-2": "Central European",
    "Windows-1257": "Baltic",
    "Windows-1251": "Cyrillic",
    "KOI8-R": "Cyrillic",
    "Windows-1253": "Greek",
    "Windows-1254": "Turkish",
    "Windows-1255": "Hebrew",
    "Windows-1256": "Arabic",
    "Windows-1258": "Vietnamese",
    "CP874": "Thai",
    "GB18030": "Simplified Chinese",
    "Big5": "Traditional Chinese",
    "CP932": "Japanese",
    "CP949": "Korean",
}


class EncodingChoice(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.box = QComboBox()
        self.box.setAccessibleName("Encoding")
        self.box.setPlaceholderText("Choose one")
        self.box.setMaxVisibleItems(len(ENCODINGS) + 1)
        for name, languages in ENCODINGS.items():
            self.box.addItem(f"{languages} ({name})", name)
        self.box.activated.connect(lambda: self.chosen.emit(self.box.currentData()))
        self.setLayout(row(label("Encoding"), self.box))

    def show_encoding(self, encoding: str) -> None:
        wanted = codecs.lookup(encoding).name.removesuffix("-sig")
        offered = [codecs.lookup(self.box.itemData(at)).name for at in range(self.box.count())]
        if wanted not in offered:
            self.box.addItem(encoding, encoding)
            offered.append(wanted)
        self.box.setCurrentIndex(offered.index(wanted))
