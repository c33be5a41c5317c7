"""Who may see what. Every view and every guard asks here."""

from dataclasses import replace

from facilitator.engine.pages import Audience
from facilitator.engine.table import Preview
from facilitator.engine.writing import Details
from facilitator.lesson.state import LessonState
from facilitator.lesson.viewers import Facilitator, Seat, TableReferee, Viewer


def one_screen(lesson: LessonState) -> bool:
    """Whether players can see the laptop, or the facilitator is the player."""
    table = lesson.at_hand
    return lesson.room_sees_console or table.ruleset.blind(table.setup)


def audience_of(lesson: LessonState, viewer: Viewer) -> Audience:
    """What the viewer may know of its table."""
    match viewer:
        case Seat():
            return Audience.PLAYERS
        case TableReferee():
            return Audience.FACILITATOR
        case Facilitator() if not one_screen(lesson):
            return Audience.FACILITATOR
    return lesson.classroom.room_audience(lesson.at_hand)


def is_secret(lesson: LessonState, card_id: str) -> bool:
    """Whether any seat in the class has yet to discover this card."""
    return any(card_id in table.secrets().cards for table in lesson.classroom.tables)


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
