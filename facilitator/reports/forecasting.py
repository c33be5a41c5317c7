"""The forecast as a background job. It is apart from the window so that the job loads no Qt."""

from collections.abc import Callable, Mapping
from typing import Any

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.forecast import Forecast, forecast


def run_forecast(
    tell: Callable[[Forecast], object], ruleset_id: str, choices: Mapping[str, Any]
) -> None:
    for so_far in forecast(find_ruleset(ruleset_id), choices):
        tell(so_far)
