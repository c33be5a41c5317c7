"""Breach with cards that the app has never seen."""

import pytest

from facilitator.engine.errors import Refusal
from facilitator.engine.pages import Audience
from tests.playing import play, refused, table_of, values

D, A = "Defender", "Attacker"


def on_turn(turn, **setup):
    table = table_of("breach", **setup)
    for _ in range(turn):
        play(table, "next-turn")
    return table


def put(table, by, power, lane=1, cost=0, **more):
    play(table, "play", by=by, lane=lane, cost=cost, power=power, **more)


def lane(table, number=1):
    return tuple(values(table, side)[f"lane:{number}"] for side in (D, A))


def finish(pairs, **setup):
    table = on_turn(5, **setup)
    totals = {
        f"{role}_{number}": power
        for number, pair in enumerate(pairs, 1)
        for role, power in zip(("defender", "attacker"), pair, strict=True)
    }
    play(table, "lane-totals", **totals)
    play(table, "next-turn")
    return table


def order(table):
    passages = table.ruleset.guide(table.setup, table.state)
    return next(each.text for each in passages if each.heading == "Resolve order")


@pytest.mark.parametrize(
    ("pairs", "name", "words"),
    [
        ([(5, 4), (6, 5), (0, 20)], "defender", "Defender wins 2 lanes to 1."),
        ([(8, 5), (4, 9), (6, 6)], "attacker", "Attacker wins on total Power, 20 to 18."),
        ([(8, 5), (4, 7), (6, 6)], "draw", "It is a draw, level on 18 total Power."),
        ([(3, 2), (4, 4), (0, 0)], "defender", "Defender wins on total Power, 7 to 6."),
    ],
)
def test_two_lanes_win_and_otherwise_total_power_decides(pairs, name, words):
    table = finish(pairs)
    assert table.ruleset.outcome_name(table.setup, table.status) == name
    assert (table.status.result, table.status.turn) == (words, 5)


def test_a_house_rule_gives_a_dead_heat_to_the_defender():
    table = finish([(8, 5), (4, 7), (6, 6)], house={"defender_wins_draws": True})
    assert table.status.outcomes == {D: "win", A: "loss"}


def test_a_correction_after_the_end_changes_the_winner():
    table = finish([(8, 5), (4, 9), (6, 6)])
    play(table, "adjust", by=D, tracker="lane:3", change=1)
    assert table.status.outcomes == {D: "win", A: "loss"}
    assert "Correct a lane" in refused(table, "adjust", by=D, tracker="total", change=1)


def test_off_surface_costs_3_once_a_turn_and_energy_is_never_saved():
    table = on_turn(1)
    assert "costs 3" in refused(table, "off-surface", by=D, lane=1)
    play(table, "next-turn")
    play(table, "off-surface", by=D, lane=1)
    put(table, D, 1, cost=1)
    assert (lane(table), values(table, D)["energy"]) == ((3, 0), 0)
    play(table, "next-turn")
    play(table, "off-surface", by=D, lane=2)
    assert values(table, D)["energy"] == 3
    assert "has had" in refused(table, "off-surface", by=D, lane=3)
    play(table, "next-turn")
    assert values(table, D)["energy"] == 8


def test_a_card_that_does_not_fit_the_energy_goes_back():
    table = on_turn(2)
    put(table, D, 3, cost=3)
    assert "1 Energy left" in refused(table, "play", by=D, lane=2, cost=2, power=2)


def test_extra_energy_allows_off_surface_on_turn_1_and_lasts_one_turn():
    table = on_turn(1)
    play(table, "energy", by=A, amount=1)
    play(table, "energy", by=D, amount=2, turn=2)
    play(table, "off-surface", by=A, lane=1)
    play(table, "next-turn")
    assert [values(table, side)["energy"] for side in (D, A)] == [6, 4]
    assert "from 2 to 5" in refused(table, "energy", by=D, amount=1, turn=1)


