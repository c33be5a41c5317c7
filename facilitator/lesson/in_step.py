"""Racing teams that move in step: one Next turn moves them all."""

from collections.abc import Mapping

from facilitator.engine.classroom import Classroom
from facilitator.engine.errors import Refusal
from facilitator.engine.moves import MoveData
from facilitator.engine.record import Entry
from facilitator.engine.table import Table

NEXT_TURN = {"do": "next-turn"}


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


def turning_with(classroom: Classroom, table: Table, confirmed: Mapping[str, Entry]) -> list[Table]:
    """The tables whose next turn starts when this one's does.

    One with something still to do is not ready, unless Next turn has been `confirmed` there.
    """
    others = others_in_step(classroom, table)
    catching_up = any(each.status.turn > table.status.turn for each in others)
    if catching_up or table.preview(NEXT_TURN).why_not:
        return []
    for each in others:
        if each.status.turn < table.status.turn:
            raise NotReady(each, "It is a turn behind.")
        preview = each.preview(NEXT_TURN)
        if preview.why_not:
            raise NotReady(each, preview.why_not)
        if preview.skips and confirmed.get(each.seating.id) is not each.entry:
            raise NotReady(each, preview.warning)
    # One whose turn opens with a roll waits, so that a face from its table can be typed.
    return [each for each in others if each.preview(NEXT_TURN).check is None]
