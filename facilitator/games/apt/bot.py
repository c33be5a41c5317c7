"""How the bot plays. It looks only at the hand of the player who is deciding."""

from facilitator.engine.moves import Move, NextTurn
from facilitator.games.apt import hands
from facilitator.games.apt.cards import Control
from facilitator.games.apt.hands import Use
from facilitator.games.apt.moves import Discard, Lay, Play, Respond
from facilitator.games.apt.setup import Setup
from facilitator.games.apt.state import State

WORDS = (
    "Each player mitigates what they can, tallest stack first, then makes every attack that can "
    "gain something, the richest and the one on the leader first. They counter whenever they "
    "can, and with nothing to play they discard their hand."
)


def policy(setup: Setup, state: State, bonus: bool) -> Move:
    if state.strike:
        answers = sorted(hands.counters(setup, state), key=lambda card: len(card.counters))
        return Respond(card=answers[0].id if answers else None)
    if not state.turn:
        return NextTurn()
    best, most = None, 0.0
    for use in hands.uses(setup, state):
        if (worth := _worth(state, use)) > most:
            best, most = use, worth
    if best:
        return Play(
            card=best.card.id,
            target=None if best.target is None else setup.sides[best.target],
            vuln=best.stack.name if best.stack else None,
        )
    if state.phase == "lay":
        return Lay()
    if not state.played and state.phase != "refill" and state.attacker.hand:
        return Discard(places=tuple(range(1, len(state.attacker.hand) + 1)))
    return NextTurn()


def _worth(state: State, use: Use) -> float:
    height = use.stack.height if use.stack else 1
    if use.card.effect == "draw" and len(state.draw_pile) < use.card.amount:
        return 0  # or cards that draw each other back from the discards would never end the turn
    if isinstance(use.card, Control):
        return 100 + height  # controls go first, since an attack ends the chance to mitigate
    assert use.target is not None
    victim = state.players[use.target]
    backdoor = 0.7 if victim.backdoor is None else 0
    match use.card.effect:
        case "exploit" | "persistent":
            gained = min(height, victim.projects) or backdoor
        case "steal" | "destroy":
            gained = min(use.card.amount, victim.projects)
        case "backdoor":
            gained = backdoor
        case _:
            gained = 1
    return gained * (1 + victim.initiatives / 4 + victim.projects / 20)
