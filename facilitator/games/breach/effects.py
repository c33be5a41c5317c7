"""Running the effects of cards that the app knows, and what Destroy, Hijack and a move do."""

from facilitator.engine.errors import Refusal, require
from facilitator.engine.step import Step
from facilitator.engine.words import count
from facilitator.games.breach import moments
from facilitator.games.breach.cards import LANES, Ability
from facilitator.games.breach.moves import Target, UsePersona, seat_of
from facilitator.games.breach.setup import Setup
from facilitator.games.breach.state import (
    Boost,
    Owed,
    Piece,
    State,
    card_of,
    powers,
    protected,
    resolve_order,
    touches,
    unresolved,
)


def draw(state: State, seat: int, number: int) -> State:
    player = state.players[seat]
    hand, deck = player.hand + player.deck[:number], player.deck[number:]
    return state.with_player(seat, hand=hand, deck=deck)


def barred(setup: Setup, state: State, kind: str | None, piece: Piece) -> str:
    """Why an effect cannot touch a card, if it cannot."""
    if kind == "hijack" and piece.face_down and setup.house.no_face_down_hijack:
        return "By your house rule, a face-down card cannot be hijacked."
    if kind in ("destroy", "hijack") and protected(setup, state, piece):
        return f"{piece.name} is safe from Destroy and Hijack."
    return ""


def destroy(state: State, piece: Piece, step: Step, cause: str = "") -> State:
    said = f"{cause}{piece.name} is destroyed."
    step.announce(said, "bad", turning_point="Destroy", moment=moments.destroyed(said, piece))
    kept = tuple(b for b in state.boosts if piece.number not in (b.source, b.target))
    return state.with_piece(piece.but(destroyed=True)).but(boosts=kept)


def hijack(setup: Setup, state: State, piece: Piece, step: Step, cause: str = "") -> State:
    taker = 1 - piece.seat
    said = f"{cause}{setup.sides[taker]} hijacks {piece.name}."
    step.announce(said, "warn", turning_point="Hijack", moment=moments.hijacked(said))
    boosts: list[Boost] = []
    for boost in state.boosts:
        if boost.source != piece.number or boost.target == piece.number:
            boosts.append(boost)
        elif boost.target is None:
            boosts.append(boost if boost.seat is None else boost.but(seat=1 - boost.seat))
        else:
            ends = f"Its Persist on {state.piece(boost.target).name} ends: enter its new target."
            step.announce(ends)
    taken = piece.but(seat=taker, taken_from=piece.place, hijacked=not piece.hijacked)
    return state.with_piece(taken).but(boosts=tuple(boosts))


def move(state: State, piece: Piece, lane: int | None, step: Step, cause: str = "") -> State:
    if lane is None:
        raise Refusal(f"Say which lane {piece.name} moves to.")
    require(lane != piece.lane, f"{piece.name} is in {LANES[lane]} already.")
    step.announce(f"{cause}{piece.name} moves to {LANES[lane]}.")
    boosts = tuple(
        boost.but(lane=lane) if (boost.source, boost.lane) == (piece.number, piece.lane) else boost
        for boost in state.boosts
    )
    return state.with_piece(piece.but(lane=lane, taken_from=piece.place)).but(boosts=boosts)


def ability_of(setup: Setup, state: State, owed: Owed) -> Ability:
    return _parts(setup, state, owed)[owed.part]


def _parts(setup: Setup, state: State, owed: Owed) -> tuple[Ability, ...]:
    card: Ability | None = setup.personas[owed.seat]
    if owed.source is not None:
        card = card_of(setup, state.piece(owed.source))
    assert card is not None
    return card.parts


def targets(setup: Setup, state: State, owed: Owed) -> list[Piece]:
    """A card reaches its own lane, and a Persona any."""
    ability = ability_of(setup, state, owed)
    source = None if owed.source is None else state.piece(owed.source)
    found = [
        piece
        for piece in state.in_play
        if (source is None or piece.lane == source.lane)
        and touches(setup, ability, owed.seat, source, piece)
        and not barred(setup, state, ability.effect, piece)
    ]
    if ability.max_power is None or not found:
        return found
    now = powers(setup, state)
    return [piece for piece in found if now[piece.number] <= ability.max_power]


def has_effects(setup: Setup, state: State) -> bool:
    cards = (card_of(setup, piece) for piece in unresolved(setup, state))
    return any(card and (card.effect or card.text) for card in cards)


