"""A table reuses moves that it has tried or foreseen. That must never change a game."""

import random

import pytest

from facilitator.engine.pages import Audience
from tests.playing import RULESETS, classroom_of, kit, random_move, table_of


def unrehearsed(table):
    """The same table, with nothing remembered."""
    table._tried = table._foreseen = None
    return table


@pytest.mark.parametrize("ruleset_id", RULESETS)
def test_a_game_is_the_same_whatever_was_foreseen(ruleset_id):
    rng = random.Random(1)
    for setup in kit(ruleset_id).SETUPS[:3]:
        eager, plain = (classroom_of(ruleset_id, **setup).tables for _ in range(2))
        for number in range(40):
            seat = rng.randrange(len(eager))
            table, other = eager[seat], unrehearsed(plain[seat])
            if table.status.finished:
                break
            move = random_move(other, rng)
            table.foresee(rng.choice([move, random_move(other, rng)])).offers(Audience.PLAYERS)
            for each in (table, other):
                each.play(move, at=number, speaker="s1")
            assert (table.entries, table.state) == (other.entries, other.state)
            assert table.trackers() == other.trackers()
            assert table.offers(Audience.PLAYERS) == unrehearsed(other).offers(Audience.PLAYERS)


def test_a_foreseen_move_is_not_worked_out_twice():
    table = table_of("incident-response")
    twin = table.foresee({"do": "next-turn"})
    assert table.cursor == 0
    table.play({"do": "next-turn"})
    assert table.state is twin.state


def test_what_was_foreseen_lapses_with_an_undo():
    table = table_of("incident-response")
    spend = {"do": "adjust", "tracker": "budget", "change": -5}
    table.play(spend)
    once = table.entry.values
    table.foresee(spend)
    table.undo()
    assert table.play(spend).values == once


def test_what_was_foreseen_lapses_when_the_rivals_change():
    classroom = classroom_of("network-building", sides=["Blue"])
    (blue,) = classroom.tables
    alone = blue.foresee({"do": "next-turn"}).state
    choices = {**blue.options.model_dump(exclude_unset=True), "sides": ["Red"]}
    classroom.add_tables(blue.ruleset, choices, contest=blue.seating.contest)
    blue.play({"do": "next-turn"})
    assert blue.state != alone, "it should have noticed that it is in a race"
