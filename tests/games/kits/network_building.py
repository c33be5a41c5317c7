"""What the generic suites need, and short ways to reach a position."""

from tests.playing import play, table_of, values

SETUPS = [
    {},
    {"cards": "dealt", "mode": "module", "difficulty": "beginner"},
    {
        "cards": "dealt",
        "budget": 400,
        "turns": 12,
        "expansion": True,
        "upgrades": True,
        "tech_debt": True,
        "themes": ["compliance", "departments", "redesign"],
        "house": {"any_host": True, "late_events": True},
    },
    {
        "difficulty": "advanced",
        "disaster": True,
        "requirements": ["REQ-16", "REQ-08", "REQ-09"],
        "events": ["EVT-11", "EVT-15", "EVT-08", "EVT-01"],
        "house": {"broke_loses": True},
    },
]
NOTHING_HIDDEN = [{}]


def _split(order, drawn):
    return [card for card in order if card in drawn], [card for card in order if card not in drawn]


def _drawn(state):
    return {card for draw in state.draws for card in (draw.requirement, draw.event)}


def scramble(setup, state, rng, own=None):
    orders = {}
    for name in ("requirement_order", "event_order"):
        seen, coming = _split(getattr(setup, name), _drawn(state))
        orders[name] = (*seen, *rng.sample(coming, len(coming)))
    return setup.but(**orders), state


def secrets(setup, state):
    cards = setup.requirements | setup.events
    _, coming = _split(setup.requirement_order + setup.event_order, _drawn(state))
    return [word for card in coming for word in (card, cards[card].title)]


ID = "network-building"
# These ask nothing and do nothing to a team with no honeypot.
CALM = ("REQ-19", "EVT-16")
MOVES = {"SEC": "device", "ARCH": "architecture"}


def build(table, parts):
    """Cards to buy, each server with its services: `SRV-08+email+web SRV-07@cloud SEC-02`."""
    for part in parts.split():
        card, *services = part.removesuffix("@cloud").split("+")
        do = "device" if card == "CLOUD-04" else MOVES.get(card.split("-")[0], "server")
        play(table, do, card=card, **{"cloud": True} if part.endswith("@cloud") else {})
        for service in services:
            play(table, "host", service=service, server=len(table.state.network.servers))
    return table


def turn(table, requirement, event=None):
    play(table, "next-turn")
    play(table, "reveal", requirement=requirement, event=event)
    return table


def game(parts="", cards=CALM, **setup):
    return build(turn(table_of(ID, **setup), *cards), parts)


def facing(parts, requirement="REQ-19", event="EVT-16", **setup):
    """Turn 2, with the network bought on turn 1. Budget is then 50, and card points 0."""
    first = (
        "REQ-01" if requirement == "REQ-19" else "REQ-19",
        "EVT-13" if event != "EVT-13" else "EVT-16",
    )
    table = game(parts, first, budget=200, **setup)
    play(table, "next-turn")
    for key, wanted in (("budget", 50), ("card_points", 0), ("missed", 0)):
        play(table, "adjust", tracker=key, change=wanted - values(table)[key])
    play(table, "reveal", requirement=requirement, event=event)
    return table


def ended(table):
    play(table, "next-turn")
    return values(table)["card_points"]
