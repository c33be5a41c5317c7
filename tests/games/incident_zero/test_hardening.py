"""Hardening's actions, scoring, set-up and carry-overs."""

import pytest

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.chance import Chance
from facilitator.engine.errors import Refusal
from facilitator.engine.pages import Audience
from facilitator.engine.views import view_of
from facilitator.games.incident_zero.hardening import scoring
from facilitator.games.incident_zero.hardening.cards import HardeningOptions
from facilitator.games.incident_zero.hardening.tactics import Tactic
from tests.games.kits.hardening import defend, game, idle, turn
from tests.playing import classroom_of, outcome, play, refused, table_of, values

BASICS = ["D-01", "D-02", "D-03", "D-04", "D-05", "D-06", "D-19", "D-23"]


def setup_of(**options):
    return table_of("hardening", **options).setup


def test_the_sample_game_scores_65_and_wins():
    table = game({"PT-02": 3, "PT-01": 5, "PT-06": 7})
    turn(table, "deploy", cards=["D-01", "D-02"])
    turn(table, "deploy", cards=["D-04", "D-19"])
    turn(table, "deploy", cards=["D-08"])
    defend(table, "D-08", 10)
    turn(table, "deploy", cards=["D-09"])
    turn(table, "playbook", vector="MALWARE", text="Isolate the host.")
    defend(table, "D-02", 10)
    turn(table, "upgrade", card="D-08")
    turn(table, "deploy", cards=["D-11"])
    defend(table, "D-11", 10)
    assert outcome(table) is None
    play(table, "next-turn")
    assert (outcome(table), values(table)["score"], values(table)["budget"]) == ("win", 65, 50)


def test_two_playbooks_and_nothing_else_score_34_and_lose():
    table = game({"PT-02": 3, "PT-03": 3, "PT-04": 3}, turns=3)
    turn(table, "playbook", vector="MALWARE")
    turn(table, "playbook", vector="MALWARE")
    idle(table, 3)
    assert defend(table, None, 10, playbook="MALWARE").passed
    defend(table, None, 1)
    defend(table, None, 1)
    play(table, "next-turn")
    assert (outcome(table), values(table)["score"]) == ("loss", 34)


@pytest.mark.parametrize(
    ("defended", "house", "score", "result"),
    [(3, {}, 67, "win"), (2, {}, 62, "partial"), (1, {}, 57, "loss"),
     (2, {"half_wins": True}, 62, "win")],
)  # fmt: skip
def test_the_same_build_is_judged_by_its_majority(defended, house, score, result):
    table = game({"PT-01": 7, "PT-02": 7, "PT-03": 7, "PT-04": 7}, house=house)
    for cards in (BASICS[:2], BASICS[2:4], ["D-07"], ["D-08"], ["D-09"], ["D-20"]):
        turn(table, "deploy", cards=cards)
    turn(table, "playbook", vector="MALWARE")
    for place in range(4):
        defend(table, "D-01", 20 if place < defended else 1)
    play(table, "next-turn")
    assert (outcome(table), values(table)["score"]) == (result, score)


@pytest.mark.parametrize(
    ("carried", "result"), [(5, "loss"), (6, "partial"), (8, "partial"), (9, "win")]
)
def test_45_avoids_a_loss_and_60_wins(carried, result):
    table = game({"PT-01": 3}, deployed=[*BASICS, "D-07"][:carried], turns=3)
    idle(table, 3)
    defend(table, "D-01", 20)
    play(table, "next-turn")
    assert (values(table)["score"], outcome(table)) == (5 * carried + 15, result)


def test_a_high_score_with_three_defenses_is_only_partial():
    table = game({"PT-01": 3, "PT-02": 3, "PT-03": 3, "PT-04": 3}, deployed=BASICS[:3], turns=3)
    turn(table, "playbook", vector="MALWARE")
    turn(table, "playbook", vector="NETWORK")
    idle(table, 3)
    for _ in range(4):
        defend(table, "D-01", 20)
    play(table, "next-turn")
    assert (values(table)["score"], outcome(table)) == (64, "partial")
    assert "defenses (3, needing 4)" in table.status.result


@pytest.mark.parametrize(
    ("left", "start", "points"), [(37, 150, 2), (38, 150, 3), (50, 200, 3), (10, 40, 3)]
)
def test_efficiency_rounds_halves_up(left, start, points):
    assert scoring.efficiency(setup_of().numbers, left, start) == points


def test_budget_0_loses_only_with_under_four_defenses():
    table = game({"PT-01": 7}, deployed=BASICS[:2], budget=20)
    play(table, "next-turn")
    assert not table.preview({"do": "deploy", "cards": ["D-04", "D-05"]}).warning
    play(table, "upgrade", card="D-01")
    play(table, "next-turn")
    assert "loses" in table.preview({"do": "deploy", "cards": ["D-08"]}).warning
    play(table, "deploy", cards=["D-08"])
    assert outcome(table) == "loss"
    play(table, "adjust", tracker="defenses", change=1)
    assert outcome(table) is None


