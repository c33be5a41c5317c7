from functools import cache

import pytest

from facilitator.decks.catalog import find_ruleset
from facilitator.engine.forecast import forecast, win_rate
from facilitator.engine.simulation import simulate

RULESET = find_ruleset("incident-response")


def exact_chance(links, budget, bonus, *, takes_fast_track=True):
    """The simulator's policy, worked out from the printed numbers with no use of the engine."""
    limit = 2 * links + 1

    @cache
    def wins(turn, budget, found, successes, fast):
        budget -= 10 if found else 5
        if turn > limit or budget < 5:
            return 0
        budget -= 5
        odds = (21 - (5 if fast else 11) + bonus) / 20
        if not successes:
            hit = wins(turn + 1, budget, found, 1, False)
        elif found + 1 == links:
            hit = 1
        elif takes_fast_track and budget >= 15 * (limit - turn):
            hit = wins(turn + 1, budget, found + 1, 0, True)
        else:
            hit = wins(turn + 1, budget + 10, found + 1, 0, False)
        return odds * hit + (1 - odds) * wins(turn + 1, budget, found, successes, False)

    return wins(1, budget, 0, 0, False)


def test_the_exact_calculation_gives_the_known_figures():
    assert [round(100 * exact_chance(n, 100, 3, takes_fast_track=False)) for n in (3, 4, 5)] == [
        23,
        12,
        1,
    ]


@pytest.mark.parametrize(("links", "budget", "bonus"), [(3, 100, 3), (3, 100, 0), (4, 150, 3)])
def test_the_simulation_agrees_with_the_exact_calculation(links, budget, bonus):
    exact, games = exact_chance(links, budget, bonus), 1500
    tally = simulate(
        RULESET, {"links": links, "budget": budget}, games=games, seed=1, bonus=bool(bonus)
    )
    assert win_rate(tally) == pytest.approx(exact, abs=3 * (exact * (1 - exact) / games) ** 0.5)


def test_a_very_hard_scenario_gets_a_dial_that_makes_it_fair():
    *_, result = forecast(RULESET, {"scenario": "3"}, games=300)
    assert win_rate(result.silent) <= win_rate(result.explained) < 0.05
    assert 0.4 <= result.dial.wins <= 0.6
    check = simulate(
        RULESET, {"scenario": "3", **result.dial.change}, games=400, seed=9, bonus=True
    )
    assert 0.33 < win_rate(check) < 0.67
