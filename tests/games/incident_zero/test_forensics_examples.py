"""Whole cases, with the Budget and the four meters checked after each turn."""

from itertools import pairwise

from facilitator.engine.pages import Audience
from tests.playing import outcome, play, table_of, values

KEYS = ("budget", "timeline", "attack_chain", "attribution", "custody")
BOTH = {"reasoning": True, "tool": True}


def figures(table):
    return tuple(values(table)[key] for key in KEYS)


def turn(table, do, *dice, due=(), calls=None, **fields):
    """Opens a turn, rolling `due` for a job, and takes its action."""
    play(table, "next-turn", *due, **(calls or {}))
    play(table, do, *dice, **fields)
    return figures(table)


def test_the_password_spray_ends_in_full_attribution():
    table = table_of("forensics", scenario="password-spray")
    assert table.status.limit == 8
    assert turn(table, "investigate", 13, card="LOG-01", tool=True) == (70, 25, 20, 10, 5)
    assert turn(table, "investigate", card="MALW-01", reasoning=True) == (55, 25, 20, 10, 5)
    pick = {"evidence": ["EVD-02"]}
    third = turn(table, "investigate", card="NET-01", tool=True, due=[14], calls=pick)
    assert third == (45, 30, 35, 35, 10)
    fourth = turn(table, "investigate", 8, card="TIMELINE-01", reasoning=True, due=[9])
    assert fourth == (40, 45, 55, 40, 10)
    assert turn(table, "investigate", card="MEM-02", reasoning=True) == (20, 45, 55, 40, 10)
    named = {"cards": ["EVD-04", "EVD-02"], "meters": ["timeline", "attribution"]}
    assert turn(table, "analyze", 12, reasoning=True, **named) == (15, 55, 55, 50, 10)
    seventh = turn(table, "follow-lead", 14, card="EVD-02", reasoning=True, due=[11])
    assert seventh == (10, 90, 95, 95, 30)
    assert table.state.incomplete == ("EVD-08",)
    assert "Full Attribution" in table.entry.lines_for(Audience.PLAYERS)[-1].text
    last = turn(table, "investigate", 15, card="TIMELINE-01", reasoning=True)
    assert (last, outcome(table)) == ((5, 100, 100, 95, 30), None)
    play(table, "next-turn")
    assert (outcome(table), table.status.turn) == ("win", 8)
    assert "a win by Full Attribution. It also meets Partial Findings." in table.status.result
    assert sorted(table.state.findings) == ["FIND-01", "FIND-02", "FIND-04"]


def test_careful_custody_wins_a_solid_case():
    table = table_of(
        "forensics",
        tier={"level": 3, "d4": 2},
        dwell=4,
        investigators={"A": {"background": "it-security"}},
    )
    assert table.status.limit == 12
    assert turn(table, "investigate", 7, card="LOG-01", **BOTH) == (70, 0, 0, 0, 0)
    assert table.entry.rolls[0].needs == 14 - 4
    assert turn(table, "investigate", card="MEM-02", **BOTH) == (50, 0, 0, 0, 0)
    assert turn(table, "investigate", 10, card="LOG-01", **BOTH) == (45, 25, 20, 10, 5)
    fourth = turn(table, "interpret", 8, card="EVD-08", due=[9], calls={"exemplary": True}, **BOTH)
    assert fourth == (45, 65, 70, 45, 45)
    rushed = {"card": "DISK-01", "rush": True, "evidence": ["EVD-11"], "broken": True}
    assert turn(table, "investigate", 9, **rushed, **BOTH) == (30, 65, 85, 45, 45)
    assert turn(table, "re-document", card="EVD-11") == (25, 85, 85, 55, 60)
    assert turn(table, "investigate", card="MALW-02", **BOTH) == (15, 85, 85, 55, 60)
    named = {"cards": ["EVD-04", "EVD-09", "EVD-11"], "meters": ["timeline", "attribution"]}
    pick = {"evidence": ["EVD-12"]}
    last = turn(table, "analyze", 4, linked=True, due=[12], calls=pick, **named, **BOTH)
    assert last == (10, 85, 95, 85, 70)
    play(table, "close-case")
    assert "closed the case on turn 8: a win by Solid Case" in table.status.result
    assert sorted(table.state.findings) == ["FIND-01", "FIND-02", "FIND-04"]


def beginner_path():
    table = table_of("forensics", scenario="beginner")
    assert turn(table, "investigate", 20, card="LOG-01") == (70, 25, 20, 10, 5)
    assert turn(table, "investigate", card="MALW-01") == (55, 25, 20, 10, 5)
    assert turn(table, "investigate", card="DISK-01", due=[20]) == (45, 35, 35, 20, 10)
    assert turn(table, "investigate", card="THREAT-01", due=[20]) == (25, 50, 55, 25, 15)
    return table


def test_the_beginner_path_alone_is_inconclusive():
    table = beginner_path()
    assert turn(table, "pass") == (25, 50, 55, 25, 15)
    assert turn(table, "pass", due=[20]) == (25, 60, 70, 55, 20)
    play(table, "next-turn")
    assert (outcome(table), table.state.findings) == ("loss", ("FIND-03", "FIND-04"))


def test_one_analyze_turns_the_beginner_path_into_partial_findings():
    table = beginner_path()
    turn(table, "analyze", 20, cards=["EVD-04", "EVD-01"], meters=["timeline", "attribution"])
    assert turn(table, "pass", due=[20]) == (20, 70, 70, 65, 20)
    play(table, "next-turn")
    assert outcome(table) == "win"
    assert table.status.result.endswith("a win by Partial Findings.")


def test_the_fast_track_has_three_cards_by_turn_four():
    table = table_of("forensics", scenario="warm-up")
    turn(table, "investigate", 20, card="LOG-01")
    turn(table, "investigate", 20, card="DISK-01", rush=True, evidence=["EVD-03"])
    turn(table, "investigate", card="NET-01")
    assert turn(table, "pass", due=[20]) == (45, 45, 55, 40, 15)


def test_seven_documented_cards_with_three_that_aid_custody_reach_seventy():
    table = table_of("forensics", turns=9)
    turn(table, "investigate", 20, card="LOG-01")
    found = ["EVD-04", "EVD-08", "EVD-09", "EVD-11", "EVD-01", "EVD-02", "EVD-03"]
    for card, target in pairwise(found):
        turn(table, "follow-lead", 20, card=card, target=target)
    assert values(table)["custody"] == 35 + 35
