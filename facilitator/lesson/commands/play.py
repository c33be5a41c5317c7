"""Moves, and taking them back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from facilitator.engine.errors import Refusal, require
from facilitator.engine.moves import MoveData, NextTurn, read_move
from facilitator.engine.pages import Audience
from facilitator.engine.record import Entry
from facilitator.engine.table import Table
from facilitator.lesson import referees, seats, secrecy
from facilitator.lesson.commands.base import Command
from facilitator.lesson.in_step import NEXT_TURN, turning_with
from facilitator.lesson.state import LessonState, Proposal, slides_of
from facilitator.lesson.viewers import Actor, Facilitator, Seat, TableReferee


@dataclass(frozen=True)
class Play(Command):
    """A move at the actor's table. A seat's waits for a referee if there is anything to judge.

    A seat has one proposal at a time, and a new one takes its place.
    """

    move: MoveData
    actors = (Facilitator, TableReferee, Seat)

    def apply(self, state: LessonState, actor: Actor) -> None:
        table = state.table_of(actor)
        if isinstance(actor, Seat):
            _propose(state, actor, table, self.move)
        else:
            _check_referee(state, actor, table, self.move)
            _play(state, table, self.move)


@dataclass(frozen=True)
class Undo(Command):
    actors = (Facilitator, TableReferee)

    def apply(self, state: LessonState, actor: Actor) -> None:
        table = state.table_of(actor)
        _check_referee(state, actor, table, table.entry.move)
        undone, hidden = table.entry, table.secrets()
        raced = state.classroom.room_audience(table) is Audience.RIVALS
        state.session.undo(table)
        if secrecy.taken_back(table, undone, hidden):
            who = table.seating.name if raced else "The room"
            state.notice = f"{who} has already seen what that move revealed."
        state.drop_proposals(table)


@dataclass(frozen=True)
class Redo(Command):
    actors = (Facilitator, TableReferee)

    def apply(self, state: LessonState, actor: Actor) -> None:
        table = state.table_of(actor)
        state.session.redo(table)
        _check_referee(state, actor, table, table.entry.move)
        state.drop_proposals(table)


@dataclass(frozen=True)
class EndEveryTable(Command):
    def apply(self, state: LessonState, actor: Actor) -> None:
        for table in state.classroom.tables:
            if not table.status.finished:
                state.session.play(table, {"do": "end-now"})
        state.proposals.clear()


@dataclass(frozen=True)
class EnterTotals(Command):
    """What the results slips say: for each seat, the fields of a `totals` move."""

    totals: Mapping[Seat, Mapping[str, Any]]

    def apply(self, state: LessonState, actor: Actor) -> None:
        for seat, fields in self.totals.items():
            try:
                move = {**fields, "do": "totals", "by": seat.side}
                state.session.play(state.table_of(seat), move)
            except Refusal as refusal:
                raise Refusal(f"{seat.side}: {refusal}") from None


def _propose(state: LessonState, seat: Seat, table: Table, move: MoveData) -> None:
    attempt = seats.attempt(table, seat.side, move)
    require(not attempt.preview.why_not, attempt.preview.why_not)
    if attempt.needs_referee:
        state.proposals[seat] = Proposal(seat.side, attempt.move)
    else:
        _play(state, table, attempt.move)
        state.proposals.pop(seat, None)


def _check_referee(state: LessonState, actor: Actor, table: Table, move: MoveData) -> None:
    if isinstance(actor, TableReferee) and (why_not := referees.bar(state.classroom, table, move)):
        raise Refusal(why_not)


def _play(state: LessonState, table: Table, move: MoveData) -> None:
    ends_turn = isinstance(read_move(move, table.referee.moves_by_name), NextTurn)
    others = turning_with(state.classroom, table, state.confirmed) if ends_turn else []
    # A roll that opens a turn is for a job that was explained earlier.
    speaker = None if ends_turn else _speaker_of(state, table, move)
    entry = state.session.play(table, move, speaker)
    for other in others:
        state.session.play(other, NEXT_TURN)
    if ends_turn:
        state.drop_proposals(table, *others)
    else:
        _close_proposals(state, table, entry)
    if table is state.at_hand:
        _clear_projection(state)
        if speaker:
            state.speakers_passed = 0
    playing = sum(not each.status.finished for each in state.classroom.tables)
    if entry.move["do"].startswith("next-") and len(others) + 1 >= playing:
        state.timer.reset()


def _speaker_of(state: LessonState, table: Table, move: MoveData) -> str | None:
    """Only a roll that could earn a bonus has one."""
    speaker = state.speaker(table)
    check = table.preview({**move, "dice": []}).check if speaker else None
    return speaker if check and check.judged else None


def _close_proposals(state: LessonState, table: Table, entry: Entry) -> None:
    """Those that this move has answered, or has made illegal."""
    for proposal in state.proposals_at(table):
        answered = entry.move["do"] == proposal.move["do"] and entry.side in (None, proposal.side)
        if answered or seats.preview(table, proposal.side, proposal.move).why_not:
            del state.proposals[Seat(table.seating.id, proposal.side)]


def _clear_projection(state: LessonState) -> None:
    """A move brings the room back to the board, unless it is following the scoreboard."""
    projection = state.projection
    projection.face, projection.dice = None, ""
    projection.slide = max(projection.slide, len(slides_of(state.at_hand)))
    if projection.showing != "scoreboard":
        projection.showing = "table"
