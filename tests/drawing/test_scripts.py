"""Korean, Devanagari and Thai, on paper and on screen."""

import pytest
from PySide6.QtGui import QRawFont

from facilitator.decks.catalog import FALLBACK_FONTS, resource
from facilitator.drawing import fonts
from facilitator.drawing.text_fit import break_lines
from facilitator.reports import formats, handouts
from facilitator.reports.debrief import debrief
from facilitator.ui.widgets import theme
from facilitator.ui.widgets.painter import picture
from tests.playing import classroom_of, play
from tests.reading import copied_text

NAMES = ["박서윤", "प्रिया वर्मा", "มาลี ทองดี", "น้ำผึ้ง", "दर्\u200dया"]
DEVANAGARI, THAI = "NotoSansDevanagari-Regular", "NotoSansThai-Regular"


@pytest.mark.parametrize("make", [debrief, handouts.everything])
def test_names_are_printed_and_can_be_copied(make):
    classroom = classroom_of("incident-response", sides=NAMES)
    play(classroom.tables[0], "next-turn")
    text = copied_text(formats.render(make(classroom), ".pdf", "a4"))
    assert "[U+" not in text
    assert not [name for name in NAMES if name not in text]


def test_devanagari_consonants_join_and_a_short_i_comes_before_its_letter():
    assert len(fonts.shaped("क्ष", DEVANAGARI)) == 1
    assert fonts.measure("क्ष", False) < fonts.measure("क", False) + fonts.measure("ष", False)
    assert fonts.shaped("कि", DEVANAGARI)[1] == "क"


def test_a_thai_tone_mark_clears_the_vowel_below_it():
    def tone(text):
        shaped = fonts.shaped(text, THAI)
        return str(shaped)[-1], shaped.__shapeData__[-1].y_offset

    assert tone("ที่") != tone("ท่")


@pytest.mark.parametrize("syllable", ["प्रि", "น้ำ", "เก่"])
def test_a_line_never_breaks_inside_a_syllable(syllable):
    lines = list(break_lines(syllable * 20, False, 3.1, fonts.measure))
    assert len(lines) > 1
    assert {line.replace(syllable, "") for line in lines} == {""}


def test_every_korean_syllable_has_an_outline(qapp):
    """Some Korean fonts list all 11,172, but leave most of them empty."""
    ((name, _),) = fonts.runs("박", False)
    font = QRawFont(str(resource(f"fonts/{name}.ttf")), 20)
    glyphs = font.glyphIndexesForString("".join(map(chr, range(0xAC00, 0xD7A4))))
    assert not [glyph for glyph in glyphs if not glyph or font.boundingRect(glyph).isEmpty()]


def test_the_window_loads_every_font_that_paper_uses():
    used = {font for bold in (False, True) for font, _ in fonts.runs("박कท", bold)}
    assert len(used) == 5
    assert used <= set(FALLBACK_FONTS)


@pytest.mark.parametrize("name", ["박서윤", "蓝色团队"])
def test_a_bold_name_on_screen_is_not_smudged(qapp, name):
    theme.apply("light")
    theme.load_fonts(*FALLBACK_FONTS)

    def ink(bold):
        image, _ = picture(lambda canvas, box: canvas.text(box, name, 15, bold=bold), 80, 30)
        ground = theme.colour("page").lightness()
        return sum(
            ground - image.pixelColor(x, y).lightness() for x in range(80) for y in range(30)
        )

    assert 0 < ink(bold=True) < 2 * ink(bold=False)
