"""Fits text to a box."""

import re
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextOption

from facilitator.ui.theme import FAMILY

SMALLEST = 9.0
LEADING = 1.22
# Text is laid out at this many times its size, so that it scales without uneven spacing.
FINE = 4


@dataclass(frozen=True, eq=False)
class Laid:
    layout: QTextLayout
    height: float
    width: float
    clipped: bool


@lru_cache(maxsize=256)
def _font(size: float, bold: bool) -> QFont:
    font = QFont(FAMILY)
    font.setPixelSize(round(size * FINE))
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _lay(text: str, size: float, bold: bool, width: float, across: float) -> tuple[Laid, bool]:
    """The layout, and whether it had to break inside a word."""
    font = _font(size, bold)
    layout = QTextLayout(text.replace("\n", "\u2028"), font)
    layout.setCacheEnabled(True)
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    lines, widest = 0, 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * FINE)
        natural = line.naturalTextWidth()
        baseline = (lines * LEADING + 0.97) * size * FINE
        line.setPosition(QPointF((width * FINE - natural) * across, baseline - line.ascent()))
        lines, widest = lines + 1, max(widest, natural)
    layout.endLayout()
    longest = max(re.split(r"(?<=[-/])|[ \n]", text), key=len)
    broken = lines > 1 and QFontMetricsF(font).horizontalAdvance(longest) > width * FINE
    return Laid(layout, lines * LEADING * size, widest / FINE, False), broken


@lru_cache(maxsize=900)
def fit(text: str, size: float, bold: bool, width: float, height: float, across: float) -> Laid:
    """Shrinks the text until it fits. Only below the smallest size is it cut short."""
    least = min(size, SMALLEST)
    size = max(least, min(size, (height + 1) / LEADING))
    while True:
        laid, broken = _lay(text, size, bold, width, across)
        fits = laid.height <= max(height + 1.5, size * LEADING)
        if fits and not (broken and size > least):
            return laid
        if size <= least:
            break
        size = max(least, round(size * 0.92, 1))
    lines = max(1, int((height + 1.5) / (size * LEADING)))
    last = laid.layout.lineAt(lines - 1)
    cut = text[: max(1, last.textStart() + last.textLength() - 3)].rstrip()
    laid, _ = _lay(f"{cut}…", size, bold, width, across)
    return Laid(laid.layout, laid.height, laid.width, True)
