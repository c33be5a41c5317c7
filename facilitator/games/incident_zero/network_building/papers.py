"""The briefing, the debrief's findings and the printed pages."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from facilitator.engine.pages import Audience, Findings, Prompts, Section, Slide
from facilitator.engine.record import Entry
from facilitator.engine.words import count, listed
from facilitator.games.incident_zero.network_building import turns
from facilitator.games.incident_zero.network_building.network import LOCATIONS, SERVICES, gaps
from facilitator.games.incident_zero.network_building.setup import Setup
from facilitator.games.incident_zero.network_building.state import Draw, State, score

SPENDING = {
    "server": "servers",
    "upgrade": "servers",
    "device": "devices",
    "architecture": "architecture",
    "host": "overloads",
    "move": "overloads",
    "pay": "repairs",
    "next-turn": "Tech Debt",
}
SERVER_COLUMNS = ("Server", "Cost", "Where", "Services", "Slots used")
SERVER_WIDTHS = (4, 1, 2.2, 4, 1.6)
COMPONENT_ROWS = 10
TURN_COLUMNS = ("Turn", "Requirement", "Result", "Event", "Effect")
TURN_WIDTHS = (0.9, 3.6, 1.8, 3, 4.4)


def briefing(slides: Sequence[Slide], setup: Setup) -> list[Slide]:
    facts = {
        "budget": setup.budget,
        "turns": count(setup.turns, "turn"),
        "overload_fee": setup.numbers.overload_fee,
        "events": "Then" if setup.first_event == 1 else f"From turn {setup.first_event},",
        "parts": listed(f"{part.title} {part.most}" for part in setup.scoring),
        "reserve": _best_reserve(setup),
    }
    told = [s.but(points=tuple(point.format(**facts) for point in s.points)) for s in slides]
    told += [Slide(title=t.title, points=(t.story,)) for t in setup.themes if t.story]
    return [*told, Slide(title="Your brief", points=setup.story)]


def findings(setup: Setup, state: State, record: Sequence[Entry]) -> Findings:
    sections = _design(setup, state)
    if state.draws:
        rows = _turn_rows(setup, state)
        sections.append(
            Section("Turn by turn", columns=TURN_COLUMNS, rows=rows, widths=TURN_WIDTHS)
        )
    return Findings(tuple(sections), _prompts(setup, state, record), ("budget", "score"))


def _design(setup: Setup, state: State) -> list[Section]:
    points, servers = score(setup, state), _server_rows(setup, state)
    parts = tuple((p.title, f"{p.points} of {p.most}", p.working) for p in points.parts)
    misses = f"{count(state.missed, 'requirement')} missed"
    found = tuple(
        (gap.title, gap.severity.title(), listed(gap.fixed_by, "or") or "-")
        for gap in gaps(state.network)
    )
    return [
        Section(
            "The network",
            _equipment(state),
            columns=SERVER_COLUMNS if servers else (),
            rows=servers,
            widths=SERVER_WIDTHS,
        ),
        Section(
            f"Score: {points.total}",
            columns=("Part", "Points", "From"),
            rows=(*parts, ("Card points", f"{points.card_points:+}", misses)),
            widths=(2, 1.4, 8),
        ),
        Section(
            "Gaps",
            () if found else ("None was found.",),
            columns=("Gap", "Severity", "Hardening defense that fixes it") if found else (),
            rows=found,
            widths=(5, 2, 4),
        ),
    ]


def _prompts(setup: Setup, state: State, record: Sequence[Entry]) -> Prompts:
    happened, why, change = [], [], []
    spent: Counter[str] = Counter()
    for entry in record:
        if entry.cost and entry.move.get("do") in SPENDING:
            spent[SPENDING[entry.move["do"]]] += entry.cost
    if spent:
        shares = listed(f"{cost} on {what}" for what, cost in spent.most_common())
        happened.append(f"You spent {shares}. Was that the split you meant?")
    missed = [
        setup.requirements[d.requirement] for d in state.draws if d.requirement and d.met is False
    ]
    if missed and (worst := max(missed, key=lambda card: card.penalty)).penalty:
        why.append(f"Missing {worst.title} cost {worst.penalty}. Was that a choice or a surprise?")
    blows = [(d.verdict.points, d.event) for d in state.draws if d.verdict and d.event]
    if blows and (blow := min(blows))[0] < 0:
        title = setup.events[blow[1]].title
        why.append(f"{title} cost {-blow[0]} points. What would being ready have cost?")
    if full := [server.title for server in state.network.servers if server.overloaded]:
        why.append(f"You overloaded {listed(full)}. What fails together if that goes down?")
    if state.turn:
        why.append(f"You have {state.budget} Budget left. Is that a reserve, or work left undone?")
    if found := gaps(state.network):
        change.append(f"Your worst gap: {found[0].title}. What would you give up to close it?")
    change += [theme.prompt for theme in setup.themes]
    return Prompts(happened=tuple(happened), why=tuple(why), change=tuple(change))


def sheet(setup: Setup, state: State | None) -> list[Section]:
    placed = (*_server_rows(setup, state), *_device_rows(setup, state)) if state else ()
    played = _turn_rows(setup, state) if state else ()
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
        ),
        Section(
            "Final score",
            columns=("Part", "Points", "Notes"),
            rows=_score_rows(setup, state),
            widths=(4, 1, 7),
        ),
    ]


def _score_rows(setup: Setup, state: State | None) -> tuple[tuple[str, ...], ...]:
    parts = (f"{part.title} (of {part.most})" for part in setup.scoring)
    names = (*parts, "Requirements and events", "Total")
    if not (state and state.finished):
        return tuple((name, "", "") for name in names)
    points = score(setup, state)
    values = (*(part.points for part in points.parts), points.card_points, points.total)
    return tuple((name, str(value), "") for name, value in zip(names, values, strict=True))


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


def _best_reserve(setup: Setup) -> str:
    bands = next(part.bands for part in setup.scoring if part.bands)
    best = max(range(len(bands)), key=lambda place: bands[place].points)
    return f"{bands[best].least} to {bands[best + 1].least - 1}"


def _equipment(state: State) -> tuple[str, ...]:
    network = state.network
    devices = listed(device.title for device in network.devices) or "none"
    return (f"Architecture: {network.architecture.title}. Devices: {devices}.",)


def _server_rows(setup: Setup, state: State) -> tuple[tuple[str, ...], ...]:
    return tuple(
        (
            f"#{number} {server.title}",
            str(setup.servers[server.card].cost),
            LOCATIONS[server.location],
            ", ".join(SERVICES[service] for service in server.services) or "-",
            f"{len(server.services)} of {server.slots}" + (", over" if server.overloaded else ""),
        )
        for number, server in enumerate(state.network.servers, 1)
    )


def _device_rows(setup: Setup, state: State) -> tuple[tuple[str, ...], ...]:
    devices = state.network.devices
    return tuple(
        (each.title, str(setup.devices[each.card].cost), "-", "-", "-") for each in devices
    )


def _turn_rows(setup: Setup, state: State) -> tuple[tuple[str, ...], ...]:
    return tuple((str(turn), *_turn_row(setup, draw)) for turn, draw in enumerate(state.draws, 1))


def _turn_row(setup: Setup, draw: Draw) -> tuple[str, ...]:
    card, event = setup.requirements.get(draw.requirement or ""), setup.events.get(draw.event or "")
    tested = card and draw.met is not None and turns.result_words(card, draw.met).capitalize()
    return (
        card.title if card else "-",
        tested or "-",
        event.title if event else "-",
        draw.verdict.note if draw.verdict else "-",
    )
