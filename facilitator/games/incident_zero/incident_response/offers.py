"""The buttons on offer."""

from facilitator.engine.offers import Ask, Offer, Option
from facilitator.engine.pages import Audience
from facilitator.games.incident_zero.cards import CLUE_GRADES, STEPS
from facilitator.games.incident_zero.core import justify
from facilitator.games.incident_zero.incident_response import play
from facilitator.games.incident_zero.incident_response.setup import Setup
from facilitator.games.incident_zero.incident_response.state import State
from facilitator.games.incident_zero.incident_response.view import defense_views


def offers(setup: Setup, state: State, audience: Audience) -> list[Offer]:
    if not state.turn:
        return []
    if state.reward_due:
        rewards = zip(play.reward_words(setup).items(), "BCF", strict=True)
        return [Offer({"do": "reward", "pick": pick}, label, key) for (pick, label), key in rewards]
    numbers = setup.numbers
    bonuses = justify(expert=setup.expert)
    costs = f"{min(setup.costs.values())}-{max(setup.costs.values())}"
    grades = tuple(Option(grade, word) for grade, word in enumerate(CLUE_GRADES, 1))
    next_grade = min(state.clue_grade + 1, len(grades))
    buttons = [
        Offer({"do": "investigate"}, "Investigate", "I", str(numbers.investigate), asks=bonuses),
        Offer({"do": "deploy"}, "Deploy", "D", costs, asks=(*_deploy_asks(setup, state), *bonuses)),
        Offer({"do": "contain"}, "Emergency Response", "E", str(numbers.emergency_response)),
        Offer(
            {"do": "clue"},
            "Give a clue",
            "C",
            help="Free, and no success: a sharper clue, or a hint for a team that is stuck.",
            asks=(Ask("grade", "Clue", "pick", next_grade, grades),),
            players_choose=False,
        ),
    ]
    if setup.extended:
        move, cost = {"do": "investigate", "advanced": True}, str(numbers.advanced_investigate)
        buttons.insert(1, Offer(move, "Advanced Investigate", "A", cost, asks=bonuses))
    return buttons


def _deploy_asks(setup: Setup, state: State) -> list[Ask]:
    ids = state.hand if setup.dealt else tuple(c for c in setup.defenses if c not in state.table)
    cards = (
        Option(c.id, f"{c.id} {c.title}", f"{c.cost}, {c.vector}")
        for c in defense_views(setup, ids)
    )
    asks = [Ask("card", "Defense", "pick", options=tuple(cards))]
    if setup.house.match == "named":
        steps = tuple(Option(step, word) for step, word in STEPS.items())
        asks.append(Ask("step", "Step named", "pick", options=steps))
    if play.owes_physical_rationale(setup, state):
        asks.append(Ask("physical", "Physical rationale", "toggle", key="P", judged=True))
    return asks
