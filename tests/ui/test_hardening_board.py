"""Hardening through the real widgets."""

from facilitator.drawing.hotspots import Choose
from facilitator.drawing.table import BOARD_HEIGHT, BOARD_WIDTH, draw_board
from facilitator.engine.pages import Audience
from facilitator.engine.views import view_of
from facilitator.ui.widgets import theme
from facilitator.ui.widgets.painter import picture
from tests.games.kits.hardening import game, idle
from tests.playing import outcome, play, values

NEXT = {"do": "next-turn"}


def board(table):
    theme.apply("dark")
    view = view_of(table, Audience.PLAYERS)
    return picture(lambda canvas, box: draw_board(canvas, box, view), BOARD_WIDTH, BOARD_HEIGHT)[1]


def test_a_game_is_won_through_the_action_bar(teacher):
    schedule = {"PT-02": 3, "PT-01": 5, "PT-06": 7}
    teacher.open("hardening", tactics=[{"card": c, "turn": t} for c, t in schedule.items()])
    turns = (
        [{"do": "deploy", "quick_win": True, "cards": ["D-01", "D-02"]}],
        [{"do": "deploy", "quick_win": True, "cards": ["D-04", "D-19"]}],
        [{"do": "deploy", "cards": ["D-08"]}, {"do": "defend", "card": "D-08", "dice": [10]}],
        [{"do": "playbook", "vector": "SOCIAL_ENGINEERING", "text": "Call back."}],
        [
            {"do": "deploy", "cards": ["D-09"]},
            {"do": "defend", "card": "D-02", "use_playbook": True, "dice": [7]},
        ],
        [{"do": "upgrade", "card": "D-08"}],
        [{"do": "deploy", "cards": ["D-11"]}, {"do": "defend", "card": "D-11", "dice": [10]}],
    )
    for moves in turns:
        for move in (NEXT, *moves):
            teacher.make(move)
    teacher.make(NEXT)
    assert (outcome(teacher.table), values(teacher.table)["score"]) == ("win", 65)
    assert teacher.table.state.playbooks[0].text == "Call back."


def test_a_defense_takes_four_keys_with_a_playbook(teacher):
    teacher.open("hardening", tactics=["PT-02"], carried_defenses=["D-01", "D-08"])
    for move in (NEXT, {"do": "playbook", "vector": "MALWARE"}):
        teacher.make(move)
    for move in (NEXT, {"do": "upgrade", "card": "D-01"}, NEXT, {"do": "upgrade", "card": "D-08"}):
        teacher.make(move)
    teacher.press("R", "1", "P", "Return")
    assert teacher.table.entry.rolls[0].bonus == 3 + 2 + 3


def test_a_strike_shows_each_defenses_odds_the_gaps_and_the_stakes(qapp):
    table = game({"PT-06": 3}, deployed=["D-01", "D-11"])
    idle(table, 3)
    canvas = board(table)
    assert {"+4 · 55%", "+0 · 35%", "Miss this roll and the game is lost."} <= set(canvas.words)
    assert canvas.words.count("Gap") == 4
    assert Choose("defend", {"card": "D-11"}) in [action for _, action in canvas.hotspots]


def test_the_score_fits_with_every_item(qapp):
    table = game({"PT-09": 3})
    idle(table, 3)
    for _ in range(4):
        play(table, "defend", 1)
    play(table, "adjust", tracker="score", change=20)
    canvas = board(table)
    assert {"Lost", "Corrected"} <= set(canvas.words)
    assert not canvas.clipped
