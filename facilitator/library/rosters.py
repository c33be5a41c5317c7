"""Groups of students.

Names live in a file of their own and classes hold only ids, so deleting a group leaves no name
in any class, export or backup.
"""

import csv
import random
import re
from collections.abc import Sequence
from pathlib import Path

from facilitator.decks.files import decode, naming, parse_json, read_bytes, write_atomically
from facilitator.engine.errors import Refusal, require
from facilitator.engine.model import Frozen, Name, parse
from facilitator.library.session import new_id

MOST_STUDENTS = 500
WHOLE = {"name", "names", "student", "students", "studentname", "fullname", "displayname"}
GIVEN = {"firstname", "first", "givenname", "forename"}
FAMILY = {"lastname", "last", "surname", "familyname"}


class Group(Frozen):
    id: str
    name: Name
    students: dict[str, Name]  # by id

    def split(self, tables: int) -> list[tuple[str, ...]]:
        """Shuffled and dealt round the tables, so that no two differ in size by more than one."""
        students = random.sample(list(self.students), len(self.students))
        return [tuple(students[first::tables]) for first in range(tables)]


class Groups(Frozen):
    version: int = 1
    groups: tuple[Group, ...] = ()


class Rosters:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "groups.json"

    def groups(self) -> tuple[Group, ...]:
        if not self._path.exists():
            return ()
        with naming(self._path):
            stored = parse(Groups, parse_json(decode(read_bytes(self._path))))
            require(stored.version == 1, "It was saved by a newer version of Facilitator.")
        return stored.groups

    def named(self, name: str) -> Group | None:
        return next(
            (each for each in self.groups() if each.name.casefold() == name.casefold()), None
        )

    def names(self) -> dict[str, str]:
        return {key: name for group in self.groups() for key, name in group.students.items()}

    def save(self, name: str, students: Sequence[str], group_id: str | None = None) -> Group:
        """A student who stays in the group keeps their id, and so their place in past classes."""
        require(name.strip(), "Give the group a name.")
        require(students, "Paste or import at least one name.")
        groups = self.groups()
        before = next((dict(each.students) for each in groups if each.id == group_id), {})
        keyed = {}
        for student in students:
            key = next((key for key, old in before.items() if old == student), new_id())
            before.pop(key, None)
            keyed[key] = student
        group = parse(Group, {"id": group_id or new_id(), "name": name, "students": keyed})
        self._write([*(each for each in groups if each.id != group.id), group])
        return group

    def delete(self, group_id: str) -> None:
        self._write([each for each in self.groups() if each.id != group_id])

    def _write(self, groups: list[Group]) -> None:
        ordered = tuple(sorted(groups, key=lambda group: group.name.casefold()))
        write_atomically(self._path, Groups(groups=ordered).model_dump_json().encode())


def read_names(text: str) -> list[str]:
    """A name a line, or a spreadsheet with a Name column or First and Last name columns."""
    lines = [line for line in text.splitlines() if line.strip(' \t,;"')]
    names = _from_columns(lines)
    if names is None:
        names = [line.replace("\t", " ").strip(' ,;"') for line in lines]
    names = [" ".join(name.split()) for name in names if any(map(str.isalnum, name))]
    require(len(names) <= MOST_STUDENTS, f"A group holds {MOST_STUDENTS} students at most.")
    return names


def _from_columns(lines: list[str]) -> list[str] | None:
    for first, line in enumerate(lines[:10]):
        delimiter = max("\t;,", key=line.count)
        try:
            header, *rows = csv.reader(
                (f"{each}\n" for each in lines[first:]), delimiter=delimiter, skipinitialspace=True
            )
        except csv.Error as error:
            raise Refusal(f"The list cannot be read: {error}.") from None
        keys = [re.sub(r"[\W_]", "", cell.casefold()) for cell in header]
        whole, given, family = (
            [place for place, key in enumerate(keys) if key in kind][:1]
            for kind in (WHOLE, GIVEN, FAMILY)
        )
        if columns := given + family if given and family else whole + given + family:
            return [" ".join(row[place] for place in columns if place < len(row)) for row in rows]
    return None