def test_actions_refuse_what_the_rules_forbid():
    table = game({"PT-01": 7}, deployed=["D-01"], budget=24)
    assert "turn 1" in refused(table, "deploy", cards=["D-02"])
    play(table, "next-turn")
    for cards in (["D-02", "D-08"], ["D-02", "d2"], BASICS[1:4]):
        assert "Quick-Win" in refused(table, "deploy", cards=cards)
    assert "already" in refused(table, "deploy", cards=["D-01"])
    assert "costs 25" in refused(table, "deploy", cards=["D-13"])
    assert "not deployed" in refused(table, "upgrade", card="D-02")
    assert "at least one" in refused(table, "drill", cards=[])
    assert "one action" in refused(table, "next-turn")
    play(table, "upgrade", card="D-01")
    assert "has taken" in refused(table, "upgrade", card="D-01")


@pytest.mark.parametrize(("scenario", "most"), [("standard", 2), ("extended", 3)])
def test_playbooks_are_capped(scenario, most):
    table = game({"PT-01": 7}, scenario=scenario)
    for _ in range(most):
        turn(table, "playbook", vector="NETWORK")
    play(table, "next-turn")
    assert "at most" in refused(table, "playbook", vector="MALWARE")


def test_a_drill_marks_11_or_more_as_tested_and_scores_nothing():
    table = game({"PT-01": 7}, deployed=["D-01", "D-02"])
    turn(table, "drill", 10, 11, cards=["D-01", "D-02"])
    assert [each.tested for each in table.state.deployed.values()] == [False, True]
    assert values(table)["score"] == 20


def test_dealt_play_deals_five_and_draws_one_after_each_action():
    table = game({"PT-01": 7}, cards="dealt", hand=["D-08"], deployed=["D-01"])
    cards = table.state.hand + table.state.deck
    assert (len(table.state.hand), len(set(cards)), "D-01" in cards) == (5, 23, False)
    play(table, "next-turn")
    top = table.state.deck[0]
    assert "not in the team's hand" in refused(table, "deploy", cards=[top])
    play(table, "deploy", cards=["D-08"])
    assert table.state.hand == (*cards[1:5], top)


@pytest.mark.parametrize(
    ("level", "number"), [("beginner", 2), ("intermediate", 3), ("advanced", 4)]
)
def test_a_level_draws_core_tactics_easiest_first_from_turn_3(level, number):
    for seed in range(8):
        setup = setup_of(level=level, seed=seed)
        drawn = [setup.tactics[card] for card, _ in setup.schedule]
        assert [when for _, when in setup.schedule] == list(range(3, 3 + number))
        assert drawn == sorted(drawn, key=lambda tactic: (tactic.dc, tactic.id))
        assert max(setup.tactics) <= "PT-08"


@pytest.mark.parametrize(
    ("scenario", "turns", "schedule"),
    [("A", 6, {"PT-13": 4, "PT-16": 5}), ("B", 8, {"PT-12": 5}), ("C", 7, {"PT-10": 4, "PT-11": 5}),
     ("expert", 7, {"PT-07": 3, "PT-02": 4, "PT-09": 5})],
)  # fmt: skip
def test_fixed_scenarios_keep_their_schedules(scenario, turns, schedule):
    setup = setup_of(scenario=scenario)
    assert (setup.turns, dict(setup.schedule)) == (turns, schedule)


def test_extended_has_200_budget_9_turns_and_5_tactics():
    setup = setup_of(scenario="extended", tactic_turns={"5": 9})
    assert (setup.budget, setup.turns) == (200, 9)
    assert [when for _, when in setup.schedule] == [3, 4, 5, 6, 9]


@pytest.mark.parametrize(
    "options",
    [{"tactics": [{"card": "PT-01", "turn": 2}]}, {"tactics": [{"card": "PT-01", "turn": 8}]},
     {"tactics": ["PT-01", "pt1"]}, {"tactics": ["PT-99"]}, {"tactic_count": 9}, {"budget": 0},
     {"tactics": ["PT-05"], "barred_tactics": ["PT-05"]}, {"gap_defenses": ["D-77"]}],
)  # fmt: skip
def test_an_unplayable_set_up_is_refused(options):
    with pytest.raises(Refusal):
        setup_of(**options)


def test_the_threat_profile_is_rolled_unless_chosen_or_carried():
    chance = Chance(7)
    faces = [chance.die("profile", 6) for _ in range(6)]
    rolled = ["none" if face < 3 else "intermediate" if face < 5 else "advanced" for face in faces]
    assert list(setup_of(seed=7).profile.values()) == rolled
    profile = setup_of(carried_vectors=["MALWARE"], profile={"NETWORK": "advanced"}).profile
    assert list(profile.values()) == ["none", "none", "none", "known", "advanced", "none"]


@pytest.mark.parametrize(("left", "start"), [(5, 20), (40, 40), (190, 150)])
def test_a_carried_budget_is_clamped_unless_the_house_starts_fresh(left, start):
    assert setup_of(carried_budget=left).budget == start
    assert setup_of(carried_budget=left, house={"fresh_budget": True}).budget == 150


