"""What one seat may choose. A player proposes, and a referee decides what needs judging."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from facilitator.engine.errors import Refusal, require
from facilitator.engine.moves import MoveData
from facilitator.engine.offers import Offer, offer_behind
from facilitator.engine.pages import Audience
from facilitator.engine.table import Preview, Table
from facilitator.lesson.in_step import is_next_turn

# Names no field and no card, since the reason that a move is not a seat's may be a secret.
NOT_YOURS = "That is not one of your choices now."
WHEN_ALL_ARE_READY = "The game moves on when every player has pressed this."


def offers(table: Table, side: str) -> tuple[Offer, ...]:
    """Its own offers, with its own hand uncovered and without the referee's questions."""
    return tuple(
        replace(offer, asks=tuple(replace(a, covered=False) for a in offer.asks if not a.judged))
        for offer in _own_offers(table, side)
    )


def by_agreement(table: Table, move: MoveData) -> bool:
    """Whether it moves the game on for everyone, at a table that plays by itself."""
    if not (table.referee.self_paced and table.options.cards == "dealt") or table.status.active:
        return False
    offer = offer_behind(table.offers(Audience.PLAYERS), move)
    return offer is not None and (offer.by_agreement or is_next_turn(move))


@dataclass(frozen=True)
class Attempt:
    move: MoveData  # signed with the side, where the table has several
    preview: Preview
    needs_referee: bool


def attempt(table: Table, side: str, move: MoveData) -> Attempt:
    """Refuses whatever could not have come from the seat's own offers."""
    require(isinstance(move, Mapping), NOT_YOURS)
    require(not table.status.finished, "The game is over.")
    require(move.get("by") in (None, side), "You can act only for yourself.")
    require(not move.get("dice"), "Only a referee can enter a die.")
    fields = {name: value for name, value in move.items() if name not in ("by", "dice")}
    offer = _offer_behind(table, side, fields)
    for_everyone = len(table.status.outcomes) == 1 or by_agreement(table, fields)
    signed = fields if for_everyone else {**fields, "by": side}
    judged = [ask for ask in offer.asks if ask.judged]
    # A move may be legal only with the referee's leave, and that must not stop it being proposed.
    trials = [signed, *({**signed, ask.name: True} for ask in judged if ask.kind == "toggle")]
    previews = [table.preview(trial) for trial in trials]
    outlook = next((each for each in previews if not each.why_not), previews[0])
    # Between opponents, the app cannot see whether a physical card is what its player says.
    on_trust = table.options.cards == "table" and len(table.status.outcomes) > 1
    needs_referee = bool(judged) or on_trust or _has_typed_words(offer, fields)
    return Attempt(signed, outlook, needs_referee)


def preview(table: Table, side: str, move: MoveData) -> Preview:
    try:
        return attempt(table, side, move).preview
    except Refusal as refusal:
        return Preview(why_not=str(refusal))


def _has_typed_words(offer: Offer, fields: Mapping[str, Any]) -> bool:
    """Once played they would be on the projector, so somebody must read them first."""
    texts = (ask for ask in offer.asks if ask.kind == "text")
    return any(ask.answer_in(fields, None) not in (None, "", ask.default) for ask in texts)


def _offer_behind(table: Table, side: str, fields: Mapping[str, Any]) -> Offer:
    """The offer whose own fields are all here, and whose questions account for the rest."""
    refusal = NOT_YOURS
    for offer in sorted(_own_offers(table, side), key=lambda each: bool(each.why_not)):
        fixed = {name: value for name, value in offer.move.items() if name != "by"}
        if not fixed.items() <= fields.items():
            continue
        answered = fields.keys() - fixed.keys()
        if answered & {name for ask in offer.asks if ask.judged for name in ask.fields}:
            refusal = "Only a referee can award a bonus or make that call."
        elif offer.why_not:
            raise Refusal(offer.why_not)
        elif answered <= {name for ask in offer.asks for name in ask.fields}:
            return offer
    raise Refusal(refusal)


def _own_offers(table: Table, side: str) -> Iterator[Offer]:
    active, offers = table.status.active, table.offers(Audience.PLAYERS)
    # One way on at a time, or two sides could each wait for the other's.
    onward = [offer for offer in offers if by_agreement(table, offer.move)]
    first = min(onward, key=lambda o: (bool(o.why_not), is_next_turn(o.move)), default=None)
    for offer in offers:
        if offer is first:
            yield replace(offer, label=f"Ready: {offer.label}", effect=WHEN_ALL_ARE_READY)
        elif offer in onward:
            continue
        elif is_next_turn(offer.move):
            if active == side:
                yield offer
        elif (
            offer.players_choose and (offer.move.get("by") or offer.side or active or side) == side
        ):
            yield from _answering_for_itself(table, side, offer)


def _answering_for_itself(table: Table, side: str, offer: Offer) -> Iterator[Offer]:
    """An offer that asks which side acts is a seat's only if the seat is among the answers."""
    who = next((ask for ask in offer.asks if ask.name == "by"), None)
    if who is None:
        yield offer
    elif any(option.value == side for option in who.options):
        others = tuple(ask for ask in offer.asks if ask is not who)
        yield table.vetted(replace(offer, move={**offer.move, "by": side}, asks=others))
