"""Which rule plays each move, and where the game stands."""

from collections.abc import Mapping

from facilitator.engine.errors import Refusal
from facilitator.engine.moves import EndNow, Move, NextTurn
from facilitator.engine.record import Standing, Status
from facilitator.engine.roles import MoveRule
from facilitator.engine.step import Step
from facilitator.games.apt import (
    attacks,
    effects,
    hands,
    moves,
    turns,
)
from facilitator.games.apt.setup import (
    Setup,
)
from facilitator.games.apt.state import State, ending

FOR_DEALT_CARDS = (moves.Play, moves.Respond)
FOR_PHYSICAL_CARDS = (
    moves.RecordVuln,
    moves.Mitigate,
    moves.RemoveBackdoor,
    moves.Attack,
    moves.Special,
)


def status(setup: Setup, state: State) -> Status:
    active = setup.sides[state.active] if state.turn else None
    outcomes, result = ending(setup, state)
    return Status(turn=state.turn, outcomes=outcomes, active=active, result=result)


def rank(setup: Setup, standing: Standing) -> tuple[float, ...]:
    values = standing.values
    return (standing.outcome == "win", values.get("initiatives", 0), values.get("projects", 0))


def before_move(setup: Setup, state: State, move: Move) -> State:
    if isinstance(move, FOR_DEALT_CARDS) and not setup.dealt:
        raise Refusal(
            f"'{move.do}' is for dealt cards. With physical ones, use 'mitigate' or 'attack'."
        )
    if isinstance(move, FOR_PHYSICAL_CARDS) and setup.dealt:
        raise Refusal(
            f"'{move.do}' is for physical cards. With dealt ones, use 'play' and 'respond'."
        )
    # What a physical DDoS does is asked for only straight after its hit.
    return state if state.ddos_target is None else state.but(ddos_target=None)


def end_now(setup: Setup, state: State, move: EndNow, step: Step) -> State:
    return state.but(stopped=True)


RULES: Mapping[type[Move], MoveRule[Setup, State]] = {
    NextTurn: turns.next_turn,
    EndNow: end_now,
    moves.RecordVuln: turns.record_vuln,
    moves.Lay: turns.lay,
    moves.Mitigate: turns.mitigate,
    moves.RemoveBackdoor: turns.remove_backdoor,
    moves.Attack: attacks.attack,
    moves.Special: effects.special,
    moves.Discard: turns.discard,
    moves.Play: hands.play,
    moves.Respond: hands.respond,
}
