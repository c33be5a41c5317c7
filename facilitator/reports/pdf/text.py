"""Plain text in any of the bundled scripts.

reportlab's Paragraph reads markup, has no font fallback and cannot wrap right-to-left text, so
every word in a PDF goes through this instead.
"""

import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from facilitator.decks.catalog import FALLBACK_FONTS, resource

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# A line may break after spaces, after a hyphen or slash, or between Chinese or Japanese characters.
PIECES = re.compile(
    r"[\u2e80-\u9fff]|[^ \u2e80-\u9fff]+?(?:[-/](?=[^\W\d])|(?=[ \u2e80-\u9fff])|$) *| +"
)
INVISIBLE = re.compile("[\ufe00-\ufe0f\U0001f3fb-\U0001f3ff]")


_unicode_map = ttfonts.makeToUnicodeCMap


def _unicode_map_with_emoji(*arguments: Any) -> str:
    """reportlab writes a code above FFFF in five digits, so an emoji could not be selected."""
    return re.sub(
        r"<([0-9A-F]{5,6})>",
        lambda code: f"<{chr(int(code[1], 16)).encode('utf-16-be').hex().upper()}>",
        _unicode_map(*arguments),
    )


ttfonts.makeToUnicodeCMap = _unicode_map_with_emoji  # type: ignore[assignment]


@dataclass(frozen=True)
class Style:
    size: float = 9.5
    bold: bool = False
    grey: float = 0.0
    align: float = 0.0  # 0 left, 0.5 centre, 1 right

    @property
    def leading(self) -> float:
        return self.size * 1.3

    def sized(self, size: float) -> "Style":
        return replace(self, size=size)


@cache
def _font(name: str) -> Any:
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


@lru_cache(maxsize=20000)
def _width(text: str, bold: bool) -> float:
    return sum(glyph[1] for char in text if (glyph := _glyph(char, bold)))


def width_of(text: str, style: Style) -> float:
    return _width(text, style.bold) * style.size


def _printable(text: str, bold: bool) -> str:
    """A character that no bundled font has is spelt out, never left as a box or a blank."""
    if text.isascii() and text.isprintable():
        return text
    text = INVISIBLE.sub("", unicodedata.normalize("NFC", text.replace("\t", " ")))
    if RIGHT_TO_LEFT.search(text):
        from arabic_reshaper import reshape

        text = reshape(text)
    seen = (char for char in text if unicodedata.category(char) not in ("Cc", "Cf"))
    return "".join(char if _glyph(char, bold) else f"[U+{ord(char):04X}]" for char in seen)


def wrap(text: str, style: Style, width: float) -> list[str]:
    """Lines in the order that they are drawn, left to right."""
    lines = []
    for paragraph in text.splitlines() or [""]:
        paragraph = _printable(paragraph, style.bold)
        broken = list(_break(paragraph, style, width))
        if RIGHT_TO_LEFT.search(paragraph):
            from bidi.algorithm import get_base_level, get_display

            base = "R" if get_base_level(paragraph) else "L"
            broken = [get_display(line, base_dir=base) for line in broken]
        lines += broken
    return lines


def _break(text: str, style: Style, width: float) -> Iterator[str]:
    line, used = "", 0.0
    for piece in PIECES.findall(text):
        too_long = width_of(piece.rstrip(), style) > width
        for part in piece if too_long else (piece,):
            if line and used + width_of(part.rstrip(), style) > width:
                yield line.rstrip()
                line, used = "", 0.0
            line += part
            used += width_of(part, style)
    yield line.rstrip()


def draw_lines(
    canvas: Canvas, lines: list[str], style: Style, x: float, top: float, width: float
) -> None:
    canvas.setFillGray(style.grey)
    text = canvas.beginText()
    for number, line in enumerate(lines):
        indent = (width - width_of(line, style)) * style.align if style.align else 0
        text.setTextOrigin(x + indent, top - style.size - number * style.leading)
        for font, run in _runs(line, style.bold):
            text.setFont(font, style.size)
            text.textOut(run)
    canvas.drawText(text)


def draw_label(
    canvas: Canvas, label: str, style: Style, x: float, top: float, width: float
) -> None:
    """One line, made smaller if need be."""
    (line,) = wrap(" ".join(label.split()), style, float("inf"))
    natural = width_of(line, style)
    fitted = style.sized(style.size * width / natural) if natural > width else style
    draw_lines(canvas, [line], fitted, x, top - (style.size - fitted.size), width)


def _runs(line: str, bold: bool) -> Iterator[tuple[str, str]]:
    def font_of(char: str) -> str:
        glyph = _glyph(char, bold)
        return glyph[0] if glyph else FALLBACK_FONTS[0]

    if line.isascii():
        yield font_of("a"), line
    else:
        yield from ((font, "".join(run)) for font, run in groupby(line, font_of))


class Text(Flowable):
    def __init__(self, text: str, style: Style, *, before: float = 0, after: float = 0) -> None:
        super().__init__()
        self.text, self.look = text, style
        self.spaceBefore, self.spaceAfter = before, after
        self.lines: list[str] = []
        self._fixed = False  # a piece of a split text keeps its lines

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        if not self._fixed and (aW != self.width or not self.lines):
            self.lines = wrap(self.text, self.look, aW)
        self.width, self.height = aW, len(self.lines) * self.look.leading
        return self.width, self.height

    def split(self, aW: float, aH: float) -> list[Flowable]:
        self.wrap(aW, aH)
        fit = int(aH // self.look.leading)
        if not 0 < fit < len(self.lines):
            return [self] if fit > 0 else []
        pieces = [
            Text("", self.look, before=self.spaceBefore),
            Text("", self.look, after=self.spaceAfter),
        ]
        for piece, lines in zip(pieces, (self.lines[:fit], self.lines[fit:]), strict=True):
            piece.lines, piece._fixed = lines, True
            piece.wrap(aW, aH)
        return list(pieces)

    def draw(self) -> None:
        draw_lines(self.canv, self.lines, self.look, 0, self.height, self.width)
