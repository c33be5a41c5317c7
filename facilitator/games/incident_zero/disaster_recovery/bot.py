"""How the bot plays: the usual plan, or another if a rehearsal shows that it fails."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product

from facilitator.engine.chance import Chance
from facilitator.engine.moves import Move, NextTurn
from facilitator.engine.step import Step
from facilitator.games.incident_zero.disaster_recovery import actions, moves, score, upkeep
from facilitator.games.incident_zero.disaster_recovery.cards import (
    TRUSTS,
    Action,
    Meter,
    RansomChoice,
    Track,
    Trust,
)
from facilitator.games.incident_zero.disaster_recovery.setup import Setup
from facilitator.games.incident_zero.disaster_recovery.state import State, opening

WORDS = (
    "The team has rehearsed this crisis, so expect a class to do worse. It times its notices, "
    "briefings and ransom decision to survive, then remediates and investigates."
)
ALARM = 25
GOALS: tuple[tuple[Track, int], ...] = (
    ("remediation", 30),
    ("investigation", 25),
    ("remediation", 50),
    ("investigation", 50),
)


@dataclass(frozen=True)
class Project:
    """A long action that the team saves up for."""

    track: Track
    turn: int


@dataclass(frozen=True)
class Plan:
    ransom: RansomChoice
    project: Project | None
    briefs: Trust | None  # won over on turn 1
    customers_on: int
    regulators_on: int
    alarm: int  # trust this low is shored up


RANSOMS: tuple[RansomChoice, ...] = ("negotiate", "pay", "refuse")
BRIEFS: tuple[Trust | None, ...] = (None, "media", "board")
PROJECTS = (
    None,
    Project("remediation", 2),
    Project("investigation", 2),
    Project("investigation", 7),
)
PLANS = tuple(
    Plan(*each) for each in product(RANSOMS, PROJECTS, BRIEFS, (5, 2), (3, 6), (ALARM, 0))
)


@dataclass(frozen=True)
class _Crisis:
    """A set-up as a cache key: a simulation prepares an equal one for every game."""

    scenario: str
    setup: Setup = field(hash=False)


def policy(setup: Setup, state: State, bonus: bool) -> Move:
    if state.acted or not state.turn:
        return NextTurn()
    # A generated start tells a different story each time, but plays the same.
    rules = setup.but(story=(), retold=(), rolled=()) if setup.rolled else setup
    return _follow(setup, state, _plan(_Crisis(setup.scenario.id, rules)), bonus)


@lru_cache(maxsize=8)
def _plan(crisis: _Crisis) -> Plan:
    """The first that wins, or else the one that does best."""
    results = {}
    for plan in PLANS:
        results[plan] = _rehearse(crisis.setup, plan)
        if results[plan] >= crisis.setup.numbers.win:
            return plan
    return max(results, key=lambda each: results[each])


def _rehearse(setup: Setup, plan: Plan) -> int:
    """Reputation, or -1 for a collapse. Its dice are not the game's."""
    state, step = opening(setup), Step(Chance(0))
    while not score.finished(state):
        if state.acted or not state.turn:
            state = upkeep.next_turn(setup, state, NextTurn(), step)
        elif isinstance(move := _follow(setup, state, plan, False), moves.Decide):
            state = actions.decide(setup, state, move, step)
        else:
            state = actions.act(setup, state, move, step)
    return -1 if state.lost_trust else score.reputation(setup, state)


def _follow(setup: Setup, state: State, plan: Plan, bonus: bool) -> moves.Act | moves.Decide:
    undecided = state.ransom is None and plan.ransom in actions.ransom_choices(setup, state)
    if setup.ransom and undecided and state.budget >= setup.ransom.terms[plan.ransom].cost:
        return moves.Decide(pick=plan.ransom)
    card = _choice(setup, state, plan)
    if card is None:
        return moves.Act(card=setup.holding_statement)
    justified = bonus and actions.can_justify(setup, state)
    return moves.Act(card=card.id, justified=justified, tool=justified and setup.house.roll_bonuses)


def _choice(setup: Setup, state: State, plan: Plan) -> Action | None:
    numbers, spare = setup.numbers, state.budget
    notices = (
        (setup.actions[numbers.regulator_notice], plan.regulators_on),
        (setup.actions[numbers.customer_notice], plan.customers_on),
    )
    for notice, turn in notices:
        if not state.completed(notice.id):
            if state.turn >= turn and not actions.obstacle(setup, state, notice):
                return notice
            spare -= notice.cost
    if plan.briefs and state.turn == 1 and (card := _best(setup, state, plan.briefs, spare)):
        return card
    shakiest = min(TRUSTS, key=lambda trust: state.meters[trust])
    if state.meters[shakiest] <= plan.alarm and (card := _best(setup, state, shakiest, spare)):
        return card
    goals, project = GOALS, plan.project
    if project:
        if state.turn < project.turn:
            return None
        if state.turn == project.turn and (
            card := _best(setup, state, project.track, spare, long=True)
        ):
            return card
        goals = tuple(each for each in GOALS if each[0] != project.track)
    for track, goal in goals:
        if state.meters[track] < goal and (card := _best(setup, state, track, spare)):
            return card
    return None


def _best(
    setup: Setup, state: State, meter: Meter, spare: int, *, long: bool = False
) -> Action | None:
    cards = [
        card
        for card in setup.actions.values()
        if card.cost <= spare
        and (card.duration > 1) == long
        and getattr(card, meter) > 0
        and not actions.obstacle(setup, state, card)
    ]
    return max(cards, key=lambda card: getattr(card, meter), default=None)
