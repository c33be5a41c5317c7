"""How each tactic is rolled, and what its failure does."""

import pytest

from facilitator.engine.pages import Audience
from tests.games.kits.hardening import defend, game, idle, turn
from tests.playing import outcome, play, refused, values


def struck(tactic, deployed, **options):
    table = game({tactic: 3}, deployed=deployed, **options)
    idle(table, 3)
    return table


def check(table, card, **fields):
    return table.preview({"do": "defend", "card": card, **fields}).check


@pytest.mark.parametrize(
    ("tactic", "card", "vector", "face", "total"),
    [("PT-01", "D-02", "SOCIAL_ENGINEERING", 7, 14), ("PT-02", "D-08", "MALWARE", 8, 16)],
)
def test_a_roll_adds_the_card_its_upgrade_and_a_playbook(tactic, card, vector, face, total):
    table = game({tactic: 3})
    turn(table, "deploy", cards=[card])
    turn(table, "upgrade", card=card)
    turn(table, "playbook", vector=vector)
    assert "defends" in refused(table, "next-turn")
    assert "picks one" in refused(table, "defend", 20)
    assert defend(table, card, face, playbook=vector).total == total
    assert values(table)["defended"] == 1


def test_a_playbook_must_fit_and_is_spent_even_on_a_miss():
    table = game({"PT-02": 3, "PT-03": 3})
    turn(table, "playbook", vector="MALWARE")
    turn(table, "playbook", vector="NETWORK")
    idle(table, 3)
    assert "own vector" in refused(table, "defend", playbook="NETWORK")
    assert defend(table, None, 1, use_playbook=True).total == 4
    assert "no unused" in refused(table, "defend", playbook="MALWARE")


def test_a_gap_fixing_defense_adds_2_and_no_points():
    table = struck("PT-04", ["D-09"], gap_defenses=["D-09"])
    assert values(table)["score"] == 15
    assert defend(table, "D-09", 8).total == 13


def test_pt01_forces_a_deploy_unless_it_lapses():
    table = struck("PT-01", ["D-04"])
    defend(table, "D-04", 11)
    play(table, "next-turn")
    assert "must be Deploy" in refused(table, "upgrade", card="D-04")
    play(table, "upgrade", card="D-04", lapsed=True)
    turn(table, "upgrade", card="D-04")
    assert values(table)["upgrades"] == 2


@pytest.mark.parametrize(("budget", "forced"), [(25, True), (24, False)])
def test_with_dealt_cards_the_app_knows_whether_the_order_lapses(budget, forced):
    table = struck("PT-01", ["D-04"], cards="dealt", budget=budget)
    defend(table, "D-04", 1)
    play(table, "next-turn")
    table._parsed = (table.entry, table.state.but(hand=("D-13",)))
    assert bool(table.preview({"do": "upgrade", "card": "D-04", "lapsed": True}).why_not) == forced


def test_pt02_only_raises_a_flag():
    table = struck("PT-02", ["D-08"])
    defend(table, "D-08", 9)
    assert table.state.persistent_access
    assert (values(table)["score"], values(table)["budget"]) == (15, 150)


def test_pt04_makes_defenses_half_as_dear_again_and_nothing_else():
    table = struck("PT-04", ["D-09"])
    defend(table, "D-09", 9)
    play(table, "next-turn")
    hands = (["D-01"], ["D-08"], ["D-13"], ["D-01", "D-02"])
    assert [table.preview({"do": "deploy", "cards": c}).cost for c in hands] == [15, 23, 38, 30]
    assert table.preview({"do": "upgrade", "card": "D-09"}).cost == 5


def test_penalties_add_up_and_pt05_weakens_only_later_defenses():
    table = game({"PT-03": 3, "PT-05": 4, "PT-07": 5, "PT-08": 6}, deployed=["D-01"])
    idle(table, 3)
    defend(table, "D-01", 1)
    turn(table, "deploy", cards=["D-20"])
    assert defend(table, "D-01", 1).bonus == 0, "PT-05 is not Credential Abuse"
    turn(table, "deploy", cards=["D-22"])
    defend(table, "D-01", 1)
    turn(table, "upgrade", card="D-22")
    later = check(table, "D-22")
    assert (later.target, later.bonus, later.needs) == (16, 1, 15)
    assert check(table, "D-20").bonus == 3 - 1 - 2


