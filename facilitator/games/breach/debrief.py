"""What the debrief says of one game."""

from collections.abc import Sequence

from facilitator.engine.pages import Audience, Findings, Prompts, Section
from facilitator.engine.record import Entry
from facilitator.games.breach.cards import LANES, SEATS
from facilitator.games.breach.setup import Setup
from facilitator.games.breach.state import (
    Piece,
    Scores,
    State,
    ahead,
    card_of,
    leader,
    powers,
    scores,
)


def findings(setup: Setup, state: State, record: Sequence[Entry], audience: Audience) -> Findings:
    lanes = scores(setup, state)
    # The last row is the table as it stands, so that it agrees with any later correction.
    turns = [*(end.scores for end in state.history[: max(state.turn - 1, 0)]), lanes]
    rows = tuple(
        (str(turn), *(f"{a} to {b}" for a, b in each), _leader(setup, each))
        for turn, each in enumerate(turns, 1)
    )
    sections = (
        [
            Section(
                "The lanes, turn by turn",
                (f"Each score gives {setup.sides[0]}'s Power first.",),
                columns=("Turn", *LANES.values(), "Ahead"),
                rows=rows,
                widths=(1, 2, 2, 2, 2),
            )
        ]
        if state.turn
        else []
    )
    if state.pieces:
        now = powers(setup, state)
        sections += [
            Section(
                "Where the Energy went",
                columns=("Side", "Energy left unspent", "Off-surface plays", "Persona"),
                rows=tuple(_spending(setup, state, seat) for seat in SEATS),
            ),
            Section(
                "The cards played",
                columns=("Turn", "Card", "Ended up", *(["In real life"] if setup.known else [])),
                rows=tuple(_fate(setup, piece, now) for piece in state.pieces),
                widths=(0.7, 2.2, 2.6, *([5] if setup.known else [])),
            ),
        ]
    return Findings(tuple(sections), _prompts(setup, state, turns), ("total",))


def _leader(setup: Setup, lanes: Scores) -> str:
    seat = leader(setup, lanes)[0]
    return "Level" if seat is None else setup.sides[seat]


def _unspent(state: State, seat: int) -> int:
    return sum(end.unspent[seat] for end in state.history)


def _spending(setup: Setup, state: State, seat: int) -> tuple[str, ...]:
    # A hijacked card was paid for by the side that lost it.
    face_down = sum(p.face_down and (p.seat != seat) == p.hijacked for p in state.pieces)
    used = state.players[seat].persona_turn
    persona = f"Used on turn {used}" if used else "Not used" if setup.personas[seat] else "None"
    return (setup.sides[seat], str(_unspent(state, seat)), str(face_down), persona)


def _fate(setup: Setup, piece: Piece, now: dict[int, int]) -> tuple[str, ...]:
    side, card = setup.sides[piece.seat], card_of(setup, piece)
    fate = f"Lost by {side}: destroyed"
    if not piece.destroyed:
        whose = f"Hijacked by {side}" if piece.hijacked else side
        fate = f"{whose}, {LANES[piece.lane]}, Power {now[piece.number]}"
    lesson = [card.lesson if card and card.lesson else "-"] if setup.known else []
    return (str(piece.turn), piece.name, fate, *lesson)


def _prompts(setup: Setup, state: State, turns: Sequence[Scores]) -> Prompts:
    happened, why, change = [], [], []
    gaps = {lane: abs(a - b) for lane, (a, b) in zip(LANES, turns[-1], strict=True)}
    close, wide = min(gaps, key=gaps.__getitem__), max(gaps, key=gaps.__getitem__)
    leaders = [leader(setup, each)[0] for each in turns]
    changes = [turn for turn in range(1, len(turns)) if leaders[turn] != leaders[turn - 1]]
    if changes and leaders[-1] is not None:
        who = setup.sides[leaders[-1]]
        happened.append(f"{who} took the lead on turn {changes[-1] + 1}. What swung it?")
    if (seat := ahead(turns[-1][wide - 1])) is not None and gaps[wide] > 1:
        why.append(
            f"{setup.sides[seat]} led {LANES[wide]} by {gaps[wide]}, where 1 would do. "
            "Where do real teams pile effort on one system while another goes short?"
        )
    if any(gaps.values()) or state.pieces:
        a, b = turns[-1][close - 1]
        change.append(f"{LANES[close]} was the closest lane, at {a} to {b}. What would tip it?")
    if lost := [p for p in state.pieces if p.title and (p.destroyed or p.hijacked)]:
        piece = max(lost, key=lambda each: each.power)
        fate = "destroyed" if piece.destroyed else "hijacked"
        why.append(f"{piece.title} was {fate}. How could that happen in a real AI system?")
    wasteful = max(SEATS, key=lambda each: _unspent(state, each))
    if state.pieces and (unspent := _unspent(state, wasteful)) >= setup.numbers.off_surface_cost:
        change.append(
            f"{setup.sides[wasteful]} left {unspent} Energy unspent. What could it have bought?"
        )
    return Prompts(happened=tuple(happened), why=tuple(why), change=tuple(change))
