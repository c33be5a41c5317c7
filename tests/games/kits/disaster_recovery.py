from facilitator.engine.pages import Audience
from facilitator.games.incident_zero.disaster_recovery.cards import TRACKS, TRUSTS
from tests.playing import play, table_of, values

ID = "disaster-recovery"
HS = "holding-statement"
SETUPS = [
    {},
    {"cards": "dealt", "scenario": "SCENARIO-07", "budget": 200, "public": True},
    {"scenario": "SCENARIO-02", "generated": True, "public": True, "carried_budget": 60},
    {"scenario": "SCENARIO-04", "budget": 150, "instant_replay": True},
    {
        "scenario": "SCENARIO-01",
        "ransom": True,
        "extended": True,
        "carried_budget": 90,
        "failed_domains": ["DOMAIN-04"],
        "house": {"roll_bonuses": True, "single_use": True, "pay_after_talks": True},
    },
]


def scramble(setup, state, rng, own=None):
    def other(event):
        words = {"id": "OTHER", "title": "Other", "short": "Other", "text": "Something else."}
        return event.but(**words, cases=(), media=-rng.randint(1, 100), budget=-rng.randint(1, 9))

    schedule = tuple(e if e.turn <= state.turn else other(e) for e in setup.schedule)
    return setup.but(schedule=schedule), state


def secrets(setup, state):
    seen = {event.title for event in setup.schedule if event.turn <= state.turn}
    hidden = [event for event in setup.schedule if event.title not in seen]
    return [word for event in hidden for word in (event.title, event.text)]


# Shorthand for this ruleset's own tests


def game(**setup):
    table = table_of(ID, **setup)
    play(table, "next-turn")
    return table


def rich(**setup):
    """No ransom unless asked for, and more Budget than can be spent."""
    return game(**{"ransom": False, "budget": 300, **setup})


def act(table, card, *dice, **fields):
    card = f"ACTION-{card:02}" if isinstance(card, int) else card
    return play(table, "act", *dice, card=card, **fields)


def turns(table, *cards):
    """Plays each card and ends its turn."""
    for card in cards:
        act(table, card)
        play(table, "next-turn")
    return table


def put(table, **meters):
    for key, value in meters.items():
        play(table, "adjust", tracker=key, change=value - values(table)[key])


def row(table):
    now = values(table)
    groups = ("/".join(str(now[key]) for key in keys) for keys in (("budget",), TRACKS, TRUSTS))
    return " ".join(groups)


def said(table):
    return " ".join(line.text for line in table.entry.lines)


def items(table):
    view = table.ruleset.board(table.setup, table.state, Audience.PLAYERS)
    return {item.label: item.points for item in view.items}
