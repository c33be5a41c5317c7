"""A document before it has a format. The PDF, Markdown and the debrief screen all read this."""

from dataclasses import dataclass
from math import ceil

from facilitator.engine.cards import Face
from facilitator.engine.pages import Section
from facilitator.engine.trackers import Tracker

BLANK_TURNS = 16  # on a sheet that must suit any set-up
Point = tuple[float, int]  # turn, value


@dataclass(frozen=True)
class Series:
    label: str
    points: tuple[Point, ...]
    ink: str = ""  # on screen, its side's colour on the board


@dataclass(frozen=True)
class Chart:
    title: str
    series: tuple[Series, ...]
    marks: tuple[tuple[float, str], ...] = ()  # turning points, numbered from 1 in this order

    @property
    def last_turn(self) -> int:
        return max(1, *(ceil(x) for each in self.series for x, _ in each.points))

    def value_ticks(self) -> range:
        values = [0, *(value for each in self.series for _, value in each.points)]
        low, high = min(values), max(*values, 1)
        sizes = (size * 10**power for power in range(10) for size in (1, 2, 5))
        step = next(size for size in sizes if (high - low) / size <= 5)
        return range(low // step * step, high + step, step)

    def turn_ticks(self) -> list[tuple[float, str]]:
        """A turn's number stands under the middle of its moves."""
        return [(t - 0.5, str(t)) for t in range(1, self.last_turn + 1, self.last_turn // 17 + 1)]

    def key_to_marks(self) -> str:
        return "   ".join(f"({number}) {text}" for number, (_, text) in enumerate(self.marks, 1))


@dataclass(frozen=True)
class Tracks:
    """Trackers to be followed with a pencil."""

    trackers: tuple[Tracker, ...]
    filled: bool  # with the values of a set-up or a game in progress


@dataclass(frozen=True)
class Cards:
    faces: tuple[Face, ...]
    game: str
    backs: bool


Block = Section | Chart | Tracks | Cards


@dataclass(frozen=True)
class Part:
    """Starts a new page."""

    title: str
    subtitle: str
    credit: str
    blocks: tuple[Block, ...]
    one_page: bool = False  # shrunk, if need be, to fit
    secret: bool = False


@dataclass(frozen=True)
class Document:
    title: str
    parts: tuple[Part, ...]
