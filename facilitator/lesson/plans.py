"""What the set-up page hands over: enough to start a class, or to add tables to one."""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import Refusal
from facilitator.engine.model import parse
from facilitator.engine.ruleset import AnyRuleset
from facilitator.engine.writing import Details
from facilitator.library.rosters import Rosters
from facilitator.library.session import new_id
from facilitator.library.store import Store


@dataclass(frozen=True)
class Plan:
    ruleset: AnyRuleset
    tables: tuple[dict[str, Any], ...]  # set-ups as in a script, each for one table or one race
    how: dict[str, Any]  # the keywords of Classroom.add_tables
    details: dict[str, Any]
    absent: frozenset[str] = frozenset()  # keys of the group's students

    def classroom(self, store: Store) -> Classroom:
        """If its group has a saved roster, the students are seated too."""
        classroom = Classroom(new_id(), parse(Details, self.details))
        for choices in self.tables:
            classroom.add_tables(self.ruleset, choices, at=time.time(), **self.how)
        with suppress(Refusal):  # a damaged roster must not stop the lesson
            if group := Rosters(store.folder).named(classroom.details.group):
                classroom.details = classroom.details.but(roster=group.id)
                teams = group.split(len(classroom.tables), self.absent)
                for table, students in zip(classroom.tables, teams, strict=True):
                    classroom.reseat(table, table.seating.but(students=students))
        return classroom
