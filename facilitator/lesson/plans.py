"""What the set-up page hands over: enough to start a class, or to add tables to one."""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import Refusal
from facilitator.engine.model import parse
from facilitator.engine.ruleset import AnyRuleset
from facilitator.engine.tournament import Tournament
from facilitator.engine.writing import Details
from facilitator.lesson.heats import seat_heat, sides_for
from facilitator.lesson.pairing import FEWEST
from facilitator.library.rosters import Rosters
from facilitator.library.session import new_id
from facilitator.library.store import Store

NO_GROUP = "A tournament needs names. Choose a saved group, or press Enter the names."


@dataclass(frozen=True)
class Plan:
    ruleset: AnyRuleset
    tables: tuple[dict[str, Any], ...]  # set-ups as in a script, each for one table or one race
    how: dict[str, Any]  # the keywords of Classroom.add_tables
    details: dict[str, Any]
    absent: frozenset[str] = frozenset()  # keys of the group's students
    tournament: bool = False  # whose tables are all like the first

    def classroom(self, store: Store) -> Classroom:
        """If its group has a saved roster, the students are seated too."""
        classroom = Classroom(new_id(), parse(Details, self.details))
        if self.tournament:
            self._seat_tournament(classroom, Rosters(store.folder))
            return classroom
        for choices in self.tables:
            classroom.add_tables(self.ruleset, choices, at=time.time(), **self.how)
        with suppress(Refusal):  # a damaged roster must not stop the lesson
            if group := Rosters(store.folder).named(classroom.details.group):
                classroom.details = classroom.details.but(roster=group.id)
                teams = group.split(len(classroom.tables), self.absent)
                for table, students in zip(classroom.tables, teams, strict=True):
                    classroom.reseat(table, table.seating.but(students=students))
        return classroom

    def _seat_tournament(self, classroom: Classroom, rosters: Rosters) -> None:
        group, choices = rosters.named(classroom.details.group), self.tables[0]
        if group is None:
            raise Refusal(NO_GROUP)
        # A set-up that the smallest table cannot play would otherwise fail late in the evening.
        smallest = {**choices, "sides": sides_for(self.ruleset, FEWEST)}
        try:
            Classroom("trial").add_tables(self.ruleset, smallest)
        except Refusal as refusal:
            raise Refusal(f"A tournament may have tables of two. {refusal}") from None
        present = tuple(key for key in group.students if key not in self.absent)
        tournament = Tournament(table_size=len(choices["sides"]), present=present)
        classroom.details = classroom.details.but(roster=group.id, tournament=tournament)
        seat_heat(classroom, self.ruleset, choices, self.how)
