"""Network Building's rules. Figures are worked out from the printed tables."""

import pytest

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.errors import Refusal
from facilitator.games.incident_zero.network_building.network import Network, gaps
from tests.games.kits.network_building import ID, build, ended, facing, game, turn
from tests.playing import classroom_of, outcome, play, refused, table_of, values


def parts_of(table):
    return tuple(values(table)[k] for k in ("security", "reserve", "capability", "resilience"))


SAMPLE = "SRV-08+email+web SRV-03 SRV-05+file+dev SRV-07 ARCH-02 SEC-06"
TOP = "SRV-08+email+web SRV-08+web SRV-03 SRV-05+file SRV-07 ARCH-02 SEC-02"
MINIMUM = "SRV-08+email+web+database SRV-05 SRV-07"


@pytest.mark.parametrize(
    ("parts", "start", "spent", "standalone", "module", "tier"),
    [
        (SAMPLE, 50, 47, (10, 15, 22, 8), 27, "Good"),
        (TOP, 60, 54, (12, 20, 20, 25), 40, "Enterprise-grade"),
        ("SRV-01 SRV-02 SRV-03 SRV-04 SRV-07 SEC-06", 50, 46, (7, 15, 12, 3), 15, "Adequate"),
        ("SRV-01 SRV-02 SRV-03 SRV-05 SEC-02", 50, 47, (5, 15, 13, -5), 15, "Adequate"),
        (MINIMUM, 40, 26, (4, 20, 18, -2), 20, "Adequate"),
        ("", 50, 0, (0, 5, -18, -15), 0, "High risk"),
    ],
)
def test_the_worked_builds_score_as_printed(parts, start, spent, standalone, module, tier):
    alone = game(parts, budget=start)
    assert values(alone)["budget"] == start - spent
    assert (parts_of(alone), values(alone)["score"]) == (standalone, sum(standalone))
    chained = game(parts, ("REQ-19",), budget=start, mode="module")
    play(chained, "end-now")
    assert values(chained)["design"] == module
    assert chained.status.result.startswith(tier)
    assert outcome(chained) == ("win" if module >= 22 else "partial")


@pytest.mark.parametrize(("email", "total"), [(False, 48), (True, 56)])
def test_the_printed_six_turn_game(email, total):
    table, budgets = table_of(ID), []
    for requirement, event, parts in (
        ("REQ-01", "EVT-06", "SRV-02"),
        ("REQ-02", "EVT-01", "SRV-03"),
        ("REQ-12", "EVT-13", "SRV-07 SEC-02 SRV-08" + "+email" * email),
        ("REQ-03", "EVT-12", "SEC-05"),
        ("REQ-18", "EVT-15", "SEC-06"),
        ("REQ-17", "EVT-16", ""),
    ):
        build(turn(table, requirement, event), parts)
        if event == "EVT-15":
            play(table, "pay")
        budgets.append(values(table)["budget"])
    assert ended(table) == 0
    assert budgets == [53, 43, 22, 13, 4, 4]
    assert parts_of(table) == (12, 15, 14 if email else 6, 15)
    assert (values(table)["score"], table.status.turn, outcome(table)) == (total, 6, "partial")


def test_the_mid_market_build_costs_59_and_so_cannot_be_bought_with_50():
    table = game(f"{MINIMUM} ARCH-02 SEC-01 SEC-06")
    assert refused(table, "device", card="SEC-02") == "IDS costs 10, and the team has 1."


@pytest.mark.parametrize(
    ("left", "standalone", "module"),
    [
        (0, 10, 0),
        (1, 15, 2),
        (4, 15, 2),
        (5, 20, 5),
        (15, 20, 5),
        (16, 10, 0),
        (25, 10, 0),
        (26, 5, 0),
    ],
)
def test_budget_left_scores_by_band(left, standalone, module):
    assert values(table_of(ID, budget=left))["reserve"] == standalone
    assert values(table_of(ID, budget=left, mode="module"))["design"] == module


def test_two_misses_halve_the_budget_points_and_a_bonus_passed_up_is_no_miss():
    table = turn(turn(game(budget=4), "REQ-15", "EVT-09"), "REQ-20", "EVT-07")
    assert (values(table)["missed"], values(table)["reserve"]) == (1, 15)
    assert ended(table) == -6
    assert (values(table)["missed"], values(table)["reserve"]) == (2, 7)


