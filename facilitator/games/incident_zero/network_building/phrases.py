"""Wording that the briefing, the debrief and the printed pages share."""

from facilitator.games.incident_zero.network_building import turns
from facilitator.games.incident_zero.network_building.network import LOCATIONS, SERVICES
from facilitator.games.incident_zero.network_building.setup import Setup
from facilitator.games.incident_zero.network_building.state import Draw, State

SERVER_COLUMNS = ("Server", "Cost", "Where", "Services", "Slots used")


SERVER_WIDTHS = (4, 1, 2.2, 4, 1.6)


TURN_COLUMNS = ("Turn", "Requirement", "Result", "Event", "Effect")


TURN_WIDTHS = (0.9, 3.6, 1.8, 3, 4.4)


def server_rows(setup: Setup, state: State) -> tuple[tuple[str, ...], ...]:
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


def turn_rows(setup: Setup, state: State) -> tuple[tuple[str, ...], ...]:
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
