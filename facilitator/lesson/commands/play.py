"""Moves, and taking them back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from facilitator.engine.errors import Refusal, require
from facilitator.engine.moves import MoveData
from facilitator.engine.record import Entry
from facilitator.engine.table import Table
from facilitator.lesson import seats
from facilitator.lesson.commands.base import Command
from facilitator.lesson.in_step import NEXT_TURN, others_in_step, turning_with
from facilitator.lesson.state import LessonState, Proposal, slides_of
from facilitator.lesson.viewers import Actor, Facilitator, Seat, TableReferee

# They stop a table's game or its rules, which is more than judging it.
FACILITATORS_MOVES = ("end-now", "just-trackers")


@dataclass(frozen=True)
class Play(Command):
    """A move at the actor's table. A seat's waits for a referee if there is anything to judge."""

    move: MoveData
    actors = (Facilitator, TableReferee, Seat)

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        table = lesson.table_of(actor)
        if isinstance(actor, Seat):
            _propose(lesson, actor, table, self.move)
            return
        if isinstance(actor, TableReferee):
            _check_referees_move(lesson, table, self.move)
        _play(lesson, table, self.move)


@dataclass(frozen=True)
class Undo(Command):
    actors = (Facilitator, TableReferee)

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        lesson.session.undo(lesson.table_of(actor))


@dataclass(frozen=True)
class Redo(Command):
    actors = (Facilitator, TableReferee)

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        lesson.session.redo(lesson.table_of(actor))


@dataclass(frozen=True)
class EndEveryTable(Command):
    def apply(self, lesson: LessonState, actor: Actor) -> None:
        for table in lesson.classroom.tables:
            if not table.status.finished:
                lesson.session.play(table, {"do": "end-now"})


@dataclass(frozen=True)
class EnterTotals(Command):
    """What the results slips say: for each seat, the fields of a `totals` move."""

    totals: Mapping[Seat, Mapping[str, Any]]

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        for seat, fields in self.totals.items():
            try:
                move = {**fields, "do": "totals", "by": seat.side}
                lesson.session.play(lesson.table_of(seat), move)
            except Refusal as refusal:
                raise Refusal(f"{seat.side}: {refusal}") from None


def _propose(lesson: LessonState, seat: Seat, table: Table, move: MoveData) -> None:
    attempt = seats.attempt(table, seat.side, move)
    require(not attempt.preview.why_not, attempt.preview.why_not)
    if attempt.needs_referee:
        lesson.proposals[seat] = Proposal(seat.side, attempt.move, table.status.turn)
    else:
        _play(lesson, table, attempt.move)
        lesson.proposals.pop(seat, None)


def _check_referees_move(lesson: LessonState, table: Table, move: MoveData) -> None:
    require(move.get("do") not in FACILITATORS_MOVES, "Only the facilitator can do that.")
    if move.get("do") == "next-turn" and others_in_step(lesson.classroom, table):
        raise Refusal("The teams move in step, so the facilitator starts the next turn.")


def _play(lesson: LessonState, table: Table, move: MoveData) -> None:
    ends_turn = move.get("do") == "next-turn"
    others = turning_with(lesson.classroom, table) if ends_turn else []
    # A roll that opens a turn is for a job that was explained earlier.
    speaker = None if ends_turn else _speaker_of(lesson, table, move)
    entry = lesson.session.play(table, move, speaker)
    for other in others:
        lesson.session.play(other, NEXT_TURN)
    _close_proposals(lesson, table, entry)
    if table is lesson.at_hand:
        _clear_projection(lesson)
        if speaker:
            lesson.speakers_passed = 0
    playing = sum(not each.status.finished for each in lesson.classroom.tables)
    if entry.move["do"].startswith("next-") and len(others) + 1 >= playing:
        lesson.timer.reset()


def _speaker_of(lesson: LessonState, table: Table, move: MoveData) -> str | None:
    """Only a roll that could earn a bonus has one."""
    speaker = lesson.speaker(table)
    check = table.preview({**move, "dice": []}).check if speaker else None
    return speaker if check and check.judged else None


def _close_proposals(lesson: LessonState, table: Table, entry: Entry) -> None:
    """Those that this move has answered, or has made illegal."""
    for proposal in lesson.proposals_at(table):
        answered = entry.move["do"] == proposal.move["do"] and entry.side in (None, proposal.side)
        if answered or seats.preview(table, proposal.side, proposal.move).why_not:
            del lesson.proposals[Seat(table.seating.id, proposal.side)]


def _clear_projection(lesson: LessonState) -> None:
    """A move brings the room back to the board, unless it is following the scoreboard."""
    projection = lesson.projection
    projection.face, projection.dice = None, ""
    projection.slide = max(projection.slide, len(slides_of(lesson.at_hand)))
    if projection.showing != "scoreboard":
        projection.showing = "table"
