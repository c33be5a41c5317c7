"""A team's position. Penalties are read from the failed tactics, so a correction lifts them."""

from typing import Literal

from facilitator.engine.model import Frozen
from facilitator.games.incident_zero.cards import Tier, Vector
from facilitator.games.incident_zero.hardening.setup import Setup
from facilitator.games.incident_zero.hardening.tactics import Consequence


class Deployed(Frozen):
    turn: int = 0  # 0 if it was carried in
    upgrades: int = 0
    tested: bool = False
    backup_testing: bool = False  # promised when it was deployed


class Playbook(Frozen):
    vector: Vector
    text: str = ""
    spent: bool = False


class Attempt(Frozen):
    turn: int
    card: str | None
    passed: bool


class Attack(Frozen):
    """A scheduled tactic, secret until it has struck."""

    card: str
    turn: int
    struck: bool = False
    attempts: tuple[Attempt, ...] = ()
    result: Literal["defended", "failed"] | None = None
    ended: int = 0  # the turn of its result
    points_lost: int = 0
    points_dice: int = 0  # how many of its misses have been rolled for
    budget_lost: int = 0

    @property
    def passes(self) -> int:
        return sum(attempt.passed for attempt in self.attempts)

    @property
    def misses(self) -> int:
        return len(self.attempts) - self.passes


class State(Frozen):
    turn: int = 0
    limit: int
    budget: int
    acted: bool = False
    deployed: dict[str, Deployed] = {}
    playbooks: tuple[Playbook, ...] = ()
    attacks: tuple[Attack, ...]  # in order of turn
    hand: tuple[str, ...] = ()
    deck: tuple[str, ...] = ()
    corrections: dict[str, int] = {}  # the facilitator's, to what the score counts
    persistent_access: bool = False
    insider_breach: bool = False  # a later Disaster Recovery may ask
    stopped: Literal["turns", "bell"] | None = None

    def with_attack(self, attack: Attack) -> "State":
        attacks = (attack if each.card == attack.card else each for each in self.attacks)
        return self.but(attacks=tuple(attacks))

    def with_defense(self, card: str, deployed: Deployed) -> "State":
        return self.but(deployed={**self.deployed, card: deployed})


def setbacks(setup: Setup, state: State) -> list[tuple[Attack, Consequence]]:
    failed = (attack for attack in state.attacks if attack.result == "failed")
    return [(attack, setup.tactics[attack.card].consequence) for attack in failed]


def prices(setup: Setup, state: State) -> dict[Tier, int]:
    percent = 100 + sum(effect.dearer_percent for _, effect in setbacks(setup, state))
    return {tier: -(-cost * percent // 100) for tier, cost in setup.costs.items()}


def must_deploy(setup: Setup, state: State) -> bool:
    """With physical cards the app knows only that the Budget could pay for some card."""
    orders = (
        effect.must_deploy and a.ended == state.turn - 1 for a, effect in setbacks(setup, state)
    )
    if state.acted or not any(orders):
        return False
    costs = prices(setup, state)
    cards = state.hand if setup.dealt else (c for c in setup.defenses if c not in state.deployed)
    return any(costs[setup.defenses[card].tier] <= state.budget for card in cards)


def due(state: State) -> list[Attack]:
    """Unsettled tactics whose turn has come. The last turn takes any left beyond it."""
    return [a for a in state.attacks if not a.result and min(a.turn, state.limit) <= state.turn]


def striking(setup: Setup, state: State) -> Attack | None:
    """The tactic that the team must roll against now."""
    if not state.acted:
        return None
    waiting = []
    for attack in due(state):
        if setup.tactics[attack.card].shape != "persistent":
            waiting.append((0 if attack.struck else 2, attack))
        elif not attack.attempts or attack.attempts[-1].turn < state.turn:
            waiting.append((1, attack))
        elif state.turn >= state.limit:
            waiting.append((3, attack))
    return min(waiting, key=lambda pair: pair[0])[1] if waiting else None
