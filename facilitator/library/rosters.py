"""Groups of students.

Names, ids and emails live in a file of their own and classes hold only random keys, so deleting a
group leaves none of them in any class, export or backup.
"""

import random
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from facilitator.decks.files import naming, parse_json, read_bytes, read_text, write_atomically
from facilitator.engine.errors import Refusal, require
from facilitator.engine.model import Frozen, Name, parse
from facilitator.library.session import new_id
from facilitator.library.students import (
    MOST_STUDENTS,
    TOO_MANY_STUDENTS,
    Particulars,
    Student,
    numbered_as_joined,
    recognise,
)

VERSION = 2  # the first had no particulars
UNTOUCHED = "It has been left as it is. Put back a good copy, or move it away to start afresh."


class Group(Frozen):
    id: str
    name: Name
    students: dict[str, Name]  # by key, in the order of the list
    particulars: dict[str, Particulars] = {}  # by key, in the order of joining

    @property
    def joined(self) -> list[str]:
        return list({**self.particulars, **self.students})

    def members(self) -> dict[str, Student]:
        return {
            key: Student(name=name, **dict(self.particulars.get(key, Particulars())))
            for key, name in self.students.items()
        }

    def shown_names(self) -> dict[str, str]:
        return numbered_as_joined(self.students, self.joined)

    def split(self, tables: int, absent: Collection[str] = ()) -> list[tuple[str, ...]]:
        """Shuffled and dealt round the tables, so that no two differ in size by more than one."""
        students = [key for key in self.students if key not in absent]
        random.shuffle(students)
        return [tuple(students[first::tables]) for first in range(tables)]


class Groups(Frozen):
    version: int = VERSION
    groups: tuple[Group, ...] = ()


class GroupDraft(Frozen):
    """A group as it stands while it is being edited."""

    id: str = ""  # a new one has none
    name: str = ""
    members: dict[str, Student] = {}
    typed: str = ""  # not added yet


class Rosters:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "groups.json"
        self._draft_path = folder / "group-draft.json"  # not in the library, which is backed up

    def groups(self) -> tuple[Group, ...]:
        if not self._path.exists():
            return ()
        with naming(self._path):
            try:
                # No guess at the encoding: a damaged byte would garble every name, for good.
                data = parse_json(read_text(read_bytes(self._path), "utf-8").text)
                version = data.get("version") if isinstance(data, dict) else None
                newer = isinstance(version, int) and version > VERSION
                require(not newer, "It was saved by a newer version of Facilitator.")
                return parse(Groups, data).groups
            except Refusal as refusal:
                raise Refusal(f"{refusal} {UNTOUCHED}") from None

    def named(self, name: str) -> Group | None:
        return next(
            (each for each in self.groups() if each.name.casefold() == name.casefold()), None
        )

    def names(self) -> dict[str, str]:
        """By key, as the lesson shows them."""
        return {key: name for group in self.groups() for key, name in group.shown_names().items()}

    def save(
        self, name: str, students: Sequence[str | Student], group_id: str | None = None
    ) -> Group:
        """A student who stays in the group keeps their key, and so their place in past classes."""
        known = next((each.members() for each in self.groups() if each.id == group_id), {})
        listed = [parse(Student, {"name": s}) if isinstance(s, str) else s for s in students]
        return self.put(name, recognise(known, listed), group_id)

    def put(self, name: str, members: Mapping[str, Student], group_id: str | None = None) -> Group:
        """Stores exactly these students, under these keys."""
        require(name.strip(), "Give the group a name.")
        require(members, "Paste or import at least one name.")
        groups = self.groups()
        before = next((each.joined for each in groups if each.id == group_id), [])
        joined = [key for key in dict.fromkeys([*before, *members]) if key in members]
        fields = {
            "id": group_id or new_id(),
            "name": name,
            "students": {key: student.name for key, student in members.items()},
            "particulars": {key: members[key].model_dump(exclude={"name"}) for key in joined},
        }
        group = parse(Group, fields)
        self._write([*(each for each in groups if each.id != group.id), group])
        return group

    def delete(self, group_id: str) -> None:
        self._write([each for each in self.groups() if each.id != group_id])
        if (draft := self.draft()) and draft.id == group_id:
            self.keep_draft(None)

    def draft(self) -> GroupDraft | None:
        """A damaged one counts as none, and the next edit replaces it."""
        try:
            text = read_text(read_bytes(self._draft_path), "utf-8").text
            return parse(GroupDraft, parse_json(text))
        except Refusal:
            return None

    def keep_draft(self, draft: GroupDraft | None) -> None:
        if draft:
            write_atomically(self._draft_path, draft.model_dump_json().encode())
            return
        try:
            self._draft_path.unlink(missing_ok=True)
        except OSError as error:
            raise Refusal(f"{self._draft_path} cannot be deleted: {error.strerror}.") from None

    def _write(self, groups: list[Group]) -> None:
        ordered = tuple(sorted(groups, key=lambda group: group.name.casefold()))
        stored = Groups(groups=ordered).model_dump_json()
        write_atomically(self._path, stored.encode())


def read_names(text: str) -> list[str]:
    """The names in a class list, whatever its layout."""
    from facilitator.library.class_lists.reading import read_pasted  # not needed to open a class

    names = [student.name for student in read_pasted(text).students()]
    require(len(names) <= MOST_STUDENTS, TOO_MANY_STUDENTS)
    return names
