"""The laptop. While the room can see it, this holds nothing that the room may not know."""

from dataclasses import dataclass

from facilitator.drawing.room import RoomView
from facilitator.engine.cards import Face
from facilitator.engine.offers import Offer
from facilitator.engine.pages import Audience, Slide
from facilitator.engine.table import Seating
from facilitator.engine.views import TableView, view_of
from facilitator.engine.writing import Details, Note
from facilitator.lesson.secrecy import audience_of, console_offers, details_for, with_covers
from facilitator.lesson.state import LessonState, Showing, slides_of
from facilitator.lesson.viewers import FACILITATOR, Seat
from facilitator.lesson.views.referee import RefereeView, referee_view
from facilitator.lesson.views.room import heading, room_view


@dataclass(frozen=True)
class ConsoleView:
    # The class
    title: str
    details: Details
    tables: tuple[Seating, ...]
    dropped_tables: int
    finished: bool
    can_continue: bool  # into a campaign's next module
    minutes_to_bell: float | None
    notice: str  # about the last command
    open_draft: str  # a note that was begun in the room's sight

    # The table at hand
    seating: Seating
    ruleset: str
    heading: str
    table: TableView
    offers: tuple[Offer, ...]
    briefing: tuple[Slide, ...]
    speaker: str
    can_undo: bool
    undo_words: str
    redo_words: str
    hands: tuple[Seat, ...]  # the seats that hold one behind a cover
    solo: bool  # the facilitator is the player
    rivals_watch: bool  # teams that race this one can see the laptop

    # The facilitator's alone, and so empty on one screen
    private: RefereeView | None
    notes: tuple[Note, ...]
    draft: str

    # The room
    room: RoomView
    showing: Showing
    slide: int
    timer: str
    timer_left: float | None  # in seconds, while it runs

    @property
    def one_screen(self) -> bool:
        return self.private is None

    def face_to_show(self, face: Face) -> Face:
        return face.public() if self.one_screen else face


def console_view(state: LessonState) -> ConsoleView:
    classroom, table = state.classroom, state.at_hand
    audience = audience_of(state, FACILITATOR)
    private = referee_view(state, FACILITATOR) if audience is Audience.FACILITATOR else None
    hands = table.referee.hands(table.setup, table.state)
    return ConsoleView(
        title=classroom.title,
        details=details_for(audience, classroom.details),
        tables=tuple(each.seating for each in classroom.tables),
        dropped_tables=len(classroom.all_tables) - len(classroom.tables),
        finished=classroom.finished,
        can_continue=classroom.finished and classroom.fits_a_campaign,
        minutes_to_bell=state.minutes_to_bell(),
        notice=state.notice,
        seating=table.seating,
        ruleset=table.ruleset.about.id,
        heading=heading(classroom, table),
        table=private.table if private else view_of(table, audience),
        offers=private.offers if private else with_covers(table, audience, console_offers(state)),
        briefing=slides_of(table),
        speaker=state.speaker_name(table),
        can_undo=table.cursor > 0,
        undo_words=_naming("Undo", table.undo_label, audience),
        redo_words=_naming("Redo", table.redo_label, audience),
        hands=tuple(Seat(table.seating.id, side) for side in hands),
        solo=table.ruleset.blind(table.setup),
        rivals_watch=audience is Audience.RIVALS,
        private=private,
        notes=tuple(classroom.notes_for(table, audience)) if private else (),
        draft=state.drafts.get("private").text if private else "",
        open_draft=state.drafts.get("open").text,
        room=room_view(state),
        showing=state.projection.showing,
        slide=state.projection.slide,
        timer=state.timer.text,
        timer_left=state.timer.left if state.timer.running else None,
    )


def _naming(verb: str, move: str, audience: Audience) -> str:
    """The move's name is left out where it could tip off a rival team."""
    return f"{verb}: {move}" if move and audience is not Audience.RIVALS else verb
