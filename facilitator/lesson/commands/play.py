"""Moves, and taking them back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from facilitator.engine.errors import Refusal, require
from facilitator.engine.moves import MoveData, NextTurn, read_move
from facilitator.engine.table import Table
from facilitator.lesson import playing, referees, rounds, seats
from facilitator.lesson.commands.base import Command
from facilitator.lesson.in_step import NEXT_TURN, turning_with
from facilitator.lesson.proposals import Proposal
from facilitator.lesson.state import LessonState
from facilitator.lesson.viewers import Actor, Facilitator, Seat, TableReferee


@dataclass(frozen=True)
class Play(Command):
    """A move at the actor's table. A seat's waits if it is part of a round, or needs judging.

    A seat has one proposal at a time, and a new one takes its place.
    """

    move: MoveData
    reason: str = ""  # a seat's own words for it
    actors = (Facilitator, TableReferee, Seat)

    def apply(self, state: LessonState, actor: Actor) -> None:
        table = state.table_of(actor)
        if isinstance(actor, Seat):
            _propose(state, actor, table, self.move, self.reason)
        else:
            _check_referee(state, actor, table, self.move)
            _play(state, table, self.move)


@dataclass(frozen=True)
class Withdraw(Command):
    """A seat takes back its own proposal, or a referee declines one."""

    side: str
    actors = (Facilitator, TableReferee, Seat)

    def apply(self, state: LessonState, actor: Actor) -> None:
        require(not isinstance(actor, Seat) or actor.side == self.side, seats.NOT_YOURS)
        table = state.table_of(actor)
        if withdrawn := state.proposals.of(table, self.side):
            state.proposals.drop([withdrawn])
            if withdrawn.asked and not isinstance(actor, Seat):
                state.sent_back[Seat(table.seating.id, self.side)] = table.revision


@dataclass(frozen=True)
class Undo(Command):
    actors = (Facilitator, TableReferee)

    def apply(self, state: LessonState, actor: Actor) -> None:
        table = state.table_of(actor)
        _check_referee(state, actor, table, table.entry.move)
        playing.undo(state, [table])


@dataclass(frozen=True)
class Redo(Command):
    actors = (Facilitator, TableReferee)

    def apply(self, state: LessonState, actor: Actor) -> None:
        table = state.table_of(actor)
        state.proposals.clear(table)
        state.session.redo(table)
        _check_referee(state, actor, table, table.entry.move)


@dataclass(frozen=True)
class EndEveryTable(Command):
    def apply(self, state: LessonState, actor: Actor) -> None:
        batch = playing.next_batch(state)
        for table in rounds.unfinished(state.classroom.tables):
            playing.play(state, table, {"do": "end-now"}, batch)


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


def _propose(state: LessonState, seat: Seat, table: Table, move: MoveData, reason: str) -> None:
    attempt = seats.attempt(table, seat.side, move)
    require(not attempt.preview.why_not, attempt.preview.why_not)
    state.sent_back.pop(seat, None)
    agreeing = {each.side for each in state.proposals.at(table) if each.move == attempt.move}
    waits_for_others = seats.by_agreement(table, attempt.move) and (
        {*agreeing, seat.side} != set(table.status.outcomes)
    )
    in_a_round = rounds.waits_for_the_round(state, table, attempt.preview)
    if attempt.needs_referee or in_a_round or waits_for_others:
        asked, earlier = dict(attempt.move), state.proposals.of(table, seat.side)
        # The same move sent again, perhaps by a teammate, keeps the referee's judging.
        move = earlier.move if earlier and earlier.asked == asked else asked
        state.proposals.put(Proposal.at(table, seat.side, move, asked=asked, reason=reason))
    else:
        _play(state, table, attempt.move, reason)
        state.proposals.drop(each for each in state.proposals.at(table) if each.side == seat.side)


def _check_referee(state: LessonState, actor: Actor, table: Table, move: MoveData) -> None:
    if isinstance(actor, TableReferee) and (why_not := referees.bar(state.classroom, table, move)):
        raise Refusal(why_not)


def _play(state: LessonState, table: Table, move: MoveData, reason: str = "") -> None:
    ends_turn = isinstance(read_move(move, table.referee.moves_by_name), NextTurn)
    if ends_turn and (left := rounds.playing_on_without(state.classroom, table)):
        state.go_to(left[0])
        return
    others = turning_with(state, table) if ends_turn else []
    batch = playing.next_batch(state)
    playing.play(state, table, move, batch, reason)
    for other in others:
        playing.play(state, other, NEXT_TURN, batch)
    if others and table is state.at_hand:
        # Every turn begins with the same team.
        state.go_to((rounds.unfinished(state.classroom.contest(table)) or [table])[0])
