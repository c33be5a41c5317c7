"""The laptop. While the room can see it, this holds nothing that the room may not know."""

from dataclasses import dataclass

from facilitator.drawing.room import RoomView
from facilitator.engine.cards import Face
from facilitator.engine.offers import Offer
from facilitator.engine.pages import Audience, Slide
from facilitator.engine.table import Seating
from facilitator.engine.views import TableView, view_of
from facilitator.engine.writing import Details, Note
from facilitator.games.incident_zero.campaign.route import module_tables
from facilitator.lesson.secrecy import audience_of, details_for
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
    finished: bool
    can_continue: bool  # into a campaign's next module
    minutes_to_bell: float | None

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
    rivals_watch: bool  # teams that race this one can see the laptop

    # The facilitator's alone, and so empty on one screen
    referee: RefereeView | None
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
        return self.referee is None

    def readable(self, face: Face) -> Face:
        """A card as this screen may show it."""
        return face.public() if self.one_screen else face


def console_view(lesson: LessonState) -> ConsoleView:
    classroom, table = lesson.classroom, lesson.at_hand
    audience = audience_of(lesson, FACILITATOR)
    referee = referee_view(lesson, FACILITATOR) if audience is Audience.FACILITATOR else None
    hands = table.referee.hands(table.setup, table.state)
    return ConsoleView(
        title=classroom.title,
        details=details_for(audience, classroom.details),
        tables=tuple(each.seating for each in classroom.tables),
        finished=classroom.finished,
        can_continue=classroom.finished and bool(module_tables(classroom)),
        minutes_to_bell=lesson.minutes_to_bell(),
        seating=table.seating,
        ruleset=table.ruleset.about.id,
        heading=heading(classroom, table),
        table=referee.table if referee else view_of(table, audience),
        # A race on one screen must still be playable, so its buttons are the players' own.
        offers=referee.offers if referee else tuple(table.offers(Audience.PLAYERS)),
        briefing=slides_of(table),
        speaker=lesson.speaker_name(table),
        can_undo=table.cursor > 0,
        undo_words=_naming("Undo", table.undo_label, audience),
        redo_words=_naming("Redo", table.redo_label, audience),
        hands=tuple(Seat(table.seating.id, side) for side in hands),
        rivals_watch=audience is Audience.RIVALS,
        referee=referee,
        notes=tuple(classroom.notes_for(table, audience)) if referee else (),
        draft=lesson.draft if referee else "",
        room=room_view(lesson),
        showing=lesson.projection.showing,
        slide=lesson.projection.slide,
        timer=lesson.timer.text,
        timer_left=lesson.timer.left if lesson.timer.running else None,
    )


def _naming(verb: str, move: str, audience: Audience) -> str:
    """The move's name is left out where it could tip off a rival team."""
    return f"{verb}: {move}" if move and audience is not Audience.RIVALS else verb
