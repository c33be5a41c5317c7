"""Breaks text into lines, and shrinks it until it fits a box."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

SMALLEST = 9.0
LEADING = 1.22
STEP = 0.5  # few sizes mean few fonts for a back end to hold
# A line may break after spaces, after a hyphen or slash, or between Chinese or Japanese characters.
PIECES = re.compile(
    r"[\u2e80-\u9fff]|[^ \u2e80-\u9fff]+?(?:[-/](?=[^\W\d])|(?=[ \u2e80-\u9fff])|$) *| +"
)
# A letter with all that must stay on its line: a Thai vowel before it, the Devanagari consonants
# joined to it, and its accents and vowel signs.
SYLLABLES = re.compile(
    r"[\u0e40-\u0e44]?.(?:\u094d[\u200c\u200d]?[\u0915-\u0939]?|[\u0300-\u036f\u0900-\u0903"
    r"\u093a-\u093c\u093e-\u094f\u0951-\u0957\u0962\u0963\u0e30-\u0e3a\u0e47-\u0e4e]){0,8}"
)
# Longer runs are addresses and the like, and Thai and its neighbours put no spaces between words.
WORD = re.compile(r"[^\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]{1,32}")

Measure = Callable[[str, bool], float]  # the width of some text at size 1, plain or bold


class FittedLine(NamedTuple):
    text: str
    width: float
    right_to_left: bool


@dataclass(frozen=True)
class Fitted:
    lines: tuple[FittedLine, ...]
    size: float
    clipped: bool = False

    @property
    def width(self) -> float:
        return max(line.width for line in self.lines)

    @property
    def height(self) -> float:
        return len(self.lines) * LEADING * self.size


def break_lines(paragraph: str, bold: bool, room: float, measure: Measure) -> Iterator[str]:
    """`room` is the width at size 1. Only a word that is wider than that is broken."""
    line, used = "", 0.0
    for piece in PIECES.findall(paragraph):
        too_long = measure(piece.rstrip(" "), bold) > room
        for part in SYLLABLES.findall(piece) if too_long else (piece,):
            if line and used + measure(part.rstrip(" "), bold) > room:
                yield line.rstrip()
                line, used = "", 0.0
            line += part
            used += measure(part, bold)
    yield line.rstrip()


@lru_cache(maxsize=1000)
def fit(
    text: str,
    size: float,
    bold: bool,
    width: float,
    height: float,
    measure: Measure,
    smallest: float = SMALLEST,
) -> Fitted:
    """Only at the smallest size is the text cut short, or a word. No word runs over two lines."""
    width, least = max(width, 4), min(size, smallest)
    size = max(least, min(size, (height + 1) / LEADING) // STEP * STEP)
    paragraphs = text.splitlines() or [""]
    pieces = (piece.rstrip(" ") for each in paragraphs for piece in PIECES.findall(each))
    widest_word = max((measure(piece, bold) for piece in pieces), default=0)
    while True:
        room, most = width / size, max(1, int((height + 1.5) / (size * LEADING)))
        if widest_word <= room or size <= least:
            narrow = [_narrowed(each, bold, room, measure) for each in paragraphs]
            lines = [(line, each) for each in narrow for line in _lines(each, bold, room, measure)]
            if len(lines) <= most or size <= least:
                break
        size = max(least, min(size - STEP, round(size * 0.94 / STEP) * STEP))
    clipped = len(lines) > most or narrow != paragraphs
    if len(lines) > most:
        last, paragraph = lines[most - 1]
        lines[most - 1 :] = [(f"{last[:-2].rstrip()}…", paragraph)]
    fitted = (
        FittedLine(line, measure(line, bold) * size, is_right_to_left(each)) for line, each in lines
    )
    return Fitted(tuple(fitted), size, clipped)


def shortened(text: str, bold: bool, room: float, measure: Measure) -> str:
    """As much as fits on one line, where `room` is the width at size 1."""
    if measure(text, bold) <= room:
        return text
    kept = SYLLABLES.findall(text)
    while kept and measure(f"{''.join(kept)}…", bold) > room:
        kept.pop()
    return f"{''.join(kept).rstrip()}…"


def is_right_to_left(paragraph: str) -> bool:
    """Its first letter decides."""
    directions = map(unicodedata.bidirectional, paragraph)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"


def _narrowed(paragraph: str, bold: bool, room: float, measure: Measure) -> str:
    """With any word that is wider than a line cut short."""

    def narrowed(piece: re.Match[str]) -> str:
        word = piece[0].rstrip(" ")
        short = shortened(word, bold, room, measure) if WORD.fullmatch(word) else word
        return short + piece[0][len(word) :]

    return PIECES.sub(narrowed, paragraph)


def _lines(paragraph: str, bold: bool, room: float, measure: Measure) -> list[str]:
    if measure(paragraph, bold) <= room:
        return [paragraph]
    return list(break_lines(paragraph, bold, room, measure))
