"""After a move, the record and both windows ask a ruleset the same things of the same state."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

Setup = TypeVar("Setup")
State = TypeVar("State")
Result = TypeVar("Result")


def once_per_state(work: Callable[[Setup, State], Result]) -> Callable[[Setup, State], Result]:
    """Keeps the last result, which its callers must therefore not change."""
    last: tuple[Any, Any, Any] = (None, None, None)

    @wraps(work)
    def kept(setup: Setup, state: State) -> Result:
        nonlocal last
        known = last
        if known[0] is not setup or known[1] is not state:
            last = known = (setup, state, work(setup, state))
        result: Result = known[2]
        return result

    return kept
