import pytest

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.errors import Refusal
from facilitator.engine.pages import Audience
from facilitator.games.incident_zero.incident_response.play import full_match
from facilitator.games.incident_zero.incident_response.state import points
from tests.playing import classroom_of, outcome, play, refused, table_of, values

CONTENT = find_ruleset("incident-response").content


def game(**setup):
    table = table_of("incident-response", **setup)
    play(table, "next-turn")
    return table


def reveal(table, card, pick="budget", **fields):
    play(table, "deploy", 20, card=card, **fields)
    play(table, "reward", pick=pick)
    play(table, "next-turn")


def bonus(table, do, **fields):
    return table.preview({"do": do, **fields}).check.bonus


def test_the_printed_walkthrough_wins_on_turn_seven_with_five_left():
    table = table_of("incident-response", scenario="first-b")
    turns = [(None, 11), (None, 11), (None, 11), ("D-09", 11), (None, 10), (None, 11), ("D-11", 11)]
    opened, closed = [], []
    for card, face in turns:
        play(table, "next-turn")
        opened.append(values(table)["budget"])
        play(table, "deploy", face, card=card) if card else play(table, "investigate", face)
        if table.state.reward_due:
            play(table, "reward", pick="budget")
        closed.append(values(table)["budget"])
    assert opened == [95, 85, 80, 65, 50, 35, 20]
    assert closed == [90, 90, 75, 60, 45, 30, 5]
    assert outcome(table) == "win"
    assert refused(table, "next-turn") == "The game is over."


def test_emergency_response_stops_the_uncontained_charge():
    table = game()
    assert "No revealed threat" in refused(table, "contain")
    reveal(table, "D-01")
    play(table, "contain")
    play(table, "next-turn")
    assert values(table)["budget"] == 65


def test_revealing_a_link_contains_the_one_before():
    table = game()
    reveal(table, "D-01")
    reveal(table, "D-09")
    assert table.state.uncontained == (1,)


@pytest.mark.parametrize(("face", "passed"), [(7, False), (8, True)])
def test_reasoning_and_tool_add_three(face, passed):
    (roll,) = play(game(), "investigate", face, reasoning=True, tool=True).rolls
    assert roll.passed is passed
    assert roll.sum().startswith(f"{face} +2 reasoning +1 tool = {face + 3}, needs 11")


@pytest.mark.parametrize(("face", "successes"), [(1, 0), (2, 1)])
def test_fast_track_needs_five_and_is_spent_pass_or_fail(face, successes):
    table = game()
    reveal(table, "D-01", "fast-track")
    play(table, "investigate", face, reasoning=True, tool=True)
    assert (values(table)["successes"], table.state.fast_track) == (successes, False)


@pytest.mark.parametrize(
    ("revealed", "budget", "score"),
    [(4, 35, 67.5), (3, 35, 55), (3, 15, 45), (2, 0, 25), (4, 130, 100)],
)
def test_points(revealed, budget, score):
    assert points(revealed, 4, budget, 100) == score


@pytest.mark.parametrize(("budget", "result"), [(10, "loss"), (15, None)])
def test_the_team_loses_when_the_charges_leave_less_than_five(budget, result):
    table = game()
    play(table, "deploy", 20, card="D-01")
    play(table, "reward", pick="cards")
    play(table, "adjust", tracker="budget", change=budget - 85)
    play(table, "next-turn")
    assert outcome(table) == result
    open_to_them = [
        o.label for o in table.offers(Audience.PLAYERS) if o.players_choose and not o.why_not
    ]
    assert open_to_them == ([] if result else ["Investigate"])


@pytest.mark.parametrize(("links", "left"), [(3, 40), (4, 20), (5, 0)])
def test_investigating_with_no_miss_takes_two_turns_a_link(links, left):
    table = table_of("incident-response", links=links)
    while not table.status.finished:
        play(table, "next-turn")
        play(table, "investigate", 11)
        if table.state.reward_due:
            play(table, "reward", pick="budget")
    assert (outcome(table), table.status.turn, values(table)["budget"]) == ("win", 2 * links, left)


