"""The rules, with physical cards that the app has never seen."""

import pytest

from facilitator.engine.pages import Audience
from tests.playing import outcome, play, refused, table_of, values


def game(sides="AB", **setup):
    return table_of("backdoors-breaches", sides=list(sides), **setup)


def turn(table):
    """Starts the next turn and plays a PREP card that fails."""
    play(table, "next-turn")
    play(table, "prep")


def attack(table, target, *faces):
    for face in faces:
        play(table, "attack", face, target=target)


def quiet_turn(table, target):
    turn(table)
    attack(table, target, 5)


def give(table, side, tracker, change):
    play(table, "adjust", by=side, tracker=tracker, change=change)


def rp(table):
    return [each["rp"] for each in table.entry.values.values()]


def slots(table, owner, target):
    return [slot for slot, card in enumerate(table.state.chain(owner, target), 1) if card]


def besieged(cards=4, sides="AB", **setup):
    """A's turn, under B's chain, with a Detection just bought."""
    table = game(sides, **setup)
    give(table, "B", "chain:A", cards)
    turn(table)
    play(table, "buy", name="Logs", cost=2)
    return table


def test_a_steal_pays_the_points_over_ten_and_no_more_than_the_victim_has():
    table = game()
    turn(table)
    attack(table, "B", 14, 11, 17, 12)
    play(table, "steal", 16, target="B")
    assert rp(table) == [16, 4]
    assert "action is over" in refused(table, "steal", 16, target="B")
    quiet_turn(table, "A")
    turn(table)
    play(table, "steal", 19, target="B")
    assert rp(table) == [20, 0]
    assert table.status.outcomes == {"A": "win", "B": "loss"}


def test_later_cards_outlive_a_hole_and_the_next_hit_fills_it():
    table = besieged()
    play(table, "defend", 8, against="B", slot=2, detection="Logs", listed=True)
    play(table, "defend", 7, against="B", slot=3, detection="Logs", listed=True)
    assert slots(table, 1, 0) == [1, 3, 4]
    turn(table)
    assert "no complete chain" in refused(table, "steal", 15, target="A")
    attack(table, "A", 13)
    play(table, "steal", 10, target="A")
    assert rp(table) == [8, 10]


@pytest.mark.parametrize(("long", "counts"), [(False, [2, 1, 0]), (True, [3, 2, 1, 0])])
def test_a_deployed_detection_cools_even_if_unlisted_and_steps_once_a_turn(long, counts):
    table = besieged(2, house={"long_cooldown": long})
    play(table, "defend", 10, against="B", slot=1, detection="Logs")
    assert slots(table, 1, 0) == [1, 2]
    assert values(table, "A")["cooldown:Logs"] == counts[0]
    for left in counts[1:]:
        quiet_turn(table, "A")
        turn(table)
        assert values(table, "A")["cooldown:Logs"] == left
        why_not = table.preview({"do": "defend", "slot": 1, "detection": "Logs"}).why_not
        assert ("cooling down" in why_not) == bool(left)
        attack(table, "B", 5)


@pytest.mark.parametrize(("one_chain", "left"), [(False, 0), (True, 3)])
def test_an_attack_1_clears_the_attackers_cards_and_with_none_costs_1_rp(one_chain, left):
    table = game("ABC", house={"one_chain_criticals": one_chain})
    give(table, "A", "chain:B", 2)
    give(table, "A", "chain:C", 3)
    turn(table)
    attack(table, "B", 1)
    assert [values(table)[key] for key in ("chain:B", "chain:C", "rp")] == [0, left, 10]
    quiet_turn(table, "A")
    quiet_turn(table, "A")
    turn(table)
    attack(table, "B", 1)
    assert values(table)["rp"] == 9


@pytest.mark.parametrize(
    ("cards", "face", "left", "own_rp"), [(2, 1, 4, 8), (2, 17, 1, 8), (4, 1, 4, 7), (4, 20, 0, 8)]
)
def test_only_the_face_makes_a_defense_critical(cards, face, left, own_rp):
    table = besieged(cards)
    play(table, "defend", face, against="B", slot=1, detection="Logs", listed=True)
    assert (values(table, "B")["chain:A"], rp(table)) == (left, [own_rp, 10])


@pytest.mark.parametrize(("one_chain", "left"), [(False, 0), (True, 2)])
def test_a_defense_20_clears_the_opponents_chains_and_ends_the_turn(one_chain, left):
    table = besieged(2, "ABC", house={"one_chain_criticals": one_chain})
    give(table, "B", "chain:C", 2)
    play(table, "effect", effect="extra-action")
    play(table, "defend", 20, against="B", slot=1)
    assert (values(table, "B")["chain:A"], values(table, "B")["chain:C"]) == (0, left)
    assert "action is over" in refused(table, "attack", target="B")


