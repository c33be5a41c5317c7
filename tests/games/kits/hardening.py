from facilitator.decks.catalog import find_ruleset
from facilitator.engine.chance import Chance
from facilitator.games.incident_zero.hardening.strikes import to_come
from tests.playing import play, table_of

SETUPS = [
    {},
    {"cards": "dealt", "level": "expert", "expansion": True, "carried_budget": 90},
    {
        "cards": "dealt",
        "scenario": "extended",
        "tactics": ["PT-01", "PT-09", "PT-10", "PT-11", "PT-12", "PT-04"],
        "carried_defenses": ["D-05", "D-06", "D-08", "D-19", "D-24"],
        "gap_defenses": ["D-19"],
        "house": {"no_instant_loss": True},
    },
    {"scenario": "3", "house": {"roll_per_vector": True, "half_wins": True}},
    {"scenario": "B", "turns": 5},
]


def scramble(setup, state, rng, own=None):
    """New cards and new turns. The team has been told only whether one is due this turn."""
    hidden = to_come(setup, state)
    seen = [attack for attack in state.attacks if attack not in hidden]
    tactics = {attack.card: setup.tactics[attack.card] for attack in seen}
    others = [t for t in find_ruleset("hardening").content.tactics if t.id not in tactics]
    fresh = []
    for attack, tactic in zip(hidden, rng.sample(others, len(hidden)), strict=True):
        tactics[tactic.id] = tactic
        later = min(attack.turn, state.limit) > state.turn
        turn = rng.randint(state.turn + 1, state.limit) if later else attack.turn
        fresh.append(attack.but(card=tactic.id, turn=turn))
    attacks = (*seen, *sorted(fresh, key=lambda attack: attack.turn))
    schedule = tuple((attack.card, attack.turn) for attack in attacks)
    deck = Chance(rng.randrange(999)).shuffle("deck", state.deck)
    return setup.but(tactics=tactics, schedule=schedule), state.but(attacks=attacks, deck=deck)


def secrets(setup, state):
    hidden = (setup.tactics[attack.card] for attack in to_come(setup, state))
    return [word for tactic in hidden for word in (tactic.id, tactic.title, tactic.text)]


def game(schedule, deployed=(), **options):
    tactics = [{"card": card, "turn": when} for card, when in schedule.items()]
    return table_of("hardening", tactics=tactics, carried_defenses=list(deployed), **options)


def turn(table, do, *dice, **fields):
    play(table, "next-turn")
    return play(table, do, *dice, **fields)


def idle(table, until):
    """Fails a drill every turn, up to and including that one."""
    while table.status.turn < until:
        turn(table, "drill", 1, cards=list(table.state.deployed)[:1])


def defend(table, card, *dice, **fields):
    """Gives the move's first roll."""
    return play(table, "defend", *dice, card=card, **fields).rolls[0]
