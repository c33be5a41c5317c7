"""The team's actions: buying components and hosting services."""

from facilitator.engine.cards import find_card
from facilitator.engine.errors import require
from facilitator.engine.step import Step
from facilitator.engine.words import count
from facilitator.games.incident_zero.core import pay
from facilitator.games.incident_zero.network_building.cards import (
    Component,
    DeviceCard,
    ServerCard,
)
from facilitator.games.incident_zero.network_building.moves import (
    ChooseArchitecture,
    Host,
    MoveService,
    PlaceDevice,
    PlaceServer,
    Upgrade,
)
from facilitator.games.incident_zero.network_building.network import (
    MOST_DEVICES,
    MOST_SERVERS,
    MOST_SERVICES,
    SERVICES,
    Location,
    Network,
    Server,
    Service,
)
from facilitator.games.incident_zero.network_building.setup import Setup
from facilitator.games.incident_zero.network_building.state import (
    State,
    open_event,
    require_open_turn,
    requirement,
)

WHERE: dict[Location, str] = {"on-prem": "on the premises", "cloud": "in the cloud"}


def place_of(state: State, number: int) -> int:
    """People number servers from 1, in the order bought."""
    owned = len(state.network.servers)
    require(1 <= number <= owned, f"The team has {count(owned, 'server')}: pick one by its number.")
    return number - 1


def named(state: State, place: int) -> str:
    return f"{state.network.servers[place].title} #{place + 1}"


def copies(network: Network, service: Service) -> int:
    return sum(server.services.count(service) for server in network.servers)


def can_run(setup: Setup, card: ServerCard, service: Service) -> bool:
    if service == card.service:
        return True
    if card.role in ("decoy", "specialist") or (card.only and service not in card.only):
        return False
    if service in ("email", "web", "database"):
        return card.role == "workload" or setup.house.any_host
    return service not in ("identity", "backup")


def price(setup: Setup, state: State, card: Component) -> int:
    event = open_event(setup, state)
    on_offer = isinstance(card, DeviceCard) and card.security and not state.now.discount_used
    if event and event.effect == "discount" and on_offer:
        return min(card.cost, max(setup.numbers.least_price, card.cost - event.amount))
    return card.cost


def why_not_buy(setup: Setup, state: State, card: Component) -> str:
    """Anything but the price that stands in the way."""
    event = open_event(setup, state)
    if event and event.effect == "limit" and state.now.components >= event.amount:
        return f"This turn's event allows only {count(event.amount, 'purchase')}."
    if state.owes_backup and not (isinstance(card, ServerCard) and card.service == "backup"):
        return "After the disaster, the team must buy a backup server before anything else."
    return ""


def can_buy(setup: Setup, state: State) -> bool:
    """Whether anything that would change the network is within reach."""
    cards: list[Component] = [*setup.servers.values(), *setup.devices.values()]
    if not state.architecture_chosen:
        cards += [card for card in setup.architectures.values() if card.layout != "flat"]
    return any(
        price(setup, state, c) <= state.budget and not why_not_buy(setup, state, c) for c in cards
    )


def place_server(setup: Setup, state: State, move: PlaceServer, step: Step) -> State:
    require_open_turn(state)
    card = find_card(setup.servers.values(), move.card, "server on sale called")
    network = state.network
    require(len(network.servers) < MOST_SERVERS, f"A network holds {MOST_SERVERS} servers at most.")
    require(not move.cloud or card.location != "on-prem", f"{card.title} cannot go in the cloud.")
    server = card.built(_location(network, card, "cloud" if move.cloud else "on-prem"))
    state = _buy(setup, state, card, card.cost, f"Buy {card.title}", step)
    state = state.but(network=network.but(servers=(*network.servers, server)))
    name = named(state, len(network.servers))
    step.announce(f"{name} goes live {WHERE[server.location]}. Budget {state.budget}.")
    return state


def place_device(setup: Setup, state: State, move: PlaceDevice, step: Step) -> State:
    require_open_turn(state)
    card = find_card(setup.devices.values(), move.card, "device on sale called")
    network = state.network
    require(len(network.devices) < MOST_DEVICES, f"A network holds {MOST_DEVICES} devices at most.")
    cost = price(setup, state, card)
    state = _buy(setup, state, card, cost, f"Buy {card.title}", step)
    if network.owns(card.id):
        step.warn("The team has one already, and a second scores nothing.")
    saving = f", at {card.cost - cost} off" if cost < card.cost else ""
    step.announce(f"{card.title} now covers the network{saving}. Budget {state.budget}.")
    state = state.noting(discount_used=state.now.discount_used or card.security)
    return state.but(network=network.but(devices=(*network.devices, card.built())))


def choose_architecture(setup: Setup, state: State, move: ChooseArchitecture, step: Step) -> State:
    require_open_turn(state)
    require(not state.architecture_chosen, "The architecture is chosen once a game.")
    card = find_card(setup.architectures.values(), move.card, "architecture")
    network = state.network.but(architecture=card.built())
    servers = tuple(
        server.but(location=_location(network, setup.servers[server.card], server.location))
        for server in network.servers
    )
    state = _buy(setup, state, card, card.cost, f"Choose {card.title}", step)
    if card.layout == "flat":
        step.warn("The network is flat already, and this uses up the team's one choice.")
    moved = " Every server moves to the cloud." if servers != network.servers else ""
    step.announce(f"The architecture is {card.title}.{moved} Budget {state.budget}.")
    return state.but(network=network.but(servers=servers), architecture_chosen=True)


def hosting_fee(setup: Setup, server: Server) -> int:
    return 0 if server.free else setup.numbers.overload_fee


