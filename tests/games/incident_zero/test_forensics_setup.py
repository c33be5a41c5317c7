"""Scenarios, variants, carry-overs and a user's own evidence."""

import pytest

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import Refusal
from facilitator.engine.pages import Audience
from facilitator.games.incident_zero.forensics.cards import Evidence
from tests.playing import play, table_of, values

DISKS_AND_LOGS = ("DISK-01", "DISK-02", "LOG-01", "LOG-02")


def dcs(table, *cards):
    """As printed for a student referee, obstacles included."""
    rows = table.ruleset.referee_pages(table.setup)[1].rows
    return [int(row[1]) for card in cards for row in rows if row[0].split()[0] == card]


@pytest.mark.parametrize(
    ("setup", "turns"),
    [
        ({"tier": {"level": 1, "d4": 1}}, 5),
        ({"tier": {"level": 4, "base": 16, "d4": 4, "shift": 1, "reason": "Long lesson"}}, 18),
        ({"scenario": "data-theft", "turns_by_chain": True}, 11),
        ({"scenario": "password-spray", "time_pressure": True}, 5),
        ({"tier": {"level": 1, "d4": 1}, "time_pressure": True}, 3),
    ],
)
def test_the_turn_limit(setup, turns):
    assert table_of("forensics", **setup).status.limit == turns


def test_insurance_adds_budget_and_a_cold_case_starts_ahead():
    start = values(table_of("forensics", insured=True, cold_case=True))
    assert (start["budget"], start["timeline"], start["attack_chain"]) == (100, 40, 0)
    start = values(table_of("forensics", cold_case=True, cold_meters=["custody", "attribution"]))
    assert (start["timeline"], start["attribution"], start["custody"]) == (0, 40, 40)


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        (1, [11, 12, 13, 12, 13]),
        (2, [13, 12, 13, 12, 13]),
        (3, [13, 14, 15, 12, 13]),
        (4, [13, 14, 15, 14, 13]),
    ],
)
def test_anti_forensics_spreads_with_the_tier(level, expected):
    table = table_of("forensics", tier={"level": level})
    assert dcs(table, "LOG-01", "NET-01", "TIMELINE-01", "DISK-01", "MEM-01") == expected
    assert ("EVD-12" in table.setup.case.pool) == (level > 1)


def test_the_password_spray_makes_only_the_sandbox_harder():
    table = table_of("forensics", scenario="password-spray")
    assert dcs(table, "MALW-01", "MALW-02", "LOG-01") == [13, 14, 11]


@pytest.mark.parametrize(
    ("carried", "increase"),
    [
        ({"response_turns": 9, "dwell": 2}, 0),
        ({"response_turns": 10}, 1),
        ({"dwell": 3}, 1),
        ({"response_turns": 11, "dwell": 5}, 1),
    ],
)
def test_a_long_stay_adds_one_to_disks_and_logs_once(carried, increase):
    table = table_of("forensics", scenario="warm-up", **carried)
    assert dcs(table, *DISKS_AND_LOGS) == [dc + increase for dc in (12, 14, 11, 13)]
    assert dcs(table, "NET-01") == [12]


@pytest.mark.parametrize(("restore", "added"), [({}, 2), ({"restore": 1}, 1)])
def test_a_long_stay_restores_omitted_cards(restore, added):
    table = table_of("forensics", pool=["EVD-01"], dwell=3, **restore)
    assert table.setup.case.pool == ("EVD-01", "EVD-02", "EVD-03")[: 1 + added]


@pytest.mark.parametrize("known", [True, False])
def test_a_chain_from_an_earlier_module_is_shown_whole(known):
    table = table_of("forensics", chain=["T-01", "T-04", "T-09"], chain_known=known)
    shown = table.ruleset.board(table.setup, table.state, Audience.PLAYERS).chain
    titles = ("Phishing Campaign", "Lateral Movement via SMB", "Beaconing to C2 Server")
    assert shown == titles * known


def test_false_cards_are_drawn_from_the_pool():
    pool = ["EVD-02", "EVD-05"]
    table = table_of("forensics", false_evidence=True, false_count=2, pool=pool)
    assert sorted(table.setup.case.false_cards) == pool


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"scenario": "heist"}, "no scenario"),
        ({"chain": ["T-01", "T-04"]}, "3 to 5"),
        ({"chain": ["T-01", "T-04", "t1"]}, "only once"),
        ({"pool": ["EVD-13"]}, "no evidence"),
        ({"flags": ["encrpyted"]}, "Did you mean 'encrypted'"),
        ({"planned": {"LOG-01": "EVD-07"}}, "cannot find"),
        ({"investigators": {"A": {"background": "wizard"}}}, "no background"),
        ({"investigators": {"A": {"credentials": ["phd"]}}}, "no credential"),
        ({"cold_case": True, "cold_meters": []}, "one or two"),
        ({"false_evidence": True, "false_cards": ["EVD-01"], "pool": []}, "in the evidence pool"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(setup, message):
    with pytest.raises(Refusal, match=message):
        table_of("forensics", **setup)


def with_own_card(**fields):
    printed = find_ruleset("forensics")
    card = Evidence(id="U-1", title="Badge record", origin="user", timeline=30, **fields)
    content = printed.content.but(evidence=(*printed.content.evidence, card))
    ruleset = type(printed)(printed.about, content)
    return Classroom("test").add_tables(ruleset, {"scenario": "warm-up", "pool": ["U-1"]})[0]


@pytest.mark.parametrize(("sources", "timeline"), [((), 30), (("log1",), 30), (("NET-01",), 15)])
def test_a_users_evidence_is_found_by_its_sources_or_else_by_any(sources, timeline):
    table = with_own_card(sources=sources)
    play(table, "next-turn")
    play(table, "investigate", 20, card="LOG-01")
    assert values(table)["timeline"] == timeline


def test_a_users_evidence_with_an_unknown_lead_is_refused_by_name():
    with pytest.raises(Refusal, match="Badge record: There is no evidence"):
        with_own_card(leads=("EVD-99",))


def test_the_teachers_own_words_are_used_and_hide_no_rule():
    assert "Acme" in table_of("forensics", organisation="Acme").setup.story[0]
    slides = table_of("forensics", story="Ours.", false_evidence=True).briefing()
    assert slides[0].points == ("Ours.",)
    assert "planted" in repr(slides)
