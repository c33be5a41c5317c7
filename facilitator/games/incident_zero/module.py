"""What the six modules' rulesets have in common."""

from collections.abc import Mapping
from typing import ClassVar

from facilitator.engine.roles import ContentT, Dials, OptionsT, SetupT, StateT
from facilitator.engine.ruleset import Ruleset
from facilitator.engine.setups import TEAM_NAMES
from facilitator.engine.words import listed

BUDGETS = (*range(20, 200, 5), *range(200, 401, 20))
FEWEST_TURNS, MOST_EXTRA_TURNS = 3, 8


def _ladders(numbers: Mapping[str, int]) -> list[list[dict[str, int]]]:
    """Budget alone, then turns alone, then both, which keeps the chain that the teacher chose."""
    budgets = [{"budget": budget} for budget in BUDGETS] if "budget" in numbers else []
    if not (turns := numbers.get("turns")):
        return [budgets]
    limits = range(FEWEST_TURNS, turns + MOST_EXTRA_TURNS + 1)
    both = [[{"turns": n, **each} for each in budgets] for n in limits if n > turns]
    return [budgets, [{"turns": n} for n in limits], *both]


def _dial_words(change: Mapping[str, int]) -> str:
    return listed(f"Budget {n}" if name == "budget" else f"{n} turns" for name, n in change.items())


class Module(Ruleset[ContentT, OptionsT, SetupT, StateT]):
    in_campaigns = True
    side_names = TEAM_NAMES
    spent_trackers = {"budget": 150}
    dials: ClassVar[Dials | None] = Dials(
        _ladders,
        _dial_words,
        "Neither Budget nor turns makes it an even game: try changing another setting.",
    )


def hunts_a_chain(setup: object) -> str:
    """Incident Response and Forensics can hide the very same threats."""
    return "the attack chain"
