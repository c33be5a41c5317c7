"""Classes that have been played out, and their debrief's slides.

python -m tests.lesson.debriefs RULESET TEAMS OUT.png
"""

import sys
import tempfile
from pathlib import Path

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.classroom import Classroom
from facilitator.engine.setups import TEAM_NAMES
from facilitator.lesson.commands.room import Show, TurnDebrief
from facilitator.lesson.lesson import Lesson
from facilitator.lesson.viewers import FACILITATOR, ROOM
from facilitator.library.store import Store
from tests.drawing.sheet import save
from tests.playing import TEAM_GAMES, played_out


def played_class(ruleset_id, teams):
    ruleset, classroom = find_ruleset(ruleset_id), Classroom("test")
    choices = {**ruleset.first_game(), "cards": "dealt", "seed": 3}
    if ruleset_id in TEAM_GAMES:
        classroom.add_tables(ruleset, {**choices, "sides": TEAM_NAMES[:teams]})
    else:
        for _ in range(teams):
            classroom.add_tables(ruleset, choices)
    for seed, table in enumerate(classroom.tables):
        played_out(table, seed, most=24 if teams > 2 else 60)
    return classroom


def slides_of(lesson):
    """Every one, in order. The room is left looking at the game."""
    slides = []
    while not slides or slides[-1].aside != f"{len(slides)} of {len(slides)}":
        lesson.execute(FACILITATOR, TurnDebrief(1))
        slides.append(lesson.view(ROOM))
        assert slides[-1].aside.startswith(f"{len(slides)} of ")
    lesson.execute(FACILITATOR, Show("table"))
    return slides


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        lesson = Lesson.create(Store(Path(folder)), played_class(sys.argv[1], int(sys.argv[2])))
        save(slides_of(lesson), sys.argv[3], (1024, 768), "dark")
