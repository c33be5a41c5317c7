"""A student as a class list describes them, and knowing them again in a later list."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from facilitator.engine.model import Frozen, Name
from facilitator.library.session import new_id

MOST_STUDENTS = 500
TOO_MANY_STUDENTS = f"A group holds {MOST_STUDENTS} students at most."
IDENTIFIERS = ("id", "sis_id", "email", "username")
SHORTEST_IDENTIFIER = 3  # 1, 2, 3 are places in a register, which shift when someone leaves


class Particulars(Frozen):
    """What a school's system knows a student by. Only gradebooks use it."""

    id: str = ""
    email: str = ""
    username: str = ""
    given: str = ""
    family: str = ""
    sis_id: str = ""  # the school's own number, where `id` is Canvas's
    section: str = ""
    from_canvas: bool = False


class Student(Particulars):
    name: Name

    def identifiers(self) -> dict[str, str]:
        found = {field: getattr(self, field).casefold() for field in IDENTIFIERS}
        return {field: text for field, text in found.items() if len(text) >= SHORTEST_IDENTIFIER}

    def differs_from(self, other: "Student") -> bool:
        """Whether an id, email or username shows that they are two people."""
        ours, theirs = self.identifiers(), other.identifiers()
        if self.from_canvas != other.from_canvas:
            ours.pop("id", None)
        return any(theirs.get(field, text) != text for field, text in ours.items())


def told_apart(names: Iterable[str]) -> list[str]:
    """A second Sam Lowe is Sam Lowe (2), which gives nothing away on a projector."""
    names = list(names)
    written = {name.casefold() for name in names}
    last: dict[str, int] = {}
    shown = []
    for name in names:
        key = name.casefold()
        last[key] = last.get(key, 0) + 1
        while last[key] > 1 and f"{key} ({last[key]})" in written:
            last[key] += 1
        shown.append(name if last[key] == 1 else f"{name} ({last[key]})")
    return shown


def numbered_as_joined(names: Mapping[str, str], earlier: Iterable[str]) -> dict[str, str]:
    """`earlier` has the keys in the order of joining, so a list in a new order swaps no numbers."""
    joined = [key for key in dict.fromkeys([*earlier, *names]) if key in names]
    shown = dict(zip(joined, told_apart(names[key] for key in joined), strict=True))
    return {key: shown[key] for key in names}


def recognise(known: Mapping[str, Student], listed: Sequence[Student]) -> dict[str, Student]:
    """The listed students by key. A known one keeps their key, and any detail the list lacks."""
    keys: dict[int, str] = {}

    def pair(clues: Callable[[Student], Iterable[object]], *, sure: bool) -> None:
        """Matches those who share a clue. Unless it is `sure`, no identifier may disagree."""
        taken = set(keys.values())
        holders = defaultdict(list)
        for key, student in known.items():
            for clue in clues(student):
                holders[clue].append(key)
        for place, student in enumerate(listed):
            for key in (key for clue in clues(student) for key in holders[clue]):
                free = place not in keys and key not in taken
                if free and (sure or not student.differs_from(known[key])):
                    keys[place] = key
                    taken.add(key)

    # From the surest clue to the least: siblings may share an email, and strangers a name.
    pair(lambda s: [(_words(s.name), text) for text in s.identifiers().values()], sure=True)
    pair(lambda s: s.identifiers().values(), sure=False)
    pair(lambda s: [(s.id, s.from_canvas)] if "id" in s.identifiers() else [], sure=True)
    pair(lambda s: [(s.name, s.id)], sure=False)
    pair(lambda s: [s.name], sure=False)
    pair(lambda s: [_words(s.name)], sure=False)
    found = {}
    for place, student in enumerate(listed):
        if place in keys:
            found[keys[place]] = _updated(known[keys[place]], student)
        else:
            found[new_id()] = student
    return found


def _updated(old: Student, new: Student) -> Student:
    changes = new.model_dump(exclude_defaults=True)
    if new.id and new.id != old.id:
        changes["from_canvas"] = new.from_canvas
    return old.but(**changes)


def _words(name: str) -> tuple[str, ...]:
    """Makes `Okoro, Nia` and `Nia Okoro` the same."""
    return tuple(sorted(re.split(r"[\s,]+", name.casefold())))
