"""The course of a turn: drawing, assigning, revealing and moving on."""

from collections.abc import Mapping

from facilitator.engine.cards import find_card, id_key, without
from facilitator.engine.errors import Refusal, require
from facilitator.engine.moves import EndNow, Move, NextTurn
from facilitator.engine.record import Outcome, Standing, Status
from facilitator.engine.roles import MoveRule
from facilitator.engine.step import Step
from facilitator.engine.trackers import Tracker
from facilitator.engine.turns import require_started
from facilitator.engine.words import listed
from facilitator.games.breach import (
    effects,
    moments,
    moves,
    palette,
)
from facilitator.games.breach.cards import LANES, ROLES, SEATS, PlayCard
from facilitator.games.breach.moves import (
    Commit,
    Concede,
    Mulligan,
    OffSurface,
    Play,
    seat_of,
)
from facilitator.games.breach.setup import (
    NOTHING,
    Setup,
)
from facilitator.games.breach.state import (
    Piece,
    Player,
    State,
    TurnEnd,
    allowance,
    card_of,
    card_prices,
    ending,
    energy,
    lane_words,
    leader,
    off_surface_price,
    price,
    resolve_order,
    scores,
)


def start(setup: Setup, step: Step) -> State:
    for effect in setup.lane_effects:
        if effect is not None:
            step.announce(f"{LANES[effect.lane]}: {effect.title}. {effect.words}".strip())
    if not setup.dealt:
        return State(players=(Player(), Player()))
    return State(players=tuple(_deal(setup, seat, step) for seat in SEATS))


def _deal(setup: Setup, seat: int, step: Step) -> Player:
    cards = step.shuffle(ROLES[seat], (card.id for card in setup.deck(seat)))
    return Player(hand=cards[: setup.numbers.hand], deck=cards[setup.numbers.hand :])


def mulligan(setup: Setup, state: State, move: Mulligan, step: Step) -> State:
    seat = seat_of(setup, move)
    require(not state.turn, "A mulligan comes before turn 1.")
    require(not state.players[seat].mulligan, f"{move.by} has had their one mulligan.")
    require(not state.players[1].mulligan, "The Defender decides on a mulligan first.")
    step.name("Mulligan")
    step.announce(f"{move.by} shuffles their hand back and draws {setup.numbers.hand} new cards.")
    fresh = _deal(setup, seat, step) if setup.dealt else Player()
    return state.with_player(seat, hand=fresh.hand, deck=fresh.deck, mulligan=True)


def unplayed(setup: Setup, state: State, seat: int) -> list[PlayCard]:
    played = {piece.card for piece in state.pieces}
    return [card for card in setup.deck(seat) if card.id not in played]


def play(setup: Setup, state: State, move: Play, step: Step) -> State:
    require(not setup.dealt, "With dealt cards, each side commits a whole stack.")
    seat = seat_of(setup, move)
    piece = _entered(setup, state, seat, move)
    cost = price(setup, state, seat, piece.lane, piece.cost, card_of(setup, piece))
    left = energy(setup, state, seat)
    require(
        cost <= left,
        f"That card costs {cost}, and {move.by} has {left} Energy left. It goes back to the hand.",
    )
    title, card = piece.title or "a card", card_of(setup, piece)
    step.name(f"Play {title}", cost=cost)
    step.announce(
        f"{move.by} plays {title} to {LANES[piece.lane]}: Power {piece.power}, for {cost} Energy.",
        moment=moments.played(setup.sides[seat], piece, card.words if card else ""),
    )
    listed_as = (card for card in setup.imported(seat) if card.title == piece.title)
    if not card and (words := next((each.words for each in listed_as), "")):
        step.announce(f"To enter at its step: {words}", "warn")
    return _land(state, piece, cost)


def _entered(setup: Setup, state: State, seat: int, move: Play) -> Piece:
    if move.card is not None:
        require(setup.known, "The app does not know these cards: give lane, cost and power.")
        find_card(setup.deck(seat), move.card, f"{ROLES[seat].title()} card")
        try:
            card = find_card(unplayed(setup, state, seat), move.card)
        except Refusal:
            raise Refusal("That card has been played already.") from None
        require(
            move.lane in (None, card.lane),
            f"{card.title} belongs in {LANES[card.lane]}. It goes back to the hand.",
        )
        numbers = (move.cost, move.power)
        require(numbers == (None, None), "Give a known card or its cost and power, not both.")
        return _piece(state, seat, card)
    move = _filled_in(setup, seat, move)
    if move.lane is None or move.cost is None or move.power is None:
        missing = (f"'{name}'" for name in ("lane", "cost", "power") if getattr(move, name) is None)
        raise Refusal(f"The card needs {listed(missing)}.")
    return Piece(
        number=len(state.pieces) + 1,
        seat=seat,
        lane=move.lane,
        turn=state.turn,
        power=move.power,
        cost=move.cost,
        title=move.name or "",
        does=move.does,
    )


