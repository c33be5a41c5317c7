"""Which rule plays each move, and where the game stands."""

from collections.abc import Mapping

from facilitator.engine.moves import EndNow, Move, NextTurn
from facilitator.engine.record import Standing, Status
from facilitator.engine.roles import MoveRule
from facilitator.engine.step import Step
from facilitator.engine.trackers import Tracker
from facilitator.engine.turns import call_time, team_status
from facilitator.games.incident_zero.network_building import (
    building,
    moves,
    turns,
    view,
)
from facilitator.games.incident_zero.network_building.setup import (
    Setup,
)
from facilitator.games.incident_zero.network_building.state import State, ending


def status(setup: Setup, state: State) -> Status:
    return team_status(setup.side, state, ending(setup, state))


def rank(setup: Setup, standing: Standing) -> tuple[float, ...]:
    keys = ("score", *view.TIE_BREAKS) if setup.mode == "standalone" else ("score",)
    return (standing.outcome != "loss", *(standing.values.get(key, 0) for key in keys))


def correct(setup: Setup, state: State, tracker: Tracker, value: int) -> State:
    return state.but(**{"limit" if tracker.key == "turns" else tracker.key: value})


def start(setup: Setup, step: Step) -> State:
    return State(limit=setup.turns, budget=setup.budget)


RULES: Mapping[type[Move], MoveRule[Setup, State]] = {
    NextTurn: turns.next_turn,
    EndNow: call_time,
    moves.PlaceServer: building.place_server,
    moves.PlaceDevice: building.place_device,
    moves.ChooseArchitecture: building.choose_architecture,
    moves.Host: building.host,
    moves.MoveService: building.move_service,
    moves.Upgrade: building.upgrade,
    moves.Reveal: turns.reveal,
    moves.Pay: turns.pay_for_event,
    moves.Recall: turns.recall,
    moves.Judge: turns.judge,
}
