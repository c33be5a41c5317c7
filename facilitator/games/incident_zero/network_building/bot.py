"""How the bot plays. It never looks at a card that is still in a deck."""

from collections.abc import Iterator

from facilitator.engine.moves import Move, NextTurn
from facilitator.games.incident_zero.network_building import building, moves, turns
from facilitator.games.incident_zero.network_building.cards import Component
from facilitator.games.incident_zero.network_building.network import REQUIRED, Fact, Service
from facilitator.games.incident_zero.network_building.setup import Setup
from facilitator.games.incident_zero.network_building.state import State, open_event, requirement

WORDS = (
    "The team builds the required services first and fills free slots. It buys a device when a "
    "requirement is worth the price, then segmentation and detection, and keeps a small reserve."
)
RESERVE = 5
WANTED: tuple[Service, ...] = (*REQUIRED, "file", "dev")
DEFENSES: tuple[Fact, ...] = ("ids", "email_gateway")


def policy(setup: Setup, state: State, bonus: bool) -> Move:
    if state.turn:
        for card, move in _wishes(setup, state):
            if card is None or (
                card.cost <= state.budget and not building.why_not_buy(setup, state, card)
            ):
                return move
    return NextTurn()


def _wishes(setup: Setup, state: State) -> Iterator[tuple[Component | None, Move]]:
    """Best first, each with the card that it buys."""
    facts = state.network.facts()
    for service in WANTED:
        if service not in facts:
            yield from _provide(setup, state, service)
    event, asked = open_event(setup, state), requirement(setup, state)
    if event and event.effect == "expand" and turns.outlook(setup, state, event).tone == "bad":
        for place in range(len(state.network.servers)):
            if not building.why_not_host(setup, state, event.service, place):
                yield None, moves.Host(service=event.service, server=place + 1)
    lacking = [fact for fact in asked.needs if fact not in facts] if asked else []
    for device in setup.devices.values() if asked and len(lacking) == 1 else ():
        if asked and device.control in lacking and device.cost <= 2 * asked.penalty:
            yield device, moves.PlaceDevice(card=device.id)
    spare = state.budget - RESERVE
    if not state.architecture_chosen:
        for plan in setup.architectures.values():
            if plan.layout == "segmented" and plan.cost <= spare:
                yield plan, moves.ChooseArchitecture(card=plan.id)
    for device in setup.devices.values():
        if device.control in DEFENSES and device.control not in facts and device.cost <= spare:
            yield device, moves.PlaceDevice(card=device.id)


def _provide(
    setup: Setup, state: State, service: Service
) -> Iterator[tuple[Component | None, Move]]:
    for place, server in enumerate(state.network.servers):
        if server.free and not building.why_not_host(setup, state, service, place):
            yield None, moves.Host(service=service, server=place + 1)
    if service in REQUIRED:
        hosts = [
            card
            for card in setup.servers.values()
            if building.can_run(setup, card, service)
            and (card.service == service or card.slots > bool(card.service))
        ]
        if hosts and len(state.network.servers) < len(REQUIRED):
            cheapest = min(hosts, key=lambda card: card.cost)
            yield cheapest, moves.PlaceServer(card=cheapest.id)