def _filled_in(setup: Setup, seat: int, move: Play) -> Play:
    """An imported card's name stands for whichever of its numbers are left out."""
    for card in setup.imported(seat):
        if move.name and id_key(card.title) == id_key(move.name):
            left_out = [name for name in ("lane", "cost", "power") if getattr(move, name) is None]
            return move.but(name=card.title, **{name: getattr(card, name) for name in left_out})
    return move


def _piece(state: State, seat: int, card: PlayCard, place: int = 1) -> Piece:
    return Piece(
        number=len(state.pieces) + place,
        seat=seat,
        lane=card.lane,
        turn=state.turn,
        power=card.power,
        cost=card.cost,
        title=card.title,
        card=card.id,
    )


def _land(state: State, piece: Piece, cost: int) -> State:
    spent = state.players[piece.seat].spent + cost
    return state.with_piece(piece).with_player(piece.seat, spent=spent)


def off_surface_bar(setup: Setup, state: State, seat: int) -> str:
    """Why a side cannot play off-surface now, from public facts alone."""
    side, player = setup.sides[seat], state.players[seat]
    cost, left = off_surface_price(setup, state, seat), energy(setup, state, seat)
    if player.off_surface:
        return f"{side} has had this turn's off-surface play."
    # Physical cards may be entered in any order; dealt ones are being played as they are entered.
    if setup.dealt and (state.revealed or any(p.stack is not None for p in state.players)):
        return "Off-surface plays come before either stack."
    if setup.dealt and state.players[1].off_surface:
        return "The Defender's off-surface play comes before the Attacker's."
    if cost > left:
        return f"It costs {cost}, and {side} has {left} Energy."
    return f"{side} has no card in hand." if setup.dealt and not player.hand else ""


def off_surface(setup: Setup, state: State, move: OffSurface, step: Step) -> State:
    seat = seat_of(setup, move)
    why_not = off_surface_bar(setup, state, seat)
    require(not why_not, why_not)
    if setup.dealt:
        require(move.card, "Say which card goes face down, with 'card'.")
        hand = state.players[seat].hand
        card = _held(setup, hand, move.card or "")
        require(card.lane != move.lane, "A card cannot go face down into its own lane.")
        state = state.with_player(seat, hand=without(hand, card.id))
    else:
        require(move.card is None, "A physical off-surface card is never named.")
    cost, power = off_surface_price(setup, state, seat), setup.numbers.off_surface_power
    step.name("Off-surface", cost=cost)
    piece = Piece(
        number=len(state.pieces) + 1,
        seat=seat,
        lane=move.lane,
        turn=state.turn,
        power=power,
        face_down=True,
        resolved=True,
    )
    step.announce(
        f"{move.by} plays a card face down in {LANES[move.lane]}: Power {power}.",
        moment=moments.played(setup.sides[seat], piece),
    )
    return _land(state, piece, cost).with_player(seat, off_surface=True)


def _held(setup: Setup, hand: tuple[str, ...], wanted: str) -> PlayCard:
    if wanted in hand:
        return setup.cards[wanted]
    try:
        return find_card((setup.cards[each] for each in hand), wanted)
    except Refusal:
        # Refusals are public, so this one names no card.
        raise Refusal("That card is not in the hand.") from None


def commit(setup: Setup, state: State, move: Commit, step: Step) -> State:
    require(setup.dealt, "With physical cards, enter each card as it is revealed.")
    seat = seat_of(setup, move)
    player = state.players[seat]
    require(player.stack is None and not state.revealed, f"{move.by}'s stack is fixed already.")
    hand, stack = player.hand, []
    for wanted in move.cards:
        if wanted != NOTHING:
            stack.append(_held(setup, hand, wanted))
            hand = without(hand, stack[-1].id)
    left = energy(setup, state, seat)
    cost = sum(card_prices(setup, state, seat, stack))
    require(cost <= left, f"A stack can cost {left} Energy at most.")
    step.name("Stack")
    state = state.with_player(seat, stack=tuple(card.id for card in stack))
    if state.players[1 - seat].stack is None:
        step.announce(f"{move.by}'s stack is face down on the table.")
        return state
    for each in SEATS:
        state = _reveal(setup, state, each, step)
    state = state.but(revealed=True)
    return state if effects.has_effects(setup, state) else effects.resolve(setup, state, step)


def _reveal(setup: Setup, state: State, seat: int, step: Step) -> State:
    side, player = setup.sides[seat], state.players[seat]
    cards = [setup.cards[each] for each in player.stack or ()]
    costs = card_prices(setup, state, seat, cards)
    # A Persona or a correction can shrink the allowance after a stack is fixed.
    while sum(costs) > energy(setup, state, seat):
        costs.pop()
        step.announce(f"{side} cannot pay for {cards.pop().title}: it goes back.", "warn")
    pieces = (_piece(state, seat, card, place) for place, card in enumerate(cards, 1))
    state = state.but(pieces=(*state.pieces, *pieces))
    titles = listed(card.title for card in cards)
    moment = moments.revealed(side, seat, cards) if cards else None
    step.announce(f"{side} reveals {titles or 'an empty stack'}.", moment=moment)
    played = {card.id for card in cards}
    hand = tuple(each for each in player.hand if each not in played)
    return state.with_player(seat, hand=hand, stack=None, spent=player.spent + sum(costs))


