import pytest

from facilitator.library.rosters import Rosters, read_names


@pytest.mark.parametrize(
    "text",
    [
        "Ana Silva\nŁukasz Nowak",
        "\n  Ana   Silva \r\n\r\nŁukasz Nowak,\r\n",
        "Ana\tSilva\nŁukasz\tNowak",
        "Name,Email\nAna Silva,a@example.org\nŁukasz Nowak,l@example.org",
        'Year 10 register;;\n;;\nID;"LAST NAME";First name\n1;Silva;Ana\n2;Nowak;Łukasz',
    ],
)
def test_a_list_reads_the_same_however_it_was_made(text):
    assert read_names(text) == ["Ana Silva", "Łukasz Nowak"]


def test_students_keep_their_ids_when_the_group_is_edited(tmp_path):
    rosters = Rosters(tmp_path)
    before = rosters.save("10B", ["Sam", "Sam", "Kim"])
    after = rosters.save("10B", ["Lee", "Sam", "Sam"], before.id)
    assert list(after.students)[1:] == list(before.students)[:2]
    assert len(rosters.groups()) == 1


def test_a_split_is_even(tmp_path):
    group = Rosters(tmp_path).save("10B", "abcdefghijk")
    assert [len(table) for table in group.split(4)] == [3, 3, 3, 2]
