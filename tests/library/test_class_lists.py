import io
import json
import re
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from facilitator.cli import main
from facilitator.decks.importing import parse_deck
from facilitator.engine.errors import Refusal
from facilitator.library.class_lists.doubts import doubts_about
from facilitator.library.class_lists.reading import parse_list, read_pasted
from facilitator.library.rosters import read_names
from tests.decks.test_importing import workbook
from tests.library.lists import BLACKBOARD, CANVAS, LISTS, TWO, WITH_IDS

LONG_TEXT = (
    '<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
    f"<si><t>{'a' * 300_000}</t></si></sst>"
)


def names(data, **how):
    return [student.name for student in parse_list(data, **how).class_list.checked_students()]


@pytest.fixture
def check(tmp_path, capsys):
    def run(data, *flags):
        (tmp_path / "list.csv").write_bytes(data)
        code = main(["roster", "check", str(tmp_path / "list.csv"), "--json", *flags])
        out, err = capsys.readouterr()
        return json.loads(out) if code == 0 else (code, err)

    return run


@pytest.mark.parametrize("kind", LISTS)
def test_a_list_gives_the_right_people(kind):
    text, expected = LISTS[kind]
    assert read_names(text) == expected


@pytest.mark.parametrize("kind", WITH_IDS)
def test_ids_and_emails_come_with_the_names(kind):
    found = [(each.id, each.email) for each in read_pasted(WITH_IDS[kind]).students()]
    assert found == [("0041", "a@x.example"), ("0042", "b@x.example")]


@pytest.mark.parametrize(
    "name",
    [
        *("Last, Peter", "Student, Test", "First, Rachel", "Student One", "Student 12", "Mark"),
        *("Nimi", "April May", "June", "Ho", "Guest, Chris", "Al O'Neil-Ray Jr.", "bell hooks"),
        *("Last, Mark", "Guest, Mark", "Student 101"),
        *("Sam Lowe (2)", "Na", "Nan", "J", "Nom Chea", "Tom Class", "Ana María de la Cruz"),
    ],
)
@pytest.mark.parametrize("place", [0, 1, 3])
def test_a_name_that_looks_like_a_heading_or_a_date_is_still_a_name(name, place):
    for others in (["Abara, Ned", "Cho, Mina", "Gale, Rhys"], ["Ned", "Mina Cho", "Rhys Gale"]):
        everyone = [*others[:place], name, *others[place:]]
        assert read_names("\n".join(everyone)) == everyone
        assert read_names("\n".join(["Name", *everyone])) == everyone


private = st.sampled_from(["a.b@x.example", "<a@x.example>", "20260114", "S2201", "03/02/2009"])
cells = private | st.sampled_from(["Ana", "Ben Cho", "Name", "Email", "First name", "", '"', "7"])


@given(st.lists(st.lists(cells, max_size=4), max_size=5), st.sampled_from([*",;\t ", ", "]))
@settings(max_examples=300)
def test_an_email_number_or_date_is_never_a_name_whichever_column_is_chosen(rows, delimiter):
    try:
        class_list = read_pasted("\n".join(map(delimiter.join, rows)))
    except Refusal:
        return
    found = class_list.students()
    for column in range(len(class_list.roles)):
        class_list.set_role(column, "name")
        found += [line.student for line in class_list.lines if line.student]
    assert not [each for each in found if re.search(r"@|\d{4}|^\d+$", each.name)]


@pytest.mark.parametrize(
    "written", ["4410021", "4,410,021", "4 410 021", "４４１００２１", "4410021.0"]
)
def test_an_id_is_the_same_however_a_spreadsheet_showed_it(written):
    assert read_pasted(f"Name;ID\nAna;{written}").students()[0].id == "4410021"


@pytest.mark.parametrize(
    ("row", "doubt"),
    [
        ("Cy,Dumas,4.41E+06", "an id that a spreadsheet may have changed"),
        ("Cy,Dumas,about 43", "an id that is not a number, unlike the others"),
        ("ZoÃ«,Dumas,0043", "a name whose letters look damaged"),
        ("Cy,c@x.example,0043", "something other than a name in one of the name's columns"),
        ("Top,Mark,", "no id or email. Check that it is a student"),
    ],
)
def test_a_doubtful_row_is_kept_with_a_warning(row, doubt):
    class_list = read_pasted(f"First name,Last name,ID\nAna,Silva,0041\nBen,Cho,0042\n{row}")
    assert (len(class_list.students()), doubts_about(class_list)) == (3, [f"Row 4 has {doubt}."])


def test_a_lone_word_above_whole_names_is_kept_with_a_warning():
    doubts = doubts_about(read_pasted("Ikasleak\nAna Silva\nBen Cho"))
    assert doubts == ["Row 1 may be a heading. Check that it is a student."]
    assert doubts_about(read_pasted("Cy\nAna Silva\nBen")) == []


def test_two_names_that_a_form_got_from_one_address_are_not_merged_silently():
    class_list = read_pasted("Time,Email,Name\n9:00,a@x.example,Ana\n9:01,a@x.example,Ben")
    assert class_list.left_out() == [
        "Row 3, '9:01 a@x.example Ben', was left out. It is the same person as row 2."
    ]