@pytest.mark.parametrize(
    ("card", "capability"), [("REQ-03", -21), ("REQ-04", -21), ("REQ-13", -18)]
)
def test_only_remote_work_cards_penalise_a_missing_vpn(card, capability):
    assert values(game(cards=(card, "EVT-14")))["capability"] == capability


def test_every_security_line_scores_once_and_they_add_up_to_30():
    everything = "SEC-01 SEC-01 SEC-02 SEC-03 SEC-06 SEC-07 SEC-08 SEC-09 SEC-10 SRV-10 SRV-07"
    assert values(game(everything, budget=200))["security"] == 30


def test_the_switch_is_segmentation_but_earns_no_module_points():
    assert values(game("SEC-08", ("REQ-19",), mode="module"))["design"] == 0


@pytest.mark.parametrize(
    ("card", "service"),
    [
        ("SRV-04", "email"),
        ("SRV-08", "identity"),
        ("SRV-08", "backup"),
        ("SRV-10", "file"),
        ("CLOUD-02", "email"),
        ("CLOUD-03", "file"),
        ("LEGACY-03", "dev"),
    ],
)
def test_a_service_needs_a_legal_host(card, service):
    assert "cannot host" in refused(game(card, expansion=True), "host", service=service, server=1)


def test_the_house_rule_frees_email_web_and_database_but_not_identity():
    table = game("SRV-06+email+database SRV-10", house={"any_host": True})
    assert "cannot host" in refused(table, "host", service="identity", server=1)
    assert "cannot host" in refused(table, "host", service="web", server=2)


def test_a_move_pays_for_an_overload_and_refunds_nothing():
    table = game("SRV-01+file SRV-08 SRV-02")
    play(table, "move", service="file", server=1, to=2)
    assert values(table)["budget"] == 30
    play(table, "move", service="file", server=2, to=3)
    assert values(table)["budget"] == 29
    assert [s.services for s in table.state.network.servers] == [("email",), (), ("web", "file")]
    assert "for good" in refused(table, "move", service="email", server=1, to=2)


def test_cloud_first_moves_every_server_and_excludes_legacy():
    table = game("SRV-01 ARCH-05 SRV-02")
    assert {server.location for server in table.state.network.servers} == {"cloud"}
    assert "premises" in refused(table, "server", card="SRV-09")
    assert "once a game" in refused(table, "architecture", card="ARCH-02")
    legacy = game("SRV-09")
    assert "premises" in refused(legacy, "architecture", card="ARCH-05")
    assert "cloud" in refused(legacy, "server", card="SRV-09", cloud=True)


def test_an_upgrade_pays_the_difference_and_any_new_overload():
    table = game("SRV-04 SRV-01", upgrades=True)
    play(table, "upgrade", server=1, card="SRV-07")
    assert values(table)["budget"] == 50 - 14 - 3 - 1
    assert table.state.network.servers[0].services == ("backup", "file")
    assert "cannot host email" in refused(table, "upgrade", server=2, card="SRV-05")
    assert "cost more" in refused(table, "upgrade", server=2, card="SRV-08")
    assert "variation" in refused(game("SRV-04"), "upgrade", server=1, card="SRV-07")


def test_an_upgrade_is_burnouts_one_purchase():
    table = facing("SRV-04", event="EVT-12", upgrades=True)
    play(table, "upgrade", server=1, card="SRV-05")
    refused(table, "device", card="SEC-06")


def test_after_a_disaster_only_a_backup_server_is_on_sale():
    table = game(cards=("REQ-19", "EVT-11"), disaster=True)
    assert "backup" in refused(table, "device", card="SEC-06")
    build(table, "SRV-07 SEC-06")
    build(game(cards=("REQ-19", "EVT-11")), "SEC-06")


@pytest.mark.parametrize(("on", "start", "left"), [(True, 50, 42), (True, 7, 0), (False, 50, 44)])
def test_tech_debt_costs_1_a_legacy_system_from_the_next_turn(on, start, left):
    table = game("SRV-09 SRV-09", tech_debt=on, budget=start)
    assert values(table)["budget"] == start - 6
    play(table, "next-turn")
    assert values(table)["budget"] == left


