"""What each audience sees of the chain, and the buttons on offer."""

from dataclasses import dataclass
from typing import Literal

from facilitator.engine.offers import Ask, Offer, Option
from facilitator.engine.pages import Audience
from facilitator.games.incident_zero.cards import CLUE_GRADES, STEPS, VECTORS
from facilitator.games.incident_zero.core import justify
from facilitator.games.incident_zero.incident_response import play
from facilitator.games.incident_zero.incident_response.play import State
from facilitator.games.incident_zero.incident_response.setup import Setup


@dataclass(frozen=True)
class Link:
    standing: Literal["hidden", "target", "uncontained", "contained", "last"]
    id: str = ""  # this and the rest are empty for an audience that may not know the card
    title: str = ""
    step: str = ""
    vector: str = ""


@dataclass(frozen=True)
class DefenseView:
    id: str
    title: str
    vector: str
    cost: int


@dataclass(frozen=True)
class ChainView:
    links: tuple[Link, ...]
    successes: int
    successes_needed: int
    lead_heading: str
    lead: str
    fast_track: bool
    table: tuple[DefenseView, ...] | None  # None where the audience may not see it
    hand: tuple[DefenseView, ...] | None


def board(setup: Setup, state: State, audience: Audience) -> ChainView:
    finished = play.ending(setup, state)[0] is not None
    own = audience is not Audience.RIVALS
    links = []
    for place, threat in enumerate(setup.chain):
        link = Link("hidden" if finished or place > state.revealed else "target")
        if place + 1 == state.revealed == len(setup.chain):
            link = Link("last")  # finding it ends the game, before anything is contained
        elif place < state.revealed:
            link = Link("uncontained" if place in state.uncontained else "contained")
        if audience is Audience.FACILITATOR or (own and (finished or place < state.revealed)):
            step, vector = STEPS[threat.step], VECTORS[threat.vector]
            link = Link(link.standing, threat.id, threat.title, step, vector)
        links.append(link)
    heading, lead = _lead(setup, state) if own else ("The story so far", " ".join(setup.story))
    return ChainView(
        links=tuple(links),
        successes=state.successes,
        successes_needed=setup.numbers.successes,
        lead_heading=heading,
        lead=lead,
        fast_track=state.fast_track,
        table=_cards(setup, state.table) if own else None,
        hand=_cards(setup, state.hand) if own and setup.dealt else None,
    )


def _lead(setup: Setup, state: State) -> tuple[str, str]:
    if state.clue:
        return f"Clue to link {state.revealed + 1}", state.clue
    if state.revealed:
        found = setup.chain[state.revealed - 1]
        return f"Why {found.title} works", found.text
    return "The story so far", " ".join(setup.story)


def _cards(setup: Setup, ids: tuple[str, ...]) -> tuple[DefenseView, ...]:
    cards = (setup.defenses[each] for each in ids)
    return tuple(DefenseView(c.id, c.title, c.vector_words, setup.costs[c.tier]) for c in cards)


def offers(setup: Setup, state: State) -> list[Offer]:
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
    cards = (Option(c.id, f"{c.id} {c.title}", f"{c.cost}, {c.vector}") for c in _cards(setup, ids))
    asks = [Ask("card", "Defense", "pick", options=tuple(cards))]
    if setup.house.match == "named":
        steps = tuple(Option(step, word) for step, word in STEPS.items())
        asks.append(Ask("step", "Step named", "pick", options=steps))
    if play.owes_physical_rationale(setup, state):
        asks.append(Ask("physical", "Physical rationale", "toggle", key="P"))
    return asks
