"""How the bot plays. It never looks at a tactic that has not struck."""

from facilitator.engine.moves import Move, NextTurn
from facilitator.games.incident_zero.cards import VECTORS
from facilitator.games.incident_zero.hardening import moves, strikes
from facilitator.games.incident_zero.hardening.moves import Deploy, Drill, Upgrade, WritePlaybook
from facilitator.games.incident_zero.hardening.setup import Setup
from facilitator.games.incident_zero.hardening.state import State, must_deploy, prices

WORDS = (
    "The team deploys two Basic cards when it can, writes its playbooks from turn 2, and otherwise "
    "deploys its cheapest card or upgrades. It meets each tactic with its best defense and any "
    "playbook that fits. Reasoning earns no bonus in this module."
)


def policy(setup: Setup, state: State, bonus: bool) -> Move:
    if strike := strikes.current(setup, state):
        return moves.Defend(
            card=strikes.best_defense(setup, state, strike),
            use_playbook=bool(strikes.fitting_playbooks(state, strike)),
        )
    if state.acted or not state.turn:
        return NextTurn()
    numbers, costs = setup.numbers, prices(setup, state)
    forced = must_deploy(setup, state)
    # Reaching 0 before the defenses are in place would lose.
    purse = state.budget - (not forced and len(state.deployed) < numbers.winning_defenses - 1)
    hand = sorted(state.hand, key=lambda card: costs[setup.defenses[card].tier])
    basics = [card for card in hand if setup.defenses[card].tier == "BASIC"]
    if len(basics) > 1 and purse >= 2 * costs["BASIC"]:
        return Deploy(cards=tuple(basics[:2]), backup_testing=True)
    written = len(state.playbooks)
    if not forced and state.turn > 1 and written < setup.playbooks:
        likeliest = ("MALWARE", "CREDENTIAL_ABUSE", *VECTORS)
        if purse > numbers.playbook_cost:
            return WritePlaybook(vector=likeliest[written])
    if hand and purse >= costs[setup.defenses[hand[0]].tier]:
        return Deploy(cards=(hand[0],), backup_testing=True)
    if state.deployed and purse > numbers.upgrade_cost:
        return Upgrade(card=max(state.deployed, key=lambda card: state.deployed[card].upgrades))
    return Drill(cards=tuple(state.deployed)[:1])
