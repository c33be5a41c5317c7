"""Trackers are data: one set of widgets and one set of flowables draw them all."""

from typing import Literal

from facilitator.engine.model import Frozen
from facilitator.engine.pages import Tone

TrackerKind = Literal["counter", "meter", "turns", "cooldown"]


class Mark(Frozen):
    """A threshold on a meter. A `bad` or `warn` mark is a zone at or below its value."""

    value: int
    label: str = ""
    tone: Tone = "good"


class Tracker(Frozen):
    """Always public: the projector shows trackers as they are."""

    side: str
    key: str
    label: str
    value: int
    kind: TrackerKind = "counter"
    low: int | None = 0  # corrections stop here
    high: int | None = None
    scale: int | None = None  # a full bar, for a meter with no upper limit
    marks: tuple[Mark, ...] = ()
    now: int = 0  # for a turn track, whose value is the limit: the present turn
    step: int = 1  # what one click on + or - is worth
    derived: str = ""  # if set, it cannot be corrected, and this says what to correct instead
    shown: bool = True  # False where the board draws it already
    ranked: bool = False  # part of a result: on the scoreboard, results slip and totals grid
    icon: str = ""  # puts it on the race screen, in a narrow column under this
    words: tuple[str, ...] = ()  # for 0, 1 and so on, where the value is not a quantity

    @property
    def told(self) -> str:
        return dict(enumerate(self.words)).get(self.value, str(self.value))

    @property
    def full(self) -> int:
        return max(self.high or self.scale or 0, self.value, 1)

    @property
    def zone(self) -> Mark | None:
        """The worst danger zone that the value is in."""
        inside = [m for m in self.marks if m.tone in ("bad", "warn") and self.value <= m.value]
        return min(inside, key=lambda mark: mark.value, default=None)

    def clamp(self, value: int) -> int:
        value = value if self.low is None else max(self.low, value)
        return value if self.high is None else min(self.high, value)


def turn_track(side: str, turn: int, limit: int, *, fixed: str = "") -> Tracker:
    """Its value is the turn limit, which a correction can move unless it is `fixed`."""
    return Tracker(
        side=side,
        key="turns",
        label="Turn limit",
        kind="turns",
        value=limit,
        now=turn,
        low=max(turn, 1),
        high=max(limit, 30),
        derived=fixed,
    )
