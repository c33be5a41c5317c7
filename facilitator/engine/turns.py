"""What every game's turns have in common."""

from typing import TypeVar

from facilitator.engine.errors import require
from facilitator.engine.model import Frozen
from facilitator.engine.moves import EndNow
from facilitator.engine.step import Step

StateT = TypeVar("StateT", bound=Frozen)


def require_started(turn: int) -> None:
    require(turn, "Start turn 1 first.")


def call_time(setup: object, state: StateT, move: EndNow, step: Step) -> StateT:
    """The rule for End now, where a state says in `stopped` why play stopped."""
    return state.but(stopped="bell")
