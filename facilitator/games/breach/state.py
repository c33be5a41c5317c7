"""A position, and what follows from it: Power, Energy, resolve order and the winner."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from facilitator.engine.model import Frozen
from facilitator.engine.words import count
from facilitator.games.breach.cards import (
    LANES,
    MOST,
    SEATS,
    SHORT_LANES,
    Ability,
    LaneEffect,
    PlayCard,
)
from facilitator.games.breach.setup import Setup

ShiftKind = Literal["energy", "cost", "off-surface"]
Scores = tuple[tuple[int, int], ...]  # by lane: the Defender's Power, then the Attacker's


class Piece(Frozen):
    """A card that has reached a lane. A face-down one keeps no trace of what it was."""

    number: int  # from 1, in the order played
    seat: int  # who controls it now
    lane: int
    turn: int
    power: int  # printed
    cost: int = 0
    title: str = ""
    card: str = ""  # its id, where the app knows it
    does: PlayCard | None = None  # the user's card, where the move brought it
    change: int = 0  # left by Reveal effects
    face_down: bool = False
    resolved: bool = False
    # Its lane and side before it was first hijacked or moved.
    taken_from: tuple[int, int] | None = None
    hijacked: bool = False
    destroyed: bool = False

    @property
    def place(self) -> tuple[int, int]:
        """Where it was played, which fixes its step."""
        return self.taken_from or (self.lane, self.seat)

    @property
    def name(self) -> str:
        """A card with no title goes by what the players can see of it."""
        sort = "face-down" if self.face_down else f"{self.cost}-Energy"
        return self.title or f"Turn {self.turn}'s {sort} card"


class Boost(Frozen):
    """A continuing Power effect entered by the referee. It leaves with its source."""

    amount: int
    source: int | None = None
    target: int | None = None
    lane: int | None = None
    seat: int | None = None  # with a lane; None is both sides
    each: bool = False  # every card there, not the lane's total


class Shift(Frozen):
    """A change to one side's Energy or costs, for one turn."""

    seat: int
    kind: ShiftKind
    amount: int
    turn: int


class Player(Frozen):
    hand: tuple[str, ...] = ()
    deck: tuple[str, ...] = ()
    # Committed cards stay in the hand until the reveal, so that its size tells nothing.
    stack: tuple[str, ...] | None = None
    spent: int = 0
    off_surface: bool = False
    mulligan: bool = False
    persona_turn: int | None = None
    lane_changes: tuple[int, ...] = (0,) * len(LANES)


class Owed(Frozen):
    """An effect that waits for its controller to pick a target."""

    seat: int
    source: int | None = None  # None for a Persona
    part: int = 0  # which of its effects


class TurnEnd(Frozen):
    scores: Scores
    unspent: tuple[int, ...]


class State(Frozen):
    turn: int = 0
    players: tuple[Player, ...]
    pieces: tuple[Piece, ...] = ()
    boosts: tuple[Boost, ...] = ()
    shifts: tuple[Shift, ...] = ()
    lane_labels: tuple[str, ...] = ("",) * len(LANES)  # effects that were named after set-up
    lane_effects: dict[int, LaneEffect | None] = {}  # by lane: what those do, where it is known
    revealed: bool = False  # this turn's dealt stacks
    totalled: bool = False  # this turn's lane totals have been typed
    owed: Owed | None = None
    history: tuple[TurnEnd, ...] = ()
    ended: Literal["scored", "bell"] | None = None
    conceded: int | None = None

    @property
    def in_play(self) -> list[Piece]:
        return [piece for piece in self.pieces if not piece.destroyed]

    @property
    def finished(self) -> bool:
        return self.ended is not None or self.conceded is not None

    def piece(self, number: int) -> Piece:
        return self.pieces[number - 1]

    def with_piece(self, piece: Piece) -> "State":
        place = piece.number - 1
        return self.but(pieces=(*self.pieces[:place], piece, *self.pieces[place + 1 :]))

    def with_player(self, seat: int, **changes: Any) -> "State":
        players = list(self.players)
        players[seat] = players[seat].but(**changes)
        return self.but(players=tuple(players))

    def with_lane_change(self, seat: int, lane: int, amount: int) -> "State":
        changes = list(self.players[seat].lane_changes)
        changes[lane - 1] += amount
        return self.with_player(seat, lane_changes=tuple(changes))

    def with_shift(self, seat: int, kind: ShiftKind, amount: int, turn: int) -> "State":
        return self.but(
            shifts=(*self.shifts, Shift(seat=seat, kind=kind, amount=amount, turn=turn))
        )

    def shifted(self, seat: int, kind: ShiftKind) -> int:
        if not self.shifts:
            return 0
        now = (seat, kind, self.turn)
        return sum(s.amount for s in self.shifts if (s.seat, s.kind, s.turn) == now)


