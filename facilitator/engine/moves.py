"""The moves that every ruleset has. A ruleset adds its own as subclasses of Move."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt

from facilitator.engine.errors import Refusal
from facilitator.engine.model import Frozen, Name, one_of, parse
from facilitator.engine.words import quoted

MoveData = Mapping[str, Any]
Amount = Annotated[StrictInt, Field(ge=-9999, le=9999)]


class Move(Frozen):
    do: str
    by: Name | None = None
    dice: tuple[StrictInt, ...] = ()


class Justified(Move):
    """A move whose roll the team can improve by explaining itself."""

    reasoning: bool = False
    tool: bool = False


class NextTurn(Move):
    do: Literal["next-turn"] = "next-turn"


class Adjust(Move):
    do: Literal["adjust"] = "adjust"
    tracker: str
    change: Amount
    why: str = ""


class EndNow(Move):
    do: Literal["end-now"] = "end-now"


class DropToTrackers(Move):
    do: Literal["just-trackers"] = "just-trackers"


class WriteNote(Move):
    """Only scripts hold this: a note is kept beside the record, not in it."""

    do: Literal["note"] = "note"
    text: str
    for_players: bool = False


def by_name(types: Iterable[type[Move]]) -> dict[str, type[Move]]:
    common: list[type[Move]] = [NextTurn, Adjust, EndNow, DropToTrackers, WriteNote]
    return {each.model_fields["do"].default: each for each in (*common, *types)}


def read_move(data: object, types: Mapping[str, type[Move]]) -> Move:
    if not isinstance(data, Mapping) or not isinstance(data.get("do"), str):
        raise Refusal('A move is an object with a "do", such as {"do": "next-turn"}.')
    if data["do"] not in types:
        raise Refusal(f"There is no move {quoted(data['do'])}.{one_of(data['do'], types)}")
    return parse(types[data["do"]], data)
