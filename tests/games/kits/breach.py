PERSONAS = {"defender": "random", "attacker": "random"}
SWITCHES = (
    "defender_wins_draws",
    "no_face_down_hijack",
    "destroyed_reveal_fires",
    "persist_from_reveal",
    "floor_power",
)
SETUPS = [
    {"labels": {"chatbots": "Every card +1", "attacker": "The Promo"}},
    {"cards": "dealt", "personas": PERSONAS},
    {"cards": "dealt", "open_hands": True, "house": dict.fromkeys(SWITCHES, True)},
    {"deck": "practice", "personas": PERSONAS, "sides": ["Ada", "Mallory"]},
    {"entry": "totals"},
]
NOTHING_HIDDEN = [each for each in SETUPS if each.get("cards") != "dealt"]


def _hidden(setup, state, seat):
    """The cards in a side's deck, its secret hand and its face-down plays."""
    shown = {piece.card for piece in state.pieces}
    shown |= set(state.players[seat].hand if setup.open_hands else ())
    return [card.id for card in setup.deck(seat) if card.id not in shown and setup.dealt]


def scramble(setup, state, rng, own=None):
    for seat, player in enumerate(state.players):
        if seat == own:
            state = state.with_player(seat, deck=tuple(rng.sample(player.deck, len(player.deck))))
            continue
        cards = _hidden(setup, state, seat)
        rng.shuffle(cards)
        hand = player.hand if setup.open_hands else tuple(cards.pop() for _ in player.hand)
        stack = None if player.stack is None else hand[: rng.randint(0, 2)]
        deck = tuple(cards[: len(player.deck)])
        state = state.with_player(seat, hand=hand, deck=deck, stack=stack)
    return setup, state


def secrets(setup, state):
    cards = [setup.cards[each] for seat in (0, 1) for each in _hidden(setup, state, seat)]
    return [word for card in cards for word in (card.id, card.title, card.lesson)]
