"""What every game's turns have in common, and those of a team that plays to a turn limit."""

from typing import Any, Protocol, Self, TypeVar

from facilitator.engine.errors import require
from facilitator.engine.model import Frozen
from facilitator.engine.moves import EndNow
from facilitator.engine.record import Outcome, Status
from facilitator.engine.step import Step

StateT = TypeVar("StateT", bound=Frozen)
ACTED = "The team has taken this turn's action."


class Timed(Protocol):
    @property
    def turn(self) -> int: ...

    @property
    def limit(self) -> int: ...

    def but(self, **changes: Any) -> Self: ...


class OneAction(Timed, Protocol):
    @property
    def acted(self) -> bool: ...


TimedT = TypeVar("TimedT", bound=Timed)


def require_started(turn: int) -> None:
    require(turn, "Start turn 1 first.")


def call_time(setup: object, state: StateT, move: EndNow, step: Step) -> StateT:
    """The rule for End now, where a state says in `stopped` why play stopped."""
    return state.but(stopped="bell")


def require_action_left(state: OneAction) -> None:
    require_started(state.turn)
    require(not state.acted, ACTED)


def require_action_taken(
    state: OneAction, otherwise: str = "The team takes one action before the turn ends."
) -> None:
    require(state.acted or not state.turn, otherwise)


def end_last_turn(
    state: TimedT, step: Step, warning: str = "This is the last turn: ending it ends the game."
) -> TimedT:
    step.warn(warning)
    return state.but(stopped="turns")


def open_turn(state: TimedT, step: Step, *, cost: int = 0) -> TimedT:
    step.name(f"Start turn {state.turn + 1}", cost=cost)
    return state.but(turn=state.turn + 1, stopped=None)


def team_status(side: str, state: Timed, ending: tuple[Outcome | None, str]) -> Status:
    outcome, result = ending
    return Status(turn=state.turn, limit=state.limit, outcomes={side: outcome}, result=result)
