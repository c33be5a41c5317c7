FOUR = ["Ada", "Ben", "Cy", "Dee"]
EVERY_SWITCH = {
    "single_vuln_backdoors": True,
    "backdoor_pays_stack": True,
    "late_backdoor_removal": True,
    "score_at_once": True,
    "discard_after_laying": True,
    "skip_short_deal": True,
}
SETUPS = [
    {"sides": FOUR},
    {"sides": FOUR, "cards": "dealt", "first_seat": 0},
    {"sides": FOUR[:3], "cards": "dealt", "open_hands": True, "house": EVERY_SWITCH},
    {"sides": FOUR[:3], "practice_deck": True},
    {"track_vulns": False, "house": EVERY_SWITCH},
]
NOTHING_HIDDEN = [each for each in SETUPS if each.get("cards") != "dealt"]


def scramble(setup, state, rng, own=None):
    """Deals every secret hand again, but that of seat `own`, from the cards that it cannot see."""
    hidden = [] if setup.open_hands else [s for s in range(len(setup.sides)) if s != own]
    unseen = [*state.draw_pile, *(card for seat in hidden for card in state.players[seat].hand)]
    rng.shuffle(unseen)
    players = tuple(
        player.but(hand=tuple(unseen.pop() for _ in player.hand)) if seat in hidden else player
        for seat, player in enumerate(state.players)
    )
    vulns = tuple(rng.sample(state.vuln_pile, len(state.vuln_pile)))
    return setup, state.but(players=players, draw_pile=tuple(unseen), vuln_pile=vulns)


def secrets(setup, state):
    """Ids, since titles are public in the deck's reference table and in the discards."""
    if not setup.dealt or setup.open_hands:
        return []
    return [card for player in state.players for card in player.hand]
