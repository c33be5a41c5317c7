import csv
import io

import pytest
from openpyxl import load_workbook

from facilitator.engine.errors import Refusal
from facilitator.lesson.gradebooks import LAYOUTS, Gradebook
from facilitator.library.class_lists.reading import read_pasted
from facilitator.library.rosters import Rosters
from facilitator.library.students import Student
from facilitator.reports.analysis import Earned
from facilitator.reports.marks import points
from facilitator.reports.results import day_of
from tests.library.lists import BLACKBOARD, BRIGHTSPACE, CANVAS, WITH_IDS
from tests.playing import classroom_of


@pytest.fixture
def group_from(tmp_path):
    return lambda text: Rosters(tmp_path).save("10B", read_pasted(text).students())


def taught(group, present=2, title="Phishing"):
    """The first student explains two rolls and earns three bonuses. The game is unfinished."""
    classroom = classroom_of("incident-response", sides=["Blue"])
    classroom.details = classroom.details.but(roster=group.id, title=title)
    (table,), keys = classroom.tables, tuple(group.students)
    classroom.reseat(table, table.seating.but(students=keys[:present]))
    for tool in (True, False):
        table.play({"do": "next-turn"})
        table.play(
            {"do": "investigate", "reasoning": True, "tool": tool, "dice": [2]}, speaker=keys[0]
        )
    return classroom


def rows_of(layout, classrooms, *groups):
    data = LAYOUTS[layout].file(Gradebook(classrooms, groups))
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.mark.parametrize(
    ("outcome", "team", "expected"),
    [
        ("win", Earned(4, 4, 4), 100),
        ("partial", Earned(4, 2, 0), 50 + 15 + 6),
        ("loss", Earned(4, 0, 0), 55),
        ("win", Earned(0, 0, 0), 100),
        ("draw", Earned(0, 0, 0), 80),
    ],
)
def test_points_are_for_taking_part_the_result_and_bonuses(outcome, team, expected):
    assert points(outcome, team) == expected


def test_each_student_has_a_row_and_one_at_no_table_was_absent(group_from):
    group = group_from("Name,ID,Email\nSam,007,a@x.example\nSam,008,b@x.example\nCy,009,")
    classroom = taught(group)
    header, *rows = rows_of("csv", [classroom], group)
    assert ",".join(header) == (
        "Name,ID,Email,Date,Class,Group,Attendance,Team,Result,Points out of 100,"
        "Explanations given,Bonuses earned"
    )
    when = [day_of(classroom, "%Y-%m-%d"), "Phishing", "10B"]
    # 50, 5 for an unfinished game, and three quarters of 25.
    assert rows == [
        ["Sam", "007", "a@x.example", *when, "Present", "Blue", "Playing", "74", "2", "3"],
        ["Sam (2)", "008", "b@x.example", *when, "Present", "Blue", "Playing", "74", "0", "0"],
        ["Cy", "009", "", *when, "Absent", "", "", "", "", ""],
    ]


def test_a_canvas_list_comes_back_with_the_same_ids_and_a_column_for_each_class(group_from):
    group = group_from(CANVAS)
    classes = [taught(group, 1, "Lab (88)"), taught(group, 2, "Lab (88)")]
    title = f"Lab 88 {day_of(classes[0], '%Y-%m-%d')}"
    assert rows_of("canvas", classes, group) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title, f"{title} game 2"],
        ["Points Possible", "", "", "", "", "100", "100"],
        ["Silva, Ana", "301", "007701", "asilva", "NET 2", "74", "74"],
        ["Cho, Ben", "302", "007702", "bcho", "NET 2", "", "74"],
        ["Dumas, Cy", "303", "007703", "cdumas", "NET 2", "", ""],
    ]
    assert rows_of("csv", classes, group)[1][:3] == ["Silva, Ana", "301", "007701"]


