"""Breach through the real widgets."""

import pytest

from facilitator.drawing.boards.breach import INKS
from facilitator.drawing.hotspots import Choose
from facilitator.engine.pages import Audience
from facilitator.reports import debrief
from tests.playing import played_out, table_of, values


def lane(teacher, number=1):
    return tuple(values(teacher.table, side)[f"lane:{number}"] for side in ("Defender", "Attacker"))


def enter(teacher, *answers):
    for answer in answers:
        teacher.type(answer)
        teacher.press("Return")


def test_a_game_with_unknown_cards_is_refereed_by_keys_and_clicks(teacher):
    teacher.prefer_physical_cards()
    teacher.start("breach")
    teacher.press("N", "D", "1")
    enter(teacher, 2, 3)
    teacher.press("A", "1")
    enter(teacher, 1, 2)
    assert lane(teacher) == (3, 2)
    teacher.press("N", "O", "2", "3", "Return")
    assert lane(teacher, 3) == (0, 2)
    teacher.click_spot(teacher.console.stage, lambda spot: spot == Choose("effect", {"target": 1}))
    teacher.press("2", "Return")
    assert lane(teacher) == (0, 5)
    teacher.make({"do": "power", "by": "Defender", "lane": 2, "amount": 30})
    teacher.make({"do": "energy", "by": "Defender", "amount": -1, "turn": 3})
    teacher.press("N")
    assert values(teacher.table, "Defender")["energy"] == 5
    teacher.press("N", "N", "N")
    assert teacher.table.status.result == "Attacker wins 2 lanes to 1."


def test_a_card_named_once_brings_its_numbers_back(teacher):
    teacher.open("breach", entry="names")
    teacher.press("N", "A")
    enter(teacher, "Data Drip")
    teacher.press("Return")  # it is a new card
    teacher.press("2")
    enter(teacher, 2, 5)
    teacher.press("N", "A")
    teacher.type("dri")
    teacher.press("Return")
    assert lane(teacher, 2) == (0, 10)
    assert values(teacher.table, "Attacker")["energy"] == 2


def test_the_quick_form_takes_six_totals(teacher):
    teacher.open("breach", entry="totals")
    teacher.press(*"NNNNN")
    enter(teacher, 8, 5, 4, 9, 6, 6)
    teacher.press("N")
    assert teacher.table.status.result == "Attacker wins on total Power, 20 to 18."


@pytest.mark.parametrize("room_sees", [False, True], ids=["console", "one-screen"])
def test_a_dealt_game_is_played_to_its_end_with_hands_covered(teacher, room_sees):
    teacher.share_screen(room_sees)
    personas = {"defender": "random", "attacker": "random"}
    teacher.open("breach", cards="dealt", seed=2, personas=personas)
    table = teacher.table
    teacher.press("N", "D")
    assert teacher.console.bar.form.offer.asks
    assert not teacher.console.bar.form.editors
    while not table.status.finished:
        move = table.ruleset.policy(table.setup, table.state, False)
        data = move.model_dump(mode="json", exclude_none=True, exclude={"dice"})
        if move.do == "commit":
            data["cards"] = data["cards"] or ["nothing"]
        if move.do == "target":
            data["by"] = table.setup.sides[table.state.owed.seat]
        teacher.make(data)
        teacher.console.stage.repaint()
        held = [table.setup.cards[c].title for each in table.state.players for c in each.hand]
        drawn = " ".join(teacher.console.stage.canvas.words)
        assert not [title for title in held if title in drawn]
    assert (table.status.turn, table.state.ended) == (5, "scored")
    assert len(table.state.pieces) > 10


def test_a_stack_of_two_is_built_by_keys_alone(teacher):
    teacher.open("breach", cards="dealt")
    teacher.press("N")
    teacher.play({"do": "adjust", "by": "Defender", "tracker": "energy", "change": 20})
    hand = teacher.table.state.players[0].hand
    teacher.press("D", "Space", "Return", "Down", "Return", "Return")
    assert teacher.table.state.players[0].stack == hand[:2]


BOX = {
    "breach card": [
        {"id": "d1", "title": "Rate Cap", "side": "defender", "lane": 2, "cost": 1, "power": 4},
        {"id": "d2", "title": "Red Team", "side": "defender", "lane": 3, "cost": 2, "power": 1},
    ]
}


def test_an_imported_card_is_picked_by_name_and_any_other_is_typed(teacher):
    teacher.open("breach", own_cards=BOX)
    teacher.press("N", "D", "1", "Return")
    assert (lane(teacher, 2), values(teacher.table, "Defender")["energy"]) == ((4, 0), 1)
    assert teacher.table.state.pieces[0].title == "Rate Cap"
    teacher.press("X", "1", "3")
    enter(teacher, 1, 7)
    teacher.press("A", "3")
    enter(teacher, 2, 2)
    assert lane(teacher, 3) == (7, 2)


def test_a_crowded_lane_keeps_whole_names(teacher):
    teacher.open("breach")
    teacher.press("N")
    names = [f"Retrieval Allow-listing {number}" for number in range(9)]
    for place, name in enumerate(names):
        by = "Attacker" if place < 2 else "Defender"
        teacher.play({"do": "play", "by": by, "lane": 1, "cost": 0, "power": 1, "name": name})
    teacher.console.stage.repaint()
    canvas = teacher.console.stage.canvas
    assert set(names) <= set(canvas.words) - set(canvas.clipped)


def test_the_chart_gives_each_side_its_colour_on_the_board():
    table = played_out(table_of("breach"))
    defender, attacker = debrief.chart(table, Audience.PLAYERS).series
    assert (defender.label, defender.ink, attacker.ink) == ("Defender", *INKS)


def test_a_lane_effect_is_named_by_keys_at_the_briefing(teacher):
    teacher.prefer_physical_cards()
    teacher.start("breach")
    teacher.press("L", "3")
    enter(teacher, "Every card +1")
    teacher.press("Return")  # it is a new card
    assert teacher.table.state.lane_labels == ("", "", "Every card +1")


def test_a_persist_effect_is_written_out_whole_where_its_lane_has_room(teacher):
    teacher.open("breach", deck="practice")
    card = next(c for c in teacher.table.setup.cards.values() if c.title == "Signed Models")
    teacher.press("N")
    teacher.play({"do": "adjust", "by": "Defender", "tracker": "energy", "change": 5})
    teacher.play({"do": "play", "by": "Defender", "card": card.id})
    teacher.console.stage.repaint()
    canvas = teacher.console.stage.canvas
    assert not canvas.clipped
    assert any(words.endswith("safe from Destroy and Hijack.") for words in canvas.words)