def test_the_command_reports_ids_namesakes_and_what_was_left_out(check):
    report = check(b"Name,ID,Email\nSam Lowe,007,a@x.example\nSam Lowe,008,\n,009,c@x.example")
    assert report["students"] == [
        {"name": "Sam Lowe", "id": "007", "email": "a@x.example"},
        {"name": "Sam Lowe (2)", "id": "008"},
    ]
    assert "Row 4, '009 c@x.example', was left out. It has no name." in report["warnings"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"a@x.example; b@x.example", "No names were found"),
        (b"Name,Email\n", "No names were found"),
        (b" \n", "It is empty"),
        (b'Name\nAna\n"Ben\nCy\n', "row 3: A quotation mark"),
        (b"<html><table><tr><td>Ana", "not a table or a list of names"),
        (b"BEGIN:VCARD\nFN:Ana Silva", "not a table or a list of names"),
        (b"\xd0\xcf\x11\xe0", "old or locked Excel file"),
        (bytes(range(32)) * 9, "not a text file"),
        ("\n".join(f"Student {n}" for n in range(501)).encode(), "500 students at most"),
        (b"Ana Silva\n" * 1_900_000, "too long for a class list"),
    ],
    ids=range(10),
)
def test_a_file_that_is_no_class_list_is_refused_with_the_cause(check, data, message):
    code, err = check(data)
    assert (code, "list.csv: " in err, message in err) == (2, True, True)


@pytest.mark.parametrize(
    ("encoding", "people"),
    [
        ("cp1251", ["Анна Смирнова", "Борис Кузнецов"]),
        ("cp1250", ["Łukasz Wałęsa", "Żaneta Bąk"]),
        ("cp1252", ["José García", "Ana Núñez"]),
        ("gbk", ["王伟", "李娜", "张敏"]),
    ],
)
def test_an_old_encoding_is_read_and_the_guess_is_named(check, encoding, people):
    report = check("\n".join(people).encode(encoding))
    assert [student["name"] for student in report["students"]] == people
    assert "encoding was guessed to be" in report["warnings"][0]
    assert check("\n".join(people).encode())["warnings"] == []


def test_an_encoding_that_is_given_is_used(check):
    report = check("Zoë Naïr".encode("mac-roman"), "--encoding", "mac-roman")
    assert report == {"students": [{"name": "Zoë Naïr"}], "warnings": []}
    assert "no encoding called 'klingon'" in check(b"Ana", "--encoding", "klingon")[1]


def test_blackboards_xls_is_utf_16_text():
    assert names(BLACKBOARD.encode("utf-16")) == TWO


def test_canvas_keeps_both_its_ids():
    first = read_pasted(CANVAS).students()[0]
    assert (first.id, first.sis_id, first.username) == ("301", "007701", "asilva")


def test_a_workbook_with_a_cover_title_rows_and_padded_ids():
    book, saved = Workbook(), io.BytesIO()
    book.active.append(["Hill School"])
    page = book.create_sheet("10B")
    for row in (["Spring term"], [], [None, "Surname", "Forename", "Adno"]):
        page.append(row)
    page.append([None, "Silva", "Ana", 41])
    page["D4"].number_format = "00000"
    book.save(saved)
    file = parse_list(saved.getvalue())
    assert [(each.name, each.id) for each in file.class_list.students()] == [("Ana Silva", "00041")]
    assert file.warnings() == ["The sheet '10B' was read, and not 'Sheet'."]
    assert names(saved.getvalue(), sheet="Sheet") == ["Hill School"]


def test_a_changed_column_keeps_the_teachers_ticks():
    class_list = read_pasted("Name,Called\nAna Silva,Ani\nBen Cho,Benji")
    class_list.tick(1, False)
    class_list.set_role(0, "")
    class_list.set_role(1, "name")
    assert [student.name for student in class_list.students()] == ["Benji"]


def rebuilt(change):
    """A small workbook, with each part passed through `change`."""
    out = io.BytesIO()
    source = zipfile.ZipFile(io.BytesIO(workbook([["title"], ["Ana"]])))
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            archive.writestr(name, change(name, source.read(name)))
        archive.writestr("long.xml", LONG_TEXT)
    return out.getvalue()


def many_sheets_of_one_part(name, xml):
    if name == "xl/workbook.xml":
        sheet = re.findall(rb"<sheet [^>]*>", xml)[-1]
        return xml.replace(sheet, sheet * 500)
    return xml.replace(b"<sheetData>", b"<sheetData>" + b" " * 100_000)


def one_long_text_in_many_cells(name, xml):
    row = b"<row>" + b'<c t="s"><v>0</v></c>' * 100 + b"</row>"
    kind = b"application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = b'<Override PartName="/long.xml" ContentType="%s"/><Default ' % kind
    return xml.replace(b"</row>", b"</row>" + row).replace(b"<Default ", listed, 1)


def countless_styles(name, xml):
    return xml.replace(b"</cellXfs>", b"<xf/>" * 300_000 + b"</cellXfs>")


@pytest.mark.parametrize(
    "change", [many_sheets_of_one_part, one_long_text_in_many_cells, countless_styles]
)
def test_a_small_workbook_that_stands_for_a_vast_one_is_refused(change):
    data = rebuilt(change)
    for read in (parse_list, lambda data: parse_deck(data, "deck")):
        with pytest.raises(Refusal, match="too much to read"):
            read(data)


def test_a_column_of_parents_is_not_a_team():
    names = read_names("Kid,Parent\nAna Silva,Jo Reed\nBen Cho,Al Moss")
    assert ("Ana Silva" in names, "Jo Reed" in names) == (True, False)


def test_one_name_with_a_comma_is_not_a_row_of_teams():
    assert len(read_names("Ana Silva\nCho,Ben\nCy Dumas\nDi Eng")) == 4
