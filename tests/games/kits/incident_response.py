from facilitator.decks.catalog import find_ruleset
from facilitator.engine.chance import Chance

SETUPS = [
    {},
    {"cards": "dealt", "scenario": "expert", "budget": 300, "turns": 16},
    {"cards": "dealt", "scenario": "random", "links": 6, "expansion": True, "budget": 400},
    {"scenario": "7", "extended": True, "house": {"match": "named", "keep_full_match": True}},
    {"scenario": "5", "speed": True, "charges": False, "tier": {"level": 3}},
]


def scramble(setup, state, rng, own=None):
    found = setup.chain[: state.revealed]
    others = [
        threat
        for threat in find_ruleset("incident-response").content.threats
        if threat not in found
    ]
    chain = found + tuple(rng.sample(others, len(setup.chain) - state.revealed))
    scenario = setup.scenario.but(title="Another", chain=())
    deck = Chance(rng.randrange(999)).shuffle("deck", state.deck)
    return setup.but(chain=chain, scenario=scenario, tier_working="Other"), state.but(deck=deck)


def secrets(setup, state):
    hidden = setup.chain[state.revealed :]
    return [word for threat in hidden for word in (threat.id, threat.title, threat.text)]
