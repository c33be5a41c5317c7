"""The moves, as scripts spell them."""

from typing import Literal

from pydantic import Field

from facilitator.engine.moves import Justified, Move
from facilitator.games.incident_zero.cards import CLUE_GRADES, ChainStep


class Investigate(Justified):
    do: Literal["investigate"] = "investigate"
    advanced: bool = False


class Deploy(Justified):
    do: Literal["deploy"] = "deploy"
    card: str
    step: ChainStep | None = None
    physical: bool = False


class Contain(Move):
    do: Literal["contain"] = "contain"


class Reward(Move):
    do: Literal["reward"] = "reward"
    pick: Literal["cards", "budget", "fast-track"]


class GiveClue(Move):
    do: Literal["clue"] = "clue"
    grade: int = Field(ge=1, le=len(CLUE_GRADES))
