"""A move that waits, as the console's form shows it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from facilitator.engine.offers import Offer, offer_behind
from facilitator.engine.pages import Audience
from facilitator.lesson.proposals import Proposal


@dataclass(frozen=True)
class Proposed:
    side: str
    offer: Offer
    answers: list[Any]
    faces: list[int]
    reason: str


def proposed(offers: Sequence[Offer], waiting: Proposal, audience: Audience) -> Proposed | None:
    """It holds only what these offers ask about."""
    if (offer := offer_behind(offers, waiting.move)) is None:
        return None
    if waiting.asked and audience is not Audience.FACILITATOR:
        # A student's words wait behind More until the facilitator chooses to show them.
        asks = (ask.moved("more") if ask.kind == "text" else ask for ask in offer.asks)
        offer = replace(offer, asks=tuple(asks))
    faces = list(waiting.move.get("dice", ()))
    answers = offer.answers_in(waiting.move)
    return Proposed(waiting.side, offer, answers, faces, reason_for(waiting, audience))


def reason_for(waiting: Proposal, audience: Audience) -> str:
    """What a student types is not for a screen that the room can see."""
    return f"“{waiting.reason}”" if waiting.reason and audience is Audience.FACILITATOR else ""
