"""Which tables there are, who sits at them, and which one is at hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.engine.classroom import FULL
from facilitator.engine.errors import require
from facilitator.engine.setups import MOST_TABLES
from facilitator.lesson.commands.base import Change, Command
from facilitator.lesson.commands.play import Play
from facilitator.lesson.plans import Plan
from facilitator.lesson.state import LessonState
from facilitator.lesson.viewers import Actor
from facilitator.library.rosters import Group

NO_RACE = "This table's players play each other. Use Add tables."


@dataclass(frozen=True)
class GoToTable(Command):
    table: str

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        lesson.go_to(lesson.table(self.table))


@dataclass(frozen=True)
class StepTable(Command):
    by: int

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        tables = lesson.classroom.tables
        lesson.go_to(tables[(tables.index(lesson.at_hand) + self.by) % len(tables)])


@dataclass(frozen=True)
class AddTeam(Command):
    """To the race that the table at hand is in."""

    name: str

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        table = lesson.at_hand
        require(table.seating.contest, NO_RACE)
        (added,) = lesson.session.add_tables(
            table.ruleset,
            {**table.options.model_dump(exclude_unset=True), "sides": [self.name]},
            contest=table.seating.contest,
            refereed=table.entries[0].refereed,
            on_paper=table.seating.on_paper,
        )
        lesson.go_to(added)


@dataclass(frozen=True)
class AddTables(Command):
    plan: Plan

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        plan = self.plan
        added = [lesson.session.add_tables(plan.ruleset, each, **plan.how) for each in plan.tables]
        lesson.go_to(added[0][0])


@dataclass(frozen=True)
class DropTable(Command):
    def apply(self, lesson: LessonState, actor: Actor) -> None:
        lesson.session.reseat(lesson.at_hand, dropped=True)
        lesson.go_to(lesson.classroom.tables[0])


@dataclass(frozen=True)
class RestoreTables(Command):
    """As many as there is room for."""

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        dropped = [table for table in lesson.classroom.all_tables if table.seating.dropped]
        room = MOST_TABLES - len(lesson.classroom.tables)
        require(dropped, "No table has been dropped.")
        require(room, FULL)
        for table in dropped[:room]:
            lesson.session.reseat(table, dropped=False)


@dataclass(frozen=True)
class SetOnPaper(Command):
    """Students referee the table at hand, so the app stops doing so."""

    on_paper: bool

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        if self.on_paper and lesson.at_hand.entry.refereed:
            Play({"do": "just-trackers"}).apply(lesson, actor)
        lesson.session.reseat(lesson.at_hand, on_paper=self.on_paper)


@dataclass(frozen=True)
class SetInStep(Command):
    in_step: bool
    changes = Change.WRITING

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        lesson.session.describe(in_step=self.in_step)


@dataclass(frozen=True)
class SeatStudents(Command):
    group: Group
    by_table: Sequence[tuple[str, ...]]  # ids, for every table in order

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        for table, students in zip(lesson.classroom.tables, self.by_table, strict=True):
            lesson.session.reseat(table, students=students)
        name = lesson.classroom.details.group or self.group.name
        lesson.session.describe(roster=self.group.id, group=name)
        lesson.read_names()


@dataclass(frozen=True)
class ReadNames(Command):
    """After a group has been saved or deleted."""

    def apply(self, lesson: LessonState, actor: Actor) -> None:
        lesson.read_names()


@dataclass(frozen=True)
class PassSpeaker(Command):
    def apply(self, lesson: LessonState, actor: Actor) -> None:
        lesson.speakers_passed += 1
