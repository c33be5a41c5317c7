"""A turn apart from its attacks: laying, mitigating, refilling and the vuln deal."""

from facilitator.engine.cards import find_card
from facilitator.engine.errors import Refusal, require
from facilitator.engine.moves import Move, NextTurn
from facilitator.engine.step import Step
from facilitator.engine.turns import require_started
from facilitator.engine.words import count, listed
from facilitator.games.apt import moments, piles
from facilitator.games.apt.cards import Control
from facilitator.games.apt.moves import Discard, Lay, Mitigate, RecordVuln, RemoveBackdoor
from facilitator.games.apt.setup import Setup
from facilitator.games.apt.state import UNSEEN, Player, State, name_key, naming_vulns, seat_of, won

MOST_VULNS = 99
NO_CARD_LIST = "The app does not know these cards, so leave out 'card' and 'control'."


def start(setup: Setup, step: Step) -> State:
    numbers, seats = setup.numbers, len(setup.sides)
    cards, vulns = tuple(setup.deck.draw_pile()), tuple(setup.deck.vuln_pile())
    if setup.dealt:
        cards, vulns = step.shuffle("draw", cards), step.shuffle("vulns", vulns)
    else:
        cards = (UNSEEN,) * (len(cards) or numbers.draw_pile)
        vulns = (UNSEEN,) * (len(vulns) or numbers.vuln_pile)
    dealt = numbers.hand * seats
    state = State(
        players=tuple(Player(hand=cards[seat:dealt:seats]) for seat in range(seats)),
        draw_pile=cards[dealt:],
        vuln_pile=vulns,
        active=setup.first,
    )
    step.announce(f"Each player has {numbers.hand} cards. {setup.sides[setup.first]} starts.")
    return _deal_vulns(setup, state, step)


def require_turn(setup: Setup, state: State, move: Move | None, *, laid: bool = True) -> str:
    """Refuses a move that is out of turn or out of order. Gives the Attacker's name."""
    side = setup.sides[state.active]
    require_started(state.turn)
    if move is not None and move.by not in (None, side):
        raise Refusal(f"It is {side}'s turn.")
    if state.strike:
        raise Refusal(f"{setup.sides[state.strike.target]} must answer the attack first.")
    if laid and state.phase == "lay":
        raise Refusal(f"{side} must lay projects first, even if none.")
    if move is not None and state.phase == "refill":
        raise Refusal(f"{side} has discarded, which ends the turn.")
    return side


def named_control(setup: Setup, name: str | None) -> Control | None:
    if name is None:
        return None
    require(setup.known, NO_CARD_LIST)
    return setup.deck.controls.get(name) or find_card(setup.deck.controls.values(), name, "control")


def next_turn(setup: Setup, state: State, move: NextTurn, step: Step) -> State:
    seat = state.active
    if state.turn:
        require_turn(setup, state, None)
        missing = setup.numbers.hand - len(state.attacker.hand)
        state = piles.draw(setup, state, seat, missing, step)
        state = _deal_vulns(setup, state.but(to_record=()) if state.to_record else state, step)
        state, seat = _pass_on(setup, state, step)
    elif naming_vulns(state):
        state = state.but(to_record=())  # every turn opens by asking for the projects
    step.announce(f"Turn {state.turn + 1}: {setup.sides[seat]} is the Attacker.")
    return state.but(turn=state.turn + 1, active=seat, phase="lay", played=False)


def _pass_on(setup: Setup, state: State, step: Step) -> tuple[State, int]:
    seat = state.clockwise()[1]
    while (player := state.players[seat]).lost_turns:
        step.announce(f"{setup.sides[seat]} loses this turn.", "warn")
        state = state.seated(seat, player.but(lost_turns=player.lost_turns - 1))
        seat = (seat + 1) % len(state.players)
    return state, seat


def _deal_vulns(setup: Setup, state: State, step: Step) -> State:
    seats = state.clockwise()
    if len(state.vuln_pile) < len(seats) and not setup.house.skip_short_deal:
        state = piles.rebuild_vuln_pile(state, step)
    if len(state.vuln_pile) < len(seats):
        # With no vulns recorded the count is a guess, so the table must judge for itself.
        if setup.track_vulns:
            step.announce("There are too few vulns for everyone, so nobody gets one.")
        return piles.rebuild_vuln_pile(state, step) if setup.track_vulns else state
    names = state.vuln_pile
    state = piles.give_vulns(setup, state, seats)
    if setup.dealt:
        dealt = (f"{name} for {setup.sides[s]}" for s, name in zip(seats, names, strict=False))
        step.announce(f"New vulns: {', '.join(dealt)}.")
    elif setup.track_vulns:
        step.announce(f"Deal everyone a vuln, starting with {setup.sides[state.active]}.")
    return state


def record_vuln(setup: Setup, state: State, move: RecordVuln, step: Step) -> State:
    require(move.by, "Say whose vuln it is, with 'by'.")
    seat = seat_of(setup, move.by or "")
    player, name = state.players[seat], " ".join(move.name.split())
    require(player.vulns < MOST_VULNS, f"A row holds at most {MOST_VULNS} vulns.")
    if setup.known:
        name = find_card(setup.deck.vulns.values(), name, "vuln").title
    name = next((each for each in state.vuln_names if name_key(each) == name_key(name)), name)
    # A vuln that no deal accounts for has still come off the pile.
    pile = state.vuln_pile if player.unnamed else state.vuln_pile[1:]
    player = piles.stacked(player.but(unnamed=max(0, player.unnamed - 1)), name)
    waiting = list(state.to_record)
    if seat in waiting:
        waiting.remove(seat)
    height = next(stack.height for stack in player.stacks if name_key(stack.name) == name_key(name))
    step.name("Record a vuln")
    step.announce(
        f"{move.by} gets {name}" + (f", now a stack of {height}" if height > 1 else "") + "."
    )
    names = tuple(dict.fromkeys((*state.vuln_names, name)))
    return state.seated(seat, player, vuln_pile=pile, to_record=tuple(waiting), vuln_names=names)


