"""A class list that has been read but not stored: its table, and a guess that can be changed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from facilitator.decks.cells import Row
from facilitator.engine.errors import require
from facilitator.engine.words import quoted
from facilitator.library.class_lists import contents, people
from facilitator.library.class_lists.columns import guess_roles
from facilitator.library.class_lists.headings import (
    NAMES,
    Role,
    key_of_heading,
    meaning_of,
    puts_family_first,
)
from facilitator.library.class_lists.layout import (
    SAMPLE,
    cell_at,
    find_header,
    known_headings,
    stacked_blocks,
)
from facilitator.library.students import MOST_STUDENTS, TOO_MANY_STUDENTS, Student, told_apart

NO_NAMES = "No names were found in it. An email, number or date is never used as a name."
CANVAS_HEADINGS = {"sisuserid", "sisloginid", "pointspossible"}


@dataclass
class Line:
    number: int
    cells: list[str]
    student: Student | None = None
    ticked: bool = False
    why_not: str = ""  # why it was not ticked to begin with
    worth_a_warning: bool = False

    @property
    def text(self) -> str:
        return contents.tidy(" ".join(self.cells)[: contents.LONGEST_CELL])


class ClassList:
    def __init__(self, rows: Sequence[Row]) -> None:
        stacked = stacked_blocks(rows)
        self.was_side_by_side, rows = bool(stacked), stacked or rows
        self.lines = [Line(number, cells) for number, cells in rows]
        table = [cells for _, cells in rows]
        self.header_at = find_header(rows)
        self.header = [] if self.header_at is None else table[self.header_at]
        self._first = 0 if self.header_at is None else self.header_at + 1
        self._end = self._end_of_table()
        self.meanings = [meaning_of(heading) for heading in self.header]
        top_cells = {key_of_heading(cell) for row in table[: self._first + 3] for cell in row}
        self._is_canvas = "section" in self.meanings and not top_cells.isdisjoint(CANVAS_HEADINGS)
        # A firm's Role column holds job titles, and its administrators are there to learn too.
        self._has_learners = any(
            people.LEARNER.search(self._position(each))
            for each in self.lines[self._first : self._end]
        )
        roles = guess_roles(self.header, table[self._first : self._end])
        self.roles: list[Role] = roles + [""] * (max(map(len, table), default=0) - len(roles))
        self._chosen: dict[int, bool] = {}  # the ticks that the teacher has changed
        self._read_lines()

    def set_role(self, column: int, role: Role) -> None:
        """Only a name can be spread over several columns."""
        if role not in NAMES:
            self.roles = ["" if each == role else each for each in self.roles]
        self.roles[column] = role
        self._read_lines()

    def tick(self, place: int, ticked: bool) -> None:
        self._chosen[place] = ticked
        self.lines[place].ticked = ticked and self.lines[place].student is not None

    def students(self) -> list[Student]:
        return [line.student for line in self.lines if line.ticked and line.student]

    def checked_students(self) -> list[Student]:
        """Refuses a list that could not be a group."""
        students = self.students()
        require(students, NO_NAMES)
        require(len(students) <= MOST_STUDENTS, TOO_MANY_STUDENTS)
        return students

    @property
    def is_plain(self) -> bool:
        """Whether it is a name a line and nothing else, so that nothing had to be guessed."""
        return all(
            line.ticked
            and line.student
            and [line.student.name] == [*map(contents.tidy, line.cells)]
            for line in self.lines
        )

    def left_out(self) -> list[str]:
        return [
            f"Row {line.number}, {quoted(line.text)}, was left out. {line.why_not}"
            for line in self.lines
            if line.worth_a_warning and not line.ticked
        ]

    def report(self) -> list[dict[str, Any]]:
        students = self.checked_students()
        fields = {"id", "email", "username", "sis_id"}
        return [
            {"name": name, **student.model_dump(include=fields, exclude_defaults=True)}
            for student, name in zip(students, told_apart(s.name for s in students), strict=True)
        ]

    def _end_of_table(self) -> int:
        """A meeting's report goes on with other tables, each after a gap."""
        for at in range(self._first + 1, len(self.lines) if self.header else 0):
            line, before = self.lines[at], self.lines[at - 1]
            titled = len(before.cells) == 1 and len(self.header) > 1
            apart = titled or line.number > before.number + 1
            if apart and line.cells != self.header and known_headings(line.cells) > 1:
                return at - 1 if titled else at
        return len(self.lines)

    def _read_lines(self) -> None:
        for line in self.lines:
            line.student = self._student(line.cells)
        identified, is_log = self._identified(), self._is_log()
        students = [line.student for line in self.lines[: self._end] if line.student]
        test_ids = {each.id for each in people.canvas_test_students(students)}
        seen: dict[str, list[Line]] = defaultdict(list)
        for at, line in enumerate(self.lines):
            line.why_not, line.worth_a_warning = self._objection(at, line, identified, test_ids)
            if line.student and not line.why_not:
                _merge_if_seen(line, seen, is_log)
            line.ticked = line.student is not None and self._chosen.get(at, not line.why_not)

    def _identified(self) -> range:
        """From the first row with an id or email to the last, or all rows if few have one."""
        body = range(self._first, self._end)
        students = {at: student for at in body if (student := self.lines[at].student)}
        having = [at for at, student in students.items() if student.id or student.identifiers()]
        return range(having[0], having[-1] + 1) if 2 * len(having) > len(students) else body

    def _is_log(self) -> bool:
        """Whether it has a row each time that someone joins a meeting or sends a form."""
        cells = (cell for line in self.lines[self._first :][:SAMPLE] for cell in line.cells)
        times = (contents.TIME.search(cell[: contents.LONGEST_CELL]) for cell in cells)
        return "time" in self.meanings or any(t and t[0] != "00:00:00" for t in times)

    def _objection(
        self, at: int, line: Line, identified: range, test_ids: set[str]
    ) -> tuple[str, bool]:
        """Why the row is probably not a student, and whether the teacher should be told."""
        student = line.student
        if at == self.header_at or (self.header and line.cells == self.header):
            return "These are the headings.", False
        if at < self._first:
            return "It is above the headings.", student is not None and len(self.header) == 1
        if at >= self._end:
            return "It belongs to another table.", at == self._end
        if student is None:
            long = any(contents.name_in(cell) for cell in self.cells_for(line.cells, *NAMES))
            return "The name is too long." if long else "It has no name.", True
        written = " ".join(self.cells_for(line.cells, *NAMES)).strip()[: contents.LONGEST_CELL]
        if student.id in test_ids or people.STAND_INS.search(written + student.username):
            return "It is not a real student.", True
        if student.from_canvas and not (student.id or student.identifiers()):
            return "It describes the assignments.", True
        # In any language, a total fills only one of the name's columns, outside the list itself.
        stray = at not in identified and not self._has_whole_name(line)
        if stray or (not student.email and people.REMARKS.search(written)):
            return "It looks like a title or a total.", True
        if self._has_learners and people.is_staff(position := self._position(line)):
            return f"Their role is {position}.", True
        if status := next(filter(people.HAS_LEFT.fullmatch, self.cells_for(line.cells, "")), ""):
            return f"Their status is {status}.", True
        return "", False

    def _position(self, line: Line) -> str:
        if "position" not in self.meanings:
            return ""
        return contents.tidy(cell_at(line.cells, self.meanings.index("position"))[:80])

    def _has_whole_name(self, line: Line) -> bool:
        parts = [cell for cell in self.cells_for(line.cells, *NAMES) if contents.name_in(cell)]
        return len(parts) > 1 or sum(role in NAMES for role in self.roles) == 1

    def cells_for(self, cells: list[str], *roles: Role) -> list[str]:
        return [cell for cell, role in zip(cells, self.roles, strict=False) if role in roles]

    def _student(self, cells: list[str]) -> Student | None:
        def name_part(role: Role) -> str:
            return " ".join(filter(None, map(contents.name_in, self.cells_for(cells, role))))

        def identifier(role: Role) -> str:
            return contents.identifier_in("".join(self.cells_for(cells, role)))

        given, family = name_part("given"), name_part("family")
        family_first = puts_family_first("".join(self.cells_for(self.header, "family")))
        parts = (family, given) if family_first else (given, family)
        name = " ".join(filter(None, (name_part("name"), *parts)))
        if not name or len(name) > contents.LONGEST_NAME:
            return None
        # A line that was typed may have the email and the number beside the name.
        written = " ".join(self.cells_for(cells, *NAMES))
        addresses = [*self.cells_for(cells, "email"), written, *self.cells_for(cells, "username")]
        id_heading = key_of_heading("".join(self.cells_for(self.header, "id")))
        return Student(
            name=name,
            id=identifier("id") or contents.number_in(written),
            email=next(filter(None, map(contents.email_in, addresses)), ""),
            username=identifier("username"),
            given=given,
            family=family,
            sis_id=identifier("sis_id"),
            section=identifier("section"),
            from_canvas=self._is_canvas and id_heading == "id",
        )


def _merge_if_seen(line: Line, seen: dict[str, list[Line]], is_log: bool) -> None:
    """`seen` holds the earlier rows by each of their names and identifiers."""
    student = line.student
    assert student
    keys = [people.bare_name(student.name), *student.identifiers().values()]
    # Only the latest few, so that a list of one name repeated stays quick.
    for earlier in (other for key in keys for other in seen[key][-10:]):
        known = earlier.student
        if known and people.same_person(known, student, is_log):
            line.why_not = f"It is the same person as row {earlier.number}."
            renamed = people.bare_name(known.name) != people.bare_name(student.name)
            line.worth_a_warning = renamed or not student.identifiers()
            earlier.student = student.but(**known.model_dump(exclude_defaults=True))
            return
    for key in keys:
        seen[key].append(line)
