"""The projector makes sense to someone who knows no rules."""

import pytest

from facilitator.decks.catalog import find_ruleset
from tests.drawing.reading import drawn
from tests.drawing.sheet import room_of
from tests.playing import play, table_of, values


def begun(ruleset_id, **choices):
    table = table_of(ruleset_id, **{**find_ruleset(ruleset_id).first_game(), "seed": 4, **choices})
    play(table, "next-turn")
    return table


def projected(table):
    return " ".join(drawn(room_of(table)).words)


@pytest.mark.parametrize(
    ("ruleset_id", "goal"),
    [
        ("apt", "The first to 3 initiatives wins."),
        ("breach", "more Power in 2 of these 3 lanes"),
        ("backdoors-breaches", "resource points (RP)"),
    ],
)
def test_a_card_game_says_how_to_win_until_it_is_over(ruleset_id, goal):
    table = begun(ruleset_id)
    assert goal in projected(table)
    play(table, "end-now")
    assert goal not in projected(table)


def test_hardening_promises_the_score_that_a_purchase_really_adds():
    table = begun("hardening")
    before = values(table)["score"]
    assert "kind of attack. Score +9." in projected(table)
    play(table, "playbook", vector="MALWARE")
    assert values(table)["score"] == before + 9
    assert "+10 points, less 1 for the Budget spent." in projected(table)


def test_the_price_list_says_what_every_component_does():
    table = begun("network-building")
    words = projected(table)
    effects = [
        each.effect for choice in room_of(table).table.choices for each, _ in choice.listings
    ]
    assert effects and not [effect for effect in effects if effect not in words]


def test_a_network_with_no_room_for_its_picture_is_named():
    table = begun("network-building")
    play(table, "server", card="SRV-01")
    play(table, "next-turn")
    assert projected(table).count("Email Server") == 2  # as built, and on sale
