"""Icons, and the colour and shape of each team and game."""

import io

import pypdfium2
import pytest
from reportlab.pdfgen.canvas import Canvas as Page

from facilitator.decks.catalog import abouts
from facilitator.drawing import icons, pdf
from facilitator.drawing.palette import THEMES
from facilitator.drawing.svg import svg
from facilitator.drawing.teams import LOOKS, team_looks
from facilitator.engine.setups import TEAM_NAMES
from facilitator.ui.widgets import theme
from facilitator.ui.widgets.painter import picture


def triangle(canvas, box):
    canvas.icon(box, "triangle-outline")


def on_screen():
    theme.apply("contrast")
    image, _ = picture(triangle, 96, 96)
    return lambda x, y: image.pixelColor(x, y).lightness() < 128


def in_svg():
    from PySide6.QtGui import QImage

    image = QImage.fromData(svg(triangle, 96, 96, THEMES["contrast"]).encode(), "svg")
    return lambda x, y: image.pixelColor(x, y).lightness() < 128


def on_paper():
    out = io.BytesIO()
    page = Page(out, (96, 96))
    pdf.paint(page, triangle, 96, 96)
    page.save()
    image = pypdfium2.PdfDocument(out.getvalue())[0].render().to_pil().convert("L")
    return lambda x, y: image.getpixel((x, y)) < 128


@pytest.mark.parametrize("back_end", [on_screen, in_svg, on_paper])
def test_an_icon_is_upright_and_keeps_its_hole(qapp, back_end):
    inked = back_end()
    apex, hole, base, beside_apex = inked(48, 16), inked(48, 56), inked(20, 80), inked(20, 16)
    assert (apex, hole, base, beside_apex) == (True, False, True, False)


def test_every_game_and_team_has_an_icon_and_a_colour_of_its_own():
    for looks in (list(abouts().values()), LOOKS):
        assert all(icons.exists(each.icon) for each in looks)
        assert len({each.icon for each in looks}) == len(looks)
        assert len({THEMES["dark"].colour(each.ink) for each in looks}) == len(looks)


def test_a_team_named_for_a_colour_has_it_wherever_it_sits():
    looks = team_looks(["Owls", "the red team", "Red Herrings", "Blue"])
    assert (looks["the red team"].ink, looks["Blue"].ink) == ("bad", "accent")
    assert len(set(looks.values())) == 4
    assert list(team_looks(TEAM_NAMES).values()) == list(LOOKS)
