"""Whole games played by a ruleset's own policy, with no record kept."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from facilitator.engine.chance import Chance
from facilitator.engine.model import parse
from facilitator.engine.moves import EndNow
from facilitator.engine.pages import Tone
from facilitator.engine.record import Status
from facilitator.engine.rolls import Roll
from facilitator.engine.ruleset import AnyRuleset
from facilitator.engine.step import Step

# Some games can stall for ever, and a facilitator would call time long before this.
MOST_TURNS = 400


@dataclass(frozen=True)
class Tally:
    games: int
    outcomes: dict[str, int]
    mean_turns: float
    called_time: int


@dataclass(frozen=True)
class PlayedGame:
    ruleset: AnyRuleset
    setup: Any
    state: Any
    status: Status
    stalled: bool  # so time was called


class QuietStep(Step):
    """Nobody reads a simulated game's log, and writing it takes a good part of the time."""

    def announce(self, text: str, tone: Tone = "plain", **details: object) -> None:
        pass

    def confide(self, text: str) -> None:
        pass

    def _announce_roll(self, roll: Roll) -> None:
        pass


def simulate(
    ruleset: AnyRuleset, choices: Mapping[str, Any], *, games: int, seed: int, bonus: bool
) -> Tally:
    outcomes: Counter[str] = Counter()
    turns = called_time = 0
    for game in played_games(ruleset, choices, games=games, seed=seed, bonus=bonus):
        outcomes.update(dict.fromkeys(game.ruleset.outcome_names, 0))
        outcomes[game.ruleset.outcome_name(game.setup, game.status)] += 1
        turns += game.status.turn
        called_time += game.stalled
    return Tally(games, dict(sorted(outcomes.items())), turns / games, called_time)


def played_games(
    ruleset: AnyRuleset, choices: Mapping[str, Any], *, games: int, seed: int, bonus: bool
) -> Iterator[PlayedGame]:
    options = parse(ruleset.options_type, {**choices, "cards": "dealt"})
    if not ruleset.shares_table(options):
        options = options.but(sides=options.sides[:1])
    ruleset = ruleset.for_options(options)
    seeds = Chance(seed)
    for _ in range(games):
        chance = Chance(seeds.die("games", 2**62))
        setup = ruleset.prepare(options, chance)
        state, stalled = ruleset.start(setup, Step(chance)), False
        while not (status := ruleset.status(setup, state)).finished:
            stalled = status.turn > MOST_TURNS
            move = EndNow() if stalled else ruleset.policy(setup, state, bonus)
            state = ruleset.apply(setup, state, move, QuietStep(chance))
        yield PlayedGame(ruleset, setup, state, status, stalled)
