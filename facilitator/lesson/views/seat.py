"""One team's or player's own view."""

from dataclasses import dataclass

from facilitator.engine.cards import Face
from facilitator.engine.moves import MoveData
from facilitator.engine.offers import Offer
from facilitator.engine.pages import ROUNDS, Moment, Slide
from facilitator.engine.views import TableView, view_of
from facilitator.lesson import seats
from facilitator.lesson.secrecy import audience_of
from facilitator.lesson.state import LessonState, slides_of
from facilitator.lesson.told import earned
from facilitator.lesson.viewers import Seat
from facilitator.reports import debrief


@dataclass(frozen=True)
class DebriefRound:
    key: str
    title: str
    questions: tuple[str, ...]
    answer: str  # this seat's


@dataclass(frozen=True)
class SeatView:
    side: str
    table: TableView  # as its players all see it
    hand: tuple[Face, ...]  # what this seat alone may see
    offers: tuple[Offer, ...]
    proposed: MoveData | None  # its move that waits for a referee
    briefing: tuple[Slide, ...]
    clock: str
    revision: str
    reason: str  # that it gave for the move that waits
    story: tuple[str, ...]
    earned: tuple[Moment, ...]  # its clues and finds, in the order that it got them
    debrief: tuple[DebriefRound, ...]  # once its game is over


def seat_view(state: LessonState, seat: Seat) -> SeatView:
    table = state.table_of(seat)
    hand = table.referee.hands(table.setup, table.state).get(seat.side, ())
    own = state.proposals.of(table, seat.side)
    return SeatView(
        side=seat.side,
        table=view_of(table, audience_of(state, seat)),
        hand=tuple(face.public() for face in hand),
        offers=seats.offers(table, seat.side),
        proposed=own.asked if own else None,
        briefing=slides_of(table),
        clock=state.timer.for_room,
        revision=table.revision,
        reason=own.reason if own else "",
        story=tuple(point for slide in table.briefing() if slide.story for point in slide.points),
        earned=earned(table),
        debrief=_debrief(state, seat) if table.status.finished else (),
    )


def _debrief(state: LessonState, seat: Seat) -> tuple[DebriefRound, ...]:
    asked = debrief.prompts(state.table_of(seat), audience_of(state, seat))
    answers = state.classroom.details.answers
    own = {each.round: each.text for each in answers if Seat(each.table, each.side) == seat}
    return tuple(
        DebriefRound(key, title, tuple(asked[key]), own.get(key, ""))
        for key, title in ROUNDS.items()
    )
