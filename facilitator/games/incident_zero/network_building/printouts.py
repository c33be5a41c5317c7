"""The tracker sheet, the one-page references and any pages for a student referee."""

from itertools import zip_longest

from facilitator.engine.pages import Audience, Section
from facilitator.engine.words import listed
from facilitator.games.incident_zero.network_building.phrases import (
    SERVER_COLUMNS,
    SERVER_WIDTHS,
    TURN_COLUMNS,
    TURN_WIDTHS,
    server_rows,
    turn_rows,
)
from facilitator.games.incident_zero.network_building.setup import Setup
from facilitator.games.incident_zero.network_building.state import State, score

COMPONENT_ROWS = 10


def sheet(setup: Setup, state: State | None) -> list[Section]:
    placed = (*server_rows(setup, state), *_device_rows(setup, state)) if state else ()
    played = turn_rows(setup, state) if state else ()
    limit = state.limit if state else max(setup.turns, 7)
    coming = tuple((str(turn + 1), "", "", "", "") for turn in range(len(played), limit))
    chosen = state.network.architecture.title if state and state.architecture_chosen else "_" * 28
    left, start = (
        (state.budget if state and state.turn else "____"),
        setup.budget if state else "____",
    )
    return [
        _each_turn(setup),
        Section(
            "The network",
            (f"Architecture: {chosen}. Budget left: {left} of {start} at the start.",),
            columns=("Server or device", *SERVER_COLUMNS[1:-1], "Slots used / total"),
            rows=placed,
            widths=(*SERVER_WIDTHS[:-1], 2.4),
            blank_rows=max(2, COMPONENT_ROWS - len(placed)),
        ),
        Section(
            "The cards, and the Budget after each turn",
            columns=(*TURN_COLUMNS, "Budget"),
            rows=tuple((*row, "") for row in played + coming),
            widths=(*TURN_WIDTHS, 1.3),
            follows="budget",
        ),
        _final_score(setup, state),
    ]


def _final_score(setup: Setup, state: State | None) -> Section:
    parts = (f"{part.title} (of {part.most})" for part in setup.scoring)
    names = (*parts, "Requirements and events", "Total")
    if not (state and state.finished):
        return Section("Final score", columns=names, blank_rows=1)
    points = score(setup, state)
    values = (*(part.points for part in points.parts), points.card_points, points.total)
    return Section("Final score", columns=names, rows=(tuple(map(str, values)),))


def reference(setup: Setup, audience: Audience) -> list[Section]:
    servers = [(f"{card.title} ({card.slots})", str(card.cost)) for card in setup.servers.values()]
    devices = [(card.title, str(card.cost)) for card in setup.devices.values()]
    plans = [(card.title, str(card.cost)) for card in setup.architectures.values()]
    prices = tuple(
        (*server, *device, *plan)
        for server, device, plan in zip_longest(servers, devices, plans, fillvalue=(" ", " "))
    )
    hosts = (
        "Email, web and database run on any server"
        if setup.house.any_host
        else "Email, web and database each run on their own server or on a Cloud Workload"
    )
    hosting = (
        f"{hosts}. Identity needs a Domain Controller, and backup a Backup Server. File and dev "
        f"run anywhere but a decoy. A free slot costs nothing; an overload costs "
        f"{setup.numbers.overload_fee}. Segmentation is the 3-Zone or Fully Isolated architecture, "
        "or the switch. Detection is an IDS, an IPS or a SIEM. Redundancy is a Load Balancer, a "
        "required service on two servers, or two File Servers."
    )
    assets = " ".join(
        f"{status}: {listed(asset.title for asset in setup.assets if asset.status == status)}."
        for status in dict.fromkeys(asset.status for asset in setup.assets)
    )
    ranking = "Card points are added to the total."
    if setup.tiers:
        tiers = listed(f"{tier.title} from {tier.least}" for tier in setup.tiers)
        ranking = f"{tiers}. Card points count for ranking, never for the tier."
    sections = [
        _each_turn(setup),
        Section(
            "Prices",
            columns=("Server (slots)", "Cost", "Device", "Cost", "Architecture", "Cost"),
            rows=prices,
            widths=(5.4, 1, 4.8, 1, 3.2, 1),
        ),
        Section("Assets and hosting", (assets, hosting)),
        Section(
            "Scoring",
            (ranking,),
            columns=("Part", "Points, each line once"),
            rows=tuple((f"{part.title} ({part.most})", part.table()) for part in setup.scoring),
            widths=(1, 4.4),
        ),
    ]
    if audience is Audience.FACILITATOR:
        advice = "There are no dice and no refunds. Ask what each purchase protects, and from whom."
        sections.append(Section("Running it", (advice,)))
    return sections


def referee_pages(setup: Setup) -> list[Section]:
    if not setup.dealt:
        return []
    asked = [setup.requirements[each] for each in setup.requirement_order[: setup.turns]]
    events = [setup.events[each] for each in setup.event_order]
    demands = [f"{c.id} {c.title}\n{c.face().text}" for c in asked]
    happenings = ["None"] * (setup.first_event - 1)
    happenings += [f"{c.id} {c.title}\n{c.face().text}" for c in events[: setup.turns]]
    pairs = list(zip_longest(demands, happenings, fillvalue="None"))[: setup.turns]
    return [
        Section(
            "The draw",
            ("Cover the later rows, and read one out at the start of each turn.",),
            columns=("Turn", "Requirement", "Event"),
            rows=tuple((str(turn), *pair) for turn, pair in enumerate(pairs, 1)),
            widths=(1, 7, 7),
        )
    ]


def _each_turn(setup: Setup) -> Section:
    debt = [f"Pay {setup.numbers.tech_debt} for each Legacy System."] if setup.tech_debt else []
    when = f" (from turn {setup.first_event})" if setup.first_event > 1 else ""
    resolve = (
        "Its test waits for the end of the turn."
        if setup.house.late_events
        else "Resolve it now, unless it is a choice."
    )
    return Section(
        "Each turn",
        checklist=(
            *debt,
            f"Reveal a requirement, then an event{when}. {resolve}",
            "Buy and host as much as the Budget allows.",
            "Settle the event, test the requirement once, and write down the points.",
        ),
    )


def _device_rows(setup: Setup, state: State) -> tuple[tuple[str, ...], ...]:
    devices = state.network.devices
    return tuple(
        (each.title, str(setup.devices[each.card].cost), "-", "-", "-") for each in devices
    )