def test_expert_draws_from_all_tactics_but_those_ruled_out():
    ruled_out = {"barred_tactics": ["PT-05"], "missing_infrastructure": ["cloud", "ot"]}
    drawn = {c for n in range(40) for c in setup_of(level="expert", seed=n, **ruled_out).tactics}
    assert {f"PT-{n:02}" for n in range(1, 17)} - drawn == {"PT-05", "PT-13", "PT-14"}


def test_a_scenario_redraws_a_tactic_whose_infrastructure_is_missing():
    (first, when), second = setup_of(scenario="A", missing_infrastructure=["cloud"]).schedule
    assert (when, second) == (4, ("PT-16", 5))
    assert first not in ("PT-13", "PT-16")


@pytest.mark.parametrize(("tactics", "least"), [(2, 80), (3, 70), (4, 60)])
def test_set_up_warns_below_the_least_budget_that_can_win(tactics, least):
    def warnings(budget):
        lines = find_ruleset("hardening").summary(setup_of(tactic_count=tactics, budget=budget))
        return [line.text for line in lines if line.public and line.tone == "warn"]

    assert warnings(least) == []
    assert f"Budget of {least}" in warnings(least - 1)[0]


def test_the_least_winning_budget_counts_carried_defenses_and_turns():
    # 20 carried + 20 for tactics + two playbooks; then 25 + 20 + one playbook + 5 for half unspent.
    assert scoring.least_budget_for(setup_of(level="advanced", carried_defenses=BASICS[:4])) == 20
    assert scoring.least_budget_for(setup_of(level="advanced", carried_defenses=BASICS[:5])) == 19
    assert scoring.least_budget_for(setup_of(turns=3)) is None


def test_ending_early_counts_only_the_tactics_settled():
    table = game({"PT-01": 3, "PT-02": 6, "PT-03": 7}, deployed=[*BASICS, "D-07"])
    idle(table, 3)
    defend(table, "D-02", 10)
    play(table, "end-now")
    assert outcome(table) == "win"


def test_instant_losses_rank_last_and_budget_breaks_ties():
    room = classroom_of("hardening", sides=["A", "B", "C"], tactics=["PT-06"], turns=3)
    for table, card, face in zip(room.tables, ["D-11", "D-01", "D-02"], [20, 1, 20], strict=True):
        turn(table, "deploy", cards=[card])
        if face == 1:
            turn(table, "playbook", vector="MALWARE")
        idle(table, 3)
        defend(table, card, face)
    assert [values(table)["score"] for table in room.tables] == [19, 24, 19]
    assert [each.standing.side for each in room.ranking(room.tables[0])] == ["C", "A", "B"]


def test_rivals_never_learn_a_tactic_even_from_a_finished_table():
    table = game({"PT-06": 3})
    idle(table, 3)
    assert "PT-06" in repr(view_of(table, Audience.PLAYERS))
    assert "PT-06" not in repr(view_of(table, Audience.RIVALS))
    defend(table, None, 1)
    assert "PT-06" not in repr((view_of(table, Audience.RIVALS), table.entry.label))


def test_a_users_tactic_needs_only_vectors():
    ruleset = find_ruleset("hardening")
    own = Tactic(
        id="U-1", title="Tailgating", vectors=["NETWORK"], bonuses={"d2": 3}, origin="user"
    )
    custom = type(ruleset)(ruleset.about, ruleset.content.but(tactics=(own,)))
    setup = custom.prepare(HardeningOptions(tactic_count=1), Chance(0))
    assert setup.tactics["U-1"].bonuses == {"D-02": 3}
    with pytest.raises(Refusal, match="holds 1"):
        custom.prepare(HardeningOptions(), Chance(0))


def test_a_correction_to_the_score_is_itemised_and_lasts():
    table = game({"PT-02": 3})
    play(table, "adjust", tracker="score", change=9)
    play(table, "adjust", tracker="score", change=-2)
    turn(table, "playbook", vector="MALWARE")
    assert values(table)["score"] == 7 + 10 + 9
    assert view_of(table, Audience.PLAYERS).board.items[-1].points == 7


def test_defended_can_be_corrected_with_no_result_to_overturn():
    table = game({"PT-02": 3})
    play(table, "adjust", tracker="defended", change=1)
    assert values(table)["score"] == 15
    idle(table, 3)
    defend(table, None, 20)
    assert values(table)["defended"] == 1
    play(table, "adjust", tracker="defended", change=-1)
    assert (values(table)["defended"], table.state.attacks[0].result) == (0, "failed")


def test_the_teachers_own_words_are_used_and_hide_no_rule():
    assert "Acme" in game({"PT-02": 3}, organisation="Acme").setup.story
    slides = game({"PT-02": 3}, story="Ours.", gap_defenses=["D-09"]).briefing()
    assert slides[0].points == ("Ours.",)
    assert "D-09" in repr(slides)
