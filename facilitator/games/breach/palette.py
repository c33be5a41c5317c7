"""Effects that the referee enters, for cards whose text the app cannot read."""

from facilitator.engine.errors import Refusal, require
from facilitator.engine.step import Step
from facilitator.games.breach import effects, moments
from facilitator.games.breach.cards import LANES, ROLES, SEATS
from facilitator.games.breach.moves import (
    CardEffect,
    EnergyEffect,
    LaneTotals,
    NameLaneEffect,
    PowerEffect,
    seat_of,
)
from facilitator.games.breach.setup import Setup
from facilitator.games.breach.state import Boost, Piece, State, lane_words, scores

SHIFT_WORDS = {"energy": "Energy", "cost": "Card costs", "off-surface": "Off-surface cost"}


def on_table(state: State, number: int) -> Piece:
    require(number <= len(state.pieces), f"There is no card {number} on the table.")
    piece = state.piece(number)
    require(not piece.destroyed, f"{piece.name} has been destroyed.")
    return piece


def power(setup: Setup, state: State, move: PowerEffect, step: Step) -> State:
    require(move.amount, "A change of 0 Power does nothing.")
    source = None if move.source is None else on_table(state, move.source)
    require(not (source and source.face_down), "A face-down card has no effect.")
    gets = f"gets {move.amount:+} Power" + (f" while {source.name} stays." if source else ".")
    boost = Boost(amount=move.amount, source=move.source)
    step.name(f"Power {move.amount:+}")
    if move.target is not None:
        require(move.lane is None and not move.each, "Give a card or a lane, not both.")
        piece = on_table(state, move.target)
        step.announce(f"{piece.name} {gets}")
        if source:
            return state.but(boosts=(*state.boosts, boost.but(target=piece.number)))
        return state.with_piece(piece.but(change=piece.change + move.amount))
    if move.lane is None:
        raise Refusal("Say which card, with 'target', or which lane, with 'lane'.")
    boost = boost.but(lane=move.lane, each=move.each)
    other = "other " if source and source.lane == move.lane else ""
    if move.each and move.by is None:
        step.announce(f"Each {other}card in {LANES[move.lane]}, now or later, {gets}")
        return state.but(boosts=(*state.boosts, boost))
    seat = seat_of(setup, move)
    whose = f"Each {other}card of {move.by}'s" if move.each else move.by
    step.announce(f"{whose} in {LANES[move.lane]} {gets}")
    if source:
        return state.but(boosts=(*state.boosts, boost.but(seat=seat)))
    if not move.each:
        return state.with_lane_change(seat, move.lane, move.amount)
    for piece in state.in_play:
        if (piece.seat, piece.lane) == (seat, move.lane):
            state = state.with_piece(piece.but(change=piece.change + move.amount))
    return state


def card_effect(setup: Setup, state: State, move: CardEffect, step: Step) -> State:
    piece = on_table(state, move.target)
    why_not = effects.barred(setup, state, move.pick, piece)
    require(not why_not, why_not)
    step.name(f"{move.pick.title()} {piece.name}")
    if move.pick == "destroy":
        return effects.destroy(state, piece, step)
    if move.pick == "hijack":
        return effects.hijack(setup, state, piece, step)
    return effects.move(state, piece, move.lane, step)


def energy(setup: Setup, state: State, move: EnergyEffect, step: Step) -> State:
    seat, turn = seat_of(setup, move), state.turn if move.turn is None else move.turn
    require(move.amount, "A change of 0 does nothing.")
    require(state.turn <= turn <= setup.turns, f"Pick a turn from {state.turn} to {setup.turns}.")
    words = f"{SHIFT_WORDS[move.pick]} {move.amount:+}"
    step.name(words)
    step.announce(f"{words} for {move.by} on turn {turn}.")
    return state.with_shift(seat, move.pick, move.amount, turn)


def lane_totals(setup: Setup, state: State, move: LaneTotals, step: Step) -> State:
    for lane, pair in zip(LANES, scores(setup, state), strict=True):
        for seat in SEATS:
            total = getattr(move, f"{ROLES[seat]}_{lane}")
            if total is not None:
                state = state.with_lane_change(seat, lane, total - pair[seat])
    step.name("Lane totals")
    step.announce(f"The lanes stand at {lane_words(scores(setup, state))}.")
    return state.but(totalled=True)


def name_lane_effect(setup: Setup, state: State, move: NameLaneEffect, step: Step) -> State:
    require(not setup.known, "The app has drawn the lane effects already.")
    step.name("Lane effect")
    step.announce(
        f"{LANES[move.lane]}: {move.name}", moment=moments.lane_effect(move.lane, move.name)
    )
    labels = list(state.lane_labels)
    labels[move.lane - 1] = move.name
    running = {**state.lane_effects, move.lane: move.does and move.does.but(lane=move.lane)}
    return state.but(lane_labels=tuple(labels), lane_effects=running)
