"""Telling students from staff, stand-ins and totals, and knowing one who comes twice."""

import re
from collections.abc import Sequence

from facilitator.library.students import Student

STAND_INS = re.compile(
    r"_previewuser|demo\.student|\((co-)?host\)|call-in user|notetaker|otter\.ai|read\.ai",
    re.IGNORECASE,
)
HAS_LEFT = re.compile(r"(\w+ )?(dropped|withdrawn|unenrolled|wait ?list(ed)?)", re.IGNORECASE)
TEAM_TITLE = re.compile(r"(team|group|table|gruppe|groupe|grupo|équipe|equipo) \w+:?", re.I)
# Green, White and the like are left out, since people are called that.
TEAM_WORD = re.compile(r"^(red|blue|yellow|orange|purple|pink|alpha|bravo)\b|\bteam\b", re.I)
TEAM_COLOUR = re.compile(r"(green|black|white|gr[ae]y|brown|gold|silver|amber|teal)\b", re.I)
CANVAS_TEST_STUDENT = re.compile(r"student,? test|test,? student", re.IGNORECASE)
RANDOM_LOGIN = re.compile(r"[0-9a-f]{20,}")
# Titles, totals and footers. They count only on a row that has no email.
REMARKS = re.compile(
    rf"^{TEAM_TITLE.pattern}$"
    r"|^(#|//)|:\s|^(year|period|grade|class|group|form|team|table|room|section|page|week|klasse"
    r"|classe|grupo) ?\d|^(grand |sub)?totals?\b|^(class |overall )?(average|mean)$|^\d+ \w+s$"
    r"|^(summe|gesamt|moyenne|promedio|итого|всего|合计|合計)$|\b(class|student|name) ?list\b"
    r"|\b(list of|end of|roster|attendance|report|exported|generated|printed|klassenliste)\b"
    r"|^(due )?date$|^(max\w* )?points( possible)?$|^out of$"
    r"|\b(class|\d+\w?) register\b|^liste? de|^lista d",
    re.IGNORECASE,
)
STAFF = re.compile(
    r"teacher|instructor|lecturer|organi[sz]|^(co-?)?host$|^ta$|assistant|observer|designer|admin"
    r"|lehr|trainer|dozent|enseignant|profes|docent|учитель|преподаватель",
    re.IGNORECASE,
)
LEARNER = re.compile(
    r"stud|tudiant|learner|pupil|attendee|participant|presenter|teilnehm|referent|schüler|élève"
    r"|alumn|aluno|asistente|moderador|deelnemer|leerling|cursist|студент|учени|учащ|участник"
    r"|mitglied",
    re.IGNORECASE,
)


def is_staff(position: str) -> bool:
    return bool(STAFF.search(position)) and not LEARNER.search(position)


def are_team_names(cells: Sequence[str]) -> bool:
    """`Red, Blue, Green` are, but `Green, Amber` may be a person."""
    sure = [bool(TEAM_WORD.search(cell)) for cell in cells if cell]
    likely = all(TEAM_WORD.search(cell) or TEAM_COLOUR.match(cell) for cell in cells if cell)
    return len(sure) > 1 and any(sure) and likely


def canvas_test_students(students: Sequence[Student]) -> list[Student]:
    """Canvas adds a Test Student, who unlike a real person of that name has no SIS id."""
    found = [each for each in students if CANVAS_TEST_STUDENT.fullmatch(each.name)]
    # Whatever the language calls it, it comes last and is the only one with a random login.
    if [each for each in students if RANDOM_LOGIN.fullmatch(each.username)] == list(students[-1:]):
        found += students[-1:]
    return [each for each in found if each.from_canvas and each.id and not each.sis_id]


def same_person(first: Student, second: Student, is_log: bool) -> bool:
    """A name alone is enough in a meeting's log, but in a plain list it may be two people's."""
    if first.differs_from(second) or (first.id and second.id and first.id != second.id):
        return False
    shared = bool(first.identifiers().items() & second.identifiers().items())
    one, other = first.name.casefold(), second.name.casefold()
    if not is_log:
        return shared and one == other
    return shared or one in (other, bare_name(other)) or other == bare_name(one)


def bare_name(name: str) -> str:
    """Someone may rejoin a meeting as `Cy Dumas (at home)`."""
    return name.casefold().partition(" (")[0]