def test_a_trap_is_the_turns_prep_and_the_last_rp_cannot_be_spent():
    table = game(rp=5, prep=9)
    play(table, "next-turn")
    play(table, "trap")
    assert [values(table)[key] for key in ("rp", "prep", "traps")] == [3, 8, 1]
    assert "already played" in refused(table, "prep")
    assert "keep at least 1" in refused(table, "buy", name="X", cost=3)
    play(table, "buy", name="X", cost=2)
    assert rp(table) == [1, 5]


def test_a_deck_holds_three_traps():
    table = game()
    for _ in range(3):
        play(table, "next-turn")
        play(table, "trap")
        attack(table, "B", 5)
        quiet_turn(table, "A")
    play(table, "spring", by="A", effect="take", amount=3)
    assert (rp(table), values(table)["traps"]) == ([7, 7], 2)
    play(table, "next-turn")
    assert "only 3 traps" in refused(table, "trap")
    play(table, "effect", effect="recover")
    play(table, "trap")
    assert values(table)["traps"] == 3


def test_a_second_copy_of_a_detection_is_bought_with_a_warning_and_cools_by_itself():
    table = besieged()
    play(table, "defend", 5, slot=1, detection="Logs")
    turn(table)
    play(table, "steal", 5)
    turn(table)
    assert "already holds" in table.preview({"do": "buy", "name": "Logs", "cost": 1}).warning
    play(table, "buy", name="Logs", cost=1)
    for slot in (1, 2):
        play(table, "defend", 8, slot=slot, detection="Logs", listed=True)
    assert [values(table)[f"cooldown:{name}"] for name in ("Logs", "Logs 2")] == [1, 2]
    assert slots(table, 1, 0) == [3, 4]


def test_a_player_who_cannot_draw_has_begun_a_turn_and_leaves_nothing_in_play():
    table = game("ABC", prep=3)
    give(table, "B", "prep", -3)
    give(table, "B", "chain:C", 2)
    turn(table)
    attack(table, "B", 11)
    play(table, "next-turn")
    assert (table.status.turn, outcome(table, "B"), values(table, "A")["chain:B"]) == (2, "loss", 0)
    assert set(values(table, "B").values()) == {0}
    play(table, "next-turn")
    assert (table.status.turn, table.status.active) == (3, "C")


@pytest.mark.parametrize(("changes", "winners"), [((-3, 2, -1), "B"), ((0, 0, -1), "AB")])
def test_a_round_that_opens_on_one_card_each_is_won_on_rp(changes, winners):
    table = game("ABC", prep=2)
    for side, change in zip("ABC", changes, strict=True):
        give(table, side, "rp", change)
    for target in "BCABCA":
        quiet_turn(table, target)
    assert not table.status.finished
    play(table, "next-turn")
    assert table.status.turn == 6
    assert [s for s, o in table.status.outcomes.items() if o == "win"] == list(winners)


def test_uneven_decks_put_out_the_player_who_cannot_draw_and_a_correction_restores_them():
    table = game(prep=2)
    give(table, "A", "prep", -1)
    give(table, "A", "rp", 20)
    quiet_turn(table, "B")
    quiet_turn(table, "A")
    assert outcome(table) is None
    play(table, "next-turn")
    assert (table.status.turn, outcome(table), rp(table)) == (3, "loss", [0, 10])
    give(table, "A", "rp", 2)
    assert (outcome(table), rp(table)) == ("loss", [2, 10])
    give(table, "A", "prep", 1)
    assert (outcome(table), rp(table)) == (None, [32, 10])


def test_a_round_that_opens_with_every_deck_empty_is_not_played():
    table = game(prep=2)
    quiet_turn(table, "B")
    quiet_turn(table, "A")
    give(table, "A", "prep", -1)
    give(table, "B", "prep", -1)
    give(table, "B", "rp", 1)
    play(table, "next-turn")
    assert (table.status.turn, outcome(table, "B")) == (2, "win")


def test_nobody_runs_out_of_prep_in_the_last_round():
    table = game(prep=2)
    for target in "BAB":
        quiet_turn(table, target)
    play(table, "effect", effect="burn")
    play(table, "next-turn")
    attack(table, "A", 5)
    play(table, "next-turn")
    assert table.status.outcomes == {"A": "win", "B": "win"}


def test_a_player_who_is_out_leaves_the_table_until_a_correction_brings_them_back():
    table = game("ABC")
    give(table, "A", "chain:B", 3)
    give(table, "B", "chain:C", 2)
    give(table, "B", "rp", -10)
    assert (values(table, "A")["chain:B"], values(table, "B")["chain:C"]) == (0, 0)
    turn(table)
    assert "out of the game" in refused(table, "attack", target="B")
    attack(table, "C", 5)
    play(table, "next-turn")
    assert table.status.active == "C"
    give(table, "B", "rp", 4)
    assert (values(table, "A")["chain:B"], values(table, "B")["chain:C"]) == (3, 2)


