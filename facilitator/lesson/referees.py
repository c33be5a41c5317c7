"""What a student who referees a table may not do there."""

from collections.abc import Mapping

from facilitator.engine.classroom import Classroom
from facilitator.engine.moves import MoveData
from facilitator.engine.table import Table
from facilitator.lesson.in_step import others_in_step
from facilitator.lesson.viewers import FACILITATOR_ONLY

# They stop a table's game or its rules, which is more than judging it.
FACILITATORS_MOVES = ("end-now", "just-trackers")


def bar(classroom: Classroom, table: Table, move: MoveData) -> str:
    """Why a referee may not play, undo or redo this move. Empty if they may."""
    kind = move.get("do") if isinstance(move, Mapping) else None
    if kind in FACILITATORS_MOVES:
        return FACILITATOR_ONLY
    if kind == "next-turn" and others_in_step(classroom, table):
        return "The teams move in step, so their turns are the facilitator's to start."
    return ""
