"""What Network Building tells the room, and what its Guide says when there is nothing to buy."""

from facilitator.engine.pages import Audience
from facilitator.engine.views import view_of
from tests.drawing.reading import guided, projected
from tests.games.kits.network_building import ID, build, facing, game
from tests.playing import play, table_of, values


def test_the_price_list_gives_every_component_its_price_and_purpose():
    words = projected(game())
    assert "12 | Domain Controller | identity +1" in words
    assert "6 | Email Gateway | stops phishing" in words
    assert "slows a breach | 5 | 3-Zone" in words


def test_a_promotion_shows_in_the_price_list():
    assert "10 | Firewall" in projected(facing("", event="EVT-13"))


def test_a_score_below_zero_says_why():
    table = game()
    # 5 for the Budget; no email 5, database 10, identity 3, backup 10, detection 3 or zones 2.
    assert values(table)["score"] == -28
    assert "Gaps cost 33 until you fix them" in projected(table)
    assert any("start on -28" in point for slide in table.briefing() for point in slide.points)
    assert "Gaps cost 23" in projected(build(table, "SRV-07"))


def test_players_are_shown_the_gaps_only_at_the_end():
    table = game("SRV-02")
    assert view_of(table, Audience.FACILITATOR).board.gaps
    assert view_of(table, Audience.PLAYERS).board.gaps is None
    play(table, "end-now")
    assert "No backup" in projected(table)


def test_an_event_names_only_what_is_on_sale():
    def spike(**setup):
        return guided(facing("SRV-02", event="EVT-02", **setup))

    assert "a Load Balancer" in spike()
    assert "CDN" not in spike()
    assert "CDN" in spike(expansion=True)


def test_cards_left_out_are_named():
    table = table_of(ID, difficulty="beginner")
    assert "Take out Ransomware Wave in Sector and Ransomware Strikes." in guided(table)


def test_the_guide_allows_no_time_to_shop_when_nothing_can_be_bought():
    assert "three minutes" in guided(game(budget=3))  # the price of a Legacy System
    broke = guided(game(budget=2))
    assert "three minutes" not in broke
    assert "can buy nothing" in broke
