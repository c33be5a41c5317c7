"""Which rule plays each move, and where the game stands."""

from collections.abc import Mapping

from facilitator.engine.moves import EndNow, Move, NextTurn
from facilitator.engine.record import Standing, Status
from facilitator.engine.roles import MoveRule
from facilitator.games.incident_zero.audit import (
    auditing,
    contests,
    moves,
    results,
    turns,
)
from facilitator.games.incident_zero.audit.setup import Setup
from facilitator.games.incident_zero.audit.state import State


def status(setup: Setup, state: State) -> Status:
    outcomes, result = results.ending(setup, state)
    turn, limit = state.now(setup).turn, setup.phases[-1].turn
    return Status(turn=turn, limit=limit, outcomes=outcomes, result=result)


RULES: Mapping[type[Move], MoveRule[Setup, State]] = {
    NextTurn: turns.next_turn,
    EndNow: turns.end_now,
    moves.Mark: auditing.mark,
    moves.MarkAll: auditing.mark_all,
    moves.Finding: auditing.finding,
    moves.Recommend: auditing.recommend,
    moves.CorrectFact: auditing.correct_fact,
    moves.Override: auditing.override,
    moves.SetStars: auditing.set_stars,
    moves.Rate: auditing.rate,
    moves.Remediate: auditing.remediate,
    moves.ConfirmFix: auditing.confirm_fix,
    moves.NameWeakness: auditing.name_weakness,
    moves.Reveal: auditing.reveal,
    moves.Build: contests.build,
    moves.Decline: contests.decline,
    moves.GiveAwards: contests.give_awards,
    moves.Vote: contests.vote,
    moves.NextPhase: contests.next_phase,
}


def rank(setup: Setup, standing: Standing) -> tuple[float, ...]:
    keys = {
        "module": ("passed", "matches"),
        "samples": ("points", "matches"),
        "cross": ("points",),
        "debate": ("points", "convincing"),
    }
    values = tuple(standing.values.get(key, 0) for key in keys[setup.mode])
    if setup.mode == "cross" and setup.house.winner_per_category:
        return (standing.outcome == "win", *values)
    return values
