"""The scoreboard can be read from the back of a room, however many tables there are."""

import pytest

from facilitator.decks.catalog import find_ruleset
from facilitator.drawing.marks import Icon
from facilitator.drawing.room import RoomView
from facilitator.engine.classroom import Classroom
from facilitator.engine.model import parse
from facilitator.engine.setups import TEAM_NAMES
from facilitator.reports.results import scoreboards
from tests.drawing.reading import drawn, faults
from tests.playing import every_ruleset, played_out


def scoreboard_of(ruleset_id, tables):
    classroom, ruleset = Classroom("test"), find_ruleset(ruleset_id)
    setup = ruleset.first_game()
    if ruleset.shares_table(parse(ruleset.options_type, setup)):
        for _ in range(tables):
            classroom.add_tables(ruleset, setup)
    else:
        classroom.add_tables(ruleset, {**setup, "sides": TEAM_NAMES[:tables]})
    played_out(classroom.tables[-1], most=40)
    return RoomView("Scoreboard", scoreboards=tuple(scoreboards(classroom)))


@every_ruleset
@pytest.mark.parametrize("tables", [1, 6, 12])
def test_all_of_it_can_be_read(ruleset_id, tables):
    assert not faults(scoreboard_of(ruleset_id, tables))


def test_a_team_keeps_its_shape_and_colour_whatever_its_place():
    canvas = drawn(scoreboard_of("incident-response", 2))
    shapes = {(mark.name, mark.ink) for mark in canvas.marks if isinstance(mark, Icon)}
    assert shapes == {("checkbox-blank-circle", "accent"), ("triangle", "bad")}
