"""How hard a set-up is, and which legal dial would make it a fair fight."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from facilitator.engine.errors import Refusal
from facilitator.engine.model import parse
from facilitator.engine.ruleset import AnyRuleset
from facilitator.engine.simulation import Tally, simulate

GAMES, SCOUTING_GAMES = 1000, 200
FAIR = (0.4, 0.6)
Choices = Mapping[str, Any]


@dataclass(frozen=True)
class Dial:
    change: dict[str, int]
    wins: float


@dataclass(frozen=True)
class Forecast:
    explained: Tally  # always earning +3
    silent: Tally | None = None  # never earning it
    dial: Dial | None = None
    settled: bool = False  # no more is coming


def win_rate(tally: Tally) -> float:
    return tally.outcomes.get("win", 0) / tally.games


def forecast(ruleset: AnyRuleset, choices: Choices, games: int = GAMES) -> Iterator[Forecast]:
    """Yields as it learns more."""
    yield Forecast(simulate(ruleset, choices, games=min(games, SCOUTING_GAMES), seed=0, bonus=True))
    explained = simulate(ruleset, choices, games=games, seed=0, bonus=True)
    yield Forecast(explained)
    options = parse(ruleset.options_type, choices)
    if ruleset.shares_table(options):
        yield Forecast(explained, settled=True)
        return
    silent = simulate(ruleset, choices, games=games, seed=0, bonus=False)
    yield Forecast(explained, silent)
    numbers = {
        ask.name: ask.default
        for ask in ruleset.for_options(options).form(options)
        if ask.kind == "number"
    }
    dial = None
    if ruleset.dials and not is_fair(win_rate(explained)):
        dial = _find_dial(ruleset, choices, ruleset.dials.ladders(numbers), games)
    yield Forecast(explained, silent, dial, settled=True)


def is_fair(wins: float) -> bool:
    return FAIR[0] <= round(wins, 2) <= FAIR[1]


def _find_dial(
    ruleset: AnyRuleset, choices: Choices, ladders: Sequence[Sequence[dict[str, int]]], games: int
) -> Dial | None:
    def wins(change: Mapping[str, int], number: int = SCOUTING_GAMES) -> float:
        try:
            return win_rate(
                simulate(ruleset, {**choices, **change}, games=number, seed=0, bonus=True)
            )
        except Refusal:
            return 0

    for ladder in filter(None, ladders):
        for change in _around_half(ladder, wins):
            if is_fair(confirmed := wins(change, games)):
                return Dial(change, confirmed)
    return None


def _around_half(
    ladder: Sequence[dict[str, int]], wins: Callable[[dict[str, int]], float]
) -> list[dict[str, int]]:
    """The ladder runs from hard to easy. Gives the rungs either side of an even chance."""
    top = wins(ladder[-1])
    if top < FAIR[0]:
        return []
    low, high = 0, len(ladder) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if wins(ladder[middle]) >= min(0.5, top) else (middle + 1, high)
    return [ladder[low], ladder[max(low - 1, 0)]]
