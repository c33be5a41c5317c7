"""The buttons. An ordinary action is four keys: its track, its number, J and Enter."""

from facilitator.engine.offers import Ask, Offer, Option
from facilitator.engine.pages import Audience
from facilitator.engine.rolls import TOOL_BONUS
from facilitator.games.incident_zero.core import TOOL_RUBRIC
from facilitator.games.incident_zero.disaster_recovery import actions, phrases
from facilitator.games.incident_zero.disaster_recovery.cards import TRACKS, Action, Track
from facilitator.games.incident_zero.disaster_recovery.setup import Setup
from facilitator.games.incident_zero.disaster_recovery.state import State

RUBRIC = "They say how they will do it and why it matters now."
STATEMENT = Ask("statement", "What they say", "text", optional=True)


def cards_of(setup: Setup, track: Track) -> list[Action]:
    return [
        card
        for card in setup.actions.values()
        if card.track == track and card.id != setup.holding_statement
    ]


def offers(setup: Setup, state: State, audience: Audience) -> list[Offer]:
    if not state.turn:
        return []
    buttons = [_track(setup, state, track) for track in TRACKS if cards_of(setup, track)]
    holding = setup.actions[setup.holding_statement]
    move, effect = {"do": "act", "card": holding.id}, f"{phrases.action_words(holding)}."
    # A short label keeps all five buttons on one row of a laptop's console.
    buttons.append(
        Offer(move, "Statement", "H", "free", f"{holding.title}: {effect}", (STATEMENT,))
    )
    if (ransom := setup.ransom) and (choices := actions.ransom_choices(setup, state)):
        options = tuple(
            Option(each, f"{each.title()} · {ransom.terms[each].cost}") for each in choices
        )
        buttons.append(
            Offer(
                {"do": "ransom"},
                "Ransom",
                "D",
                help=" ".join(f"{c.title()}: {phrases.ransom_words(ransom, c)}" for c in choices),
                asks=(Ask("pick", "Decision", "pick", options=options),),
                preselect=state.acted and state.turn == ransom.last_turn,
            )
        )
    if setup.instant_replay and state.turn == state.limit:
        cost = str(setup.numbers.review_cost)
        buttons.append(Offer({"do": "review"}, "Instant Replay", "V", cost))
    return buttons


def _track(setup: Setup, state: State, track: Track) -> Offer:
    cards = cards_of(setup, track)
    # The board shows the costs; short labels keep the four cards on the digit keys.
    options = tuple(
        Option(card.id, card.name, f"{card.title}, for {card.cost}: {phrases.action_words(card)}")
        for card in cards
    )
    asks = [Ask("card", "Action", "pick", options=options)]
    if actions.can_justify(setup, state):
        worth = f"{RUBRIC} A passed roll adds {setup.numbers.justified_advance}."
        asks.append(Ask("justified", "Justified", "toggle", key="J", help=worth, judged=True))
        if setup.house.roll_bonuses:
            asks.append(
                Ask("tool", f"+{TOOL_BONUS} Tool", "toggle", key="T", help=TOOL_RUBRIC, judged=True)
            )
    if track == "communication":
        tip = "The notice to customers hides or spins the facts, and earns no Reputation."
        asks += [
            STATEMENT,
            Ask("evasive", "Evasive", "toggle", key="E", help=tip, section="more", judged=True),
        ]
    costs = sorted(card.cost for card in cards)
    cost = f"{costs[0]}-{costs[-1]}" if costs[0] < costs[-1] else str(costs[0])
    move = {"do": "act", "track": track}
    return Offer(move, track.title(), track[0].upper(), cost, asks=tuple(asks))