@pytest.mark.parametrize(
    ("mode", "difficulty", "budget", "turns", "cards"),
    [
        ("standalone", "beginner", 60, 7, (19, 15)),
        ("standalone", "standard", 50, 6, (20, 16)),
        ("standalone", "advanced", 40, 5, (20, 13)),
        ("module", "beginner", 60, 5, (20, 16)),
        ("module", "advanced", 40, 5, (20, 16)),
    ],
)
def test_difficulty_sets_budget_turns_and_decks(mode, difficulty, budget, turns, cards):
    setup = table_of(ID, mode=mode, difficulty=difficulty).setup
    assert (setup.budget, setup.turns) == (budget, turns)
    assert (len(setup.requirements), len(setup.events)) == cards


def test_advanced_doubles_only_a_standalone_requirements_penalty():
    assert ended(game(cards=("REQ-20", "EVT-14"), difficulty="advanced")) == -6 - 3
    assert ended(game("SRV-08+dev", ("REQ-20", "EVT-09"), difficulty="advanced")) == 3
    assert ended(game(cards=("REQ-20",), difficulty="advanced", mode="module")) == -3


def test_a_beginner_game_may_spare_one_requirement_worth_10():
    assert "REQ-02" not in table_of(ID, difficulty="beginner", spare="req2").setup.requirements
    for setup in ({"difficulty": "beginner", "spare": "REQ-01"}, {"spare": "REQ-02"}):
        with pytest.raises(Refusal, match="spare"):
            table_of(ID, **setup)


def test_a_module_game_draws_five_requirements_and_four_events():
    table = table_of(ID, mode="module", cards="dealt")
    for _ in range(6):
        play(table, "next-turn")
    assert table.status.finished
    assert [bool(draw.event) for draw in table.state.draws] == [False, True, True, True, True]
    assert len({draw.requirement for draw in table.state.draws}) == 5


def test_physical_cards_are_revealed_first_and_never_twice():
    table = game()
    play(table, "next-turn")
    assert "Reveal" in refused(table, "server", card="SRV-01")
    assert "Reveal" in refused(table, "next-turn")
    assert "drawn already" in refused(table, "reveal", requirement="REQ-19", event="EVT-09")
    assert "which event" in refused(table, "reveal", requirement="REQ-01")


def test_expansion_cards_are_on_sale_only_with_the_expansion():
    assert "on sale" in refused(game(), "server", card="CLOUD-01")
    assert ended(game("CLOUD-03", ("REQ-20", "EVT-16"), expansion=True)) == 3


def test_raising_the_turn_limit_reopens_the_game_without_testing_twice():
    table = game(cards=("REQ-01", "EVT-16"), turns=1)
    assert (ended(table), table.status.finished) == (-5, True)
    play(table, "adjust", tracker="turns", change=1)
    assert (ended(table), table.status.turn) == (-5, 2)


def race(builds, **setup):
    sides = list("ABC")[: len(builds)]
    stacked = {"requirements": ["REQ-19"], "events": ["EVT-16"], "turns": 1}
    classroom = classroom_of(ID, sides=sides, **stacked | setup)
    for table, parts in zip(classroom.tables, builds, strict=True):
        play(table, "next-turn")
        ended(build(table, parts))
    return [(each.place, each.standing.side) for each in classroom.ranking(classroom.tables[0])]


def test_a_standalone_tie_goes_to_security():
    # A Load Balancer is 5 Resilience; a WAF is 3 Security and a File Server 2 Capability.
    assert race(["SEC-04", "SEC-07 SRV-04", "SEC-04"]) == [(1, "B"), (2, "A"), (2, "C")]


def test_module_teams_rank_by_design_plus_card_points():
    assert race(["SRV-01", "SRV-10"], mode="module") == [(1, "B"), (2, "A")]


def test_ending_on_nothing_loses_only_under_the_house_rule():
    assert race([MINIMUM, ""], budget=26) == [(1, "A"), (2, "B")]
    assert race([MINIMUM, ""], budget=26, house={"broke_loses": True}) == [(1, "B"), (2, "A")]
    table = game(MINIMUM, budget=26, turns=1, house={"broke_loses": True})
    ended(table)
    assert outcome(table) == "loss"
    play(table, "adjust", tracker="budget", change=1)
    assert outcome(table) == "win"


