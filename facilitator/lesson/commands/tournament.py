"""Running a tournament: results, the next heat, who is here, and the champion."""

from collections.abc import Collection
from dataclasses import dataclass

from facilitator.engine.errors import require
from facilitator.engine.table import Table
from facilitator.engine.tournament import is_report, winner_of_final
from facilitator.engine.words import listed_briefly
from facilitator.lesson.commands.base import Command
from facilitator.lesson.commands.room import Show
from facilitator.lesson.heats import keep_only, seat_heat, tournament_of
from facilitator.lesson.state import LessonState
from facilitator.lesson.viewers import Actor
from facilitator.library.rosters import Rosters

BEGUN = "This round has begun, so its seating stays. Changes take effect in the next."


@dataclass(frozen=True)
class ReportResult(Command):
    """At a table of any heat, in place of whatever result it had."""

    table: str
    winner: int | None  # a seat, counted from 0; None for a draw

    def apply(self, state: LessonState, actor: Actor) -> None:
        table = _table(state, self.table)
        sides = list(table.status.outcomes)
        require(self.winner in (None, *range(len(sides))), f"This table seats {len(sides)}.")
        _take_back_report(state, table)
        if table.entry.refereed:
            state.session.play(table, {"do": "just-trackers"})
        for seat, side in enumerate(sides):
            outcome = "draw" if self.winner is None else "win" if seat == self.winner else "loss"
            state.session.play(table, {"do": "totals", "by": side, "outcome": outcome})
        state.proposals.clear(table)
        if state.classroom.finished and not tournament_of(state.classroom).final:
            Show("standings").apply(state, actor)


@dataclass(frozen=True)
class ClearResult(Command):
    table: str

    def apply(self, state: LessonState, actor: Actor) -> None:
        table = _table(state, self.table)
        require(is_report(table.entry), "No result has been entered here for this table.")
        _take_back_report(state, table)


@dataclass(frozen=True)
class SetPresent(Command):
    """Whoever leaves keeps their points, and whoever arrives is seated in the next heat."""

    present: Collection[str]

    def apply(self, state: LessonState, actor: Actor) -> None:
        tournament = tournament_of(state.classroom)
        state.session.describe(tournament=tournament.but(present=tuple(self.present)))


@dataclass(frozen=True)
class SeatNext(Command):
    final: bool = False

    def apply(self, state: LessonState, actor: Actor) -> None:
        require(not tournament_of(state.classroom).final, "The final is the last round.")
        playing = [each.seating.name for each in state.classroom.tables if not each.status.finished]
        require(not playing, f"There is no result yet from {listed_briefly(playing)}.")
        _seat(state, actor, final=self.final)


@dataclass(frozen=True)
class SeatAgain(Command):
    """A heat that has not begun, after people have come or gone or a result has been corrected."""

    def apply(self, state: LessonState, actor: Actor) -> None:
        final = tournament_of(state.classroom).final is not None
        _forget_heat(state)
        _seat(state, actor, final=final)


@dataclass(frozen=True)
class Crown(Command):
    def apply(self, state: LessonState, actor: Actor) -> None:
        tournament = tournament_of(state.classroom)
        champion = winner_of_final(tournament, state.classroom.results())
        require(champion, "There is no result yet from the final.")
        state.session.describe(tournament=tournament.but(champion=champion))
        Show("seating").apply(state, actor)


@dataclass(frozen=True)
class StepBack(Command):
    """Takes back the crown, or else this heat's latest result, or else its seating."""

    def apply(self, state: LessonState, actor: Actor) -> None:
        classroom, tournament = state.classroom, tournament_of(state.classroom)
        if tournament.champion:
            _uncrown(state)
        elif reported := [table for table in classroom.tables if is_report(table.entry)]:
            _take_back_report(state, max(reported, key=lambda table: table.entry.at))
        else:
            require(len(tournament.heats) > 1, "There is nothing to undo.")
            before = classroom.tables
            _forget_heat(state)
            keep_only(classroom, tournament.heats[-2].matches)
            _change_tables(state, before)
            Show("standings").apply(state, actor)


def check_crown(state: LessonState) -> None:
    """Takes the crown back if the final no longer has that winner, however it was changed."""
    tournament = state.classroom.details.tournament
    if not (tournament and tournament.champion):
        return
    if tournament.champion != winner_of_final(tournament, state.classroom.results()):
        _uncrown(state)


def admit_newcomers(state: LessonState, known: Collection[str]) -> None:
    """Whoever joins a tournament's group before the final has come to play."""
    details = state.classroom.details
    tournament = details.tournament
    # If either reading of the names failed, there is no telling who is new.
    if not (tournament and known and state.names) or tournament.final:
        return
    groups = Rosters(state.session.store.folder).groups()
    members = (key for group in groups if group.id == details.roster for key in group.students)
    if new := [key for key in members if key not in known and key not in tournament.present]:
        state.session.describe(tournament=tournament.but(present=(*tournament.present, *new)))


def _table(state: LessonState, table_id: str) -> Table:
    require(tournament_of(state.classroom).players_at(table_id), "That table is in no round.")
    return next(table for table in state.classroom.all_tables if table.seating.id == table_id)


def _take_back_report(state: LessonState, table: Table) -> None:
    """A game that the app was refereeing is then as it was."""
    while is_report(table.entry):
        state.session.undo(table)
    if table.entry.move.get("do") == "just-trackers" and not table.seating.on_paper:
        state.session.undo(table)


def _uncrown(state: LessonState) -> None:
    state.session.describe(tournament=tournament_of(state.classroom).but(champion=""))


def _forget_heat(state: LessonState) -> None:
    tournament = tournament_of(state.classroom)
    require(not any(table.cursor for table in state.classroom.tables), BEGUN)
    state.session.describe(tournament=tournament.but(heats=tournament.heats[:-1]))


def _seat(state: LessonState, actor: Actor, *, final: bool) -> None:
    """Every heat is set up as the very first table was."""
    before, first = state.classroom.tables, state.classroom.all_tables[0]
    refereed = first.entries[0].refereed
    how = {"refereed": refereed, "on_paper": first.seating.on_paper and not refereed}
    choices = first.options.model_dump(mode="json", exclude_unset=True)
    seat_heat(state.classroom, first.ruleset, choices, how, final=final)
    _change_tables(state, before)
    Show("seating").apply(state, actor)


def _change_tables(state: LessonState, before: list[Table]) -> None:
    state.session.save_tables([*before, *state.classroom.tables])
    state.go_to(state.classroom.tables[0])