@pytest.mark.parametrize(
    ("layout", "text", "header", "first"),
    [
        (
            "canvas",
            WITH_IDS["moodle"],
            "Student,ID,SIS User ID,SIS Login ID,Section,{}",
            "Ana Silva,,0041,a@x.example,,74",
        ),
        (
            "moodle",
            WITH_IDS["moodle de"],
            "First name,Last name,ID number,Email address,Username,{}",
            "Ana,Silva,0041,a@x.example,,74",
        ),
        (
            "brightspace",
            BRIGHTSPACE,
            "OrgDefinedId,Username,{} Points Grade,End-of-Line Indicator",
            "0041,asilva,74,#",
        ),
        (
            "blackboard",
            BLACKBOARD,
            "Last Name,First Name,Username,Student ID,{}",
            "Silva,Ana,asilva,0041,74",
        ),
    ],
    ids=range(4),
)
def test_each_system_gets_its_own_columns(group_from, layout, text, header, first):
    group = group_from(text)
    classroom = taught(group)
    rows = [",".join(row) for row in rows_of(layout, [classroom], group)]
    assert rows[0] == header.format(f"Phishing {day_of(classroom, '%Y-%m-%d')}")
    assert rows[-2] == first


def test_students_whom_a_system_cannot_find_are_named_and_left_out(group_from):
    group = group_from("Name,Username\nAna Silva,asilva\nBen Cho,")
    book = Gradebook([taught(group), classroom_of("apt")], [group])
    assert LAYOUTS["blackboard"].warnings(book) == [
        "Left out: 1 class with no group.",
        "Left out, because Blackboard needs a username: Ben Cho.",
    ]
    assert b"Ben" not in LAYOUTS["blackboard"].file(book)
    bare = group_from("Ana\nBen")
    with pytest.raises(Refusal, match="finds students by a username"):
        rows_of("blackboard", [taught(bare)], bare)


def test_a_student_in_two_groups_is_uploaded_once(group_from):
    groups = [group_from(BRIGHTSPACE), group_from(BRIGHTSPACE)]
    rows = rows_of("brightspace", [taught(group) for group in groups], *groups)
    assert rows[1:] == [["0041", "asilva", "74", "74", "#"], ["0042", "bcho", "74", "74", "#"]]


def test_players_who_share_a_table_have_their_own_result_only_if_a_side_has_their_name(group_from):
    group, classroom = (
        group_from("Ana\nBen\nCy"),
        classroom_of("breach", sides=["Ana", "Ben"], cards="dealt", seed=3),
    )
    (table,) = classroom.tables
    while not table.status.finished:
        table.play(table.ruleset.policy(table.setup, table.state, True).model_dump(mode="json"))
    assert table.status.outcomes == {"Ana": "loss", "Ben": "win"}
    classroom.reseat(table, table.seating.but(students=tuple(group.students)))
    results = [row[-4:-2] for row in rows_of("csv", [classroom], group)[1:]]
    assert results == [["Loss", "60"], ["Win", "100"], ["Won by Ben", "80"]]


def test_no_cell_becomes_a_formula_and_ids_keep_their_zeros(tmp_path):
    student = Student(name="=HYPERLINK(A1)", id="007", username="@sum", email="+a@x.example")
    group = Rosters(tmp_path).save("-10B", [student])
    classes = [taught(group, title="=1+1\x07")]
    for layout in LAYOUTS.keys() - {"xlsx"}:
        cells = [cell for row in rows_of(layout, classes, group) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
        assert "007" in cells or layout == "teams"
    page = load_workbook(io.BytesIO(LAYOUTS["xlsx"].file(Gradebook(classes, [group])))).active
    name, number, *rest = page[2]
    assert (name.value, name.data_type, number.value) == ("=HYPERLINK(A1)", "s", "007")
    assert [cell.value for cell in rest[-3:]] == [74, 2, 3]
    assert "f" not in [cell.data_type for cell in rest]
