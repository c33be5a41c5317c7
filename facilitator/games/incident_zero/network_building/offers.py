"""The buttons on offer."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from facilitator.engine.offers import Ask, Offer, Option
from facilitator.engine.pages import Audience
from facilitator.games.incident_zero.network_building import building, price_list, turns
from facilitator.games.incident_zero.network_building.cards import Component, Event, change_words
from facilitator.games.incident_zero.network_building.network import SERVICES, Service
from facilitator.games.incident_zero.network_building.setup import Setup
from facilitator.games.incident_zero.network_building.state import State, open_event, requirement

ComponentT = TypeVar("ComponentT", bound=Component)


def offers(setup: Setup, state: State, audience: Audience) -> list[Offer]:
    if not state.turn or state.now.settled:
        return []
    if state.now.reveal_due:
        return _revealing(setup, state)
    servers = _shelf(setup, state, "Server", setup.servers.values(), lambda card: card.capacity)
    asks = [servers]
    if state.network.architecture.layout != "cloud_first":
        asks.append(Ask("cloud", "In the cloud", "toggle", key="C"))
    devices = _shelf(setup, state, "Device", setup.devices.values())
    buttons = [
        Offer(
            {"do": "server"},
            "Server",
            "S",
            _prices(setup, state, setup.servers.values()),
            asks=tuple(asks),
            effect="(+1: room for one more)",
            icon="server",
        ),
        Offer(
            {"do": "device"},
            "Device",
            "D",
            _prices(setup, state, setup.devices.values()),
            asks=(devices,),
            effect="guards everything",
            icon="shield",
        ),
    ]
    if not state.architecture_chosen:
        cards = setup.architectures.values()
        cost, pick = _prices(setup, state, cards), _shelf(setup, state, "Architecture", cards)
        tip = "Chosen once a game, on any turn."
        buttons.append(
            Offer(
                {"do": "architecture"},
                "Architecture",
                "A",
                cost,
                tip,
                (pick,),
                effect="pick 1",
                icon="sitemap",
            )
        )
    buttons += [_hosting(setup, state), *_moving(setup, state), *_upgrading(setup, state)]
    buttons += _answering(setup, state)
    label = "End the game" if state.turn >= state.limit else "End turn"
    return [*buttons, Offer({"do": "next-turn"}, label, "N", players_choose=False)]


def _revealing(setup: Setup, state: State) -> list[Offer]:
    requirements, events = turns.undrawn(setup, state)
    asks = tuple(
        Ask(
            name,
            name.title(),
            "pick",
            options=tuple(Option(c.id, f"{c.id} {c.title}") for c in cards),
        )
        for name, cards in (
            ("requirement", [setup.requirements[each] for each in requirements]),
            ("event", [setup.events[each] for each in events]),
        )
        if cards
    )
    tip = "Type the two digits of each card that was turned up, or a word from it."
    racing = state.now.racing
    typed = Offer(
        {"do": "reveal"},
        "Reveal",
        "R",
        help=tip,
        asks=asks,
        players_choose=False,
        preselect=not racing,
    )
    copied = Offer(
        {"do": "reveal", "shared": True}, "Same cards as the others", "S", players_choose=False
    )
    return [typed, copied] if racing else [typed]


def _shelf(
    setup: Setup,
    state: State,
    label: str,
    cards: Iterable[ComponentT],
    detail: Callable[[ComponentT], str] = lambda card: "",
) -> Ask:
    options = (
        Option(
            card.id,
            f"{card.id} {card.title}",
            ", ".join(filter(None, (f"costs {building.price(setup, state, card)}", detail(card)))),
            # A flat network is what a team has without choosing.
            None
            if card.id == state.network.architecture.card
            else price_list.listing(card, building.price(setup, state, card)),
        )
        for card in cards
    )
    return Ask("card", label, "pick", options=tuple(options))


def _prices(setup: Setup, state: State, cards: Iterable[Component]) -> str:
    prices = [building.price(setup, state, card) for card in cards]
    return f"{min(prices)}-{max(prices)}" if prices else ""


def _servers(state: State, name: str, label: str, places: Iterable[int]) -> Ask:
    """Every server is listed, so that a digit key is always the server's own number."""
    options, legal = [], set(places)
    for place, server in enumerate(state.network.servers):
        load = f"{len(server.services)} of {server.slots} used"
        options.append(Option(place + 1, f"#{place + 1} {server.title}", load))
    only = min(legal) + 1 if len(legal) == 1 else None
    return Ask(name, label, "pick", only, tuple(options))


