"""What the teacher should check in a class list before it is stored."""

import re
from collections.abc import Iterator

from facilitator.library.class_lists import contents
from facilitator.library.class_lists.class_list import ClassList, Line
from facilitator.library.class_lists.headings import NAMES
from facilitator.library.class_lists.layout import cell_at, known_headings
from facilitator.library.students import told_apart

# What a wrong encoding or a copied web page leaves in a name.
DAMAGED_LETTERS = re.compile(r"\ufffd|\w\?\w|\?\?|[ÃÐÅ][\x80-\xbf]|<\w+>")


def doubts_about(class_list: ClassList) -> list[str]:
    return [*_about_layout(class_list), *_about_rows(class_list)]


def _about_layout(class_list: ClassList) -> Iterator[str]:
    roles, header = class_list.roles, class_list.header
    named = [cell_at(class_list.meanings, at) for at, role in enumerate(roles) if role in NAMES]
    # A name beside an email or an id leaves nothing to guess, unless a heading says otherwise.
    guessed = len(named) > 1 or "" in roles or len(header) > 1
    if named and guessed and set(named).isdisjoint(NAMES):
        yield "No heading says which column holds the names, so that was guessed."
    elif named in (["given"], ["family"]):
        yield "Only one part of each name was found."
    if class_list.header_at is not None and not known_headings(header):
        yield f"Row {class_list.lines[class_list.header_at].number} was taken for the headings."
    if class_list.was_side_by_side:
        yield "The lists that stand side by side were read as one."


def _about_rows(class_list: ClassList) -> Iterator[str]:
    ticked = [(line, line.student) for line in class_list.lines if line.ticked and line.student]
    ids = [student.id for _, student in ticked if student.id]
    numbered = 2 * sum(map(str.isdigit, ids)) > len(ids)
    for line, _ in ticked:
        if flaw := _flaw(class_list, line, numbered):
            yield f"Row {line.number} has {flaw}."
    bare = [line for line, student in ticked if not (student.id or student.identifiers())]
    if 2 * len(bare) < len(ticked):
        for line in bare:
            yield f"Row {line.number} has no id or email. Check that it is a student."
    names = [student.name for _, student in ticked]
    one_word = [name for name in names if " " not in name]
    if not class_list.header and len(names) > 2 and one_word == names[:1]:
        yield f"Row {ticked[0][0].number} may be a heading. Check that it is a student."
    for name, shown in zip(names, told_apart(names), strict=True):
        if shown != name:
            yield f"Two students are called {name}, so one is shown as {shown}."


def _flaw(class_list: ClassList, line: Line, ids_are_numbers: bool) -> str:
    assert line.student
    written, its_id = class_list.cells_for(line.cells, *NAMES), line.student.id
    if any("\n" in cell for cell in written):
        return "a name that runs over several lines"
    if any(contents.content_of(cell) not in ("name", "empty") for cell in written):
        return "something other than a name in one of the name's columns"
    if DAMAGED_LETTERS.search(line.student.name):
        return "a name whose letters look damaged"
    if contents.RESHAPED_NUMBER.fullmatch(its_id):
        return "an id that a spreadsheet may have changed"
    if ids_are_numbers and its_id and not its_id.isdigit():
        return "an id that is not a number, unlike the others"
    return ""
