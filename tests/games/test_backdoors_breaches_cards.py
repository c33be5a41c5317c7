"""The Core Deck, the practice set, and cards that users bring."""

from collections import Counter

import pytest

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import Refusal
from facilitator.engine.pages import Audience
from facilitator.engine.simulation import simulate
from facilitator.games.backdoors_breaches.cards import Attack, Detection, Prep, Trap
from tests.playing import play, played_out, refused, table_of, values

RULESET = find_ruleset("backdoors-breaches")
CONTENT = RULESET.content
IDS = {card.title: card.id for card in (*CONTENT.preps, *CONTENT.traps)}
FILLER = ["Budget Approved"] * 4


def rigged(deck=FILLER, traps=(), rp=10, **setup):
    """A's first turn, with this deck, and these traps in front of B."""
    table = table_of("backdoors-breaches", sides=["A", "B"], cards="dealt", rp=rp, **setup)
    play(table, "next-turn")
    state = table.state.with_player(0, deck=tuple(IDS[title] for title in deck))
    table._parsed = (table.entry, state.with_player(1, traps=tuple(IDS[t] for t in traps)))
    return table


def trapped(trap):
    table = rigged(traps=[trap])
    play(table, "prep", 2, name="Budget Approved")
    return table


def test_a_cards_further_effects_wait_for_one_victim_and_all_fall_on_them():
    table = table_of("backdoors-breaches", sides=["A", "B", "C"], rp=10)
    play(table, "next-turn")
    also = [{"effect": "take", "amount": 2}, {"effect": "gain"}, {"effect": "fine", "amount": 3}]
    play(table, "prep", worked=True, effect="gain", also=also)
    assert [player.rp for player in table.state.players] == [11, 10, 10]
    play(table, "aim", target="C")
    assert [player.rp for player in table.state.players] == [14, 10, 5]


def test_the_rest_of_a_card_spares_a_victim_who_is_already_out():
    table = table_of("backdoors-breaches", sides=["A", "B", "C"], rp=2)
    play(table, "next-turn")
    also = [{"effect": "take"}, {"effect": "gain"}]
    play(table, "prep", worked=True, effect="fine", amount=2, target="B", also=also)
    assert [player.rp for player in table.state.players] == [3, 0, 2]


def with_cards(**cards):
    return type(RULESET)(RULESET.about, CONTENT.but(**cards))


def test_the_decks_have_the_printed_composition():
    assert Counter(card.slot for card in CONTENT.attacks) == {1: 10, 2: 9, 3: 7, 4: 6}
    assert (len(CONTENT.detections), len(CONTENT.preps), len(CONTENT.traps)) == (13, 29, 5)
    assert {card.origin for card in (*CONTENT.preps, *CONTENT.traps)} == {"practice"}
    listed = {key for card in CONTENT.attacks for key in card.detections}
    unlisted = [card.title for card in CONTENT.detections if card.id not in listed]
    assert (len(listed), unlisted) == (11, ["Isolation", "Crisis Management"])


def test_a_dealt_deck_never_holds_more_than_three_traps():
    for player in table_of("backdoors-breaches", cards="dealt", prep=32).state.players:
        assert (len(set(player.deck)), sum(c.startswith("TRAP") for c in player.deck)) == (32, 3)
    with pytest.raises(Refusal, match="32 cards at most"):
        table_of("backdoors-breaches", cards="dealt", prep=33)


def test_the_two_cards_not_kept_go_under_the_deck():
    table = rigged(["Zero-Day", "Bug Bounty", "Tarpit", "Automation"])
    assert "no drawn card" in refused(table, "prep", name="Automation")
    play(table, "prep", 15, name="Bug Bounty")
    assert table.state.player.deck == tuple(IDS[t] for t in ("Automation", "Zero-Day", "Tarpit"))
    assert values(table)["rp"] == 13


def test_only_a_hand_of_unaffordable_traps_is_burned_for_nothing():
    assert "keep at least 1" in refused(rigged(["Tarpit", "Zero-Day"], rp=2), "prep", name="Tarpit")
    table = rigged(["Tarpit", "Honeytoken"], rp=2)
    play(table, "prep", name="Tarpit")
    assert [values(table)[key] for key in ("rp", "prep", "traps")] == [2, 1, 0]


@pytest.mark.parametrize("open_hands", [False, True])
def test_secret_cards_show_only_behind_a_cover_unless_the_game_is_open(open_hands):
    table = rigged(["Tarpit", "Zero-Day", "Automation"], open_hands=open_hands)
    (ask,) = table.offers(Audience.FACILITATOR)[0].asks
    assert ask.covered != open_hands
    for _ in range(2):
        position = (table.setup, table.state)
        board = RULESET.board(*position, Audience.FACILITATOR)
        assert (
            "Tarpit" in repr((board, RULESET.guide(*position), table.entry.lines))
        ) == open_hands
        assert ("Tarpit" in repr(RULESET.hands(*position))) != open_hands
        if table.state.prep_due:
            play(table, "prep", name="Tarpit")


