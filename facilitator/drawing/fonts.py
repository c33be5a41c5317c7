"""The bundled fonts' own measurements, for the back ends that have no text engine."""

import io
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

from facilitator.decks.catalog import FALLBACK_FONTS, resource

FAMILY = "Noto Sans"
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
INVISIBLE = re.compile("[\ufe00-\ufe0f\U0001f3fb-\U0001f3ff]")


@lru_cache(maxsize=20000)
def measure(text: str, bold: bool) -> float:
    """The width at size 1."""
    return sum(glyph[1] for char in printable(text, bold) if (glyph := _glyph(char, bold)))


def printable(text: str, bold: bool) -> str:
    """A character that no bundled font has is spelt out, never left as a box or a blank."""
    if text.isascii() and text.isprintable():
        return text
    text = INVISIBLE.sub("", unicodedata.normalize("NFC", text.replace("\t", " ")))
    if RIGHT_TO_LEFT.search(text):
        from arabic_reshaper import reshape

        text = reshape(text)
    seen = (char for char in text if unicodedata.category(char) not in ("Cc", "Cf"))
    return "".join(char if _glyph(char, bold) else f"[U+{ord(char):04X}]" for char in seen)


def in_drawn_order(line: str, right_to_left: bool) -> str:
    """Its letters from left to right, given the direction of its paragraph."""
    if not (right_to_left or RIGHT_TO_LEFT.search(line)):
        return line
    from bidi.algorithm import get_display

    return str(get_display(line, base_dir="R" if right_to_left else "L"))


def runs(line: str, bold: bool) -> Iterator[tuple[str, str]]:
    """The line in pieces, each with the name of the font that has its letters."""

    def font_of(char: str) -> str:
        glyph = _glyph(char, bold)
        return glyph[0] if glyph else FALLBACK_FONTS[0]

    return ((font, "".join(run)) for font, run in groupby(line, font_of))


@cache
def _font(name: str) -> Any:
    # Imported here, since the window measures with Qt and reportlab is slow to load.
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    font = TTFont(name, io.BytesIO(resource(f"fonts/{name}.ttf").read_bytes()))
    pdfmetrics.registerFont(font)
    return font


@cache
def _glyph(char: str, bold: bool) -> tuple[str, float] | None:
    """The first font that has it, and its width at size 1."""
    for name in ("NotoSans-Bold" if bold else "NotoSans-Regular", *FALLBACK_FONTS):
        face = _font(name).face
        if face.charToGlyph.get(ord(char)):
            return name, face.getCharWidth(ord(char)) / 1000
    return None