def card_of(setup: Setup, piece: Piece) -> PlayCard | None:
    return piece.does or setup.cards.get(piece.card)


def lane_effects(setup: Setup, state: State) -> list[LaneEffect | None]:
    """One that is named during play takes the place of set-up's."""
    return [state.lane_effects.get(lane, each) for lane, each in enumerate(setup.lane_effects, 1)]


def fits(ability: Ability, card: PlayCard | None, cost: int, face_down: bool) -> bool:
    """A face-down card has no tags and no cost to go by."""
    if face_down:
        return not ability.only_tag and not ability.min_cost and ability.max_cost == MOST
    if ability.only_face_down or not ability.min_cost <= cost <= ability.max_cost:
        return False
    wanted = ability.only_tag.casefold()
    return not wanted or (card is not None and any(t.casefold() == wanted for t in card.tags))


def on_side(ability: Ability, owner: int | None, seat: int) -> bool:
    return ability.reach == "all" or (seat == owner) == (ability.reach in ("friend", "friends"))


def touches(
    setup: Setup, ability: Ability, owner: int | None, source: Piece | None, piece: Piece
) -> bool:
    """Whether an ability's words cover a card, leaving aside lanes and present Power."""
    itself = source is not None and source.number == piece.number
    if ability.reach == "self":
        return itself
    if (itself and ability.effect != "protect") or not on_side(ability, owner, piece.seat):
        return False
    return fits(ability, card_of(setup, piece), piece.cost, piece.face_down)


Lasting = tuple[Ability, int, Piece | None]


def lasting(setup: Setup, state: State, kind: str) -> Iterator[Lasting]:
    """The Persist and lane effects of one kind now in force, each with its lane and its card."""
    for piece in state.pieces:
        card = card_of(setup, piece)
        if card is None or card.keyword != "persist" or piece.destroyed:
            continue
        if piece.resolved or setup.house.persist_from_reveal:
            yield from ((part, piece.lane, piece) for part in card.parts if part.effect == kind)
    for effect in lane_effects(setup, state):
        if effect is not None:
            yield from ((part, effect.lane, None) for part in effect.parts if part.effect == kind)


def powers(setup: Setup, state: State) -> dict[int, int]:
    """The present Power of each card in play, by its number."""
    in_play = state.in_play
    found = {piece.number: piece.power + piece.change for piece in in_play}
    for ability, lane, source in lasting(setup, state, "power"):
        owner = source.seat if source else None
        for piece in in_play:
            if piece.lane == lane and touches(setup, ability, owner, source, piece):
                found[piece.number] += ability.amount
    for boost in state.boosts:
        for piece in in_play:
            there = boost.each and piece.lane == boost.lane and boost.seat in (None, piece.seat)
            if piece.number == boost.target or (there and piece.number != boost.source):
                found[piece.number] += boost.amount
    if setup.house.floor_power:
        return {number: max(0, power) for number, power in found.items()}
    return found


def scores(setup: Setup, state: State) -> Scores:
    sums = [list(player.lane_changes) for player in state.players]
    for number, power in powers(setup, state).items():
        piece = state.pieces[number - 1]
        sums[piece.seat][piece.lane - 1] += power
    for boost in state.boosts:
        if boost.lane is not None and boost.seat is not None and not boost.each:
            sums[boost.seat][boost.lane - 1] += boost.amount
    return tuple(zip(sums[0], sums[1], strict=True))


def protected(setup: Setup, state: State, piece: Piece) -> bool:
    return any(
        lane == piece.lane
        and touches(setup, ability, source.seat if source else None, source, piece)
        for ability, lane, source in lasting(setup, state, "protect")
    )


