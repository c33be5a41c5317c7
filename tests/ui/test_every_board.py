"""Every registered ruleset, through the real widgets."""

import random
from dataclasses import replace

import pytest

from facilitator.drawing.room import RoomView, draw_room
from facilitator.drawing.slides import draw_slide
from facilitator.drawing.table import BOARD_HEIGHT, BOARD_WIDTH, draw_board
from facilitator.engine.pages import Audience
from facilitator.engine.views import view_of
from facilitator.ui.widgets import theme
from facilitator.ui.widgets.painter import picture
from tests.playing import every_ruleset, hides_something, kit, random_game, table_of


def room_picture(table):
    view = RoomView(table=view_of(table, Audience.PLAYERS))
    return picture(lambda canvas, box: draw_room(canvas, box, view), 1024, 768)


def board_canvas(table, audience):
    view = view_of(table, audience)
    return picture(lambda canvas, box: draw_board(canvas, box, view), BOARD_WIDTH, BOARD_HEIGHT)[1]


@every_ruleset
@pytest.mark.parametrize("room_sees", [False, True], ids=["console", "one-screen"])
def test_the_first_game_can_be_played_and_debriefed(teacher, ruleset_id, room_sees):
    teacher.share_screen(room_sees)
    teacher.start(ruleset_id)
    teacher.press("F5")
    if not teacher.play_to_the_end(most=40):
        teacher.end_every_table()
    assert teacher.console.contents.size() == teacher.console.size(), "the console must fit"
    teacher.press("Ctrl+B")
    assert teacher.table.status.result in teacher.page.report.toPlainText()
    assert teacher.window.size().toTuple() == (1280, 720), "the window must not have to grow"


@every_ruleset
def test_no_board_or_slide_cuts_its_text_short(qapp, ruleset_id):
    theme.apply("dark")
    for setup in kit(ruleset_id).SETUPS:
        for table in random_game(table_of(ruleset_id, **setup), 2, most=70):
            if table.cursor % 3 == 0 or table.status.finished:
                assert not board_canvas(table, Audience.FACILITATOR).clipped
        for slide in table.ruleset.briefing(table.setup):
            assert not picture(lambda canvas, box, s=slide: draw_slide(canvas, box, s), 680, 380)[
                1
            ].clipped


@every_ruleset
def test_scrambling_what_is_hidden_changes_no_pixel_of_the_projector(qapp, ruleset_id):
    theme.apply("dark")
    rng, tools = random.Random(1), kit(ruleset_id)
    for setup in tools.SETUPS:
        scrambled = False
        for table in random_game(table_of(ruleset_id, **setup), 3, most=30):
            if table.cursor % 6 == 2 and not table.status.finished:
                other_setup, other_state = tools.scramble(table.setup, table.state, rng)
                other = replace(table, setup=other_setup, _parsed=(table.entry, other_state))
                assert room_picture(table)[0] == room_picture(other)[0]
                scrambled |= (other_setup, other_state) != (table.setup, table.state)
        assert scrambled == hides_something(ruleset_id, setup)