def why_not_host(
    setup: Setup, state: State, service: Service, place: int, *, moving: bool = False
) -> str:
    server = state.network.servers[place]
    if not can_run(setup, setup.servers[server.card], service):
        return f"{server.title} cannot host {service}."
    if len(server.services) >= MOST_SERVICES:
        return f"A server holds {MOST_SERVICES} services at most."
    if service == "acquired":
        card = requirement(setup, state)
        if not card or len(state.now.acquired_on) >= card.acquired:
            return "No acquired system is waiting for a host."
        if not server.free and place < state.now.old_servers:
            return "An acquired system needs a free slot, or a server bought this turn."
    elif service in server.services and (moving or not _wants_copy(setup, state, service)):
        return f"{server.title} hosts {service} already."
    if state.budget < (fee := hosting_fee(setup, server)):
        return f"Overloading a server costs {fee}, and the team has {state.budget}."
    return ""


def host(setup: Setup, state: State, move: Host, step: Step) -> State:
    require_open_turn(state)
    place = place_of(state, move.server)
    step.name(f"Host {move.service}")
    state = _put(setup, state, move.service, place, step, moving=False)
    if move.service == "acquired":
        return state.noting(acquired_on=(*state.now.acquired_on, place))
    return state


def movable(setup: Setup, server: Server) -> list[Service]:
    """A server's own service stays for good, and so does an acquired system."""
    own = setup.servers[server.card].service
    return [
        service
        for service in dict.fromkeys(server.services)
        if service != "acquired" and server.services.count(service) > (service == own)
    ]


def move_service(setup: Setup, state: State, move: MoveService, step: Step) -> State:
    require_open_turn(state)
    source, target = place_of(state, move.server), place_of(state, move.to)
    server = state.network.servers[source]
    require(move.service in server.services, f"{server.title} does not host {move.service}.")
    require(
        move.service in movable(setup, server),
        f"{SERVICES[move.service]} stays on {server.title} for good.",
    )
    step.name(f"Move {move.service}")
    state = _put(setup, state, move.service, target, step, moving=True)
    last = max(at for at, service in enumerate(server.services) if service == move.service)
    rest = server.services[:last] + server.services[last + 1 :]
    return _replace(state, source, server.but(services=rest))


def upgrade(setup: Setup, state: State, move: Upgrade, step: Step) -> State:
    require(setup.upgrades, "That needs the Upgrade variation.")
    require_open_turn(state)
    place = place_of(state, move.server)
    old = state.network.servers[place]
    card = find_card(setup.servers.values(), move.card, "server on sale called")
    difference = card.cost - setup.servers[old.card].cost
    require(difference > 0, f"An upgrade must cost more than {old.title}.")
    for service in old.services:
        require(can_run(setup, card, service), f"{card.title} cannot host {service}.")
    require(len(old.services) < MOST_SERVICES, "Move a service off this server first.")
    new = card.built(_location(state.network, card, old.location), old.services)
    fee = setup.numbers.overload_fee * max(0, _excess(new) - _excess(old))
    name = named(state, place)
    state = _buy(setup, state, card, difference + fee, f"Upgrade to {card.title}", step)
    step.announce(f"{name} is upgraded to {card.title}. Budget {state.budget}.")
    return _replace(state, place, new)


def _excess(server: Server) -> int:
    return max(0, len(server.services) - server.slots)


def _location(network: Network, card: ServerCard, wanted: Location) -> Location:
    if network.architecture.layout != "cloud_first":
        return card.location or wanted
    require(
        card.location != "on-prem",
        f"{card.title} cannot leave the premises, so it does not go with "
        f"{network.architecture.title}.",
    )
    return "cloud"


def _buy(setup: Setup, state: State, card: Component, cost: int, label: str, step: Step) -> State:
    why_not = why_not_buy(setup, state, card)
    require(not why_not, why_not)
    budget = pay(state.budget, cost, card.title)
    _warn_if_broke(setup, cost, budget, step)
    step.name(label, cost=cost)
    return state.but(budget=budget, now=state.now.but(components=state.now.components + 1))


def _warn_if_broke(setup: Setup, cost: int, budget: int, step: Step) -> None:
    if cost and not budget:
        outlook = "loses the game" if setup.house.broke_loses else "scores less than a reserve"
        step.warn(f"This spends the last of the Budget, and ending on 0 {outlook}.")


def _wants_copy(setup: Setup, state: State, service: Service) -> bool:
    event = open_event(setup, state)
    wanted = event is not None and event.effect == "expand" and event.service == service
    return wanted and copies(state.network, service) <= state.now.copies_at_reveal


def _put(
    setup: Setup, state: State, service: Service, place: int, step: Step, *, moving: bool
) -> State:
    why_not = why_not_host(setup, state, service, place, moving=moving)
    require(not why_not, why_not)
    server = state.network.servers[place]
    fee = hosting_fee(setup, server)
    step.name(step.label, cost=fee)
    said = f"{SERVICES[service]} {'moves to' if moving else 'now runs on'} {named(state, place)}"
    if server.free:
        step.announce(f"{said}, in a free slot.")
    else:
        step.warn(f"This overloads {server.title}, which is a gap.")
        _warn_if_broke(setup, fee, state.budget - fee, step)
        step.announce(f"{said} and overloads it. Budget {state.budget - fee}.", "warn")
    state = state.but(budget=state.budget - fee)
    return _replace(state, place, server.but(services=(*server.services, service)))


def _replace(state: State, place: int, server: Server) -> State:
    servers = state.network.servers
    servers = (*servers[:place], server, *servers[place + 1 :])
    return state.but(network=state.network.but(servers=servers))
