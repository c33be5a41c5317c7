"""The moves, as scripts spell them."""

from typing import Literal

from pydantic import Field, StrictInt

from facilitator.engine.moves import Justified, Move
from facilitator.games.backdoors_breaches.cards import SLOTS
from facilitator.games.backdoors_breaches_classic.cards import Effect


class Investigate(Justified):
    do: Literal["investigate"] = "investigate"
    detection: str
    # The Captain's word on what a success reveals: an attack, or its slot, with 0 for nothing.
    reveal: str | None = None
    slot: StrictInt | None = Field(None, ge=0, le=len(SLOTS))


class PlayInject(Move):
    do: Literal["inject"] = "inject"
    card: str | None = None
    does: Effect | None = None


class Consult(Move):
    do: Literal["consult"] = "consult"
    card: str | None = None
    does: Effect | None = None


class StandDown(Move):
    do: Literal["stand-down"] = "stand-down"
