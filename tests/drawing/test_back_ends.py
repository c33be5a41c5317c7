"""One drawing gives the same words in a picture, in SVG and on paper."""

import io
from functools import partial
from xml.etree import ElementTree

import pytest
from reportlab.pdfgen.canvas import Canvas as Page

from facilitator.drawing import fonts, pdf
from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.cards import draw_face, draw_printed_front
from facilitator.drawing.charts import Chart, Series, draw_plot
from facilitator.drawing.palette import PAPER, THEMES
from facilitator.drawing.svg import svg
from facilitator.drawing.table import BOARD_HEIGHT, BOARD_WIDTH, draw_board
from facilitator.drawing.text_fit import SMALLEST, fit
from facilitator.engine.cards import Face
from facilitator.engine.pages import Audience
from facilitator.engine.views import view_of
from facilitator.ui.widgets import theme
from facilitator.ui.widgets.painter import picture
from tests.playing import RULESETS, played_out, table_of
from tests.reading import pdf_text

SVG = "{http://www.w3.org/2000/svg}"


def letters(pieces):
    return "".join("".join(pieces).split())


def svg_lines(drawing, width, height):
    root = ElementTree.fromstring(svg(drawing, width, height, THEMES["light"]))
    return [each.text or "" for each in root.iter(f"{SVG}text")]


def printed(drawing, width, height):
    out = io.BytesIO()
    page = Page(out, (width, height))
    pdf.paint(page, drawing, width, height)
    page.save()
    return pdf_text(out.getvalue())


@pytest.mark.parametrize("ruleset_id", RULESETS)
def test_every_board_reads_the_same_on_every_back_end(qapp, ruleset_id):
    theme.apply("light")
    table = played_out(table_of(ruleset_id), most=12)
    drawing = partial(draw_board, view=view_of(table, Audience.PLAYERS))
    _, canvas = picture(drawing, BOARD_WIDTH, BOARD_HEIGHT)
    on_screen = letters(mark.text for mark in canvas.marks if hasattr(mark, "text"))
    assert on_screen
    assert letters(svg_lines(drawing, BOARD_WIDTH, BOARD_HEIGHT)) == on_screen
    assert letters(printed(drawing, BOARD_WIDTH, BOARD_HEIGHT)) == on_screen


def test_users_text_stays_text_in_svg():
    face = Face("U-1", "<script>R&D</script>", 'Say "hi"\x07')
    assert svg_lines(partial(draw_face, face=face), 420, 290) == [
        "U-1",
        'Say "hi"',
        "<script>R&D</script>",
    ]


def test_a_printed_card_loses_none_of_a_long_text_and_shows_no_note():
    face = Face("U-1", "Wordy", "Threat", text="word " * 600 + "END", notes=(("Clue", "hush"),))
    text = printed(partial(draw_printed_front, face=face, game="A game"), 179, 249)
    assert (text.count("word"), "END" in text, "hush" in text) == (600, True, False)


def one_em_a_letter(text, bold):
    return len(text)


@pytest.mark.parametrize(
    ("text", "width", "height", "lines", "size"),
    [
        ("one two", 140, 25, ["one two"], 20),
        ("one two", 100, 50, ["one", "two"], 20),
        ("Multi-Factor", 120, 50, ["Multi-", "Factor"], 20),
        ("Harvesting", 150, 100, ["Harvesting"], 15),
        ("one\ntwo", 500, 50, ["one", "two"], 20),
    ],
)
def test_text_wraps_then_shrinks_before_a_word_is_broken(text, width, height, lines, size):
    fitted = fit(text, 20, False, width, height, one_em_a_letter)
    assert ([line.text for line in fitted.lines], fitted.size, fitted.clipped) == (
        lines,
        size,
        False,
    )


def test_text_is_cut_short_only_at_the_smallest_size():
    fitted = fit("far too many words", 20, False, 70, 12, one_em_a_letter)
    assert (fitted.size, fitted.clipped) == (SMALLEST, True)
    assert fitted.lines[0][0].endswith("…")
    assert fitted.width <= 70


def test_every_line_of_a_right_to_left_paragraph_keeps_its_direction():
    fitted = fit("שלום עולם SIEM טוב\nthen שלום", 10, False, 90, 100, one_em_a_letter)
    assert [(line.text, line.right_to_left) for line in fitted.lines] == [
        ("שלום עולם", True),
        ("SIEM טוב", True),
        ("then שלום", False),
    ]
    assert fonts.in_drawn_order("SIEM טוב", True) == "בוט SIEM"


def test_twelve_teams_lines_all_look_different_on_paper():
    chart = Chart(
        "Budget", tuple(Series(f"Team {n}", ((0, 100), (0.5, 50), (1, n))) for n in range(12))
    )
    canvas = Canvas()
    draw_plot(canvas, Box(0, 0, 700, 260), chart, in_greys=True)
    lines = [mark for mark in canvas.marks if len(getattr(mark, "points", ())) == 3]
    assert len({(PAPER.colour(line.edge), line.dashes) for line in lines}) == 12


def test_a_word_too_wide_for_its_box_is_cut_short_and_never_broken():
    """It then counts as clipped, which no ruleset's board or scene may be."""
    fitted = fit("Credential Harvesting", 20, False, 9 * SMALLEST, 100, one_em_a_letter)
    assert [line.text for line in fitted.lines] == ["Credenti…", "Harvesti…"]
    assert fitted.clipped


@pytest.mark.parametrize("text", ["ก" * 20, "x" * 40])
def test_a_run_of_letters_that_is_no_word_goes_over_lines_and_loses_nothing(text):
    fitted = fit(text, 20, False, 9 * SMALLEST, 100, one_em_a_letter)
    assert "".join(line.text for line in fitted.lines) == text
