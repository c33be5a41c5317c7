from facilitator.decks.catalog import find_ruleset

SETUPS = [
    {},
    {"cards": "dealt", "consultants": True, "turns": 16},
    {"consultants": True, "house": {"cool_on_failure": True, "justification": True}},
]


def scramble(setup, state, rng, own=None):
    deck = find_ruleset("backdoors-breaches-classic").content.attacks
    attacks = tuple(
        card
        if state.find(card.slot)
        else rng.choice([each for each in deck if each.slot == card.slot and each != card])
        for card in setup.attacks
    )
    injects = tuple(rng.sample(state.deck, len(state.deck)))
    return setup.but(attacks=attacks, signs=setup.signs[::-1]), state.but(deck=injects)


def secrets(setup, state):
    hidden = [card for card in setup.attacks if not state.find(card.slot)]
    return [word for card in hidden for word in (card.id, card.title, card.text)]
