"""How the app's own bot fares with a table's set-up."""

import json
from dataclasses import dataclass
from functools import lru_cache
from statistics import median_low

from facilitator.engine.errors import Refusal
from facilitator.engine.ruleset import AnyRuleset
from facilitator.engine.simulation import played_games
from facilitator.engine.table import Table

GAMES = 50  # about a tenth of a second in the slowest game


@dataclass(frozen=True)
class Benchmark:
    wins: int
    median: int | None  # of the games that ended with that figure


def benchmark(tables: list[Table], key: str) -> Benchmark | None:
    """For the gauge with that key. There is none where the teams began differently."""
    setups = {table.options.model_dump_json(exclude={"sides", "seed"}) for table in tables}
    return _simulated(tables[0].ruleset, setups.pop(), key) if len(setups) == 1 else None


@lru_cache(maxsize=32)  # the debrief is made again at every pause in typing
def _simulated(ruleset: AnyRuleset, choices: str, key: str) -> Benchmark | None:
    wins, values = 0, []
    try:
        for game in played_games(ruleset, json.loads(choices), games=GAMES, seed=0, bonus=True):
            wins += "win" in game.status.outcomes.values()
            gauges = game.ruleset.review(game.setup, game.state).gauges
            values += [gauge.value for gauge in gauges if gauge.key == key]
    except Refusal:  # some set-ups need physical cards, and the bot plays only with dealt ones
        return None
    return Benchmark(wins, median_low(values) if values else None)
