SETUPS = [
    {},
    {"cards": "dealt", "mode": "module", "difficulty": "beginner", "own_pace": True},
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


def _split(order, drawn):
    return [card for card in order if card in drawn], [card for card in order if card not in drawn]


def _drawn(state):
    return {card for draw in state.draws for card in (draw.requirement, draw.event)}


def scramble(setup, state, rng):
    orders = {}
    for name in ("requirement_order", "event_order"):
        seen, coming = _split(getattr(setup, name), _drawn(state))
        orders[name] = (*seen, *rng.sample(coming, len(coming)))
    return setup.but(**orders), state


def secrets(setup, state):
    cards = setup.requirements | setup.events
    _, coming = _split(setup.requirement_order + setup.event_order, _drawn(state))
    return [word for card in coming for word in (card, cards[card].title)]