def test_cost_changes_stop_at_0_and_touch_off_surface_only_if_they_name_it():
    table = on_turn(3)
    play(table, "energy", by=D, pick="cost", amount=-2)
    put(table, D, 1, cost=1)
    put(table, D, 1, cost=3)
    play(table, "off-surface", by=D, lane=2)
    play(table, "energy", by=A, pick="off-surface", amount=-2)
    play(table, "off-surface", by=A, lane=2)
    assert [values(table, side)["energy"] for side in (D, A)] == [6 - 0 - 1 - 3, 6 - 1]


def six_to_four(**setup):
    table = on_turn(3, **setup)
    put(table, D, 4)
    play(table, "off-surface", by=D, lane=1)
    put(table, A, 3)
    put(table, A, 1)
    assert lane(table) == (6, 4)
    return table


def test_a_face_down_card_is_hijacked_as_it_is_and_outlasts_its_hijacker():
    table = six_to_four()
    play(table, "effect", pick="hijack", target=2)
    assert lane(table) == (4, 6)
    play(table, "effect", pick="destroy", target=4)
    assert lane(table) == (4, 5)


def test_a_house_rule_keeps_face_down_cards_from_being_hijacked():
    table = six_to_four(house={"no_face_down_hijack": True})
    assert "house rule" in refused(table, "effect", pick="hijack", target=2)


def with_persist():
    table = on_turn(3)
    put(table, D, 3)
    put(table, D, 2)
    play(table, "power", by=D, lane=1, each=True, amount=1, source=2)
    return table


def test_persist_covers_later_cards_and_leaves_with_its_source():
    table = with_persist()
    assert lane(table) == (6, 0)
    play(table, "off-surface", by=D, lane=1)
    assert lane(table) == (9, 0)
    play(table, "effect", pick="destroy", target=2)
    assert lane(table) == (5, 0)


def test_a_hijacked_persist_serves_its_new_side():
    table = with_persist()
    put(table, A, 5)
    play(table, "effect", pick="hijack", target=2)
    assert lane(table) == (3, 5 + 1 + 2)


def test_a_moved_card_takes_its_persist_along():
    table = with_persist()
    put(table, D, 5, lane=3)
    assert "which lane" in refused(table, "effect", pick="move", target=2)
    play(table, "effect", pick="move", target=2, lane=3)
    assert (lane(table), lane(table, 3)) == ((3, 0), (5 + 1 + 2, 0))


def test_a_reveal_change_stays_on_its_cards_and_misses_later_ones():
    table = on_turn(1)
    put(table, D, 3)
    play(table, "power", by=D, lane=1, each=True, amount=2)
    put(table, D, 1)
    play(table, "effect", pick="hijack", target=1)
    assert lane(table) == (1, 5)


def test_a_lane_effect_covers_both_sides_from_then_on():
    table = on_turn(1)
    play(table, "power", lane=1, each=True, amount=1)
    put(table, D, 3)
    put(table, A, 1)
    assert lane(table) == (4, 2)


@pytest.mark.parametrize(("floor", "power"), [(False, -2), (True, 0)])
def test_power_goes_below_0_unless_a_house_rule_floors_it(floor, power):
    table = on_turn(1, house={"floor_power": floor})
    put(table, D, 1)
    play(table, "power", target=1, amount=-3)
    assert lane(table) == (power, 0)


def test_cards_resolve_by_lane_then_side_then_stack_and_only_once():
    table = on_turn(1)
    put(table, D, 1, name="Old")
    play(table, "next-turn")
    for by, number, name in ((D, 2, "Y"), (D, 2, "Z"), (D, 1, "W"), (A, 1, "X")):
        put(table, by, 1, lane=number, name=name)
    assert order(table) == "1. W (Defender). 2. X (Attacker). 3. Y (Defender). 4. Z (Defender)."


def test_a_persona_is_used_once_a_game():
    table = on_turn(1)
    play(table, "persona", by=A)
    play(table, "next-turn")
    assert "has been used" in refused(table, "persona", by=A)


def test_conceding_loses_whatever_the_score():
    table = on_turn(1)
    put(table, D, 9)
    play(table, "concede", by=D)
    assert table.status.outcomes == {D: "loss", A: "win"}


