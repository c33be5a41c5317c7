"""A move's way through a class: who explained it, what it settles, and what the room then sees."""

from facilitator.engine.moves import MoveData
from facilitator.engine.pages import Audience
from facilitator.engine.record import Entry
from facilitator.engine.table import Table
from facilitator.engine.words import listed
from facilitator.lesson import seats, secrecy
from facilitator.lesson.in_step import is_next_turn
from facilitator.lesson.proposals import Proposal
from facilitator.lesson.rounds import unfinished
from facilitator.lesson.state import LessonState


def next_batch(state: LessonState) -> int:
    return 1 + max(table.entries[-1].batch for table in state.classroom.all_tables)


def play(state: LessonState, table: Table, move: MoveData, batch: int, reason: str = "") -> None:
    waiting = state.proposals.at(table)
    answered = [each for each in waiting if _answers(table, move, each)]
    speaker = state.speaker(table) if _is_explained(table, move) else None
    reason = reason or (answered[0].reason if answered else "")
    entry = state.session.play(table, move, speaker, batch=batch, reason=reason)
    state.proposals.drop(each for each in waiting if each in answered or _lapsed(table, each))
    if speaker:
        state.speakers_passed.pop(table.seating.id, None)
    if table is state.at_hand:
        back_to_the_game(state)
    _restart_timer(state, entry)


def undo(state: LessonState, tables: list[Table]) -> None:
    """Takes back each table's last move, with a notice if players have seen what it revealed."""
    seen = []
    for table in tables:
        undone, hidden = table.entry, table.secrets()
        audience = state.classroom.room_audience(table)
        state.session.undo(table)
        state.proposals.clear(table)
        if secrecy.taken_back(table, undone, hidden):
            seen.append((table.seating.name, audience))
    if any(audience is not Audience.RIVALS for _, audience in seen):
        state.notice = "The room has already seen what that move revealed."
    elif seen:
        teams, verb = listed(name for name, _ in seen), "has" if len(seen) == 1 else "have"
        state.notice = f"{teams} {verb} already seen what that move revealed."


def back_to_the_game(state: LessonState) -> None:
    """A move brings the room back to the board, unless it is following the scoreboard."""
    projection = state.projection
    projection.face, projection.dice = None, ""
    projection.slide = max(projection.slide, len(state.briefing()))
    if projection.showing != "scoreboard":
        projection.showing = "table"


def _answers(table: Table, move: MoveData, proposal: Proposal) -> bool:
    side = move.get("by") or table.status.active
    return move.get("do") == proposal.move["do"] and side in (None, proposal.side)


def _lapsed(table: Table, proposal: Proposal) -> bool:
    """Its turn is over, or the last move has made it illegal."""
    if is_next_turn(table.entry.move):
        return True
    if seats.by_agreement(table, proposal.move) and table.status.turn:
        return True  # a side that was ready may want to answer it
    if proposal.asked:
        return bool(seats.preview(table, proposal.side, proposal.asked).why_not)
    return bool(table.preview(proposal.move).why_not)


def _is_explained(table: Table, move: MoveData) -> bool:
    """A student explains each roll that could earn a bonus, or else the turn's first choice."""
    if is_next_turn(move):
        return False  # a roll that opens a turn is for a job that was explained earlier
    check = table.preview({**move, "dice": []}).check
    if check and check.judged:
        return True
    explained = any(e.speaker for e in table.record if e.status.turn == table.status.turn)
    offers = table.offers(Audience.PLAYERS, players_choices=True)
    chosen = any(offer.move["do"] == move.get("do") for offer in offers)
    return chosen and not explained and len(table.status.outcomes) == 1


def _restart_timer(state: LessonState, entry: Entry) -> None:
    """Once every table that is still playing has begun something new in this batch."""
    together = all(t.entry.batch == entry.batch for t in unfinished(state.classroom.tables))
    if entry.move["do"].startswith("next-") and together:
        state.timer.reset()
