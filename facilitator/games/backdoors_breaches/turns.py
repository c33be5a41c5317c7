"""The start of the game, upkeep, rounds, and corrections."""

from facilitator.engine.errors import require
from facilitator.engine.moves import Move, NextTurn
from facilitator.engine.rolls import Check
from facilitator.engine.step import Step
from facilitator.engine.trackers import Mark, Tracker
from facilitator.engine.turns import require_started
from facilitator.engine.words import listed
from facilitator.games.backdoors_breaches import chains, effects, moments
from facilitator.games.backdoors_breaches.cards import SLOTS
from facilitator.games.backdoors_breaches.setup import Setup
from facilitator.games.backdoors_breaches.state import EMPTY, UNSEEN, Phase, Player, State, length

LOW_RP = 3
MOST_RP, MOST_PREP = 9999, 99


def start(setup: Setup, step: Step) -> State:
    seats = range(len(setup.sides))
    players = tuple(
        Player(rp=setup.rp, deck=_deck(setup, seat, step), chains=(EMPTY,) * len(seats))
        for seat in seats
    )
    if not setup.dealt:
        return State(players=players)
    by_slot = [
        [card.id for card in setup.attacks.values() if card.slot == slot]
        for slot in range(1, len(SLOTS) + 1)
    ]
    stacks = tuple(
        tuple(step.shuffle(f"atk/{seat}", ids) for ids in by_slot)
        for seat in (seats[:1] if setup.house.shared_deck else seats)
    )
    return State(players=players, stacks=stacks)


def _deck(setup: Setup, seat: int, step: Step) -> tuple[str, ...]:
    if not setup.dealt:
        return (UNSEEN,) * setup.prep
    box = step.shuffle(f"prep/{seat}", [*setup.preps, *setup.traps])
    spare_traps = [card for card in box if card in setup.traps][setup.numbers.most_traps :]
    return tuple(card for card in box if card not in spare_traps)[: setup.prep]


def require_settled(setup: Setup, state: State) -> None:
    require_started(state.turn)
    require(not state.owed, "Say which opponent the card is aimed at first.")


def require_playing(setup: Setup, state: State, move: Move) -> None:
    require_settled(setup, state)
    name = setup.sides[state.seat]
    require(move.by in (None, name), f"It is {name}'s turn.")
    require(not state.player.out, f"{name} is out of the game.")
    require(not state.phase.lost, f"{name} has lost this turn.")


def next_turn(setup: Setup, state: State, move: NextTurn, step: Step) -> State:
    if not state.turn:
        starter = setup.starter - 1 if setup.starter else _roll_off(setup, step)
        return _open_round(setup, state.but(starter=starter, seat=starter), step)
    require_settled(setup, state)
    name = setup.sides[state.seat]
    require(not state.prep_due, f"{name} must play a PREP card first.")
    require(state.idle or state.phase.acted, f"{name} must attack or defend first.")
    if state.run and state.run.kind == "steal":
        step.warn(f"{name} has not made the steal roll.")
    if boosts := state.player.boosts:
        left = tuple(boost.but(turns=boost.turns - 1) for boost in boosts if boost.turns > 1)
        state = state.with_player(state.seat, boosts=left)
    for seat in _seats(state)[_place(state, state.seat) + 1 :]:
        if not state.players[seat].out:
            return _upkeep(setup, state, seat, step)
    if state.last_round:
        return state.but(stopped="last-round")
    return _open_round(setup, state, step)


def _seats(state: State) -> list[int]:
    """In the order of play."""
    return [*range(state.starter, len(state.players)), *range(state.starter)]


def _place(state: State, seat: int) -> int:
    return (seat - state.starter) % len(state.players)


def _roll_off(setup: Setup, step: Step) -> int:
    seats = list(range(len(setup.sides)))
    while len(seats) > 1:
        faces = {seat: step.roll(Check(label=setup.sides[seat])).face for seat in seats}
        seats = [seat for seat in seats if faces[seat] == max(faces.values())]
    step.announce(f"{setup.sides[seats[0]]} rolls highest, and starts.")
    return seats[0]


def _open_round(setup: Setup, state: State, step: Step) -> State:
    decks = {len(state.players[seat].deck) for seat in state.survivors}
    if decks == {0}:
        return state.but(stopped="no-cards")
    if decks == {1}:
        last = moments.last_round()
        step.announce(last.text, "warn", turning_point=last.title, moment=last)
    first = next(seat for seat in _seats(state) if not state.players[seat].out)
    return _upkeep(setup, state.but(round=state.round + 1, last_round=decks == {1}), first, step)