def test_honeytoken_takes_three_back_after_a_steal_and_is_then_burned():
    table = trapped("Honeytoken")
    play(table, "attack", 20)
    play(table, "steal", 15)
    assert (values(table, "A")["rp"], values(table, "B")["rp"]) == (12, 8)
    assert values(table, "B")["traps"] == 0


def test_the_sinkhole_removes_only_the_card_that_completed_the_chain():
    table = trapped("DNS Sinkhole")
    play(table, "attack", 20)
    assert values(table)["chain:B"] == 3
    assert "no complete chain" in refused(table, "steal")


def test_the_tarpit_slows_the_rest_of_the_attack():
    table = trapped("Tarpit")
    play(table, "attack", 11)
    assert table.preview({"do": "attack"}).check.needs == 16


def test_the_poisoned_update_fires_on_a_purchase_at_the_apps_price():
    table = trapped("Poisoned Update")
    play(table, "buy", name="SIEM", cost=0)
    assert (values(table, "A")["rp"], values(table, "B")["rp"]) == (5, 12)


def test_a_removed_atk_goes_under_its_stack_and_the_fallback_implant_answers():
    table = trapped("Fallback Implant")
    play(table, "adjust", by="B", tracker="chain:A", change=1)
    first = table.state.chain(1, 0)[0]
    play(table, "defend", 11, slot=1)
    assert values(table, "B")["chain:A"] == 2
    assert table.state.chain(1, 0)[0] != first
    assert table.state.stacks[1][0][-2] == first.id


def test_the_app_runs_the_printed_practice_deck_at_the_table():
    table = table_of("backdoors-breaches", sides=["A", "B"], known_cards=True)
    play(table, "next-turn")
    play(table, "prep", 4, name="Community Tools")
    play(table, "buy", name="SIEM")
    assert values(table)["rp"] == 9
    play(table, "attack", 5)
    play(table, "next-turn")
    play(table, "trap")
    play(table, "spring", name="Honeytoken")
    assert (values(table, "A")["rp"], values(table, "B")["rp"]) == (6, 11)


def imported(only, attacks, detections=()):
    own = {
        "attack": [{"id": f"A{n}", **card} for n, card in enumerate(attacks)],
        "detection": [{"id": f"D{n}", "title": title} for n, title in enumerate(detections)],
    }
    return table_of("backdoors-breaches", sides=["A", "B"], own_cards=own, own_cards_only=only)


@pytest.mark.parametrize("title", ["Web Server Compromise", "Compromised Web Sever"])
@pytest.mark.parametrize(("only", "cards", "listed"), [(False, 32, 4), (True, 1, 1)])
def test_an_imported_copy_of_a_shipped_card_keeps_its_list(title, only, cards, listed):
    setup = imported(only, [{"title": title}], ["Server Analysis"]).setup
    assert (len(setup.attacks), len(setup.attacks["ATK-02"].detections)) == (cards, listed)


def test_titles_that_differ_by_a_letter_or_by_their_slot_are_different_cards():
    cards = [("HTTP as Exfil", 4), ("HTTPS as Exfil", 4), ("Phishing", 1), ("Phishing", 3)]
    table = imported(True, [{"title": title, "slot": slot} for title, slot in cards])
    assert [(card.title, card.slot) for card in table.setup.attacks.values()] == cards
    play(table, "adjust", by="A", tracker="chain:B", change=3)
    play(table, "identify", by="A", slot=3, name="Phishing")
    assert table.state.chain(0, 1)[2].id == "A3"


def test_cards_with_only_a_title_can_be_dealt_and_played_out():
    def own(kind, number, **facts):
        name = f"{kind.__name__} {number}"
        return kind(id=name, title=name, origin="user", **facts)

    ruleset = with_cards(
        attacks=tuple(own(Attack, slot, slot=slot) for slot in (1, 2, 3, 4)),
        detections=(own(Detection, 1),),
        preps=tuple(own(Prep, n) for n in range(5)),
        traps=(own(Trap, 1),),
    )
    choices = {"cards": "dealt", "prep": 6, "sides": ["A", "B", "C"]}
    table = played_out(Classroom("x").add_tables(ruleset, choices)[0], most=300)
    assert table.state.stopped != "bell"
    assert simulate(ruleset, choices, games=5, seed=1, bonus=True).called_time == 0


def test_a_deck_with_an_empty_slot_is_refused():
    ruleset = with_cards(attacks=CONTENT.attacks[:10])
    with pytest.raises(Refusal, match="no Persistence card"):
        Classroom("x").add_tables(ruleset, {"cards": "dealt"})
