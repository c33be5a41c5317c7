"""Backdoors & Breaches through the real widgets."""

import pytest

from facilitator.drawing.hotspots import Choose
from facilitator.drawing.table import BOARD_HEIGHT, BOARD_WIDTH, draw_board
from facilitator.engine.pages import Audience
from facilitator.engine.views import view_of
from facilitator.ui.widgets import theme
from facilitator.ui.widgets.painter import picture
from tests.playing import play, random_game, table_of, values

GAME = "backdoors-breaches"


def drawn(table):
    view = view_of(table, Audience.PLAYERS)
    return picture(lambda canvas, box: draw_board(canvas, box, view), BOARD_WIDTH, BOARD_HEIGHT)[1]


def enter(teacher, *answers):
    for answer in answers:
        teacher.type(answer)
        teacher.press("Return")


def test_a_physical_game_is_won_from_the_keyboard(teacher):
    teacher.open(GAME, sides=["Ada", "Ben"])
    teacher.press("N", "W")
    enter(teacher, "gain 2")
    teacher.press("A", "2")
    enter(teacher, 14, 11, 17, 12, 16)
    assert (values(teacher.table, "Ada")["rp"], values(teacher.table, "Ben")["rp"]) == (18, 4)
    teacher.press("N", "F", "B")
    enter(teacher, "Logs", 2)
    teacher.press("D", "1", "2", "1", "L")
    enter(teacher, 8)
    assert values(teacher.table, "Ada")["chain:Ben"] == 3
    teacher.press("N", "F", "A", "2")
    enter(teacher, 13, 19)
    assert teacher.table.status.outcomes == {"Ada": "win", "Ben": "loss"}


def test_a_card_described_once_is_run_by_its_name(teacher):
    teacher.open(GAME, sides=["Ada", "Ben"])
    teacher.press("N", "P")
    enter(teacher, "Windfall")
    teacher.press("Return")  # it is a new card
    enter(teacher, 9, "gain 3", 9)
    teacher.press("A", "2")
    enter(teacher, 5)
    teacher.press("N", "P")
    enter(teacher, "Windfall", 9)
    assert [values(teacher.table, side)["rp"] for side in ("Ada", "Ben")] == [13, 13]


def test_only_a_cards_title_recalls_it(teacher):
    teacher.open(GAME, sides=["Ada", "Ben"])
    teacher.play({"do": "adjust", "by": "Ben", "tracker": "chain:Ada", "change": 2})
    teacher.press("N")
    for slot, name in enumerate(("First", "Second"), 1):
        where = {"by": "Ben", "target": "Ada", "slot": slot}
        teacher.make({"do": "identify", **where, "name": name, "lists": "SIEM"})
    assert [card.title for card in teacher.table.state.chain(1, 0)[:2]] == ["First", "Second"]


@pytest.mark.parametrize(
    ("typed", "effect", "amount"),
    [("extra action", "extra-action", 1), ("attack bonus 3", "attack-bonus", 3)],
)
def test_one_pick_is_all_that_an_effect_needs(teacher, typed, effect, amount):
    teacher.open(GAME, sides=["Ada", "Ben"])
    teacher.press("N", "W")
    enter(teacher, typed)
    move = teacher.table.entry.move
    assert (move["effect"], move.get("amount", 1)) == (effect, amount)


def test_an_empty_chain_gives_up_its_row(qapp):
    theme.apply("dark")
    table = table_of(GAME, sides=["Ada", "Ben", "Cy", "Dee"])
    play(table, "adjust", by="Ben", tracker="chain:Ada", change=1)
    words = drawn(table).words
    assert [words.count(name) for name in ("Ben", "Cy", "Nobody")] == [2, 1, 3]


def test_clicking_an_atk_defends_against_it(teacher):
    teacher.open(GAME, sides=["Ada", "Ben"])
    teacher.play({"do": "adjust", "by": "Ben", "tracker": "chain:Ada", "change": 3})
    teacher.press("N", "F")
    spot = Choose("defend", {"against": "Ben", "slot": 2})
    teacher.click_spot(teacher.console.stage, lambda action: action == spot)
    teacher.press("0")
    enter(teacher, 11)
    assert [bool(card) for card in teacher.table.state.chain(1, 0)] == [True, False, True, False]


@pytest.mark.parametrize("cards", [{"cards": "dealt"}, {"known_cards": True}], ids=str)
def test_a_practice_game_is_played_to_its_end(teacher, cards):
    teacher.open(GAME, sides=["Ada", "Ben", "Cy"], prep=3, **cards)
    assert teacher.play_to_the_end(most=150)


def test_a_cooling_card_turns_and_says_how_long_is_left(qapp):
    theme.apply("dark")
    table = table_of(GAME, sides=["Ada", "Ben"])
    play(table, "adjust", by="Ben", tracker="chain:Ada", change=1)
    play(table, "next-turn")
    play(table, "prep")
    play(table, "buy", name="Logs", cost=1)
    play(table, "defend", 5, slot=1, detection="Logs")
    for degrees, words in ((180, "2 turns left"), (90, "1 turn left"), (0, "Ready")):
        assert view_of(table, Audience.PLAYERS).board.seats[0].toolbox[0].degrees == degrees
        assert words in drawn(table).words
        play(table, "adjust", by="Ada", tracker="cooldown:Logs", change=-1)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_long_names_fit_the_board(qapp, players):
    theme.apply("dark")
    sides = [
        f"{seat} Wolverhampton Women Who Hack and Their Many Mentors" for seat in range(players)
    ]
    for table in random_game(table_of(GAME, sides=sides, cards="dealt", open_hands=True), 4, 80):
        if table.cursor % 4 == 0:
            assert not drawn(table).clipped
