"""After a move, the record and both windows ask a ruleset the same things of the same state."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

Work = TypeVar("Work", bound=Callable[..., Any])


def once_per_state(work: Work) -> Work:
    """For a function of a set-up, a state and perhaps an audience. Callers share its results."""
    last: tuple[object, object, dict[object, Any]] = (None, None, {})

    @wraps(work)
    def kept(setup: object, state: object, *audience: object) -> Any:
        nonlocal last
        known = last
        if known[0] is not setup or known[1] is not state:
            last = known = (setup, state, {})
        if audience not in known[2]:
            known[2][audience] = work(setup, state, *audience)
        return known[2][audience]

    return cast(Work, kept)
