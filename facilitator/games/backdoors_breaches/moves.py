"""The moves, as scripts spell them."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from facilitator.engine.cards import MOST_PARTS
from facilitator.engine.model import Name
from facilitator.engine.moves import Move
from facilitator.games.backdoors_breaches.cards import SLOTS, EffectKind, FurtherEffect, Label

Slot = Annotated[StrictInt, Field(ge=1, le=len(SLOTS))]
Quantity = Annotated[StrictInt, Field(ge=1, le=99)]


class CardMove(Move):
    """Plays a card. The app runs one that it knows, and is told what any other does."""

    name: Label = ""
    effect: EffectKind = "none"
    amount: Quantity = 1
    turns: Quantity = 1
    also: tuple[FurtherEffect, ...] = Field((), max_length=MOST_PARTS)
    target: Name | None = None
    slot: Slot | None = None
    detection: Label = ""


class PlayPrep(CardMove):
    do: Literal["prep"] = "prep"
    worked: bool | None = None
    to_roll: StrictInt | None = Field(None, ge=1, le=20)


class SetTrap(Move):
    do: Literal["trap"] = "trap"
    name: Label = ""


class Spring(CardMove):
    do: Literal["spring"] = "spring"


class ApplyEffect(CardMove):
    do: Literal["effect"] = "effect"


class Aim(Move):
    do: Literal["aim"] = "aim"
    target: Name


class Buy(Move):
    do: Literal["buy"] = "buy"
    name: Label = ""
    cost: StrictInt | None = Field(None, ge=0, le=99)
    replace: Name | None = None


class AttackRoll(Move):
    do: Literal["attack"] = "attack"
    target: Name | None = None


class Steal(Move):
    do: Literal["steal"] = "steal"
    target: Name | None = None


class Defend(Move):
    do: Literal["defend"] = "defend"
    against: Name | None = None
    slot: Slot
    detection: Label | None = None
    listed: bool = False
    unlisted: bool = False  # overrides the app's list for a named ATK
    twins: tuple[Name, ...] = Field((), max_length=3)  # others who aim the same title here


class Identify(Move):
    do: Literal["identify"] = "identify"
    target: Name | None = None
    slot: Slot
    name: Name
    lists: str = Field("", max_length=400)  # Detections, with commas between
