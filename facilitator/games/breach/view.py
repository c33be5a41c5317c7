"""The board. It is the same for every audience: a secret hand or stack is never on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from facilitator.engine.cards import Face
from facilitator.engine.pages import Audience
from facilitator.engine.secrets import Secrets
from facilitator.engine.trackers import Tracker
from facilitator.engine.words import count
from facilitator.games.breach import (
    effects,
)
from facilitator.games.breach.cards import LANES, ROLES, SEATS, lane_assignments
from facilitator.games.breach.setup import BreachContent, Setup
from facilitator.games.breach.state import (
    Piece,
    State,
    ahead,
    allowance,
    card_of,
    card_price,
    ending,
    energy,
    lane_effects,
    lanes_led,
    leader,
    powers,
    resolve_order,
    scores,
    totals,
)


@dataclass(frozen=True)
class CardView:
    number: int
    name: str
    caption: str  # for the room, which has no need to tell unnamed cards apart
    card: str
    tags: tuple[str, ...]
    lasting: str  # what its Persist effect does, where the app knows
    power: int
    change: int  # from the printed Power
    mark: str  # Persist or Hijacked
    face_down: bool
    order: int  # its place in this turn's resolve order, or 0
    target: bool  # a waiting effect may pick it


@dataclass(frozen=True)
class HalfView:
    cards: tuple[CardView, ...]
    other: int  # Power that is on no card
    tracker: Tracker


@dataclass(frozen=True)
class LaneView:
    number: int
    name: str
    effect: str
    effect_words: str
    halves: tuple[HalfView, ...]
    leader: int | None


@dataclass(frozen=True)
class HeldView:
    id: str
    title: str
    lane: int
    cost: int
    power: int


@dataclass(frozen=True)
class SideView:
    name: str
    role: str
    energy: Tracker
    allowance: int
    total: int
    facts: tuple[str, ...]
    stack: Literal["", "Choosing", "Stack fixed"]
    hand: tuple[HeldView, ...] | None  # only in an open game


@dataclass(frozen=True)
class LanesView:
    lanes: tuple[LaneView, ...]
    sides: tuple[SideView, ...]
    leader: int | None
    standing: str  # the leader's
    lanes_to_win: int
    totals_only: bool
    by_hand: bool  # a click on a card opens the palette


def trackers(setup: Setup, state: State) -> list[Tracker]:
    lanes, found = scores(setup, state), []
    led, power = lanes_led(lanes), totals(lanes)
    for seat, side in enumerate(setup.sides):
        left = energy(setup, state, seat)
        found.append(Tracker(side=side, key="energy", label="Energy", value=left, shown=False))
        blank = Tracker(side=side, key="", label="", value=0, low=None, shown=False, ranked=True)
        found += [
            blank.but(key=f"lane:{lane}", label=name, value=lanes[lane - 1][seat])
            for lane, name in LANES.items()
        ]
        blank = blank.but(derived="Correct a lane's Power instead.")
        found.append(blank.but(key="lanes", label="Lanes led", value=led[seat], low=0))
        found.append(blank.but(key="total", label="Total Power", value=power[seat], ranked=False))
    return found


def board(setup: Setup, state: State, audience: Audience) -> LanesView:
    tracked = {(each.side, each.key): each for each in trackers(setup, state)}
    lanes, cards = scores(setup, state), _cards(setup, state)
    views = []
    for (lane, name), effect in zip(LANES.items(), lane_effects(setup, state), strict=True):
        halves = []
        for seat, side in enumerate(setup.sides):
            there = tuple(card for p, card in cards if (p.lane, p.seat) == (lane, seat))
            tracker = tracked[side, f"lane:{lane}"]
            halves.append(HalfView(there, tracker.value - sum(c.power for c in there), tracker))
        title, words = (effect.title, effect.words) if effect else ("", "")
        title = state.lane_labels[lane - 1] or title
        every = sum(b.amount for b in state.boosts if b.each and (b.lane, b.seat) == (lane, None))
        words = words or (f"Each card here has {every:+} Power." if every else "")
        views.append(LaneView(lane, name, title, words, tuple(halves), ahead(lanes[lane - 1])))
    first = (ending(setup, state) if state.finished else leader(setup, lanes))[0]
    on_lanes = max(lanes_led(lanes)) >= setup.numbers.lanes_to_win
    standing = "Leads on lanes" if on_lanes else "Leads on total"
    return LanesView(
        lanes=tuple(views),
        sides=tuple(
            _side(setup, state, seat, tracked[setup.sides[seat], "energy"], totals(lanes)[seat])
            for seat in SEATS
        ),
        leader=first,
        standing="Wins" if state.finished else (standing if state.turn else ""),
        lanes_to_win=setup.numbers.lanes_to_win,
        totals_only=setup.entry == "totals" and not state.pieces,
        by_hand=not setup.known and not state.finished,
    )


def _cards(setup: Setup, state: State) -> list[tuple[Piece, CardView]]:
    now = powers(setup, state)
    order = {piece.number: place for place, piece in enumerate(resolve_order(setup, state), 1)}
    aimed = {p.number for p in effects.targets(setup, state, state.owed)} if state.owed else set()
    sources = {boost.source for boost in state.boosts}
    found = []
    for piece in state.in_play:
        card = card_of(setup, piece)
        persists = piece.number in sources or (card is not None and card.keyword == "persist")
        view = CardView(
            number=piece.number,
            name=piece.name,
            caption=piece.title or f"Card played on turn {piece.turn}",
            card=piece.card,
            tags=card.tags if card else (),
            lasting=card.lasting_words if card else "",
            power=now[piece.number],
            change=now[piece.number] - piece.power,
            mark="Hijacked" if piece.hijacked else ("Persist" if persists else ""),
            face_down=piece.face_down,
            order=0 if state.finished else order.get(piece.number, 0),
            target=piece.number in aimed and not state.finished,
        )
        found.append((piece, view))
    return found


def _side(setup: Setup, state: State, seat: int, left: Tracker, total: int) -> SideView:
    player, persona = state.players[seat], setup.personas[seat]
    facts = []
    if setup.dealt:
        facts.append(f"Hand {len(player.hand)} · Deck {len(player.deck)}")
    if persona or player.persona_turn is not None:
        standing = "ready" if player.persona_turn is None else "used"
        facts.append(f"{persona.title if persona else 'Persona'}: {standing}")
    if change := state.shifted(seat, "cost"):
        facts.append(f"Costs {change:+}")
    if lost := sum(piece.destroyed and piece.seat == seat for piece in state.pieces):
        facts.append(f"{count(lost, 'card')} lost")
    choosing = setup.dealt and state.turn and not state.revealed and not state.finished
    held = (setup.cards[each] for each in player.hand)
    hand = (
        HeldView(c.id, c.title, c.lane, card_price(setup, state, seat, c), c.power) for c in held
    )
    return SideView(
        name=setup.sides[seat],
        role=ROLES[seat].title(),
        energy=left,
        allowance=max(0, allowance(setup, state, seat)),
        total=total,
        facts=tuple(facts),
        stack="" if not choosing else "Choosing" if player.stack is None else "Stack fixed",
        hand=tuple(hand) if setup.open_hands else None,
    )


def faces(content: BreachContent) -> Sequence[Face]:
    return [
        *(card.face() for card in content.cards),
        *(effect.face() for effect in content.lane_effects),
        *(persona.face() for persona in content.personas),
        *lane_assignments(),
    ]


def secrets(setup: Setup, state: State) -> Secrets:
    if not setup.secret_hands:
        return Secrets()
    players = zip(setup.sides, state.players, strict=True)
    return Secrets(
        hands={side: [setup.cards[c].face() for c in each.hand] for side, each in players}
    )
