"""The Security Score, the three victory conditions and the ending."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.engine.record import Outcome
from facilitator.engine.words import count, listed
from facilitator.games.incident_zero.hardening.cards import Numbers
from facilitator.games.incident_zero.hardening.setup import Setup
from facilitator.games.incident_zero.hardening.state import State, setbacks


@dataclass(frozen=True)
class Item:
    key: str  # the tracker that it counts
    label: str
    number: int
    points: int


@dataclass(frozen=True)
class Condition:
    key: str
    label: str
    have: int
    need: int
    in_reach: bool = True

    @property
    def met(self) -> bool:
        return self.have >= self.need


def counts(state: State) -> dict[str, int]:
    found = {
        "defenses": len(state.deployed),
        "upgrades": sum(each.upgrades for each in state.deployed.values()),
        "playbooks": len(state.playbooks),
        "defended": sum(attack.result == "defended" for attack in state.attacks),
        "points_lost": sum(a.points_lost for a in state.attacks if a.result == "failed"),
    }
    have = {key: max(0, value + state.corrections.get(key, 0)) for key, value in found.items()}
    return have | {"defended": min(have["defended"], len(state.attacks))}


def efficiency(numbers: Numbers, left: int, start: int) -> int:
    """To the nearest point, halves up."""
    return (2 * numbers.efficiency_points * left + start) // (2 * start)


def lost_by_spending(setup: Setup, state: State, cost: int) -> int:
    """Budget left scores too, so a purchase adds less than its own points."""
    before, after = (
        efficiency(setup.numbers, left, setup.budget)
        for left in (state.budget, max(0, state.budget - cost))
    )
    return before - after


def items(setup: Setup, state: State) -> list[Item]:
    numbers, have = setup.numbers, counts(state)
    each = (
        ("defenses", "Defenses", numbers.defense_points),
        ("upgrades", "Upgrades", numbers.upgrade_points),
        ("playbooks", "Playbooks", numbers.playbook_points),
        ("defended", "Defended", numbers.tactic_points),
    )
    found = [Item(key, label, have[key], have[key] * points) for key, label, points in each]
    thrift = efficiency(numbers, state.budget, setup.budget)
    found.append(Item("budget", "Budget left", state.budget, thrift))
    if lost := have["points_lost"]:
        found.append(Item("points_lost", "Lost", lost, -lost))
    if given := state.corrections.get("score"):
        found.append(Item("score", "Corrected", given, given))
    return found


def score(setup: Setup, state: State) -> int:
    return max(0, sum(item.points for item in items(setup, state)))


def band(numbers: Numbers, points: int) -> str:
    return next(name for name, least in numbers.bands.items() if points >= least)


def tactics_to_win(setup: Setup, total: int) -> int:
    return max(1, (total + 1) // 2) if setup.house.half_wins else total // 2 + 1


def tactics_counted(state: State) -> int:
    """When time is called, the team answers only for the tactics that were settled."""
    if state.stopped != "bell":
        return len(state.attacks)
    return max(counts(state)["defended"], sum(bool(attack.result) for attack in state.attacks))


def conditions(setup: Setup, state: State) -> tuple[Condition, ...]:
    numbers, have = setup.numbers, counts(state)
    majority = tactics_to_win(setup, tactics_counted(state))
    most = have["defended"] + sum(not attack.result for attack in state.attacks)
    return (
        Condition("score", "Score", score(setup, state), numbers.winning_score),
        Condition("defenses", "Defenses", have["defenses"], numbers.winning_defenses),
        Condition("defended", "Tactics defended", have["defended"], majority, most >= majority),
    )


def instant_loss(setup: Setup, state: State) -> str:
    """Why the game is lost outright, if it is. Rival teams hear this, so it names no tactic."""
    for attack, effect in setbacks(setup, state):
        if effect.loses and not setup.house.no_instant_loss:
            return f"A decisive attack got through on turn {attack.ended}"
    if not state.budget and (built := counts(state)["defenses"]) < setup.numbers.winning_defenses:
        return f"The Budget ran out with only {count(built, 'defense')} deployed"
    return ""


def ending(setup: Setup, state: State) -> tuple[Outcome | None, str]:
    """Derived, never stored, so that a correction can take back a loss."""
    if why := instant_loss(setup, state):
        return "loss", f"{why}. The score stood at {score(setup, state)}."
    if not state.stopped or (state.stopped == "turns" and state.turn < state.limit):
        return None, ""
    numbers, points = setup.numbers, score(setup, state)
    scored = f"Security Score {points} ({band(numbers, points)})"
    if state.stopped == "bell":
        scored = f"Time was called. {scored}"
    failed, total = len(setbacks(setup, state)), tactics_counted(state)
    if 2 * failed > total:
        return "loss", f"{scored}: a loss, as {failed} of {count(total, 'tactic')} got through."
    if points < numbers.passing_score:
        needs = f"{numbers.winning_score}, and a partial success {numbers.passing_score}"
        return "loss", f"{scored}: a loss. A win needs {needs}."
    goals = conditions(setup, state)
    if unmet := [f"{c.label.lower()} ({c.have}, needing {c.need})" for c in goals if not c.met]:
        return "partial", f"{scored}: a partial success, short on {listed(unmet)}."
    return "win", f"{scored}: a win, with {goals[-1].have} of {count(total, 'tactic')} defended."


def least_winning_budget(
    numbers: Numbers,
    *,
    tactics: int,
    turns: int,
    playbooks: int,
    basic: Sequence[int],
    other: Sequence[int],
    carried: int = 0,
) -> int | None:
    """The least starting Budget that wins with the best draws and every tactic defended.

    `basic` and `other` are the prices of the cards in the deck: Basic ones go two to an action.
    None means that no Budget is enough.
    """
    costs, starts = [*sorted(basic), *sorted(other)], []
    most = 2 * numbers.efficiency_points + 1
    for bought in range(max(0, numbers.winning_defenses - carried), len(costs) + 1):
        spare = turns - bought + min(bought, len(basic)) // 2
        for written in range(min(playbooks, spare) + 1):
            for upgrades in range(spare - written + 1):
                spent = sum(costs[:bought]) + written * numbers.playbook_cost
                spent += upgrades * numbers.upgrade_cost
                short = numbers.winning_score - (
                    (carried + bought) * numbers.defense_points
                    + written * numbers.playbook_points
                    + upgrades * numbers.upgrade_points
                    + tactics * numbers.tactic_points
                )
                if short <= 0:
                    starts.append(spent)
                elif short <= numbers.efficiency_points:
                    # `efficiency`, solved for the starting Budget.
                    starts.append(-(-spent * (most - 1) // (most - 2 * short)))
    return max(1, min(starts)) if starts else None


def least_budget_for(setup: Setup) -> int | None:
    deck = setup.deck()
    return least_winning_budget(
        setup.numbers,
        tactics=len(setup.schedule),
        turns=setup.turns,
        playbooks=setup.playbooks,
        basic=[setup.costs[card.tier] for card in deck if card.tier == "BASIC"],
        other=[setup.costs[card.tier] for card in deck if card.tier != "BASIC"],
        carried=len(setup.carried_defenses),
    )
