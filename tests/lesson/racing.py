"""Races played by rounds, with each game's own bot choosing the moves."""

import random

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.setups import TEAM_NAMES
from facilitator.engine.writing import Details
from facilitator.lesson import rounds
from facilitator.lesson.commands.rounds import FillRow, NextRound, ResolveRound
from facilitator.lesson.commands.tables import GoToTable
from facilitator.lesson.viewers import FACILITATOR
from tests.playing import classroom_of


def race_of(ruleset_id, teams=6, open_race=False, **setup):
    choices = {**find_ruleset(ruleset_id).first_game(), "cards": "dealt", "seed": 5, **setup}
    classroom = classroom_of(ruleset_id, **{**choices, "sides": TEAM_NAMES[:teams]})
    classroom.details = Details(in_step=True, open_race=open_race)
    return classroom


def wishes(classroom, rng):
    """What each team would do now, for those that want more than the next turn."""
    wished = {}
    for table in rounds.unfinished(classroom.tables):
        move = table.ruleset.policy(table.setup, table.state, rng.random() < 0.6)
        if move.do != "next-turn":
            wished[table] = {"do": move.do, **move.model_dump(mode="json", exclude_defaults=True)}
    return wished


def by_rounds(lesson, seed=1):
    """Plays the race out, and yields after every command."""
    classroom, rng = lesson.classroom, random.Random(seed)
    while not classroom.finished:
        wished = wishes(classroom, rng)
        for table, move in wished.items():
            lesson.execute(FACILITATOR, GoToTable(table.seating.id))
            lesson.execute(FACILITATOR, FillRow(move))
        filled = wished or lesson.view(FACILITATOR).round.resolve_words
        if filled:
            yield "chosen"
        lesson.execute(FACILITATOR, ResolveRound() if filled else NextRound())
        yield "resolved" if filled else "begun"