def resolve(setup: Setup, state: State, step: Step) -> State:
    """Goes on until every card has resolved, or a player has a target to pick."""
    while state.owed is None and (waiting := resolve_order(setup, state)):
        piece = waiting[0]
        state = state.with_piece(piece.but(resolved=True))
        card = card_of(setup, piece)
        if card is None or (piece.destroyed and card.keyword == "persist"):
            continue
        if card.by_hand:
            step.announce(f"{card.title}, for the referee to apply: {card.text}", "warn")
        elif card.effect and card.keyword == "persist":
            step.announce(f"{card.title} takes hold.")
        elif card.effect:
            state = _fire(setup, state, Owed(seat=piece.seat, source=piece.number), step)
    return state


def pick_target(setup: Setup, state: State, picked: Target, step: Step) -> State:
    owed = state.owed
    if owed is None:
        raise Refusal("No effect is waiting for a target.")
    ability, picker = ability_of(setup, state, owed), setup.sides[owed.seat]
    require(picked.by in (None, picker), f"{picker} picks this target.")
    legal = {piece.number: piece for piece in targets(setup, state, owed)}
    require(picked.target in legal, f"{ability.title} cannot target card {picked.target}.")
    step.name(f"Target of {ability.title}")
    state = _hit(setup, state.but(owed=None), ability, legal[picked.target], picked.lane, step)
    state = _fire(setup, state, owed.but(part=owed.part + 1), step)
    return state if owed.source is None else resolve(setup, state, step)


def use_persona(setup: Setup, state: State, used: UsePersona, step: Step) -> State:
    seat = seat_of(setup, used)
    side, persona = setup.sides[seat], setup.personas[seat]
    require(persona or not setup.known, f"{side} has no Persona.")
    require(state.players[seat].persona_turn is None, f"{side}'s Persona has been used.")
    step.name("Persona")
    called = persona.title if persona else "their Persona"
    said = f"{side} calls on {called}"
    moment = moments.persona(seat, said, persona.words if persona else "")
    step.announce(f"{said}.", turning_point="Persona", moment=moment)
    state = state.with_player(seat, persona_turn=state.turn)
    if persona is None or persona.effect is None:
        return state
    owed = Owed(seat=seat)
    if persona.effect not in ("draw", "energy") and not targets(setup, state, owed):
        step.warn(f"{persona.title} has no target now, and would be wasted.")
    if persona.effect == "energy" and (state.revealed or state.players[seat].stack is not None):
        step.warn("This turn's stack is fixed, so the Energy would be wasted.")
    return _fire(setup, state, owed, step)


def _fire(setup: Setup, state: State, owed: Owed, step: Step) -> State:
    """Runs a card's effects from this one on, until one of them waits for a target."""
    for part in range(owed.part, len(_parts(setup, state, owed))):
        state = _fire_one(setup, state, owed.but(part=part), step)
        if state.owed:
            break
    return state


def _fire_one(setup: Setup, state: State, owed: Owed, step: Step) -> State:
    ability, side = ability_of(setup, state, owed), setup.sides[owed.seat]
    if ability.effect == "draw":
        left = len(state.players[owed.seat].deck) if setup.dealt else ability.amount
        step.announce(f"{ability.title}: {side} draws {count(min(ability.amount, left), 'card')}.")
        return draw(state, owed.seat, ability.amount)
    if ability.effect == "energy":
        seat = owed.seat if ability.reach == "self" else 1 - owed.seat
        later = owed.source is not None
        gets = f"gets {ability.amount:+} Energy {'next' if later else 'this'} turn"
        step.announce(f"{ability.title}: {setup.sides[seat]} {gets}.")
        return state.with_shift(seat, "energy", ability.amount, state.turn + later)
    found = targets(setup, state, owed)
    if not found:
        step.announce(f"{ability.title} finds no target.")
    elif ability.picks_one and (len(found) > 1 or ability.effect == "move"):
        step.announce(f"{ability.title}: {side} picks a target.")
        return state.but(owed=owed)
    for piece in found:
        state = _hit(setup, state, ability, piece, None, step)
    return state


def _hit(
    setup: Setup, state: State, ability: Ability, piece: Piece, lane: int | None, step: Step
) -> State:
    cause = f"{ability.title}: "
    match ability.effect:
        case "destroy":
            return destroy(state, piece, step, cause)
        case "hijack":
            return hijack(setup, state, piece, step, cause)
        case "move":
            return move(state, piece, lane, step, cause)
    step.announce(f"{cause}{piece.name} gets {ability.amount:+} Power.")
    return state.with_piece(piece.but(change=piece.change + ability.amount))
