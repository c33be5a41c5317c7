"""What the room sees while teams race on one schedule."""

from facilitator.engine.pages import Audience
from facilitator.engine.views import view_of
from tests.games.kits.hardening import defend, idle, turn
from tests.playing import classroom_of, play


def race(tactics, **options):
    room = classroom_of("hardening", sides=["A", "B"], tactics=tactics, **options)
    for table in room.tables:
        idle(table, 2)
    return room, *room.tables


def shown(room, table):
    return repr(view_of(table, room.room_audience(table)))


def test_a_tactic_is_shown_once_every_team_has_met_it():
    room, first, second = race(["PT-02", "PT-03"])
    turn(first, "drill")
    assert "PT-02" not in shown(room, first)
    turn(second, "drill")
    assert all("PT-02" in shown(room, table) for table in room.tables)
    assert "PT-03" not in shown(room, first)


def test_the_facilitator_is_warned_not_to_read_a_tactic_out_early():
    _, first, second = race(["PT-02"])
    for table in (first, second):
        play(table, "next-turn")
    assert "every team's action" in first.preview({"do": "drill"}).warning
    play(first, "drill")
    assert not second.preview({"do": "drill"}).warning


def test_a_hand_is_shown_unless_it_holds_a_rivals_next_draw():
    room, first, second = race(["PT-02"], cards="dealt", turns=5, tactic_turns={"1": 5})
    play(first, "next-turn")
    assert room.room_audience(first) is Audience.PLAYERS
    play(first, "drill")
    assert room.room_audience(first) is Audience.RIVALS
    assert room.room_audience(second) is Audience.PLAYERS


def test_a_tactic_moved_out_of_order_stays_hidden_until_both_know_both():
    room, first, second = race(["PT-02", "PT-03"])
    play(first, "move-tactic", card="PT-02", turn=4)
    play(first, "move-tactic", card="PT-03", turn=3)
    for table in room.tables:
        turn(table, "drill")
        defend(table, None, 20)
    assert "PT-03" not in shown(room, first)
    assert "PT-02" not in shown(room, second)
    for table in room.tables:
        turn(table, "drill")
    assert "PT-02" in shown(room, first)


def test_a_tactic_put_back_on_one_table_is_not_shown_by_another():
    room, first, second = race(["PT-02"])
    play(second, "move-tactic", turn=6)
    idle(first, 3)
    idle(second, 5)
    assert "PT-02" not in shown(room, first)


def test_pt12_is_shown_although_it_jumps_the_queue():
    room, first, _ = race([{"card": "PT-01", "turn": 3}, {"card": "PT-12", "turn": 3}])
    for table in room.tables:
        turn(table, "drill")
    assert "PT-12" in shown(room, first)
