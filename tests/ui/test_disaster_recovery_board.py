"""Disaster Recovery through the real widgets."""

import pytest

from facilitator.decks.catalog import find_ruleset
from facilitator.drawing.hotspots import Choose, Correct
from facilitator.drawing.table import BOARD_HEIGHT, BOARD_WIDTH, draw_board
from facilitator.engine.classroom import Classroom
from facilitator.engine.pages import Audience
from facilitator.engine.views import view_of
from facilitator.games.incident_zero.disaster_recovery.cards import Action, Event
from facilitator.ui.widgets import theme
from facilitator.ui.widgets.painter import picture
from tests.playing import play, random_game, table_of, values

ID = "disaster-recovery"


def drawn(table, audience):
    view = view_of(table, audience)
    return picture(lambda canvas, box: draw_board(canvas, box, view), BOARD_WIDTH, BOARD_HEIGHT)[1]


def test_a_crisis_is_played_to_its_score(teacher):
    teacher.open(ID)
    notice = {"track": "communication", "card": "ACTION-09", "statement": "We are sorry"}
    for action in (
        {"track": "investigation", "card": "ACTION-02", "justified": True, "dice": [14]},
        {"track": "remediation", "card": "ACTION-06"},
        {"track": "communication", "card": "ACTION-10"},
        {"track": "remediation", "card": "ACTION-05"},
        notice,
        *[{"card": "holding-statement"}] * 3,
    ):
        teacher.make({"do": "next-turn"})
        teacher.make({"do": "act", **action})
        if teacher.table.status.turn == 4:
            teacher.make({"do": "ransom", "pick": "negotiate"})
    teacher.make({"do": "next-turn"})
    assert teacher.table.status.result.endswith("85: Exemplary.")
    teacher.press("Ctrl+B")
    assert "We are sorry" in teacher.page.report.toPlainText()


@pytest.mark.parametrize(
    ("letter", "card"), [("I", "ACTION-02"), ("R", "ACTION-06"), ("C", "ACTION-10")]
)
def test_a_justified_action_takes_four_keys(teacher, letter, card):
    teacher.open(ID)
    teacher.press("N", letter, "2", "J", "Return")
    assert teacher.table.entry.move["card"] == card
    assert teacher.table.entry.rolls


def test_a_click_on_the_board_picks_an_action_or_corrects_a_meter(teacher):
    teacher.open(ID)
    teacher.press("N")
    patch = Choose("act", {"track": "remediation", "card": "ACTION-05"})
    teacher.click_spot(teacher.console.stage, lambda spot: spot == patch)
    teacher.press("Return")
    assert values(teacher.table)["remediation"] == 20
    spots = [spot for _, spot in teacher.console.stage.canvas.hotspots]
    assert len({spot.tracker.key for spot in spots if isinstance(spot, Correct)}) == 9


def test_only_the_console_shows_what_is_coming(qapp):
    theme.apply("dark")
    table = table_of(ID)
    play(table, "next-turn")
    coming = {"First story", "next -10"}
    assert coming <= set(drawn(table, Audience.FACILITATOR).words)
    assert not coming & set(drawn(table, Audience.PLAYERS).words)


def test_own_cards_with_long_titles_fit_the_board(qapp):
    theme.apply("dark")
    usual = find_ruleset(ID)
    title = "Commission an independent review of everything"
    actions = tuple(Action(id=f"U-{n}", title=title, duration=2, remediation=9) for n in range(3))
    events = tuple(Event(id=f"V-{n}", title=title, turn=5, reputation=-1) for n in range(4))
    content = usual.content.but(
        actions=usual.content.actions + actions, events=usual.content.events + events
    )
    ruleset = type(usual)(usual.about, content)
    setup = {"budget": 200, "ongoing": True}
    for table in random_game(Classroom("test").add_tables(ruleset, setup)[0], 1):
        assert not drawn(table, Audience.FACILITATOR).clipped
