"""Breach's own moves."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from facilitator.engine.errors import Refusal
from facilitator.engine.model import Name
from facilitator.engine.moves import Move
from facilitator.games.breach.cards import LANES, MOST, LaneEffect, PlayCard
from facilitator.games.breach.setup import Label, Setup
from facilitator.games.breach.state import ShiftKind

MOST_TOTAL = 999
Lane = Annotated[StrictInt, Field(ge=1, le=len(LANES))]
Cost = Annotated[StrictInt, Field(ge=0, le=MOST)]
Change = Annotated[StrictInt, Field(ge=-MOST, le=MOST)]
Total = Annotated[StrictInt, Field(ge=-MOST_TOTAL, le=MOST_TOTAL)]
Number = Annotated[StrictInt, Field(ge=1, le=9999)]  # of a card on the table


class Play(Move):
    """A revealed physical card: by its numbers, or by `card` where the app knows the deck."""

    do: Literal["play"] = "play"
    lane: Lane | None = None
    cost: Cost | None = None
    power: Change | None = None
    name: Label | None = None
    does: PlayCard | None = None  # one of the user's cards, whose effects the app then runs
    card: Name | None = None


class OffSurface(Move):
    do: Literal["off-surface"] = "off-surface"
    lane: Lane
    card: Name | None = None


class Commit(Move):
    do: Literal["commit"] = "commit"
    cards: tuple[Name, ...] = Field((), max_length=MOST)


class Mulligan(Move):
    do: Literal["mulligan"] = "mulligan"


class Resolve(Move):
    do: Literal["resolve"] = "resolve"


class Target(Move):
    do: Literal["target"] = "target"
    target: Number
    lane: Lane | None = None


class UsePersona(Move):
    do: Literal["persona"] = "persona"


class PowerEffect(Move):
    do: Literal["power"] = "power"
    amount: Change
    target: Number | None = None
    lane: Lane | None = None
    each: bool = False
    source: Number | None = None


class CardEffect(Move):
    do: Literal["effect"] = "effect"
    pick: Literal["destroy", "hijack", "move"]
    target: Number
    lane: Lane | None = None


class EnergyEffect(Move):
    do: Literal["energy"] = "energy"
    amount: Change
    pick: ShiftKind = "energy"
    turn: Cost | None = None


class LaneTotals(Move):
    """A total that is left out stays as it is."""

    do: Literal["lane-totals"] = "lane-totals"
    defender_1: Total | None = None
    attacker_1: Total | None = None
    defender_2: Total | None = None
    attacker_2: Total | None = None
    defender_3: Total | None = None
    attacker_3: Total | None = None


class NameLaneEffect(Move):
    do: Literal["lane-effect"] = "lane-effect"
    lane: Lane
    name: Name
    does: LaneEffect | None = None


class Concede(Move):
    do: Literal["concede"] = "concede"


def seat_of(setup: Setup, move: Move) -> int:
    if move.by is None or move.by not in setup.sides:
        raise Refusal("Say which side, with 'by'.")
    return setup.sides.index(move.by)