def _open_hosts(setup: Setup, state: State, service: Service, *, moving: bool = False) -> list[int]:
    places = range(len(state.network.servers))
    return [p for p in places if not building.why_not_host(setup, state, service, p, moving=moving)]


def _hosting(setup: Setup, state: State) -> Offer:
    hosts = {service: _open_hosts(setup, state, service) for service in SERVICES}
    services = tuple(Option(each, SERVICES[each]) for each in SERVICES if hosts[each])
    asks = (
        Ask("service", "Service", "pick", options=services),
        _servers(state, "server", "On", (place for each in hosts.values() for place in each)),
    )
    fee = setup.numbers.overload_fee
    return Offer(
        {"do": "host"},
        "Host a service",
        "H",
        f"0-{fee}",
        f"A free slot costs nothing. Overloading a server costs {fee}.",
        asks,
        why_not="" if services else "No server can take another service.",
        effect=f"on a server you own: free if it has room, or pay {fee} to overload it",
        icon="tray-arrow-down",
    )


def _moving(setup: Setup, state: State) -> list[Offer]:
    sources, targets = [], []
    for place, server in enumerate(state.network.servers):
        for service in building.movable(setup, server):
            if hosts := _open_hosts(setup, state, service, moving=True):
                label = f"{SERVICES[service]} from #{place + 1}"
                sources.append(
                    Option({"service": service, "server": place + 1}, label, server.title)
                )
                targets += hosts
    asks = (Ask("", "Move", "pick", options=tuple(sources)), _servers(state, "to", "To", targets))
    move = Offer(
        {"do": "move"},
        "Move",
        "M",
        asks=asks,
        effect="a service to another server",
        icon="swap-horizontal",
    )
    return [move] if sources else []


def _upgrading(setup: Setup, state: State) -> list[Offer]:
    if not setup.upgrades:
        return []
    swaps = tuple(
        Option(
            {"server": place + 1, "card": card.id},
            f"#{place + 1} {server.title} to {card.title}",
            f"{extra} more",
        )
        for place, server in enumerate(state.network.servers)
        for card in setup.servers.values()
        if 0 < (extra := card.cost - setup.servers[server.card].cost) <= state.budget
        and all(building.can_run(setup, card, service) for service in server.services)
    )
    why_not = "" if swaps else "No server has an upgrade that the team can afford."
    ask = Ask("", "Upgrade", "pick", options=swaps)
    return [
        Offer(
            {"do": "upgrade"},
            "Upgrade",
            "U",
            asks=(ask,),
            why_not=why_not,
            effect="pay the difference",
            icon="arrow-up-bold",
        )
    ]


def _spared(event: Event) -> str:
    if event.effect == "recall":
        return "keeps the server running"
    return f"avoids {change_words(event.points, event.budget)}"


def _answering(setup: Setup, state: State) -> list[Offer]:
    buttons, now = [], state.now
    card, event = requirement(setup, state), open_event(setup, state)
    if event and event.effect in ("repair", "recall") and not now.paid:
        buttons.append(
            Offer(
                {"do": "pay"},
                "Repair",
                "P",
                str(event.amount),
                effect=_spared(event),
                icon="wrench",
            )
        )
        if len(now.recallable) > 1:
            ask = _servers(state, "server", "Recalled", now.recallable)
            buttons.append(
                Offer(
                    {"do": "recall"},
                    "Name a server",
                    "R",
                    asks=(ask,),
                    effect="to go offline",
                    icon="server-off",
                )
            )
    if card and card.judged:
        label = "Judge it not met" if now.judged_met else "Judge it met"
        move = {"do": "judge", "met": not now.judged_met}
        buttons.append(Offer(move, label, "Y", players_choose=False))
    return buttons