def test_a_correction_takes_back_a_loss_on_budget_or_on_turns():
    table = game(budget=5)
    assert outcome(table) == "loss"
    play(table, "adjust", tracker="budget", change=50, why="Miscounted")
    assert outcome(table) is None
    table = game(turns=1)
    play(table, "investigate", 1)
    play(table, "next-turn")
    assert (outcome(table), table.status.turn) == ("loss", 1)
    play(table, "adjust", tracker="turns", change=1)
    play(table, "next-turn")
    assert (outcome(table), table.status.turn) == (None, 2)


def test_the_table_bonus_does_not_stack_or_help_its_own_roll():
    table = game(budget=200)
    reveal(table, "D-01")
    assert bonus(table, "deploy", card="D-23") == 0
    play(table, "deploy", 11, card="D-23")
    play(table, "next-turn")
    play(table, "deploy", 11, card="D-24")
    play(table, "next-turn")
    assert (table.state.table, bonus(table, "investigate")) == (("D-23", "D-24"), 2)
    assert "already" in refused(table, "deploy", card="d23")


def test_a_playbook_bonus_replaces_the_table_bonus_on_deploy_rolls_only():
    table = game(chain=["T-03", "T-04", "T-09"], carried_defenses=["D-38"])
    assert (bonus(table, "deploy", card="D-01"), bonus(table, "investigate")) == (4, 2)


def test_the_recovery_plan_helps_only_once_a_link_is_contained():
    table = game(chain=["T-01", "T-11", "T-09"], carried_defenses=["D-43"])
    reveal(table, "D-01")
    assert bonus(table, "deploy", card="D-02") == 2
    play(table, "contain")
    play(table, "next-turn")
    assert bonus(table, "deploy", card="D-02") == 3


def test_every_threat_has_a_core_full_match_and_its_teaching_text():
    setup = game().setup
    assert (len(CONTENT.threats), len(CONTENT.defenses)) == (20, 43)
    for threat in CONTENT.threats:
        assert any(full_match(setup, card, threat, None) for card in CONTENT.defenses[:24])
        assert all((threat.hook, threat.text, threat.technique, len(threat.clues) == 3))


@pytest.mark.parametrize(
    ("house", "fields", "revealed"),
    [
        ({}, {}, 0),
        ({"match": "vector"}, {}, 1),
        ({"match": "named"}, {"step": "PIVOT_ESCALATE"}, 1),
        ({"match": "named"}, {"step": "C2_EXFIL"}, 0),
    ],
)
def test_how_a_defense_matches(house, fields, revealed):
    table = game(chain=["T-04", "T-07", "T-09"], house=house)
    play(table, "deploy", 11, card="D-23", **fields)
    assert values(table)["revealed"] == revealed


@pytest.mark.parametrize(("keep", "on_table"), [(False, ()), (True, ("D-01",))])
def test_a_full_match_is_discarded_unless_the_house_keeps_it(keep, on_table):
    table = game(house={"keep_full_match": keep})
    play(table, "deploy", 11, card="D-01")
    assert table.state.table == on_table


def test_dealt_cards_come_from_the_hand_and_are_drawn_each_turn():
    table = game(cards="dealt", hand=["D-01"])
    assert (len(table.state.hand), len(table.state.deck)) == (5, 19)
    assert "not in the team's hand" in refused(table, "deploy", card=table.state.deck[0])
    reveal(table, "D-01", "cards")
    assert (len(table.state.hand), table.state.discards) == (7, ("D-01",))


