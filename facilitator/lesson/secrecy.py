"""Who may see what. Every view and every guard asks here."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from facilitator.engine.classroom import Classroom
from facilitator.engine.offers import Ask, Offer
from facilitator.engine.pages import Audience
from facilitator.engine.record import Entry
from facilitator.engine.secrets import Secrets
from facilitator.engine.table import Preview, Table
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
            return own_audience(state.classroom, state.table_of(viewer))
        case TableReferee():
            return Audience.FACILITATOR
        case Facilitator():
            return console_audience(state, state.at_hand)
    return state.classroom.room_audience(state.at_hand)


def own_audience(classroom: Classroom, table: Table) -> Audience:
    """A game's end lays its secrets bare, so a team that finishes early waits for its rivals."""
    return classroom.room_audience(table) if table.status.finished else Audience.PLAYERS


def console_audience(state: LessonState, table: Table) -> Audience:
    return state.classroom.room_audience(table) if one_screen(state) else Audience.FACILITATOR


def choosing_audience(classroom: Classroom, table: Table, audience: Audience) -> Audience:
    """An open race lets rivals see what a team can choose from, its hand included."""
    opened = classroom.details.open_race and table.ruleset.clue_kinds
    return Audience.PLAYERS if opened and audience is Audience.RIVALS else audience


def may_tell_story(classroom: Classroom, contest: Sequence[Table]) -> bool:
    """Games share cards, so one's story may name what a table at another has yet to discover."""
    others = (each for each in classroom.tables if each not in contest)
    racing = any(classroom.room_audience(each) is Audience.RIVALS for each in contest)
    return not racing and not any(each.secrets().undiscovered for each in others)


def taken_back(table: Table, undone: Entry, before: Secrets) -> bool:
    """Whether undoing that entry has hidden again what the players were shown."""
    now, said = table.secrets(), " ".join(line.text for line in undone.lines if line.public)
    returned = (f for hand in now.hands.values() for f in hand if f.id not in before.hidden)
    return bool({*now.undiscovered} - {*before.undiscovered}) or any(
        face.title in said for face in returned
    )


def with_covers(table: Table, audience: Audience, offers: Iterable[Offer]) -> tuple[Offer, ...]:
    """A covered question loses its options, until `Lesson.uncover` is asked for them."""
    raced = audience is Audience.RIVALS
    tip_offs = table.secrets().tip_offs if raced else ()

    def cover(ask: Ask) -> Ask:
        # With rival teams watching, even the list of cards to pick from would tell them something.
        telling = (raced and ask.needs_answer and ask.options) or any(
            option.value in tip_offs for option in ask.options
        )
        if not (ask.covered or telling):
            return ask
        default = None if ask.default in tip_offs else ask.default
        return replace(ask, options=(), default=default, covered=True)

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
    return details.without_write_up()
