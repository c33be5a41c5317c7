"""What seats do by themselves: dealt card games, and the debrief."""

import random

import pytest

from facilitator.engine.errors import Refusal
from facilitator.lesson.commands.play import EndEveryTable, Play, Withdraw
from facilitator.lesson.commands.rounds import FillRow, NextRound
from facilitator.lesson.commands.writing import AnswerRound
from facilitator.lesson.viewers import FACILITATOR, ROOM, Seat
from facilitator.reports import formats
from tests.playing import random_answers, random_move, seats_of

NEXT_TURN = {"do": "next-turn"}


@pytest.mark.parametrize("ruleset_id", ["backdoors-breaches", "breach", "apt"])
def test_a_dealt_card_game_is_played_to_its_end_by_the_seats_alone(begin, ruleset_id):
    lesson, rng = begin(ruleset_id, cards="dealt", seed=3), random.Random(3)
    table = lesson.classroom.tables[0]
    for _ in range(2000):
        if table.status.finished:
            break
        offered = [(s, o) for s in seats_of(table) for o in lesson.view(s).offers if not o.why_not]
        seat, offer = rng.choice(offered)
        if not lesson.preview(seat, move := random_answers(offer, rng)).why_not:
            lesson.execute(seat, Play(move))
            assert lesson.view(FACILITATOR).proposed is None
    assert table.status.finished


def test_where_no_side_has_the_turn_it_moves_on_only_when_both_are_ready(begin):
    lesson = begin("breach", cards="dealt")
    table = lesson.classroom.tables[0]
    defender, attacker = seats_of(table)
    for seat in (defender, defender):
        lesson.execute(seat, Play(NEXT_TURN))
    assert (table.status.turn, lesson.view(defender).proposed) == (0, NEXT_TURN)
    lesson.execute(attacker, Play(NEXT_TURN))
    assert (table.status.turn, lesson.view(defender).proposed) == (1, None)


def test_a_seats_answers_reach_the_debrief_and_no_other_seat_or_the_room(begin):
    lesson = begin("incident-response", sides=["Blue", "Red"])
    blue, red = Seat("t1", "Blue"), Seat("t2", "Red")
    with pytest.raises(Refusal, match="when your game is over"):
        lesson.execute(blue, AnswerRound("why", "Too soon"))
    lesson.execute(FACILITATOR, EndEveryTable())
    for text in ("First thought", "We never read the mail"):
        lesson.execute(blue, AnswerRound("why", text))
    assert [each.answer for each in lesson.view(blue).debrief] == ["", "We never read the mail", ""]
    assert "read the mail" not in repr((lesson.view(red), lesson.view(ROOM)))
    report = formats.markdown(lesson.debrief(for_players=False))
    assert ("Blue wrote: We never read the mail" in report, "First thought" in report) == (
        True,
        False,
    )


def test_a_team_that_finishes_early_learns_the_chain_only_when_its_rivals_have(begin):
    lesson = begin("incident-response", sides=["Blue", "Red"])
    blue, first_link = Seat("t1", "Blue"), lesson.classroom.tables[0].setup.chain[0].title
    lesson.execute(FACILITATOR, Play({"do": "end-now"}))
    assert first_link not in repr((lesson.view(blue), lesson.team_scene()))
    lesson.execute(FACILITATOR, EndEveryTable())
    assert first_link in repr(lesson.view(blue))


def test_two_sides_are_never_offered_two_ways_to_move_on(begin):
    lesson, rng, seen = begin("breach", cards="dealt", seed=3), random.Random(3), set()
    table = lesson.classroom.tables[0]
    while not table.status.finished:
        offers = lesson.view(seats_of(table)[0]).offers
        onward = [offer.label for offer in offers if offer.label.startswith("Ready")]
        assert len(onward) <= 1
        seen.update(onward)
        lesson.execute(FACILITATOR, Play(random_move(table, rng)))
    assert {"Ready: Resolve", "Ready: Next turn"} <= seen


def test_the_same_move_sent_again_keeps_its_bonus_and_a_declined_one_is_told(begin):
    lesson = begin("incident-response", sides=["Blue", "Red"])
    blue, move = Seat("t1", "Blue"), {"do": "investigate"}
    lesson.execute(FACILITATOR, NextRound())
    lesson.execute(blue, Play(move, "First"))
    lesson.execute(FACILITATOR, FillRow({**move, "reasoning": True}))
    lesson.execute(blue, Play(move, "Second"))
    row = lesson.view(FACILITATOR).round.grid.rows[0]
    assert (row.odds, row.detail, lesson.view(blue).sent_back) == ("60%", "“Second”", False)
    lesson.execute(FACILITATOR, Withdraw("Blue"))
    assert lesson.view(blue).sent_back
