"""The turn and its four actions."""

from collections.abc import Mapping
from functools import partial

from facilitator.engine.cards import find_card
from facilitator.engine.errors import require
from facilitator.engine.moves import EndNow, Move, NextTurn
from facilitator.engine.pages import Moment
from facilitator.engine.record import Standing, Status
from facilitator.engine.roles import MoveRule
from facilitator.engine.rolls import Check, Modifier
from facilitator.engine.step import Step
from facilitator.engine.trackers import Tracker
from facilitator.engine.turns import (
    call_time,
    end_last_turn,
    open_turn,
    require_action_left,
    require_action_taken,
    team_status,
)
from facilitator.engine.words import count, listed
from facilitator.games.incident_zero.cards import VECTORS
from facilitator.games.incident_zero.core import pay
from facilitator.games.incident_zero.hardening import (
    scoring,
    strikes,
)
from facilitator.games.incident_zero.hardening.moves import (
    Action,
    Defend,
    Deploy,
    Drill,
    MoveTactic,
    Upgrade,
    WritePlaybook,
)
from facilitator.games.incident_zero.hardening.scoring import counts, instant_loss, items
from facilitator.games.incident_zero.hardening.setup import Setup
from facilitator.games.incident_zero.hardening.state import (
    Attack,
    Deployed,
    Playbook,
    State,
    due,
    must_deploy,
    prices,
    setbacks,
)

RIVAL_BEHIND = (
    "A tactic strikes next. Take every team's action before reading it out: "
    "the room sees it once all have met it."
)


def start(setup: Setup, step: Step) -> State:
    state = State(
        limit=setup.turns,
        budget=setup.budget,
        deployed={card: Deployed() for card in setup.carried_defenses},
        attacks=tuple(Attack(card=card, turn=turn) for card, turn in setup.schedule),
    )
    if not setup.dealt:
        return state
    deck = step.shuffle("defenses", (c.id for c in setup.deck() if c.id not in setup.hand))
    short = max(0, setup.numbers.hand - len(setup.hand))
    return state.but(hand=setup.hand + deck[:short], deck=deck[short:])


def next_turn(setup: Setup, state: State, move: NextTurn, step: Step) -> State:
    require_action_taken(state)
    strike = strikes.current(setup, state)
    if strike and strikes.unanswerable(state, strike):
        state = strikes.let_through(setup, state, strike, step)
        strike = strikes.current(setup, state)
    require(strike is None, "The team defends against the tactic before the turn ends.")
    if state.turn >= state.limit:
        step.name("Score the game")
        return end_last_turn(state, step, "This is the last turn: ending it scores the game.")
    state = open_turn(state, step).but(acted=False)
    step.announce(f"Turn {state.turn}. Budget {state.budget}.")
    if due(state):
        warning = "The pentester strikes after this action"
        shown = Moment(kind="deadline", title=warning, icon="sword-cross")
        step.announce(f"{warning}.", "warn", moment=shown)
    if must_deploy(setup, state):
        step.announce("This turn's action must be Deploy.", "warn")
    return state


def act(
    rule: MoveRule[Setup, State], setup: Setup, state: State, move: Action, step: Step
) -> State:
    require_action_left(state)
    if not isinstance(move, Deploy) and must_deploy(setup, state):
        require(
            move.lapsed and not setup.dealt,
            "This action must be Deploy, unless nothing in hand is affordable.",
        )
    if _rival_is_behind(setup, state, step):
        step.warn(RIVAL_BEHIND)
    state = rule(setup, state, move, step)
    state = _draw(setup, state.but(acted=True), step)
    if not state.budget and instant_loss(setup, state):
        least = setup.numbers.winning_defenses
        step.warn(f"Spending the last of the Budget with under {least} defenses loses the game.")
    return strikes.announce_next(setup, state, step)


def _rival_is_behind(setup: Setup, state: State, step: Step) -> bool:
    """Whether this action turns up a tactic that a team still playing has yet to meet."""
    coming = {attack.card for attack in due(state) if not attack.struck}
    for rival in filter(None, step.rivals()):
        # In a campaign a rival can face tactics that this set-up knows nothing of.
        shared = tuple(attack for attack in rival.attacks if attack.card in setup.tactics)
        playing = not (rival.stopped or instant_loss(setup, rival.but(attacks=shared)))
        if playing and any(attack.card in coming and not attack.struck for attack in shared):
            return True
    return False


def correct(setup: Setup, state: State, tracker: Tracker, value: int) -> State:
    if tracker.key == "budget":
        return state.but(budget=value)
    if tracker.key == "turns":
        return state.but(limit=value)
    others = {name: change for name, change in state.corrections.items() if name != tracker.key}
    state = state.but(corrections=others)
    if tracker.key == "defended":
        state = _overturn(setup, state, value - counts(state)[tracker.key])
    counted = (
        sum(i.points for i in items(setup, state))
        if tracker.key == "score"
        else counts(state)[tracker.key]
    )
    return state.but(corrections={**others, tracker.key: value - counted})


def _overturn(setup: Setup, state: State, change: int) -> State:
    """Reverses as many of the latest results as it can, and with them their consequences."""
    result: strikes.Result = "defended" if change > 0 else "failed"
    others = [attack for attack in state.attacks if attack.result not in (None, result)]
    for attack in sorted(others, key=lambda each: each.ended)[::-1][: abs(change)]:
        state = strikes.settled(setup, state, attack, result)
    return state


def _paid(state: State, action: str, bought: str, cost: int, step: Step) -> State:
    step.name(action, cost=cost)
    return state.but(budget=pay(state.budget, cost, bought))


