"""Fits text to a box."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextOption

from facilitator.ui.theme import FAMILY

SMALLEST = 9.0
LEADING = 1.22
# Text is laid out at this many times its size, so that it scales without uneven spacing.
FINE = 4
STEP = 0.5
MEASURED_AT = 14
BREAKS = re.compile(r"(?<=[-/])|[ \n]")
WRAPPING = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
WRAPPING.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)


@dataclass(frozen=True, eq=False)
class Laid:
    layout: QTextLayout  # its widest line starts at 0
    size: float
    height: float
    width: float
    clipped: bool


@lru_cache(maxsize=256)
def _font(size: float, bold: bool) -> QFont:
    font = QFont(FAMILY)
    font.setPixelSize(round(size * FINE))
    font.setBold(bold)
    # Coloured fringes suit only an LCD panel, and a projector is not one.
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _lay(text: str, size: float, bold: bool, width: float, across: float) -> Laid:
    layout = QTextLayout(text.replace("\n", "\u2028"), _font(size, bold))
    layout.setCacheEnabled(True)
    layout.setTextOption(WRAPPING)
    layout.beginLayout()
    lines = []
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * FINE)
        lines.append((line, line.naturalTextWidth()))
    layout.endLayout()
    widest = max(natural for _, natural in lines)
    for number, (line, natural) in enumerate(lines):
        baseline = (number * LEADING + 0.97) * size * FINE
        line.setPosition(QPointF((widest - natural) * across, baseline - line.ascent()))
    return Laid(layout, size, len(lines) * LEADING * size, widest / FINE, False)


@lru_cache(maxsize=300)
def _unwrapped(text: str, size: float, bold: bool) -> Laid:
    """Most text is a short line, which then serves every box that it fits."""
    return _lay(text, size, bold, 1e5, 0)


@lru_cache(maxsize=1000)
def _ems(words: str, bold: bool) -> float:
    """Their width at size 1. Unhinted letters grow in proportion."""
    return _metrics(bold).horizontalAdvance(words) / (MEASURED_AT * FINE)


@cache
def _metrics(bold: bool) -> QFontMetricsF:
    return QFontMetricsF(_font(MEASURED_AT, bold))


def _may_fit(text: str, bold: bool, room: float, most: int) -> bool:
    """Whether it is worth laying out: no word would be broken, and there is room for them all."""
    longest = max(BREAKS.split(text), key=len)
    return _ems(longest, bold) <= room and _ems(text, bold) <= room * most * 1.05


@lru_cache(maxsize=600)
def fit(text: str, size: float, bold: bool, width: float, height: float, across: float) -> Laid:
    """Shrinks the text until it fits. Only below the smallest size is it cut short."""
    width, least = max(width, 4), min(size, SMALLEST)
    # Every size is a font of its own to Qt, with its own store of letters, so they go in steps.
    size = max(least, min(size, (height + 1) / LEADING) // STEP * STEP)
    whole = 1e9 if "\n" in text else _ems(text, bold)
    while whole * size > width:
        most = max(1, int((height + 1.5) / (size * LEADING)))
        if size <= least or (most > 1 and _may_fit(text, bold, width / size, most)):
            laid = _lay(text, size, bold, width, across)
            if laid.layout.lineCount() <= most:
                return laid
            if size <= least:
                last = laid.layout.lineAt(most - 1)
                cut = text[: max(1, last.textStart() + last.textLength() - 3)].rstrip()
                return replace(_lay(f"{cut}…", size, bold, width, across), clipped=True)
        size = max(least, round(size * 0.94 / STEP) * STEP)
    return _unwrapped(text, size, bold)