def test_the_phases_come_in_order_and_the_action_is_compulsory():
    table = game("ABC")
    give(table, "B", "chain:A", 1)
    play(table, "next-turn")
    assert "PREP card first" in refused(table, "buy", name="X", cost=1)
    assert "PREP card first" in refused(table, "attack", target="B")
    assert "PREP card first" in refused(table, "next-turn")
    play(table, "prep", worked=True)
    assert "attack or defend" in refused(table, "next-turn")
    assert "A's turn" in refused(table, "attack", by="B", target="C")
    assert "has no Initial Compromise" in refused(table, "defend", against="C", slot=1)
    attack(table, "B", 11)
    assert "keep attacking B" in refused(table, "attack", target="C")
    assert "keep attacking B" in refused(table, "defend", against="B", slot=1)
    assert "before the action" in refused(table, "buy", name="X", cost=1)


def test_a_fourth_detection_replaces_one_with_no_refund():
    table = game()
    for name in "XYZ":
        turn(table)
        play(table, "buy", name=name, cost=1)
        assert "already bought" in refused(table, "buy", name="W", cost=1)
        attack(table, "B", 5)
        quiet_turn(table, "A")
    turn(table)
    assert "Toolbox is full" in refused(table, "buy", name="W", cost=1)
    play(table, "buy", name="W", cost=2, replace="Y")
    held = [key for key in values(table) if key.startswith("cooldown")]
    assert (held, rp(table)[0]) == (["cooldown:X", "cooldown:Z", "cooldown:W"], 5)


@pytest.mark.parametrize("first", [{}, {"detection": "Logs"}])
def test_only_a_listed_detection_earns_another_defense_roll(first):
    table = besieged()
    play(table, "defend", 15, against="B", slot=1, **first)
    again = {"against": "B", "slot": 2, "detection": "Logs", "listed": True}
    assert "action is over" in refused(table, "defend", **again)


@pytest.mark.parametrize(("faces", "at_once"), [((11, 11, 11, 11), False), ((20,), True)])
def test_the_first_steal_can_be_made_to_wait_except_after_a_20(faces, at_once):
    table = game(house={"steal_next_turn": True})
    turn(table)
    attack(table, "B", *faces)
    assert (not table.preview({"do": "steal"}).why_not) == at_once


@pytest.mark.parametrize(
    ("fumbles", "face", "cards", "own_rp"), [(False, 1, 4, 10), (True, 1, 0, 10), (True, 12, 4, 12)]
)
def test_a_steal_ignores_modifiers_and_by_default_criticals(fumbles, face, cards, own_rp):
    table = game(house={"steal_fumbles": fumbles})
    turn(table)
    play(table, "effect", effect="attack-bonus", amount=5)
    attack(table, "B", 6, 6, 6, 6)
    play(table, "steal", face)
    assert (values(table)["chain:B"], values(table)["rp"]) == (cards, own_rp)


@pytest.mark.parametrize(("burns", "deck"), [(False, 14), (True, 13)])
def test_a_lost_turn_steps_cooldowns_and_spends_no_prep_by_default(burns, deck):
    table = besieged(house={"lost_turn_burns": burns})
    play(table, "defend", 5, slot=1, detection="Logs")
    play(table, "next-turn")
    play(table, "prep", worked=True, effect="lose-turn")
    play(table, "steal", 5)
    play(table, "next-turn")
    assert "lost this turn" in refused(table, "prep")
    assert (values(table)["prep"], values(table)["cooldown:Logs"]) == (deck, 1)
    play(table, "next-turn")
    assert table.status.active == "B"


def test_a_shared_deck_has_one_market_and_six_c2_cards():
    table = game("ABCD", house={"shared_deck": True})
    for owner, targets in (("C", "ABD"), ("D", "ABC")):
        for target in targets:
            give(table, owner, f"chain:{target}", 4)
    turn(table)
    play(table, "buy", name="Logs", cost=1)
    attack(table, "B", 11)
    attack(table, "B", 11, 11)
    assert "action is over" in refused(table, "attack", target="B")
    turn(table)
    assert "not in the Market" in refused(table, "buy", name="logs", cost=1)


def test_the_same_title_goes_from_every_chain_aimed_at_the_defender_and_no_other():
    table = besieged(1, "ABCD")
    for owner, target in ("CA", "DA", "CB"):
        give(table, owner, f"chain:{target}", 1)
    for owner, target in ("BA", "CA", "CB"):
        play(table, "identify", by=owner, target=target, slot=1, name="phishing")
    play(table, "defend", 11, against="B", slot=1)
    assert (slots(table, 2, 0), slots(table, 3, 0), slots(table, 2, 1)) == ([], [1], [1])
    table.undo()
    play(table, "defend", 20, against="B", slot=1, twins=["D"])
    assert table.state.aimed_at(0) == []


