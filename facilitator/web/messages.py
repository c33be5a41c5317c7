"""All that passes between the app and its server's process."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from facilitator.drawing.teams import TeamLook
from facilitator.lesson.viewers import Seat, TableReferee
from facilitator.lesson.views.referee import RefereeView
from facilitator.lesson.views.seat import SeatView

Place = Seat | TableReferee  # where a device can sit
Standing = Literal["asking", "admitted", "removed"]
Posted = Mapping[str, Sequence[str]]  # a form's fields, by name


def place_id(place: Place) -> str:
    return f"{place.table}/{place.side if isinstance(place, Seat) else ''}"


@dataclass(frozen=True)
class Sign:
    """A place's public name, colour and shape."""

    place: Place
    name: str
    look: TeamLook

    @property
    def is_referee(self) -> bool:
        return isinstance(self.place, TableReferee)


# To the server


@dataclass(frozen=True)
class Pass:
    """What one device may see."""

    number: int  # shown on it and on the console, so that the facilitator can tell which it is
    place: str
    standing: Standing


@dataclass(frozen=True)
class Door:
    """The places that can be asked for, and who has been let in."""

    title: str
    signs: tuple[Sign, ...]
    passes: Mapping[str, Pass]  # by each device's token
    locked: bool


@dataclass(frozen=True)
class Page:
    sign: Sign
    view: SeatView | RefereeView


@dataclass(frozen=True)
class Clock:
    seconds: int
    running: bool
    started: bool = False  # until it is, no device shows it


@dataclass(frozen=True)
class Reply:
    request: int
    refusal: str = ""
    token: str = ""  # for a device that is new


@dataclass(frozen=True)
class Update:
    """Whatever has changed. A reply comes with the pages that show its result."""

    door: Door | None = None
    pages: tuple[Page, ...] = ()
    clock: Clock | None = None
    reply: Reply | None = None


# To the app


@dataclass(frozen=True)
class Request:
    number: int
    token: str  # empty for a device that has none yet
    action: str
    form: Posted


@dataclass(frozen=True)
class Listening:
    port: int


@dataclass(frozen=True)
class CannotListen:
    why: str


@dataclass(frozen=True)
class Connected:
    tokens: frozenset[str]
    visitors: int  # addresses that have fetched a page, which shows that the network lets them


@dataclass(frozen=True)
class Stopped:
    """The server's process has gone."""


Notice = Request | Listening | CannotListen | Connected | Stopped
