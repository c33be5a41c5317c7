"""A debrief makes a PDF, and loses no word, whatever the length and shape of what was written."""

import random
import re

import pytest

from facilitator.drawing.charts import Chart, Series
from facilitator.engine.pages import Section
from facilitator.engine.writing import Details, Improvement, Objective
from facilitator.reports import formats
from facilitator.reports.debrief import debrief
from facilitator.reports.document import Document, Part
from tests.playing import classroom_of, play
from tests.reading import copied_text

both_papers = pytest.mark.parametrize("paper", ["a4", "letter"])


def points(lines):
    return "\n".join(f"point {number}." for number in range(lines))


def printed(paper, *blocks):
    return formats.render(Document("Test", (Part("Test", "", "", blocks),)), ".pdf", paper)


@pytest.mark.parametrize(
    ("paper", "lines"),
    [*(("a4", n) for n in (82, 148, 214)), *(("letter", n) for n in (74, 136, 198))],
)
def test_a_note_that_only_just_overflows_a_page_is_printed(paper, lines):
    classroom = classroom_of("incident-response")
    classroom.write_note(classroom.tables[0], points(lines))
    text = copied_text(formats.render(debrief(classroom), ".pdf", paper))
    assert re.findall(r"point (\d+)\.", text) == [str(number) for number in range(lines)]


@both_papers
def test_a_row_of_every_height_up_to_two_pages_keeps_each_line_once_and_in_order(paper):
    for lines in range(1, 140):
        rows = (("1", points(lines)), ("2", "The end"))
        text = copied_text(printed(paper, Section("Notes", columns=("Turn", "Note"), rows=rows)))
        assert re.findall(r"point (\d+)\.", text) == [str(number) for number in range(lines)]
        assert text.count("The end") == 1
        assert text.count("Turn Note") == text.count("· Page")


@both_papers
@pytest.mark.parametrize("seed", range(4))
def test_text_of_any_shape_is_printed_whole_wherever_it_was_typed(paper, seed):
    rng, marks = random.Random(seed), iter("ΑΒΓΔΘΛΞΠΣΦΨΩ")
    written = {}

    def text():
        mark, times = next(marks), rng.choice([1, 60, 70, rng.randrange(1, 200)])
        unit = rng.choice([f"{mark}\n", f"{mark}\n\n", f"{mark * 7} " * 3, mark * 30])
        written[mark] = unit.count(mark) * times
        return unit * times

    classroom = classroom_of("incident-response", sides=["W" * 80, "Red"])
    play(classroom.tables[0], "next-turn")
    for _ in range(2):
        classroom.write_note(classroom.tables[0], text())
    classroom.details = Details(
        title=text(),
        group=text(),
        rounds={"why": text()},
        strengths=text(),
        to_improve=text(),
        objectives=(Objective(text=text()),),
        plan=(Improvement(issue=text(), action=text(), owner=text(), due=text()),),
    )
    found = copied_text(formats.render(debrief(classroom), ".pdf", paper))
    assert not [mark for mark, times in written.items() if found.count(mark) < times]


@both_papers
def test_a_heading_row_or_a_charts_key_taller_than_a_page_is_printed(paper):
    table = Section("", columns=(points(150), "Short"), rows=(("Below", "it"),))
    chart = Chart("Budget", (Series("Blue", ((0, 1), (1, 2))),), ((0.5, "turning " * 1500),))
    text = copied_text(printed(paper, table, chart))
    assert (text.count("point"), text.count("turning"), text.count("Below")) == (150, 1500, 1)
