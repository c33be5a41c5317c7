"""Who may see what. Every view and every guard asks here."""

from collections.abc import Iterable
from dataclasses import replace

from facilitator.engine.offers import Ask, Offer
from facilitator.engine.pages import Audience
from facilitator.engine.table import Preview
from facilitator.engine.writing import Details
from facilitator.lesson.state import LessonState
from facilitator.lesson.viewers import Facilitator, Seat, TableReferee, Viewer


def one_screen(state: LessonState) -> bool:
    """Whether players can see the laptop, or the facilitator is the player."""
    table = state.at_hand
    return state.room_sees_console or table.ruleset.blind(table.setup)


def audience_of(state: LessonState, viewer: Viewer) -> Audience:
    """What the viewer may know of its table."""
    match viewer:
        case Seat():
            return Audience.PLAYERS
        case TableReferee():
            return Audience.FACILITATOR
        case Facilitator() if not one_screen(state):
            return Audience.FACILITATOR
    return state.classroom.room_audience(state.at_hand)


def is_secret(state: LessonState, card_id: str) -> bool:
    """Whether any seat in the class has yet to discover this card, or could profit by seeing it."""
    for table in state.classroom.tables:
        secrets, raced = table.secrets(), state.classroom.room_audience(table) is Audience.RIVALS
        if card_id in secrets.cards or (raced and card_id in secrets.tip_offs):
            return True
    return False


def with_covers(audience: Audience, offers: Iterable[Offer]) -> tuple[Offer, ...]:
    """A covered question loses its options, until `Lesson.uncover` is asked for them."""

    def cover(ask: Ask) -> Ask:
        # With rival teams watching, even the list of cards to pick from would tell them something.
        telling = audience is Audience.RIVALS and ask.needs_answer and ask.options
        return replace(ask, options=(), covered=True) if ask.covered or telling else ask

    return tuple(replace(offer, asks=tuple(map(cover, offer.asks))) for offer in offers)


def console_offers(state: LessonState) -> list[Offer]:
    """Uncovered. A race on one screen must still be playable, so it has the players' own."""
    return state.at_hand.offers(Audience.PLAYERS if one_screen(state) else Audience.FACILITATOR)


def preview_for(audience: Audience, preview: Preview) -> Preview:
    """Players learn a roll's target, and its modifiers only where the odds are open."""
    if preview.check is None or preview.open_odds:
        return preview
    if audience is Audience.FACILITATOR:
        return replace(preview, open_odds=True)
    return replace(preview, check=preview.check.but(modifiers=()))


def details_for(audience: Audience, details: Details) -> Details:
    """Players see the write-up only once the facilitator has shared it."""
    if audience is Audience.FACILITATOR or details.share_write_up:
        return details
    return details.but(rounds={}, strengths="", to_improve="", objectives=(), plan=())