def _points(setup: Setup, state: State, points: int, cost: int) -> str:
    lost = scoring.lost_by_spending(setup, state, cost)
    return f"+{points} points" + (f", less {lost} for the Budget spent." if lost else ".")


def _show(step: Step, state: State, text: str, card: Moment) -> None:
    """A tactic that is about to strike has the screen to itself."""
    step.announce(text, moment=None if due(state) else card)


def _deploy(setup: Setup, state: State, move: Deploy, step: Step) -> State:
    require(move.cards or move.quick_win, "Name the defense to deploy.")
    known = setup.defenses
    cards = [known.get(c) or find_card(known.values(), c, "defense") for c in move.cards]
    ids = [card.id for card in cards]
    if move.quick_win or len(cards) > 1:
        pair = len(set(ids)) == len(ids) == 2 and all(card.tier == "BASIC" for card in cards)
        require(pair, "A Quick-Win takes two different Basic cards.")
    for card in ids:
        name = setup.named(card)
        require(card not in state.deployed, f"{name} is deployed already.")
        require(card in state.hand or not setup.dealt, f"{name} is not in the team's hand.")
    costs = prices(setup, state)
    names = listed(map(setup.short_name, ids))
    bought = names if len(ids) == 1 else "The pair"
    cost = sum(costs[card.tier] for card in cards)
    points = _points(setup, state, setup.numbers.defense_points * len(cards), cost)
    state = _paid(state, f"Deploy {names}", bought, cost, step)
    fresh = Deployed(turn=state.turn, backup_testing=move.backup_testing)
    text = cards[0].text if len(cards) == 1 else f"A Quick-Win: {points}"
    shown = Moment(kind="card", title=f"Deployed: {names}", text=text, icon=cards[0].icon)
    _show(step, state, f"Deployed {names}: {points}", shown)
    return state.but(
        deployed=state.deployed | dict.fromkeys(ids, fresh),
        hand=tuple(card for card in state.hand if card not in ids),
    )


def _upgrade(setup: Setup, state: State, move: Upgrade, step: Step) -> State:
    numbers, card = setup.numbers, strikes.deployed_id(setup, state, move.card)
    name = setup.short_name(card)
    points = _points(setup, state, numbers.upgrade_points, numbers.upgrade_cost)
    state = _paid(state, f"Upgrade {name}", "An upgrade", numbers.upgrade_cost, step)
    upgrades = state.deployed[card].upgrades + 1
    text = f"It now adds {upgrades * numbers.upgrade_bonus} to its rolls: {points}"
    shown = Moment(kind="card", title=f"Upgraded: {name}", text=text, icon="arrow-up-bold")
    _show(step, state, f"Upgraded {name}. {text}", shown)
    return state.with_defense(card, state.deployed[card].but(upgrades=upgrades))


def _write_playbook(setup: Setup, state: State, move: WritePlaybook, step: Step) -> State:
    require(
        counts(state)["playbooks"] < setup.playbooks,
        f"A team writes {count(setup.playbooks, 'playbook')} at most, spent or not.",
    )
    name, text = f"{VECTORS[move.vector]} playbook", " ".join(move.text.split())
    points = _points(setup, state, setup.numbers.playbook_points, setup.numbers.playbook_cost)
    state = _paid(state, name, "A playbook", setup.numbers.playbook_cost, step)
    told = f"{points} {text}".strip()
    shown = Moment(kind="card", title=f"{name} written", text=told, icon="book-open-variant")
    _show(step, state, f"{name} written: {told}", shown)
    return state.but(playbooks=(*state.playbooks, Playbook(vector=move.vector, text=text)))


def _drill(setup: Setup, state: State, move: Drill, step: Step) -> State:
    cards = [strikes.deployed_id(setup, state, card) for card in move.cards]
    require(cards or not state.deployed, "Pick at least one deployed defense to test.")
    require(len(set(cards)) == len(cards), "A drill tests each defense once.")
    step.name("Test & Drill")
    if not cards:
        step.announce("With nothing deployed to test, the team passes.")
    penalties = tuple(
        Modifier(label=f"after {setup.tactics[attack.card].name}", value=effect.rolls)
        for attack, effect in setbacks(setup, state)
        if effect.drills
    )
    for card in cards:
        label = f"Test {setup.short_name(card)}"
        check = Check(label=label, target=setup.numbers.drill_target, modifiers=penalties)
        if step.roll(check, open_odds=True).passed:
            state = state.with_defense(card, state.deployed[card].but(tested=True))
    return state


def _draw(setup: Setup, state: State, step: Step) -> State:
    if not setup.dealt:
        step.announce("The team draws 1 defense.")
    elif state.deck:
        card = state.deck[0]
        step.announce(f"The team draws {setup.short_name(card)}.")
        return state.but(hand=(*state.hand, card), deck=state.deck[1:])
    return state


def status(setup: Setup, state: State) -> Status:
    return team_status(setup.side, state, scoring.ending(setup, state))


def rank(setup: Setup, standing: Standing) -> tuple[float, ...]:
    values = standing.values
    return (-values.get("instant_loss", 0), values.get("score", 0), values.get("budget", 0))


RULES: Mapping[type[Move], MoveRule[Setup, State]] = {
    NextTurn: next_turn,
    EndNow: call_time,
    Deploy: partial(act, _deploy),
    Upgrade: partial(act, _upgrade),
    WritePlaybook: partial(act, _write_playbook),
    Drill: partial(act, _drill),
    Defend: strikes.defend,
    MoveTactic: strikes.move_tactic,
}