def test_the_room_sees_a_draw_only_while_every_team_has_it():
    def shown(table):
        audience = classroom.room_audience(table)
        return table.ruleset.board(table.setup, table.state, audience).requirement.id

    classroom = classroom_of(ID, sides=["A", "B"], cards="dealt", seed=4)
    first, second = classroom.tables
    play(first, "next-turn")
    assert not shown(first)
    play(second, "next-turn")
    assert shown(first) == shown(second) == first.state.draw.requirement
    second.undo()
    assert not shown(first)


def test_the_sheet_lists_every_component_and_ends_with_the_score():
    table = game("SRV-07 SEC-02", turns=1)
    ended(table)
    _, network, _, scored = table.ruleset.sheet(table.setup, table.state)
    assert [row[:2] for row in network.rows] == [("#1 Backup Server", "9"), ("IDS", "10")]
    assert "31 of 50" in network.paragraphs[0]
    assert scored.rows == (("9", "5", "-15", "15", "0", "14"),)


def test_a_theme_keeps_its_slide_beside_the_teachers_story():
    story, *_, theme = table_of(ID, story="Our school.", themes=["compliance"]).briefing()
    assert (story.points, "ompliance" in theme.title) == (("Our school.",), True)


def test_physical_cards_are_typed_once_for_all_teams():
    first, second = classroom_of(ID, sides=["A", "B"]).tables
    play(second, "next-turn")
    assert "No other team" in refused(second, "reveal", shared=True)
    turn(first, "REQ-02", "EVT-05")
    play(second, "reveal", shared=True)
    assert (second.state.draw.requirement, values(second)["budget"]) == ("REQ-02", 45)


def test_gaps_are_graded_and_name_the_defenses_that_fix_them():
    network = game("SRV-08+email+web+database SRV-09 LEGACY-03", expansion=True).state.network
    found = gaps(Network.model_validate_json(network.model_dump_json()))
    by_severity = {
        grade: sorted(gap.kind for gap in found if gap.severity == grade)
        for grade in ("CRITICAL", "HIGH", "MEDIUM", "LOW")
    }
    assert by_severity == {
        "CRITICAL": ["no_backup", "no_identity", "no_segmentation", "unmet_need"],
        "HIGH": ["legacy", "no_detection", "no_firewall", "overloaded", "single_point_of_failure"],
        "MEDIUM": ["no_email_gateway", "no_siem", "on_workload", "on_workload", "on_workload"],
        "LOW": ["no_dev", "no_file", "no_honeypot", "no_vpn"],
    }
    assert {gap.kind: gap.fixed_by for gap in found if gap.fixed_by} == {
        "no_backup": ("D-19",),
        "no_segmentation": ("D-09",),
        "no_detection": ("D-10", "D-18", "D-22"),
        "no_firewall": ("D-04",),
        "no_siem": ("D-05", "D-22"),
        "no_email_gateway": ("D-01",),
        "no_honeypot": ("D-15",),
    }


def test_a_complete_network_has_no_gap_once_it_is_in_two_places():
    complete = (
        "SRV-01 SRV-02 SRV-03 SRV-05 SRV-06+file SRV-07 ARCH-02 SEC-01 SEC-05 SEC-06 SEC-09 SEC-10"
    )
    table = game(complete, budget=200)
    assert [gap.kind for gap in gaps(table.state.network)] == ["one_location"]
    assert not gaps(build(table, "SRV-08").state.network)


def test_a_users_cards_with_only_titles_and_numbers_can_be_played():
    printed = find_ruleset(ID)
    own = {
        field: (
            type(getattr(printed.content, field)[0])(id=card, title=card, origin="user", **more),
        )
        for field, card, more in (
            ("servers", "Box", {"cost": 2}),
            ("devices", "Gadget", {"cost": 3}),
            ("requirements", "Demand", {"penalty": 4, "reward": 2}),
            ("events", "Mishap", {"points": -1}),
        )
    }
    classroom = classroom_of(ID)
    ruleset = type(printed)(printed.about, printed.content.but(**own))
    (table,) = classroom.add_tables(ruleset, {"sides": ["Own"], "cards": "dealt", "turns": 2})
    play(table, "next-turn")
    build(table, "Box+file")
    play(table, "device", card="Gadget")
    assert "-4" in table.preview({"do": "next-turn"}).warning
    play(table, "judge", met=True)
    assert (ended(table), values(table)["budget"]) == (1, 45)
    assert (ended(table), table.status.finished) == (1, True)