@pytest.mark.parametrize("tactic", ["PT-06", "PT-08"])
def test_two_tactics_lose_at_once_unless_the_house_says_not(tactic):
    for spared, result in ((True, None), (False, "loss")):
        table = struck(tactic, [], house={"no_instant_loss": spared})
        assert bool(table.preview({"do": "defend"}).warning) != spared
        defend(table, None, 13)
        assert (outcome(table), table.state.insider_breach) == (result, tactic == "PT-08")


def test_overturning_a_result_takes_back_its_loss_flag_and_cost():
    table = game({"PT-13": 3, "PT-08": 3})
    idle(table, 3)
    defend(table, None, 1)
    defend(table, None, 1)
    play(table, "adjust", tracker="defended", change=1)
    assert (outcome(table), table.state.insider_breach, table.state.budget) == (None, False, 135)
    play(table, "adjust", tracker="defended", change=1)
    assert table.state.budget == 150


def test_pt06_odds_and_the_roll_for_each_vector():
    assert check(struck("PT-06", []), None).odds == 0.35
    table = struck("PT-06", ["D-11"], house={"roll_per_vector": True})
    assert defend(table, "D-11", 10).odds == 0.55
    assert values(table)["defended"] == 0
    assert defend(table, "D-11", 10).odds == 0.55
    assert values(table)["defended"] == 1
    table.undo()
    defend(table, "D-11", 9)
    assert outcome(table) == "loss"


def test_pt09_rolls_all_four_phases_and_charges_once():
    table = struck("PT-09", ["D-02", "D-08", "D-09", "D-11"])
    rolls = [defend(table, *roll) for roll in (("D-02", 11, 3), ("D-08", 11), ("D-09", 10, 4))]
    assert [roll.total for roll in rolls] == [13, 14, 13]
    assert values(table)["budget"] == 150
    assert defend(table, "D-11", 10).passed
    assert (values(table)["budget"], values(table)["score"]) == (135, 20 + 9 - 7)


def test_pt09_gives_1_for_full_coverage_and_scores_as_one_tactic():
    table = struck("PT-09", ["D-06", "D-07", "D-24"])
    assert [defend(table, "D-07", 13).total for _ in range(4)] == [14] * 4
    assert values(table)["defended"] == 1


def test_pt09_takes_only_a_playbook_of_the_phase():
    table = game({"PT-09": 3})
    turn(table, "playbook", vector="MALWARE")
    idle(table, 3)
    assert "own vector" in refused(table, "defend", playbook="MALWARE")
    defend(table, None, 20)
    assert check(table, None, playbook="MALWARE").bonus == 3


@pytest.mark.parametrize("move", ["defend", "next-turn"])
def test_pt10_fails_unrolled_without_two_behavioural_defenses(move):
    assert check(struck("PT-10", ["D-08", "D-17"]), "D-08").needs == 12
    table = struck("PT-10", ["D-08", "D-18"])
    assert not play(table, move).rolls
    assert table.state.attacks[0].result == "failed"


def test_an_unrolled_pt10_does_not_take_the_next_tactics_roll():
    table = game({"PT-10": 3, "PT-02": 3})
    idle(table, 3)
    assert defend(table, None, 14).total == 13
    assert values(table)["defended"] == 1


def test_pt11_with_no_recovery_card_takes_a_quarter_and_weakens_exfil_rolls():
    table = game({"PT-11": 3, "PT-02": 3, "PT-06": 3}, deployed=["D-08"], budget=50)
    idle(table, 3)
    defend(table, "D-08", 11)
    assert values(table)["budget"] == 37
    assert [defend(table, "D-08", 20).bonus for _ in range(2)] == [3, -2]


@pytest.mark.parametrize(("restore", "defended"), [(14, 0), (15, 1)])
def test_an_untested_backup_must_first_restore(restore, defended):
    table = struck("PT-11", ["D-01", "D-19"])
    defend(table, "D-01", 14)
    view = table.ruleset.board(table.setup, table.state, Audience.PLAYERS)
    assert view.lanes[3].layers[0].odds == pytest.approx(0.3 * 0.65 + 0.7 * 0.45)
    defend(table, "D-19", restore, 8)
    assert values(table)["defended"] == defended


