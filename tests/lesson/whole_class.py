"""Run by test_whole_class.py in a process of its own, which must never load Qt."""

import json
import random
import sys
from functools import partial

from facilitator.decks.catalog import find_ruleset
from facilitator.drawing.palette import THEMES
from facilitator.drawing.room import draw_room
from facilitator.drawing.svg import svg
from facilitator.engine.classroom import Classroom
from facilitator.engine.writing import Details
from facilitator.lesson.commands.play import Play, Undo
from facilitator.lesson.commands.room import Show
from facilitator.lesson.commands.tables import GoToTable, SeatStudents
from facilitator.lesson.commands.writing import FinishDraft, KeepDraft
from facilitator.lesson.lesson import Lesson
from facilitator.lesson.viewers import FACILITATOR, ROOM
from facilitator.library.rosters import Rosters
from facilitator.library.store import Store, data_folder
from facilitator.reports import formats

TEAMS = ["Blue", "Red", "Green", "Gold", "Violet", "Silver"]


def take_turn(lesson, seat, rng):
    """The team chooses from its own view, and the facilitator judges what needs it."""
    while offers := [offer for offer in lesson.view(seat).offers if not offer.why_not]:
        lesson.execute(seat, Play(offers[0].answered({})))
        lesson.execute(FACILITATOR, GoToTable(seat.table))
        for proposal in lesson.view(FACILITATOR).private.proposals:
            lesson.execute(FACILITATOR, Play({**proposal.move, "reasoning": rng.random() < 0.8}))


def main():
    store, rng = Store(data_folder()), random.Random(1)
    classroom = Classroom("period-3", Details(in_step=True))
    classroom.add_tables(
        find_ruleset("incident-response"),
        {"sides": TEAMS, "cards": "dealt", "seed": 4, "turns": 10, "budget": 140},
    )
    lesson = Lesson.create(store, classroom, room_sees_console=False)
    group = Rosters(store.folder).save("10B", [f"Student {n}" for n in range(1, 31)])
    lesson.execute(FACILITATOR, SeatStudents(group, group.split(len(TEAMS))))
    seats = [row.seat for row in lesson.overview().rows]

    while playing := [row.seat for row in lesson.overview().rows if row.outcome is None]:
        lesson.execute(FACILITATOR, GoToTable(playing[0].table))
        lesson.execute(FACILITATOR, Play({"do": "next-turn"}))
        for seat in seats:
            take_turn(lesson, seat, rng)
        if lesson.view(FACILITATOR).table.status.turn == 2:
            lesson.execute(FACILITATOR, Undo())
            lesson.execute(FACILITATOR, KeepDraft("The laptop was restarted."))
            lesson.execute(FACILITATOR, FinishDraft())
            lesson.close()
            lesson = Lesson.open(store, "period-3", room_sees_console=False)
            take_turn(lesson, seats[-1], rng)

    lesson.execute(FACILITATOR, Show("why"))
    picture = svg(partial(draw_room, view=lesson.view(ROOM)), 1024, 768, THEMES["dark"])
    (store.folder / "debrief.pdf").write_bytes(
        formats.render(lesson.debrief(for_players=False), ".pdf", "a4")
    )
    outcomes = {row.name: row.outcome for row in lesson.overview().rows}
    qt = [name for name in sys.modules if name.startswith(("PySide6", "shiboken6"))]
    print(json.dumps({"outcomes": outcomes, "room": picture, "qt": qt}))


if __name__ == "__main__":
    main()
