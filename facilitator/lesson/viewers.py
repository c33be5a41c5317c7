"""Who looks at a lesson, and who acts in it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Facilitator:
    """Sees what the laptop may show, and may do anything."""


@dataclass(frozen=True)
class Room:
    """Sees the projector, and does nothing."""


@dataclass(frozen=True)
class TableReferee:
    """A student who knows one table's secrets, and judges its moves."""

    table: str


@dataclass(frozen=True)
class Seat:
    """One team or player."""

    table: str
    side: str


Actor = Facilitator | TableReferee | Seat
Viewer = Actor | Room
FACILITATOR, ROOM = Facilitator(), Room()


FACILITATOR_ONLY = "Only the facilitator can do that."
