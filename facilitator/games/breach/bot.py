"""A sensible player for simulations. It looks at its own hand and the table, and nothing else."""

from facilitator.engine.moves import Move, NextTurn
from facilitator.engine.record import Status
from facilitator.games.breach import effects
from facilitator.games.breach.cards import LANES, ROLES, SEATS, PlayCard
from facilitator.games.breach.moves import Commit, OffSurface, Resolve, Target, UsePersona
from facilitator.games.breach.play import off_surface_bar
from facilitator.games.breach.setup import Setup
from facilitator.games.breach.state import (
    Owed,
    State,
    card_prices,
    energy,
    off_surface_price,
    powers,
    scores,
)

WORDS = (
    "Each side stacks the most Power that it can afford, favouring close lanes, spends spare "
    "Energy off-surface, aims effects at the strongest card and uses its Persona late."
)
EFFECT_WORTH = 2
# A lane further apart than this is as good as decided.
CLOSE = 7


def policy(setup: Setup, state: State, bonus: bool) -> Move:
    if state.owed is not None:
        return _target(setup, state, state.owed)
    if not state.turn:
        return NextTurn()
    if state.revealed and effects.has_effects(setup, state):
        return Resolve()
    for seat in SEATS:
        if _persona_is_due(setup, state, seat):
            return UsePersona(by=setup.sides[seat])
    if state.revealed:
        return NextTurn()
    margins = [ours - theirs for ours, theirs in scores(setup, state)]
    seat = int(state.players[0].stack is not None)
    stack, cost = _best_stack(setup, state, seat, margins)
    if not seat:
        spare = _off_surface(setup, state, 0, margins, stack, cost)
        if spare is None and not off_surface_bar(setup, state, 1):
            spare = _off_surface(setup, state, 1, margins, *_best_stack(setup, state, 1, margins))
        if spare is not None:
            return spare
    return Commit(by=setup.sides[seat], cards=stack)


def _persona_is_due(setup: Setup, state: State, seat: int) -> bool:
    persona = setup.personas[seat]
    if persona is None or state.players[seat].persona_turn is not None:
        return False
    if persona.effect in ("draw", "energy"):
        return state.turn == setup.turns - 1
    return state.turn == setup.turns and state.revealed


def _best_stack(
    setup: Setup, state: State, seat: int, margins: list[int]
) -> tuple[tuple[str, ...], int]:
    budget = energy(setup, state, seat)
    best: dict[int, tuple[float, tuple[str, ...]]] = {0: (0, ())}  # by Energy spent
    cards = [setup.cards[each] for each in state.players[seat].hand]
    for card, cost in zip(cards, card_prices(setup, state, seat, cards), strict=True):
        if cost > budget:
            continue
        worth = _worth(card, margins)
        for spent, (so_far, stack) in list(best.items()):
            if spent + cost <= budget and so_far + worth > best.get(spent + cost, (0,))[0]:
                best[spent + cost] = (so_far + worth, (*stack, card.id))
    spent = max(best, key=lambda key: best[key][0])
    return best[spent][1], spent


def _worth(card: PlayCard, margins: list[int]) -> float:
    worth = card.power + (EFFECT_WORTH if card.effect else 0)
    return worth if abs(margins[card.lane - 1]) <= CLOSE else worth * 0.6


def _off_surface(
    setup: Setup, state: State, seat: int, margins: list[int], stack: tuple[str, ...], cost: int
) -> Move | None:
    spare = [setup.cards[each] for each in state.players[seat].hand if each not in stack]
    left = energy(setup, state, seat) - cost
    if not spare or left < off_surface_price(setup, state, seat):
        return None
    if off_surface_bar(setup, state, seat):
        return None
    card = min(spare, key=lambda each: each.power)
    lane = min((n for n in LANES if n != card.lane), key=lambda n: abs(margins[n - 1]))
    return OffSurface(by=setup.sides[seat], lane=lane, card=card.id)


def _target(setup: Setup, state: State, owed: Owed) -> Move:
    now = powers(setup, state)
    gaps = [abs(ours - theirs) for ours, theirs in scores(setup, state)]
    piece = min(
        effects.targets(setup, state, owed), key=lambda p: (gaps[p.lane - 1], -now[p.number])
    )
    if effects.ability_of(setup, state, owed).effect != "move":
        return Target(target=piece.number)
    # A friend goes where it is needed, and an enemy where it no longer matters.
    others = sorted((n for n in LANES if n != piece.lane), key=lambda n: gaps[n - 1])
    return Target(target=piece.number, lane=others[0 if piece.seat == owed.seat else -1])


def outcome_name(setup: Setup, status: Status) -> str:
    sides = zip(ROLES, setup.sides, strict=True)
    return next((role for role, side in sides if status.outcomes[side] == "win"), "draw")
