"""Which rule plays each move, and where the game stands."""

from collections.abc import Mapping

from facilitator.engine.moves import EndNow, Move, NextTurn
from facilitator.engine.record import Standing, Status
from facilitator.engine.roles import MoveRule
from facilitator.engine.step import Step
from facilitator.engine.trackers import Tracker
from facilitator.engine.turns import call_time, team_status
from facilitator.games.incident_zero.disaster_recovery import (
    actions,
    moves,
    score,
    upkeep,
)
from facilitator.games.incident_zero.disaster_recovery.cards import METERS
from facilitator.games.incident_zero.disaster_recovery.setup import (
    Setup,
)
from facilitator.games.incident_zero.disaster_recovery.state import State, opening, set_meter


def status(setup: Setup, state: State) -> Status:
    return team_status(setup.side, state, score.ending(setup, state))


def rank(setup: Setup, standing: Standing) -> tuple[float, ...]:
    return (-1 if standing.outcome == "loss" else standing.values.get("score", 0),)


def correct(setup: Setup, state: State, tracker: Tracker, value: int) -> State:
    if tracker.key in ("score", "reputation"):
        return score.corrected(setup, state, value)
    return set_meter(state, next(meter for meter in METERS if meter == tracker.key), value)


def start(setup: Setup, step: Step) -> State:
    return opening(setup)


RULES: Mapping[type[Move], MoveRule[Setup, State]] = {
    NextTurn: upkeep.next_turn,
    EndNow: call_time,
    moves.Act: actions.act,
    moves.Decide: actions.decide,
    moves.Review: actions.review,
}
