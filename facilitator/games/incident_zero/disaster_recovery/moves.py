"""The moves, as scripts spell them."""

from typing import Literal

from pydantic import Field

from facilitator.engine.moves import Move
from facilitator.games.incident_zero.disaster_recovery.cards import (
    RansomChoice,
    Track,
)


class Act(Move):
    do: Literal["act"] = "act"
    card: str
    track: Track | None = None  # the button that it was chosen from
    justified: bool = False
    tool: bool = False
    evasive: bool = False
    statement: str = Field("", max_length=500)


class Decide(Move):
    do: Literal["ransom"] = "ransom"
    pick: RansomChoice


class Review(Move):
    do: Literal["review"] = "review"