def lay(setup: Setup, state: State, move: Lay, step: Step) -> State:
    side, player = require_turn(setup, state, move, laid=False), state.attacker
    require(state.phase == "lay", f"{side} has laid projects already this turn.")
    if setup.dealt:
        require(move.count is None, "The app lays every project in a dealt hand: give no 'count'.")
        projects = setup.deck.projects
        hand = tuple([card for card in player.hand if card not in projects])
        laid = len(player.hand) - len(hand)
    else:
        require(move.count is not None, "Say how many projects are laid, with 'count'.")
        laid, most = move.count or 0, piles.most_playable(setup, player)
        require(laid <= most, f"{side} can lay {count(most, 'project')} at most.")
        hand = piles.taken_unseen(setup, state, state.active, laid, step)
    step.name("Lay projects")
    said = f"{side} lays {count(laid, 'project') if laid else 'no projects'}"
    step.announce(f"{said}.", moment=moments.card("project", said) if laid else None)
    backdoor, paid = player.backdoor, 0
    if backdoor:
        paid = min(laid, max(1, backdoor.height) if setup.house.backdoor_pays_stack else 1)
    player = player.but(
        hand=hand,
        projects=player.projects + laid - paid,
        laid=player.laid + laid,
        lost=player.lost + paid,
    )
    played = state.played or (laid > 0 and not setup.house.discard_after_laying)
    state = state.seated(state.active, player, phase="mitigate", played=played, to_record=())
    if backdoor and paid:
        owner = setup.sides[backdoor.owner]
        said = f"The backdoor sends {count(paid, 'project')} to {owner}, and closes"
        step.announce(f"{said}.", "bad", moment=moments.headline(moments.BACKDOOR_ICON, said))
        state = piles.close_backdoor(setup, state, state.active)
        state = piles.gain(setup, state, backdoor.owner, paid, step, stolen=True)
    return state if won(setup, state) else piles.score(setup, state, state.active, step)


def _require_before_attacks(state: State) -> None:
    require(state.phase != "attack", "Mitigating comes before attacking.")


def mitigate(setup: Setup, state: State, move: Mitigate, step: Step) -> State:
    side, control = require_turn(setup, state, move), named_control(setup, move.card)
    _require_before_attacks(state)
    require(
        (move.vuln is None) != (move.height is None),
        "Give either the vuln, or the height of a stack that is not recorded.",
    )
    if move.vuln:
        name = piles.live_stack(setup, state, state.active, move.vuln).name
        if control:
            require(name in control.mitigates, f"{control.title} does not mitigate {name}.")
    player, card = state.attacker, control.id if control else UNSEEN
    hand = piles.taken_from_hand(setup, state, state.active, card, step)
    piles.doubt_height(setup, state, state.active, move.height, step)
    row, stack = piles.lift(player, move.vuln, move.height)
    assert stack is not None
    step.name("Mitigate")
    using = f" with {control.title}" if control else ""
    said = f"{side} mitigates their {piles.stack_words(stack)}{using}"
    step.announce(f"{said}.", "good", moment=moments.card("control", said))
    player = player.but(hand=hand, mitigated=player.mitigated + stack.height, **row)
    gone = piles.discarded(setup, state, card, stack)
    return state.seated(state.active, player, played=True, **gone)


def remove_backdoor(setup: Setup, state: State, move: RemoveBackdoor, step: Step) -> State:
    side = require_turn(setup, state, move, laid=setup.house.late_backdoor_removal)
    control = named_control(setup, move.card)
    require(state.attacker.backdoor, f"{side} has no backdoor to remove.")
    _require_before_attacks(state)
    if control:
        require(control.removes_backdoor, f"{control.title} does not remove backdoors.")
    card = control.id if control else UNSEEN
    state = piles.discard(setup, piles.spend(setup, state, state.active, card, step), card)
    step.name("Remove a backdoor")
    using = f" with {control.title}" if control else ""
    said = f"{side} removes the backdoor{using}"
    step.announce(f"{said}.", "good", moment=moments.card("control", said))
    return piles.close_backdoor(setup, state, state.active).but(played=True)


def discard(setup: Setup, state: State, move: Discard, step: Step) -> State:
    side, hand = require_turn(setup, state, move), state.attacker.hand
    require(not state.played, "Only a player who has played nothing may discard.")
    if setup.dealt:
        require(not move.count, "Say which cards of a dealt hand, with 'places'.")
    places = set(move.places or range(1, move.count + 1))
    require(places, "Discard at least 1 card, or just end the turn.")
    most = len(hand) if setup.dealt else piles.most_playable(setup, state.attacker)
    require(min(places) >= 1 and max(places) <= most, f"{side} holds {count(len(hand), 'card')}.")
    if setup.dealt:
        gone = tuple(card for place, card in enumerate(hand, 1) if place in places)
        kept = tuple(card for place, card in enumerate(hand, 1) if place not in places)
    else:
        gone = (UNSEEN,) * len(places)
        kept = piles.taken_unseen(setup, state, state.active, len(places), step)
    step.name("Discard")
    step.announce(f"{side} discards {discard_words(setup, gone)}.")
    player = state.attacker.but(hand=kept)
    return state.seated(state.active, player, discards=state.discards + gone, phase="refill")


def discard_words(setup: Setup, cards: tuple[str, ...]) -> str:
    """Discards lie face up."""
    if setup.dealt and cards:
        return listed(setup.deck.card(card).title for card in cards)
    return count(len(cards), "card")