def _upkeep(setup: Setup, state: State, seat: int, step: Step) -> State:
    name, player = setup.sides[seat], state.players[seat]
    state = state.but(turn=state.turn + 1, seat=seat, phase=Phase(lost=player.lost_turns > 0))
    step.announce(f"Round {state.round}: {name}'s turn.")
    if any(tool.cooldown for tool in player.toolbox):
        toolbox = tuple(tool.but(cooldown=max(0, tool.cooldown - 1)) for tool in player.toolbox)
        state = state.with_player(seat, toolbox=toolbox)
        if ready := [tool.name for tool in player.toolbox if tool.cooldown == 1]:
            step.announce(f"Ready again: {listed(ready)}.", "good")
        if cooling := [tool.name for tool in toolbox if tool.cooldown]:
            step.announce(f"Still cooling down: {listed(cooling)}.")
    if state.phase.lost:
        burns = setup.house.lost_turn_burns and bool(player.deck)
        lost = "this turn and burns a PREP card" if burns else "this turn"
        step.announce(f"{name} loses {lost}.", "warn")
        return effects.burn(state.with_player(seat, lost_turns=player.lost_turns - 1), seat, burns)
    if _fails_to_draw(state):
        words = f"{name} has no PREP card to draw, and is out."
        step.announce(
            words,
            "bad",
            turning_point=f"{name} runs out of PREP",
            moment=moments.out(name, "No PREP card is left to draw."),
        )
        return _deck_out(state)
    return state


def _deck_out(state: State) -> State:
    return state.with_player(state.seat, decked=True, rp=0, forfeit=state.player.rp)


def _fails_to_draw(state: State) -> bool:
    excused = state.idle or state.phase.prepared or state.phase.acted or state.last_round
    return not (state.player.deck or excused)


def trackers(setup: Setup, state: State) -> list[Tracker]:
    found = []
    for seat, (side, player) in enumerate(zip(setup.sides, state.players, strict=True)):
        gone = "Bring the player back first, by correcting RP or PREP cards."
        own = Tracker(
            side=side, key="", label="", value=0, shown=False, derived=gone if player.out else ""
        )
        found += [
            own.but(
                key="rp",
                label="RP",
                value=player.rp,
                marks=(Mark(value=LOW_RP, label="Low", tone="bad"),),
                derived="",
                ranked=True,
            ),
            own.but(
                key="prep", label="PREP cards", value=len(player.deck), derived="", ranked=True
            ),
            own.but(
                key="traps",
                label="Traps set",
                value=0 if player.out else len(player.traps),
                high=setup.numbers.most_traps,
                derived=own.derived
                or ("The app sets and springs dealt traps." if setup.dealt else ""),
            ),
        ]
        found += [
            own.but(
                key=f"chain:{other}",
                label=f"Chain on {other}",
                value=length(state.chain(seat, target)),
                high=len(SLOTS),
                derived=own.derived or (gone if state.players[target].out else ""),
            )
            for target, other in enumerate(setup.sides)
            if target != seat
        ]
        found += [
            own.but(
                key=f"cooldown:{tool.name}",
                label=f"{tool.name} cooldown",
                kind="cooldown",
                value=tool.cooldown,
                high=setup.cooldown,
            )
            for tool in player.toolbox
            if not player.out
        ]
    return found


def correct(setup: Setup, state: State, tracker: Tracker, value: int) -> State:
    seat = setup.sides.index(tracker.side)
    player = state.players[seat]
    kind, _, name = tracker.key.partition(":")
    match kind:
        case "rp":
            return state.with_player(seat, rp=min(value, MOST_RP))
        case "prep":
            return _correct_deck(setup, state, seat, min(value, MOST_PREP))
        case "traps":
            ever = max(value, player.traps_set + value - tracker.value)
            return state.with_player(seat, traps=(UNSEEN,) * value, traps_set=ever)
        case "cooldown":
            toolbox = (t.but(cooldown=value) if t.name == name else t for t in player.toolbox)
            return state.with_player(seat, toolbox=tuple(toolbox))
    target = setup.sides.index(name)
    chain = state.chain(seat, target)
    if value < tracker.value:
        return chains.remove(setup, state, seat, target, chains.filled(chain)[value:])
    return chains.place(
        setup, state, seat, target, chains.gaps(chain)[: value - tracker.value], None
    )


def _correct_deck(setup: Setup, state: State, seat: int, size: int) -> State:
    player = state.players[seat]
    spare = [*reversed(player.burned), *[*setup.preps] * size] if setup.dealt else [UNSEEN] * size
    deck = (*player.deck, *spare)[:size]
    burned = player.burned[: max(0, len(player.burned) - max(0, size - len(player.deck)))]
    state = state.with_player(seat, deck=deck, burned=burned)
    if player.decked and size:
        state = state.with_player(seat, decked=False, rp=player.rp + player.forfeit, forfeit=0)
    if state.stopped == "no-cards" and size:
        return state.but(stopped="")
    if state.last_round and size > len(player.deck) and _another_round_is_left(state):
        return state.but(last_round=False, stopped="bell" if state.stopped == "bell" else "")
    return _deck_out(state) if seat == state.seat and _fails_to_draw(state) else state


def _another_round_is_left(state: State) -> bool:
    now = _place(state, state.seat) + (not state.prep_due)
    return all(len(state.players[s].deck) > (_place(state, s) >= now) for s in state.survivors)