@pytest.mark.parametrize(
    ("named", "said", "needs"),
    [
        ({"name": "Phishing"}, {}, 8),
        ({"name": "Phishing"}, {"unlisted": True}, 11),
        ({"name": "Social Engineering"}, {}, 11),
        ({"name": "Social Engineering"}, {"listed": True}, 8),
        ({"name": "Web Server Compromise"}, {}, 8),
        ({"name": "A new card", "lists": "Firewall, siem"}, {}, 8),
    ],
)
def test_a_named_atk_brings_its_list_and_the_table_can_overrule_it(named, said, needs):
    table = game()
    give(table, "B", "chain:A", 1)
    play(table, "identify", by="B", slot=1, **named)
    turn(table)
    play(table, "buy", name="SIEM", cost=3)
    move = {"do": "defend", "slot": 1, "detection": "SIEM", **said}
    assert table.preview(move).check.needs == needs


def test_the_highest_roll_starts_ties_roll_again_and_rounds_open_at_that_seat():
    table = game("ABC", starter=0)
    play(table, "next-turn", 4, 17, 17, 2, 9)
    assert table.status.active == "C"
    play(table, "prep")
    attack(table, "A", 5)
    quiet_turn(table, "B")
    quiet_turn(table, "A")
    assert table.state.round == 1
    play(table, "next-turn")
    assert table.state.round == 2


def test_the_short_game_has_ten_prep_and_ten_rp():
    assert [values(game(short=True))[key] for key in ("prep", "rp")] == [10, 10]


@pytest.mark.parametrize(("face", "own_rp"), [(11, 10), (12, 12)])
def test_a_prep_roll_must_meet_its_number_and_burns_the_card_either_way(face, own_rp):
    table = game()
    play(table, "next-turn")
    play(table, "prep", face, to_roll=12, effect="gain", amount=2)
    assert (values(table)["rp"], values(table)["prep"]) == (own_rp, 14)


@pytest.mark.parametrize(
    ("effect", "side", "tracker", "value"),
    [
        ("pay", "A", "rp", 6),
        ("fine", "B", "rp", 8),
        ("take", "A", "rp", 10),
        ("plant", "A", "chain:B", 2),
        ("evict", "B", "chain:A", 1),
        ("burn", "B", "prep", 13),
        ("recover", "A", "prep", 16),
    ],
)
def test_the_palette_changes_what_it_says(effect, side, tracker, value):
    table = besieged(3)
    play(table, "effect", effect=effect, amount=2)
    assert values(table, side)[tracker] == value


def test_effects_can_cool_ready_scrap_discount_and_add_a_purchase():
    table = besieged()
    play(table, "effect", by="B", effect="cool")
    assert values(table)["cooldown:Logs"] == 2
    play(table, "effect", effect="ready")
    assert values(table)["cooldown:Logs"] == 0
    play(table, "effect", effect="extra-buy")
    play(table, "effect", effect="discount", amount=2)
    play(table, "buy", name="More", cost=3)
    play(table, "effect", by="B", effect="scrap", detection="Logs")
    assert ([t.name for t in table.state.player.toolbox], rp(table)[0]) == (["More"], 7)


def test_an_aimed_effect_waits_for_its_target_and_lasts_that_players_turns():
    table = game("ABC")
    play(table, "next-turn")
    play(table, "prep", worked=True, effect="attack-penalty", amount=3)
    assert "aimed at" in refused(table, "attack", target="B")
    play(table, "aim", target="C")
    attack(table, "B", 5)
    needs = []
    for target in "AABAA":
        turn(table)
        needs.append(table.preview({"do": "attack", "target": target}).check.needs)
        attack(table, target, 5)
    assert needs == [11, 14, 11, 11, 11]


def test_an_extra_action_may_use_the_detection_already_deployed():
    table = besieged()
    play(table, "effect", effect="extra-action")
    play(table, "defend", 2, slot=1, detection="Logs", listed=True)
    play(table, "defend", 8, slot=1, detection="Logs", listed=True)
    assert slots(table, 1, 0) == [2, 3, 4]


def test_an_atk_keeps_its_slots_number_in_the_defend_picker():
    table = besieged()
    play(table, "defend", 15, against="B", slot=1, detection="Logs", listed=True)
    again = next(offer for offer in table.offers(Audience.FACILITATOR) if offer.key == "D")
    assert [option.key for option in again.asks[1].options] == ["2", "3", "4"]
    quiet_turn(table, "A")
    turn(table)
    defend = next(offer for offer in table.offers(Audience.FACILITATOR) if offer.key == "D")
    labels = {option.key: option.label for option in defend.asks[1].options}
    assert labels == {"2": "Persistence", "3": "Pivot", "4": "C2 & Exfil"}
