"""The table kit. Its words are in kit.toml."""

from facilitator.engine.kit import Kit, MoveForm, kit_sections
from facilitator.engine.pages import Audience, Section
from facilitator.engine.words import count
from facilitator.games.incident_zero.network_building import printouts
from facilitator.games.incident_zero.network_building.setup import BuildingContent, Setup
from facilitator.games.incident_zero.network_building.state import State


def kit(content: BuildingContent, setup: Setup, opening: State) -> Kit:
    each_turn, _, hosting, scoring = printouts.reference(setup, Audience.PLAYERS)
    facts = {
        **setup.numbers.model_dump(),
        "budget": setup.budget,
        "turns": setup.turns,
        "cards": "The requirement and event for each turn are on the answers page."
        if setup.dealt
        else "Shuffle the requirement cards and the event cards into two face-down piles.",
        "first_event": "Then read out the first event, and do what it says."
        if setup.first_event == 1
        else f"Events start on turn {setup.first_event}.",
    }
    return Kit(
        players=[hosting, scoring, *kit_sections(content.kit, "players", facts)],
        menu=[_components(setup)],
        move=MoveForm(
            ("Server", "Device", "Architecture", "Host", "Nothing"),
            ("What and why", "Total cost"),
        ),
        referee=[*kit_sections(content.kit, "referee", facts), each_turn, scoring],
    )


def _components(setup: Setup) -> Section:
    cards = (
        *((card, f"Server, {count(card.slots, 'slot')}") for card in setup.servers.values()),
        *((card, "Device") for card in setup.devices.values()),
        *((card, "Architecture") for card in setup.architectures.values()),
    )
    return Section(
        "",
        ("Buy as much as you can pay for, on any turn. You choose one architecture, once.",),
        columns=("What you can buy", "Kind", "Cost", "What it is"),
        rows=tuple((card.title, kind, str(card.cost), card.text or "-") for card, kind in cards),
        widths=(3.2, 1.9, 0.8, 10.5),
    )
