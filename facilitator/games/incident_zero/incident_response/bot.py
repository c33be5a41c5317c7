"""How the bot plays. It never looks at a hidden card."""

from facilitator.engine.moves import Move, NextTurn
from facilitator.games.incident_zero.incident_response.moves import Investigate, Reward
from facilitator.games.incident_zero.incident_response.setup import Setup
from facilitator.games.incident_zero.incident_response.state import State

WORDS = (
    "The team investigates every turn. It takes Fast-Track as its reward when its Budget will "
    "outlast the turns, and otherwise the Budget."
)


def policy(setup: Setup, state: State, bonus: bool) -> Move:
    if state.reward_due:
        numbers = setup.numbers
        a_turn = numbers.investigate + (
            numbers.active_breach + numbers.uncontained if setup.charges else 0
        )
        rich = state.budget >= a_turn * (state.limit - state.turn)
        return Reward(pick="fast-track" if rich else "budget")
    if state.acted or not state.turn:
        return NextTurn()
    return Investigate(reasoning=bonus, tool=bonus)
