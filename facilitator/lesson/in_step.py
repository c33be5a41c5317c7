"""Racing teams that move in step: one Next turn moves them all."""

from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import Refusal
from facilitator.engine.moves import MoveData
from facilitator.engine.table import Table
from facilitator.lesson.state import LessonState

NEXT_TURN = {"do": "next-turn"}
MOVE_WAITS = "Its move is chosen, and Enter plays it."


class NotReady(Refusal):
    """Another table holds the race up."""

    def __init__(self, table: Table, why: str) -> None:
        super().__init__(f"{table.seating.name} is next. {why}")
        self.table = table


def is_next_turn(move: MoveData) -> bool:
    return move.get("do") == NEXT_TURN["do"]


def others_in_step(classroom: Classroom, table: Table) -> list[Table]:
    """The tables that this one must keep pace with."""
    if not classroom.details.in_step:
        return []
    others = (each for each in classroom.contest(table) if each is not table)
    return [each for each in others if not (each.status.finished or each.seating.on_paper)]


def turning_with(state: LessonState, table: Table) -> list[Table]:
    """The tables whose next turn starts when this one's does.

    One with something still to do is not ready, unless Next turn has been pressed there too.
    """
    others = others_in_step(state.classroom, table)
    catching_up = any(each.status.turn > table.status.turn for each in others)
    if catching_up or table.preview(NEXT_TURN).why_not:
        return []
    for each in others:
        if each.status.turn < table.status.turn:
            raise NotReady(each, "It is a turn behind.")
        if any(not is_next_turn(waiting.move) for waiting in state.proposals.at(each)):
            raise NotReady(each, MOVE_WAITS)
        preview = each.preview(NEXT_TURN)
        if preview.why_not:
            raise NotReady(each, preview.why_not)
        if preview.skips and state.confirmed.get(each.seating.id) is not each.entry:
            raise NotReady(each, preview.warning)
    # One whose turn opens with a roll waits, so that a face from its table can be typed.
    return [each for each in others if each.preview(NEXT_TURN).check is None]
