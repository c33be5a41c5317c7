"""Checks that an imported class can be shown and played.

An altered export can have the right shape and still be impossible, such as a hand with a card that
the game lacks. Only showing it finds that out, so it is shown once, unseen, before it is stored.
"""

from dataclasses import replace

from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.room import RoomView, draw_room
from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import NewerVersion, Refusal, require
from facilitator.engine.pages import Audience
from facilitator.engine.record import Entry
from facilitator.engine.stored import altered_message
from facilitator.engine.table import Table
from facilitator.engine.views import view_of

MOST_TURNS = 10_000
LARGEST_NUMBER = 10**12
SCREEN = Box(0, 0, 1024, 768)


def check_playable(classroom: Classroom) -> None:
    for table in classroom.all_tables:
        try:
            # Undo and Redo can reach every one of them.
            for cursor in range(len(table.entries)):
                _try_position(replace(table, cursor=cursor))
            _try_present(classroom, table)
        except (MemoryError, NewerVersion):
            raise
        except Exception as error:
            detail = f" {error}" if isinstance(error, Refusal) else ""
            raise Refusal(altered_message(table) + detail) from None


def _try_position(table: Table) -> None:
    entry, referee, setup, state = table.entry, table.referee, table.setup, table.state
    is_set_up = not (table.cursor or entry.cost)
    require(is_set_up or isinstance(entry.move.get("do"), str), "A move has no name.")
    status = referee.status(setup, state)
    sides = table.entries[0].status.outcomes.keys()
    require(
        sides and sides == status.outcomes.keys() == entry.status.outcomes.keys(),
        "Its sides change from move to move.",
    )
    turns = (status.turn, status.limit or 0, entry.status.turn, entry.status.limit or 0)
    require(all(0 <= turn <= MOST_TURNS for turn in turns), "It has an impossible turn.")
    numbers = [*_numbers(entry), *(tracker.value for tracker in table.trackers())]
    require(all(abs(each) <= LARGEST_NUMBER for each in numbers), "It has an impossible number.")
    require(all(roll.sides > 0 for roll in entry.rolls), "It has an impossible die.")
    referee.guide(setup, state)
    referee.secrets(setup, state)
    referee.timer_seconds(setup, state)
    for audience in (Audience.FACILITATOR, Audience.PLAYERS):
        referee.board(setup, state, audience)
        if not status.finished:
            referee.offers(setup, state, audience)


def _try_present(classroom: Classroom, table: Table) -> None:
    ruleset, setup = table.ruleset, table.setup
    ruleset.summary(setup)
    table.briefing()
    table.secrets()
    classroom.room_audience(table)
    classroom.ranking(table)
    for audience in Audience:
        table.offers(audience)
        draw_room(Canvas(), SCREEN, RoomView(table=view_of(table, audience)))
        if table.entry.refereed and audience is not Audience.RIVALS:
            ruleset.findings(setup, table.state, table.record, audience)
            ruleset.review(setup, table.state)
    if table.entry.refereed:
        ruleset.report(setup, table.state)


def _numbers(entry: Entry) -> list[int]:
    """Those that charts and odds turn into floats."""
    values = [value for side in entry.values.values() for value in side.values()]
    return [*values, *(n for roll in entry.rolls for n in (roll.sides, roll.face, roll.needs))]
