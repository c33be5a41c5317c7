"""What an auditor learns from a network that was built or dealt."""

from collections.abc import Collection, Mapping

from facilitator.engine.words import count
from facilitator.games.incident_zero.audit.cards import Sources, Subject
from facilitator.games.incident_zero.network_building.network import Location, Network

# Zones put each of these systems on a segment of its own.
SET_APART = {"dc": "dc_apart", "backup": "backup_isolated"}
OVERLOADED_DC = 3


def _given(cards: Collection[str], *tables: Mapping[str, tuple[str, ...]]) -> set[str]:
    facts = {
        fact
        for table in tables
        for fact, sources in table.items()
        if any(card in cards for card in sources)
    }
    if "zoned" in facts:
        facts |= {"critical_apart", *(apart for it, apart in SET_APART.items() if it in facts)}
    return facts


def dealt_facts(sources: Sources, cards: Collection[str], *, firewalled: bool) -> tuple[str, ...]:
    house = sources.house if firewalled else {}
    return tuple(sorted(_given(cards, sources.always, sources.dealt, house)))


def built_subject(sources: Sources, network: Network, title: str, *, firewalled: bool) -> Subject:
    servers = network.servers
    cards = {network.architecture.card, *(s.card for s in servers)}
    cards.update(device.card for device in network.devices)
    facts = _given(cards, sources.always, sources.house if firewalled else {})
    if any("database" in s.services and {"email", "web"} & set(s.services) for s in servers):
        facts.discard("critical_apart")
    cloud = network.located("cloud")
    placed = {
        "dc_overloaded": any(
            s.card in sources.always["dc"] and len(s.services) >= OVERLOADED_DC for s in servers
        ),
        "backup_cloud": any(s.card in sources.always["backup"] for s in cloud),
        "cloud": bool(cloud),
        "mixed_hosting": bool(cloud and network.located("on-prem")),
    }
    facts.update(fact for fact, true in placed.items() if true)
    size = f"{count(len(servers), 'server')} and {count(len(network.devices), 'security device')}"
    return Subject(
        key="network",
        title=title,
        about=f"{network.architecture.title}, with {size}.",
        on_premises=_servers(network, "on-prem"),
        in_cloud=_servers(network, "cloud"),
        safeguards=_tallied([device.title for device in network.devices]),
        facts=tuple(sorted(facts)),
    )


def _servers(network: Network, location: Location) -> tuple[str, ...]:
    return _tallied([server.title for server in network.located(location)])


def _tallied(titles: list[str]) -> tuple[str, ...]:
    return tuple(
        title if titles.count(title) == 1 else f"{title} ({titles.count(title)})"
        for title in dict.fromkeys(titles)
    )