def test_a_name_from_the_practice_set_has_no_effect_on_the_publishers_cards():
    table = on_turn(1)
    put(table, A, 5, lane=3)
    put(table, D, 1, lane=3, name="Kill Switch")
    play(table, "next-turn")
    assert lane(table, 3) == (1, 5)


def test_totals_replace_what_was_entered_and_later_cards_add_to_them():
    table = with_persist()
    play(table, "lane-totals", defender_1=10, attacker_1=4)
    put(table, A, 1)
    assert lane(table) == (10, 5)


def test_bad_entries_are_refused_plainly():
    table = on_turn(0)
    assert refused(table, "play", by=D, lane=1, cost=0, power=1) == "Start turn 1 first."
    play(table, "next-turn")
    assert "'by'" in refused(table, "play", lane=1, cost=0, power=1)
    assert "'cost' and 'power'" in refused(table, "play", by=D, lane=1)
    assert "'lane'" in refused(table, "play", by=D, lane=4, cost=0, power=1)
    assert "no card 1" in refused(table, "effect", pick="destroy", target=1)
    with pytest.raises(Refusal, match="takes 2 sides"):
        table_of("breach", sides=["Solo"])


def test_the_debrief_asks_about_this_game():
    table = finish([(5, 4), (6, 4), (0, 20)])
    found = table.ruleset.findings(table.setup, table.state, table.record, Audience.PLAYERS)
    assert found.sections[0].rows[-1] == ("5", "5 to 4", "6 to 4", "0 to 20", D)
    assert "Defender took the lead on turn 5" in found.prompts.happened[0]
    assert "Attacker led Autonomous Agents by 20" in found.prompts.why[0]
    assert "AI Chatbots was the closest lane" in found.prompts.change[0]


def test_the_name_of_an_imported_card_supplies_the_numbers_left_out():
    card = {"id": "a", "title": "Data Drip", "side": "attacker", "lane": 2, "cost": 1, "power": 4}
    table = on_turn(2, own_cards={"breach card": [{**card, "text": "Draw a card."}]})
    play(table, "play", by=A, name="data drip")
    assert "Draw a card." in table.entry.lines[-1].text
    play(table, "play", by=A, name="Data Drip", lane=3, cost=0)
    assert (lane(table, 2), lane(table, 3), values(table, A)["energy"]) == ((0, 4), (0, 4), 3)
    assert "needs 'lane'" in refused(table, "play", by=D, name="Data Drip")


def test_a_lane_effect_can_be_named_once_the_briefing_has_turned_it_up():
    table = on_turn(0, labels={"agents": "Set before"})
    assert "Name a lane effect" in [offer.label for offer in table.offers(Audience.FACILITATOR)]
    play(table, "lane-effect", lane=2, name="Every card +1")
    board = table.ruleset.board(table.setup, table.state, Audience.PLAYERS)
    assert [lane.effect for lane in board.lanes] == ["", "Every card +1", "Set before"]


def test_a_card_with_no_name_goes_by_its_turn_and_cost():
    table = on_turn(2)
    put(table, D, 4, cost=3)
    play(table, "effect", pick="destroy", target=1)
    assert table.entry.lines[0].text == "Turn 2's 3-Energy card is destroyed."


def test_a_cards_later_effects_wait_until_its_target_is_picked():
    table = on_turn(2)
    for power in (4, 6):
        play(table, "play", by=A, lane=1, cost=1, power=power)
    numbers = {"lane": 1, "cost": 1, "power": 2}
    also = [{"effect": "power", "amount": -1, "reach": "enemies"}]
    card = {"id": "a", "title": "Sweep", "side": "defender", "effect": "destroy", "reach": "enemy"}
    play(table, "play", by=D, **numbers, does={**card, **numbers, "also": also})
    play(table, "resolve")
    assert lane(table, 1) == (2, 10)
    play(table, "target", target=2)
    assert lane(table, 1) == (2, 3)