@pytest.mark.parametrize(
    ("setup", "turns", "budget"),
    [
        ({}, 7, 100),
        ({"scenario": 3}, 11, 100),
        ({"scenario": "6"}, 9, 120),
        ({"chain": ["T-13", "T-04", "T-09"]}, 7, 120),
        ({"links": 6, "expansion": True}, 13, 120),
        ({"speed": True}, 5, 120),
        ({"tournament": True}, 9, 100),
        ({"tier": {"level": 2, "d4": 1}}, 8, 100),
        (
            {"tier": {"level": 4, "base": 16, "d4": 4, "shift": -1, "reason": "A short lesson"}},
            16,
            100,
        ),
    ],
)
def test_turn_limit_and_budget(setup, turns, budget):
    prepared = table_of("incident-response", **setup).setup
    assert (prepared.turns, prepared.budget) == (turns, budget)


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"chain": ["T-01", "T-04"]}, "3 to 6 threats"),
        ({"chain": ["T-01", "T-04", "t1"]}, "only once"),
        ({"chain": ["T-01", "T-04", "T-99"]}, "no threat 'T-99'"),
        ({"tier": {"level": 1, "base": 9}}, "5 to 7"),
        ({"tier": {"level": 1, "shift": 1}}, "reason"),
        ({"scenario": "first", "tournament": True}, "4 links"),
        ({"budgit": 5}, "Did you mean 'budget'"),
    ],
)
def test_a_bad_set_up_is_explained(setup, message):
    with pytest.raises(Refusal, match=message):
        table_of("incident-response", **setup)


@pytest.mark.parametrize("seed", range(5))
def test_a_random_chain_runs_from_a_way_in_to_a_way_out(seed):
    steps = [
        threat.step for threat in table_of("incident-response", links=5, seed=seed).setup.chain
    ]
    assert (steps[0], steps[-1]) == ("INITIAL_COMPROMISE", "C2_EXFIL")
    assert steps[1:-1] == sorted(steps[1:-1], key=["PIVOT_ESCALATE", "PERSISTENCE"].index)


def test_advanced_investigate_costs_fifteen_and_reveals_at_once():
    assert "Extended" in refused(game(), "investigate", advanced=True)
    table = game(extended=True)
    play(table, "investigate", 11, advanced=True)
    assert (values(table)["revealed"], values(table)["budget"]) == (1, 80)


def test_scenario_specials():
    assert bonus(game(scenario="5"), "investigate") == -2
    table = game(scenario="7")
    assert "physical" in refused(table, "deploy", card="D-07")
    reveal(table, "D-07", physical=True)
    assert not table.preview({"do": "deploy", "card": "D-01"}).why_not
    assert values(game(speed=True, charges=False))["budget"] == 120


@pytest.mark.parametrize(("teams", "budgets"), [("ABC", [110, 110, 75]), ("AB", [90, 90])])
def test_the_first_teams_to_find_the_poisoned_update_gain_twenty(teams, budgets):
    tables = classroom_of("incident-response", scenario="4", sides=list(teams)).tables
    for table in tables:
        play(table, "next-turn")
    for late in tables[2:]:
        play(late, "investigate", 1)
        play(late, "next-turn")
        play(late, "adjust", tracker="budget", change=-5)
    for table in tables:
        play(table, "deploy", 11, card="D-17")
    assert [values(table)["budget"] for table in tables] == budgets


@pytest.mark.parametrize("house", [{}, {"rank_by_sum": True}])
def test_finishers_rank_above_a_thriftier_loser(house):
    classroom = classroom_of("incident-response", scenario="2", sides=["Z", "Y", "X"], house=house)
    for table, (revealed, budget) in zip(
        classroom.tables, [(3, 25), (4, 10), (4, 20)], strict=True
    ):
        play(table, "just-trackers")
        result = "win" if revealed == 4 else "loss"
        play(
            table, "totals", turn=8, values={"revealed": revealed, "budget": budget}, outcome=result
        )
    assert [each.standing.side for each in classroom.ranking(classroom.tables[0])] == [
        "X",
        "Y",
        "Z",
    ]


def test_the_teachers_own_clue_is_the_one_earned_first():
    table = game(own_clues=["Ask the receptionist."])
    assert "Clue: Ask the receptionist." in [
        line.text for line in play(table, "investigate", 11).lines
    ]
