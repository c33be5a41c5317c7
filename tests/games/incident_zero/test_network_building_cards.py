"""Every requirement and event, with figures from the printed cards."""

import pytest

from tests.games.kits.network_building import build, ended, facing, game, turn
from tests.playing import play, refused, values


@pytest.mark.parametrize(
    ("card", "enough", "short", "reward", "penalty"),
    [
        ("REQ-01", "SRV-08+web", "SRV-08", 0, 5),
        ("REQ-02", "SRV-03", "", 0, 10),
        ("REQ-03", "SEC-05", "", 0, 3),
        ("REQ-04", "SEC-05 SRV-05", "SEC-05", 0, 5),
        ("REQ-05", "SRV-07 ARCH-03", "SRV-07 ARCH-04 SEC-01", 0, 10),
        ("REQ-06", "SRV-03 SEC-08", "SRV-03 ARCH-02", 0, 10),
        ("REQ-06", "SRV-03 SEC-01", "SEC-01", 0, 10),
        ("REQ-07", "SRV-04 SRV-04", "SRV-04 SRV-06+file", 0, 5),
        ("REQ-07", "SRV-02 SRV-08+web", "SRV-08 SRV-08", 0, 5),
        ("REQ-07", "SEC-04", "", 0, 5),
        ("REQ-09", "SRV-08+email", "SRV-01@cloud", 0, 5),
        ("REQ-09", "SRV-01 SEC-04", "SEC-04", 0, 5),
        ("REQ-09", "SRV-01 SRV-01", "SRV-01", 0, 5),
        ("REQ-10", "SEC-02 SEC-06", "SEC-03 SEC-06", 0, 5),
        ("REQ-10", "SEC-09", "SEC-02", 0, 5),
        ("REQ-11", "SEC-03", "SEC-10", 0, 10),
        ("REQ-12", "SRV-07 SEC-09", "SRV-07", 0, 20),
        ("REQ-13", "SEC-05", "", 0, 5),
        ("REQ-14", "SRV-02 SEC-07", "SEC-07", 0, 5),
        ("REQ-15", "SRV-09+dev", "SRV-09", 0, 3),
        ("REQ-16", "SRV-07+file", "SRV-04", 0, 5),
        ("REQ-17", "SRV-05", "", 0, 5),
        ("REQ-18", "SRV-07 SEC-06 SEC-02", "SRV-07 SEC-06", 5, 5),
        ("REQ-19", "SRV-10", "", 5, 0),
        ("REQ-20", "SRV-08+dev", "SRV-08 SRV-02@cloud", 3, 3),
    ],
)
def test_a_requirement_is_tested_at_the_end_of_its_turn(card, enough, short, reward, penalty):
    assert ended(game(enough, (card, "EVT-16"))) == reward
    assert ended(game(short, (card, "EVT-16"))) == -penalty


def test_acquired_systems_need_free_slots_or_new_servers_and_stay_for_good():
    table = facing("SRV-01 SRV-04", "REQ-08")
    assert "free slot" in refused(table, "host", service="acquired", server=1)
    play(table, "host", service="acquired", server=2)
    assert "-10" in table.preview({"do": "next-turn"}).warning
    build(table, "SRV-02+acquired SRV-08")
    assert "No acquired" in refused(table, "host", service="acquired", server=4)
    assert "for good" in refused(table, "move", service="acquired", server=2, to=4)
    assert (ended(table), values(table)["budget"]) == (0, 50 - 7 - 1 - 4)
    assert ended(game("SRV-06+acquired+acquired", ("REQ-08", "EVT-16"))) == 0


@pytest.mark.parametrize(
    ("event", "parts", "points", "budget"),
    [
        ("EVT-02", "", 0, 0),
        ("EVT-02", "SRV-02", -5, 0),
        ("EVT-02", "SRV-02 SEC-04", 5, 0),
        ("EVT-02", "SRV-02 CLOUD-04", 5, 0),
        ("EVT-02", "SRV-02 SRV-02", 5, 0),
        ("EVT-03", "SEC-06", 0, 0),
        ("EVT-03", "SRV-01", -10, 0),
        ("EVT-03", "SRV-01 SEC-06", 5, 0),
        ("EVT-04", "SRV-08+email+web", -5, 0),
        ("EVT-04", "SRV-01 ARCH-05", -5, 0),
        ("EVT-04", "SRV-01 SRV-08+email+file", 0, 0),
        ("EVT-05", "", 0, -5),
        ("EVT-06", "", 0, 10),
        ("EVT-07", "", 0, 0),
        ("EVT-07", "SRV-07", 0, 5),
        ("EVT-09", "SEC-10", 5, 0),
        ("EVT-10", "SEC-02", -5, 0),
        ("EVT-10", "SEC-09", 5, 0),
        ("EVT-10", "ARCH-02", 5, 0),
        ("EVT-11", "SEC-02", -20, 0),
        ("EVT-11", "SRV-07", 0, -3),
        ("EVT-11", "SRV-07 SEC-02", 5, -3),
        ("EVT-14", "", -3, 0),
        ("EVT-14", "SEC-05", 0, 0),
    ],
)
def test_an_event_resolves_as_it_is_revealed(event, parts, points, budget):
    now = values(facing(parts, event=event, expansion=True))
    assert (now["card_points"], now["budget"]) == (points, 50 + budget)


