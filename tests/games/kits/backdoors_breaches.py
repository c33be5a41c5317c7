from facilitator.games.backdoors_breaches.state import drawn

FOUR = ["Ada", "Ben", "Cy", "Dee"]
EVERY_SWITCH = dict.fromkeys(
    (
        "shared_deck",
        "long_cooldown",
        "steal_next_turn",
        "steal_fumbles",
        "one_chain_criticals",
        "lost_turn_burns",
    ),
    True,
)
SETUPS = [
    {},
    {"cards": "dealt", "sides": FOUR},
    {"cards": "dealt", "open_hands": True, "short": True, "starter": 0},
    {"sides": FOUR, "house": EVERY_SWITCH, "prep": 4},
    {"sides": FOUR[:3], "known_cards": True, "starter": 2},
]
NOTHING_HIDDEN = [each for each in SETUPS if each.get("cards") != "dealt"]


def scramble(setup, state, rng, own=None):
    if not setup.dealt:
        return setup, state
    for seat, player in enumerate(state.players):
        visible = setup.open_hands or seat == own
        seen = drawn(setup, state) if visible and seat == state.seat else ()
        rest = rng.sample([*setup.preps, *setup.traps], len(player.deck) - len(seen))
        traps = player.traps if visible else rng.sample([*setup.traps], len(player.traps))
        state = state.with_player(seat, deck=(*seen, *rest), traps=tuple(traps))
    stacks = tuple(tuple(tuple(rng.sample(s, len(s))) for s in own) for own in state.stacks)
    return setup, state.but(stacks=stacks)


def secrets(setup, state):
    if setup.open_hands or not setup.dealt:
        return []
    hidden = {card for player in state.players for card in (*player.deck, *player.traps)}
    # Each player has a box of their own, so a card may be hidden here and public there.
    shown = {card for player in state.players for card in player.burned} | {state.phase.played}
    boosting = {boost.source for player in state.players for boost in player.boosts}
    cards = (setup.prep_card(each) for each in hidden - shown)
    return [word for c in cards if c.title not in boosting for word in (c.id, c.title)]
