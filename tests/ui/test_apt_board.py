import pytest

from facilitator.drawing.hotspots import Choose
from facilitator.drawing.table import BOARD_HEIGHT, BOARD_WIDTH, draw_board
from facilitator.engine.pages import Audience
from facilitator.engine.views import view_of
from facilitator.library.box import CardBox
from facilitator.ui.widgets.painter import picture
from tests.games.kits.apt import FOUR
from tests.playing import play, table_of, values


def test_a_turn_with_unseen_cards_is_entered_by_keys_and_one_click(teacher):
    teacher.open("apt", sides=FOUR[:2])
    teacher.press("N", "V")
    for text in ("Open port", "", "Old server", "", "2"):  # a new name takes a second Enter
        teacher.type(text)
        teacher.press("Return")
    teacher.press("N", "V")
    # Ada's vuln joins her stack from the suggestions.
    teacher.type("op")
    teacher.press("Return")
    for text in ("Old server", "1"):
        teacher.type(text)
        teacher.press("Return")
    stack = Choose("attack", {"target": "Ada", "vuln": "Open port"})
    teacher.click_spot(teacher.console.stage, lambda spot: spot == stack)
    teacher.press("Return")
    assert (values(teacher.table, "Ada")["projects"], values(teacher.table, "Ben")["projects"]) == (
        0,
        3,
    )
    assert set(CardBox(teacher.window.store).cards("apt-vulns")) == {"Open port", "Old server"}


def test_with_no_vulns_recorded_a_countered_attack_is_five_keys(teacher):
    teacher.open("apt", sides=FOUR[:2], track_vulns=False)
    teacher.press("N", "0", "Return", "A", "2", "2", "C", "Return")
    assert teacher.table.entry.move["height"] == 2
    assert values(teacher.table, "Ben")["hand"] == 4


@pytest.mark.parametrize("setup", [{}, {"practice_deck": True}], ids=["unseen", "printed"])
def test_a_game_on_the_table_is_played_to_its_end(teacher, setup):
    teacher.open("apt", sides=FOUR, **setup)
    assert teacher.play_to_the_end(most=400)
    assert max(each["initiatives"] for each in teacher.table.entry.values.values()) == 3


def test_a_dealt_game_is_played_to_its_end(teacher):
    teacher.open("apt", sides=FOUR[:2], cards="dealt", seed=3)
    table = teacher.table
    while not table.status.finished:
        move = table.ruleset.policy(table.setup, table.state, True)
        fields = {"do": move.do, **move.model_dump(mode="json", exclude_defaults=True)}
        if table.state.strike:
            fields["by"] = table.setup.sides[table.state.strike.target]
        teacher.make(fields)
    assert "3 initiatives" in table.status.result


def test_a_crowded_board_with_long_names_cuts_no_text_short(qapp):
    sides = [f"{name} and the whole of the back row, who came late" for name in FOUR]
    table = table_of("apt", sides=sides)
    for number in range(20):
        play(
            table, "vuln", by=sides[1], name=f"Weakness {number % 16} with a very long label on it"
        )
    play(table, "next-turn")
    play(table, "lay", count=0)
    play(table, "attack", target=sides[1], vuln="Weakness 0 with a very long label on it")
    view = view_of(table, Audience.PLAYERS)
    canvas = picture(lambda c, box: draw_board(c, box, view), BOARD_WIDTH, BOARD_HEIGHT)[1]
    assert not canvas.clipped
    assert any(words.endswith(" more") for words in canvas.words)