@pytest.mark.parametrize(("late", "points"), [(False, -10), (True, 5)])
def test_buying_after_the_reveal_helps_only_under_the_house_rule(late, points):
    table = facing("SRV-01", event="EVT-03", house={"late_events": late})
    assert ended(build(table, "SEC-06")) == points


def test_a_cut_takes_what_is_left_and_a_repair_needs_the_full_sum():
    assert values(game(cards=("REQ-19", "EVT-05"), budget=2))["budget"] == 0
    table = turn(game("SRV-01", budget=12), "REQ-15", "EVT-01")
    assert "costs 5" in refused(table, "pay")


def test_a_mail_failure_is_paid_for_or_outbuilt_or_costs_10():
    assert ended(facing("SRV-01", event="EVT-01")) == -10
    assert ended(build(facing("", event="EVT-01"), "SRV-01")) == 0
    outbuilt = build(facing("SRV-01", event="EVT-01"), "SRV-08+email")
    assert "nothing to pay" in refused(outbuilt, "pay")
    assert ended(outbuilt) == 0
    paid = facing("SRV-01", event="EVT-01")
    play(paid, "pay")
    refused(paid, "pay")
    assert (ended(paid), values(paid)["budget"]) == (0, 45)


def test_a_full_file_server_needs_one_more_copy_even_on_the_same_server():
    assert ended(facing("SRV-04", event="EVT-08")) == -5
    assert ended(facing("", event="EVT-08")) == 0
    assert ended(build(facing("SRV-04", event="EVT-08"), "SRV-04")) == 0
    table = facing("SRV-04", event="EVT-08")
    play(table, "host", service="file", server=1)
    assert "already" in refused(table, "host", service="file", server=1)
    assert ended(table) == 0


def test_moving_the_file_service_makes_no_room():
    table = facing("SRV-08+file SRV-06", event="EVT-08")
    play(table, "move", service="file", server=1, to=2)
    assert ended(table) == -5


def test_burnout_allows_one_component_and_any_number_of_services():
    table = game("SRV-08+email+web", ("REQ-19", "EVT-12"))
    for do, card in (("server", "SRV-01"), ("device", "SEC-06"), ("architecture", "ARCH-02")):
        assert "only 1 purchase" in refused(table, do, card=card)
    build(turn(table, "REQ-01", "EVT-16"), "SRV-01 SEC-06")


def test_a_promotion_takes_2_off_the_first_security_device_alone():
    table = game("SRV-10 CLOUD-04 SEC-06 SEC-02", ("REQ-19", "EVT-13"), expansion=True)
    assert values(table)["budget"] == 50 - 7 - 4 - 4 - 10


def test_a_recalled_server_is_left_out_of_this_turns_test_only():
    table = facing("SRV-02 SRV-03 SRV-08", "REQ-02", "EVT-15")
    assert "on the premises" in refused(table, "recall", server=3)
    play(table, "recall", server=2)
    before = values(table)["capability"]
    assert (ended(table), values(table)["capability"]) == (-10, before)
    assert values(turn_after(table, "REQ-01", "EVT-16"))["card_points"] == -10


def turn_after(table, requirement, event):
    play(table, "reveal", requirement=requirement, event=event)
    play(table, "next-turn")
    return table


def test_a_recall_nobody_answers_takes_the_oldest_server():
    assert ended(facing("SRV-03 SRV-02", "REQ-02", "EVT-15")) == -10
    assert ended(facing("SRV-02 SRV-03", "REQ-02", "EVT-15")) == 0


def test_a_recall_is_void_for_a_twinned_server_or_a_network_in_the_cloud():
    assert ended(facing("SRV-03 SRV-08+database", "REQ-07", "EVT-15")) == 0
    assert ended(facing("SRV-03@cloud", "REQ-02", "EVT-15")) == 0