def next_turn(setup: Setup, state: State, move: NextTurn, step: Step) -> State:
    if state.turn:
        state = _end_turn(setup, state, step)
    if state.turn == setup.turns:
        return state.but(ended="scored")
    draw = setup.numbers.draw
    players = tuple(
        p.but(hand=p.hand + p.deck[:draw], deck=p.deck[draw:], spent=0, off_surface=False)
        for p in state.players
    )
    state = state.but(turn=state.turn + 1, players=players, revealed=False, totalled=False)
    ours, theirs = (max(0, allowance(setup, state, seat)) for seat in SEATS)
    each = f"Each side has {ours} Energy"
    if ours != theirs:
        each = f"{setup.sides[0]} has {ours} Energy and {setup.sides[1]} {theirs}"
    step.announce(f"Turn {state.turn}: both draw {setup.numbers.draw}. {each}.")
    return state


def _end_turn(setup: Setup, state: State, step: Step) -> State:
    require(state.revealed or not setup.dealt, "Both sides must fix a stack, even an empty one.")
    state = effects.resolve(setup, state, step)
    require(state.owed is None, "An effect needs a target: resolve this turn's cards first.")
    lanes = scores(setup, state)
    if setup.entry == "totals" and state.turn == setup.turns and not state.totalled:
        step.warn("The last turn's totals have not been entered.")
    now = leader(setup, lanes)[0]
    before = leader(setup, state.history[-1].scores)[0] if state.history else None
    lead = f"{setup.sides[now]} leads" if now is not None and now != before else ""
    step.announce(f"Turn {state.turn} ends: {lane_words(lanes)}.", turning_point=lead)
    unspent = tuple(energy(setup, state, seat) for seat in SEATS)
    return state.but(history=(*state.history, TurnEnd(scores=lanes, unspent=unspent)))


def concede(setup: Setup, state: State, move: Concede, step: Step) -> State:
    seat = seat_of(setup, move)
    step.name("Concede")
    step.warn(f"This ends the game, and {setup.sides[1 - seat]} wins.")
    return state.but(conceded=seat)


def correct(setup: Setup, state: State, tracker: Tracker, value: int) -> State:
    seat = setup.sides.index(tracker.side)
    if tracker.key == "energy":
        left = allowance(setup, state, seat) - state.players[seat].spent
        return state.with_shift(seat, "energy", value - left, state.turn)
    lane = int(tracker.key.removeprefix("lane:"))
    return state.with_lane_change(seat, lane, value - scores(setup, state)[lane - 1][seat])


def resolve(setup: Setup, state: State, move: moves.Resolve, step: Step) -> State:
    require(resolve_order(setup, state), "No card is waiting to resolve.")
    return effects.resolve(setup, state, step)


def end_now(setup: Setup, state: State, move: EndNow, step: Step) -> State:
    return state.but(ended="bell")


def before_move(setup: Setup, state: State, move: Move) -> State:
    """An owed target holds up everything but the end of the game, and cards wait for turn 1."""
    if isinstance(move, EndNow | Concede | moves.Target):
        return state
    if state.owed is not None:
        title = effects.ability_of(setup, state, state.owed).title
        raise Refusal(f"{setup.sides[state.owed.seat]} must pick a target for {title}.")
    if not isinstance(move, NextTurn | Mulligan | moves.NameLaneEffect):
        require_started(state.turn)
    return state


def status(setup: Setup, state: State) -> Status:
    outcomes: dict[str, Outcome | None] = dict.fromkeys(setup.sides)
    result = ""
    if state.finished:
        winner, result = ending(setup, state)
        for seat, side in enumerate(setup.sides):
            outcomes[side] = "draw" if winner is None else "win" if seat == winner else "loss"
    return Status(turn=state.turn, limit=setup.turns, outcomes=outcomes, result=result)


def rank(setup: Setup, standing: Standing) -> tuple[float, ...]:
    result = {"win": 1, "loss": -1}.get(standing.outcome or "", 0)
    total = sum(standing.values.get(f"lane:{lane}", 0) for lane in LANES)
    return (result, standing.values.get("lanes", 0), total)


RULES: Mapping[type[Move], MoveRule[Setup, State]] = {
    NextTurn: next_turn,
    EndNow: end_now,
    Play: play,
    OffSurface: off_surface,
    Commit: commit,
    Mulligan: mulligan,
    moves.Resolve: resolve,
    moves.Target: effects.pick_target,
    moves.UsePersona: effects.use_persona,
    moves.PowerEffect: palette.power,
    moves.CardEffect: palette.card_effect,
    moves.EnergyEffect: palette.energy,
    moves.LaneTotals: palette.lane_totals,
    moves.NameLaneEffect: palette.name_lane_effect,
    Concede: concede,
}
