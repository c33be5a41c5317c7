"""Text that a ruleset hands to the screen or the printer. All of it is plain, never markup."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal

from facilitator.engine.model import Frozen

Tone = Literal["plain", "good", "warn", "bad"]


class Audience(Enum):
    FACILITATOR = "facilitator"
    PLAYERS = "players"  # the table's own players
    RIVALS = "rivals"  # a room with other teams still racing for the same secret


class Moment(Frozen):
    """What the projector shows large, in place of the line that tells of it."""

    kind: Literal["card", "headline", "deadline", "clue"]
    title: str
    text: str = ""
    icon: str = ""


class Line(Frozen):
    """One line of the log. The facilitator alone sees it unless it is public."""

    text: str
    public: bool = False
    tone: Tone = "plain"
    moment: Moment | None = None


@dataclass(frozen=True)
class Passage:
    """A paragraph of the Guide."""

    heading: str
    text: str
    kind: Literal["do", "read", "secret", "warn", "tip"] = "do"


class Slide(Frozen):
    title: str
    points: tuple[str, ...]
    icons: tuple[str, ...] = ()  # one for each point, which makes them the steps of a picture
    story: bool = False


@dataclass(frozen=True)
class Section:
    """Part of a debrief or a printed page: paragraphs, then a checklist, then a table."""

    heading: str
    paragraphs: tuple[str, ...] = ()
    checklist: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()  # an empty cell is printed as a box to write in
    widths: tuple[float, ...] = ()  # relative; equal if left out
    blank_rows: int = 0


class Prompts(Frozen):
    """Questions for the debrief's three rounds."""

    happened: tuple[str, ...] = ()
    why: tuple[str, ...] = ()
    change: tuple[str, ...] = ()


Round = Literal["happened", "why", "change"]
ROUNDS: dict[Round, str] = {
    "happened": "What happened?",
    "why": "Why did it happen?",
    "change": "What would change?",
}


@dataclass(frozen=True)
class Findings:
    """What a ruleset says of one game, on top of its standing prompts."""

    sections: tuple[Section, ...]
    prompts: Prompts
    chart: tuple[str, ...]  # tracker keys


class Rule(Frozen):
    """A rule, term or ruling for lookup. A ruling is the app's own, where print is unclear."""

    kind: Literal["rule", "term", "ruling"]
    title: str
    text: str
