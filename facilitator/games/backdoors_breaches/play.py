"""Which rule plays each move, and where the game stands."""

from collections.abc import Mapping

from facilitator.engine.moves import EndNow, Move, NextTurn
from facilitator.engine.record import Standing, Status
from facilitator.engine.roles import MoveRule
from facilitator.engine.turns import call_time
from facilitator.games.backdoors_breaches import (
    actions,
    moves,
    preparation,
    turns,
)
from facilitator.games.backdoors_breaches.setup import (
    Setup,
)
from facilitator.games.backdoors_breaches.state import State, ending


def status(setup: Setup, state: State) -> Status:
    outcomes, result = ending(setup, state)
    active = setup.sides[state.seat] if state.turn and not result else None
    return Status(turn=state.turn, outcomes=outcomes, active=active, result=result)


def rank(setup: Setup, standing: Standing) -> tuple[float, ...]:
    return (standing.outcome == "win", standing.values.get("rp", 0))


RULES: Mapping[type[Move], MoveRule[Setup, State]] = {
    NextTurn: turns.next_turn,
    EndNow: call_time,
    moves.PlayPrep: preparation.play_prep,
    moves.SetTrap: preparation.set_trap,
    moves.Spring: preparation.spring,
    moves.ApplyEffect: preparation.enter_effect,
    moves.Aim: preparation.aim,
    moves.Buy: preparation.buy,
    moves.AttackRoll: actions.attack,
    moves.Steal: actions.steal,
    moves.Defend: actions.defend,
    moves.Identify: actions.identify,
}