@pytest.mark.parametrize("way", ["promised", "drilled", "immutable"])
def test_three_things_waive_the_restore_roll(way):
    table = game({"PT-11": 3}, deployed=["D-42" if way == "immutable" else "D-01"])
    turn(table, "deploy", cards=["D-19"], backup_testing=way == "promised")
    turn(table, "drill", 11 if way == "drilled" else 10, cards=["D-19"])
    idle(table, 3)
    defend(table, "D-19", 1)
    assert (check(table, "D-19").target, check(table, "D-19").bonus) == (12, 4)


def test_pt12_is_detected_then_eradicated_a_roll_a_turn():
    table, seen = game({"PT-12": 5}, deployed=["D-13", "D-20"], turns=8), []
    for when, card, face in ((5, "D-13", 9), (6, "D-13", 15), (7, "D-20", 12), (8, "D-20", 16)):
        idle(table, when)
        roll = defend(table, card, face)
        seen.append((roll.total, roll.target))
        assert "No tactic" in refused(table, "defend", card=card)
    assert seen == [(12, 16), (18, 17), (14, 17), (18, 17)]
    assert values(table)["defended"] == 1


def test_pt12_rolls_first_goes_on_when_turns_run_out_and_wins_at_three():
    table = game({"PT-01": 3, "PT-12": 3}, turns=3)
    idle(table, 3)
    assert [defend(table, None, 12).target for _ in range(3)] == [16, 12, 17]
    assert "defends" in refused(table, "next-turn")
    assert "loses" in table.preview({"do": "defend"}).warning
    defend(table, None, 17)
    assert outcome(table) == "loss"


@pytest.mark.parametrize(
    ("tactic", "cards", "alone"),
    [("PT-13", ["D-34", "D-36"], 3), ("PT-14", ["D-28", "D-09"], 3),
     ("PT-15", ["D-40", "D-16"], 2), ("PT-16", ["D-33", "D-32"], 2)],
)  # fmt: skip
def test_a_combination_adds_2_whichever_defense_rolls(tactic, cards, alone):
    assert check(struck(tactic, cards[:1]), cards[0]).bonus == alone
    assert check(struck(tactic, [*cards, "D-01"]), "D-01").bonus == 2


@pytest.mark.parametrize(
    ("tactic", "budget", "rolls", "drills", "dc"),
    [("PT-07", 150, -2, 0, 13), ("PT-10", 150, -1, -1, 13), ("PT-13", 135, -1, -1, 13),
     ("PT-14", 150, -2, -2, 13), ("PT-15", 150, -2, -2, 13), ("PT-16", 150, 0, 0, 14)],
)  # fmt: skip
def test_lasting_consequences(tactic, budget, rolls, drills, dc):
    table = game({tactic: 3, "PT-02": 4}, deployed=["D-01"])
    idle(table, 3)
    play(table, "defend", 1, card="D-01")
    assert turn(table, "drill", 10, cards=["D-01"]).rolls[0].bonus == drills
    later = check(table, "D-01")
    assert (values(table)["budget"], later.bonus, later.target) == (budget, rolls, dc)


def test_a_tactic_can_be_moved_in_secret_until_it_strikes():
    table = game({"PT-01": 3, "PT-02": 4})
    assert "from 3 to 7" in refused(table, "move-tactic", turn=2)
    assert not play(table, "move-tactic", turn=6).lines_for(Audience.PLAYERS)
    idle(table, 3)
    assert "No tactic" in refused(table, "defend")
    play(table, "move-tactic", card="PT-02", turn=3)
    assert check(table, None).target == 13
    assert "no waiting tactic" in refused(table, "move-tactic", card="PT-02", turn=5)


def test_shortening_the_game_brings_late_tactics_to_its_last_turn():
    table = game({"PT-02": 7})
    idle(table, 4)
    play(table, "adjust", tracker="turns", change=-3)
    assert check(table, None).target == 13


@pytest.mark.parametrize("dice", [[(1,), (20,), (1,), (20, 2, 3)], [(1, 2), (20,), (1, 3), (20,)]])
def test_pt09_takes_its_d4s_at_the_end_or_with_each_miss(dice):
    table = struck("PT-09", [])
    for faces in dice:
        play(table, "defend", *faces)
    assert (values(table)["points_lost"], values(table)["score"]) == (5, 9 - 5)