def allowance(setup: Setup, state: State, seat: int) -> int:
    printed = setup.numbers.energy[state.turn - 1] if state.turn else 0
    return printed + state.shifted(seat, "energy")


def energy(setup: Setup, state: State, seat: int) -> int:
    return max(0, allowance(setup, state, seat) - state.players[seat].spent)


def price(
    setup: Setup, state: State, seat: int, lane: int, cost: int, card: PlayCard | None
) -> int:
    return _price(_cost_effects(setup, state), state, seat, lane, cost, card)


def card_prices(setup: Setup, state: State, seat: int, cards: Sequence[PlayCard]) -> list[int]:
    in_force = _cost_effects(setup, state)
    return [_price(in_force, state, seat, card.lane, card.cost, card) for card in cards]


def _cost_effects(setup: Setup, state: State) -> list[Lasting]:
    """Stacks are paid for together, so no card changes a cost on the turn that it arrives."""
    found = lasting(setup, state, "cost")
    return [each for each in found if each[2] is None or each[2].turn < state.turn]


def _price(
    in_force: list[Lasting], state: State, seat: int, lane: int, cost: int, card: PlayCard | None
) -> int:
    change = state.shifted(seat, "cost")
    for ability, where, source in in_force:
        reaches = where == lane and on_side(ability, source.seat if source else None, seat)
        if reaches and fits(ability, card, cost, False):
            change += ability.amount
    return max(0, cost + change)


def card_price(setup: Setup, state: State, seat: int, card: PlayCard) -> int:
    return price(setup, state, seat, card.lane, card.cost, card)


def off_surface_price(setup: Setup, state: State, seat: int) -> int:
    return max(0, setup.numbers.off_surface_cost + state.shifted(seat, "off-surface"))


def unresolved(setup: Setup, state: State) -> list[Piece]:
    lingers = setup.house.destroyed_reveal_fires
    return [p for p in state.pieces if not p.resolved and (lingers or not p.destroyed)]


def resolve_order(setup: Setup, state: State) -> list[Piece]:
    """This turn's cards that have yet to resolve, first to last."""
    waiting = unresolved(setup, state)
    # A card taken before its step resolves next. The app cannot tell whether an unknown one has
    # had its step already, so that keeps its place.
    return sorted(
        waiting, key=lambda p: (not (p.taken_from and card_of(setup, p)), p.place, p.number)
    )


def ahead(pair: Sequence[int]) -> int | None:
    return None if pair[0] == pair[1] else int(pair[1] > pair[0])


def lanes_led(lanes: Scores) -> list[int]:
    return [sum(ahead(pair) == seat for pair in lanes) for seat in SEATS]


def totals(lanes: Scores) -> list[int]:
    return [sum(pair[seat] for pair in lanes) for seat in SEATS]


def leader(setup: Setup, lanes: Scores) -> tuple[int | None, str]:
    """Who would win on these scores, and on what."""
    led, power = lanes_led(lanes), totals(lanes)
    for seat in SEATS:
        if led[seat] >= setup.numbers.lanes_to_win:
            return seat, f"{count(led[seat], 'lane')} to {led[1 - seat]}"
    if (first := ahead(power)) is not None:
        return first, f"on total Power, {power[first]} to {power[1 - first]}"
    if setup.house.defender_wins_draws:
        return 0, f"as Defender, level on {power[0]} total Power"
    return None, f"level on {power[0]} total Power"


def ending(setup: Setup, state: State) -> tuple[int | None, str]:
    """The winner of a finished game, and a sentence on it."""
    if state.conceded is not None:
        winner = 1 - state.conceded
        return winner, f"{setup.sides[winner]} wins: {setup.sides[state.conceded]} conceded."
    seat, how = leader(setup, scores(setup, state))
    bell = "Time was called. " if state.ended == "bell" else ""
    if seat is None:
        return None, f"{bell}It is a draw, {how}."
    return seat, f"{bell}{setup.sides[seat]} wins {how}."


def lane_words(lanes: Scores) -> str:
    """The Defender's Power comes first."""
    named = zip(SHORT_LANES.values(), lanes, strict=True)
    return ", ".join(f"{name} {ours} to {theirs}" for name, (ours, theirs) in named)


def score_words(lanes: Scores) -> str:
    return ", ".join(f"{ours} to {theirs}" for ours, theirs in lanes)
