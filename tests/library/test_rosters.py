import pytest

from facilitator.engine.errors import Refusal
from facilitator.library.rosters import Rosters, read_names
from facilitator.library.students import Student, told_apart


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


def test_students_keep_their_keys_when_the_group_is_edited(tmp_path):
    rosters = Rosters(tmp_path)
    before = rosters.save("10B", ["Sam", "Sam", "Kim"])
    after = rosters.save("10B", ["Lee", "Sam", "Sam"], before.id)
    assert list(after.students)[1:] == list(before.students)[:2]
    assert len(rosters.groups()) == 1


def test_a_split_is_even(tmp_path):
    group = Rosters(tmp_path).save("10B", "abcdefghijk")
    assert [len(table) for table in group.split(4)] == [3, 3, 3, 2]


def sam(email):
    return Student(name="Sam Lowe", email=email)


def test_namesakes_keep_their_keys_and_numbers_when_the_list_comes_in_a_new_order(tmp_path):
    rosters = Rosters(tmp_path)
    group = rosters.save("10B", [sam("one@x.example"), sam("two@x.example")])
    first, second = group.students
    for _ in range(2):
        group = rosters.save("10B", [sam("two@x.example"), sam("one@x.example")], group.id)
        assert list(rosters.names().items()) == [(second, "Sam Lowe (2)"), (first, "Sam Lowe")]


def test_a_number_that_the_teacher_typed_is_not_given_again():
    assert told_apart(["Sam", "Sam", "Sam (2)"]) == ["Sam", "Sam (3)", "Sam (2)"]


@pytest.mark.parametrize(
    ("before", "after", "stays"),
    [
        ({"name": "Ana Silva", "id": "0041"}, {"name": "Ana Reis", "id": "0041"}, True),
        ({"name": "Ana Silva", "email": "A@x.ex"}, {"name": "Ani", "email": "a@x.ex"}, True),
        ({"name": "Silva, Ana", "id": "0041"}, {"name": "Ana Silva"}, True),
        ({"name": "Ana Silva", "id": "2"}, {"name": "Ana Silva", "id": "1"}, True),
        ({"name": "Ana Silva", "id": "1"}, {"name": "Ben Cho", "id": "1"}, False),
        ({"name": "Ana Silva", "id": "0041"}, {"name": "Ana Silva", "id": "0099"}, False),
    ],
)
def test_an_updated_list_knows_who_has_stayed(tmp_path, before, after, stays):
    rosters = Rosters(tmp_path)
    old = rosters.save("10B", [Student(**before)])
    new = rosters.save("10B", [Student(**after)], old.id)
    assert (new.students.keys() == old.students.keys()) == stays
    expected = {**before, **after} if stays else after
    assert list(new.members().values()) == [Student(**expected)]


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b'{"version": 2, "groups": [{"id"',
        b'{"version": 3, "sets": []}',
        b'{"groups": [{"id": "g", "name": "10B", "students": {"k": "Zo\xff"}}]}',
    ],
)
def test_a_file_that_cannot_be_read_is_never_overwritten(tmp_path, data):
    (tmp_path / "groups.json").write_bytes(data)
    for change in (lambda r: r.save("10C", ["Ana"]), lambda r: r.delete("g")):
        with pytest.raises(Refusal, match="left as it is"):
            change(Rosters(tmp_path))
    assert (tmp_path / "groups.json").read_bytes() == data
