"""The Preparation and Purchase phases, and card effects that a referee enters."""

from collections.abc import Sequence

from facilitator.engine.cards import find_card, without
from facilitator.engine.errors import Refusal, require
from facilitator.engine.rolls import Check
from facilitator.engine.step import Step
from facilitator.engine.words import count, listed, quoted
from facilitator.games.backdoors_breaches import effects, moments
from facilitator.games.backdoors_breaches.cards import (
    LONGEST_LABEL,
    Detection,
    Effective,
    Prep,
    Trap,
)
from facilitator.games.backdoors_breaches.moves import (
    Aim,
    ApplyEffect,
    Buy,
    CardMove,
    PlayPrep,
    SetTrap,
    Spring,
)
from facilitator.games.backdoors_breaches.setup import Setup
from facilitator.games.backdoors_breaches.state import (
    UNSEEN,
    Effect,
    State,
    Tool,
    drawn,
    find_tool,
    opponent_seat,
    swapped,
)
from facilitator.games.backdoors_breaches.turns import require_playing, require_settled


def play_prep(setup: Setup, state: State, move: PlayPrep, step: Step) -> State:
    _require_prep_due(setup, state, move)
    card: Prep | Trap | None = None
    if setup.dealt:
        card = _from_hand(setup, state, move.name)
    elif setup.known and move.name:
        card = find_card(setup.preps.values(), move.name, "PREP card")
    if isinstance(card, Trap):
        return _set_trap(setup, state, card, step)
    effect = _effect(move, card, state.seat)
    falls_on = effects.check(setup, state, effect, move.target)
    title, to_roll = effect.source or "a PREP card", card.to_roll if card else move.to_roll
    step.name(f"PREP: {effect.source}" if effect.source else "PREP")
    worked = bool(move.worked)
    if to_roll and (setup.dealt or move.worked is None):
        check = Check(label=title, target=to_roll, modifiers=effects.modifiers(state, "prep"))
        worked = step.roll(check, open_odds=True).passed
    plays = f"{setup.sides[state.seat]} plays {title}"
    verdict = "It works." if worked else "It has no effect."
    told = card.rule if card and worked else ""
    step.announce(f"{plays}. {verdict}", moment=moments.prep_card(plays, told or verdict, worked))
    played = card.id if card else UNSEEN
    phase = {"played": played, "unexplained": worked and effect.kind == "none" and not effect.also}
    state = _spend(setup, state, played, (*state.player.burned, played), **phase)
    return effects.apply(setup, state, effect, falls_on, step) if worked else state


def set_trap(setup: Setup, state: State, move: SetTrap, step: Step) -> State:
    _require_prep_due(setup, state, move)
    card = _from_hand(setup, state, move.name) if setup.dealt else None
    if isinstance(card, Prep):
        raise Refusal("That card is not a trap.")
    return _set_trap(setup, state, card, step)


def _set_trap(setup: Setup, state: State, card: Trap | None, step: Step) -> State:
    name, player, numbers = setup.sides[state.seat], state.player, setup.numbers
    cost, card_id = numbers.trap_cost, card.id if card else UNSEEN
    if card and player.rp <= cost and all(each in setup.traps for each in drawn(setup, state)):
        step.name("Burn a trap")
        step.announce(f"{name} drew only traps, cannot pay for one, and burns {card.title}.")
        return _spend(setup, state, card_id, (*player.burned, card_id))
    _require_funds(setup, state, cost)
    most = count(numbers.most_traps, "trap")
    require(card or player.traps_set < numbers.most_traps, f"A deck holds only {most}.")
    step.name("Set a trap", cost=cost)
    step.announce(f"{name} pays {cost} RP and sets a trap face down.")
    state = _spend(setup, state, card_id, player.burned)
    return state.with_player(
        state.seat,
        rp=player.rp - cost,
        spent=player.spent + cost,
        traps=(*player.traps, card_id),
        traps_set=player.traps_set + 1,
    )


def _require_prep_due(setup: Setup, state: State, move: PlayPrep | SetTrap) -> None:
    require_playing(setup, state, move)
    name = setup.sides[state.seat]
    require(not state.phase.prepared, f"{name} has already played a PREP card this turn.")
    require(state.prep_due, f"{name} has no PREP card left.")


def _require_funds(setup: Setup, state: State, cost: int) -> None:
    name, rp = setup.sides[state.seat], state.player.rp
    require(rp > cost, f"It costs {cost} RP. {name} has {rp}, and must keep at least 1.")


def _from_hand(setup: Setup, state: State, name: str) -> Prep | Trap:
    require(name, "Say which of the drawn cards is played, with 'name'.")
    hand = drawn(setup, state)
    if name not in hand:
        name = find_card(map(setup.prep_card, hand), name, "drawn card").id
    return setup.prep_card(name)


def _spend(
    setup: Setup, state: State, card_id: str, burned: tuple[str, ...], **phase: object
) -> State:
    deck, hand = state.player.deck, drawn(setup, state)
    deck = deck[len(hand) :] + without(hand, card_id) if hand else deck[1:]
    players = swapped(state.players, state.seat, state.player.but(deck=deck, burned=burned))
    return state.but(players=players, phase=state.phase.but(prepared=True, **phase))


def _effect(move: CardMove, card: Effective | None, owner: int) -> Effect:
    if card and (card.effect != "none" or card.also):
        return effects.of_card(card, owner)
    return Effect(
        kind=move.effect,
        owner=owner,
        amount=move.amount,
        turns=move.turns,
        source=card.title if card else move.name,
        slot=move.slot - 1 if move.slot else None,
        detection=move.detection,
        also=move.also,
    )


def _owner(setup: Setup, state: State, move: CardMove) -> int:
    require_settled(setup, state)
    seat = setup.sides.index(move.by) if move.by else state.seat
    require(not state.players[seat].out, f"{setup.sides[seat]} is out of the game.")
    return seat


def enter_effect(setup: Setup, state: State, move: ApplyEffect, step: Step) -> State:
    effect = _effect(move, None, _owner(setup, state, move))
    falls_on = effects.check(setup, state, effect, move.target)
    step.name(f"Card effect: {move.name}" if move.name else "Card effect")
    if move.effect == "none":
        step.announce("The card changes nothing that the app tracks.")
    return effects.apply(setup, state.with_phase(unexplained=False), effect, falls_on, step)


def spring(setup: Setup, state: State, move: Spring, step: Step) -> State:
    seat = _owner(setup, state, move)
    traps = state.players[seat].traps
    require(traps, f"{setup.sides[seat]} has no trap set.")
    card = None
    if setup.dealt or (setup.known and move.name):
        among = [setup.traps[each] for each in (traps if setup.dealt else setup.traps)]
        card = find_card(among, move.name, "such trap as")
    effect = _effect(move, card, seat)
    if card and effect.kind == "evict" and move.slot:
        effect = effect.but(slot=move.slot - 1)
    falls_on = effects.check(setup, state, effect, move.target)
    step.name("Trap fires")
    state = effects.reveal_trap(
        setup, state, seat, card.id if card else UNSEEN, effect.source, step
    )
    return effects.apply(setup, state, effect, falls_on, step)


def aim(setup: Setup, state: State, move: Aim, step: Step) -> State:
    effect = state.owed
    if effect is None:
        raise Refusal("No card is waiting to be aimed.")
    toolbox = state.players[opponent_seat(setup, state, effect.owner, move.target)].toolbox
    if all(tool.name != effect.detection for tool in toolbox):
        # Nobody may hold the one that was named, and play cannot go on until the card is aimed.
        effect = effect.but(detection="")
    falls_on = effects.check(setup, state, effect, move.target)
    step.name(f"Aim at {move.target}")
    return effects.apply(setup, state.with_phase(owed=None), effect, falls_on, step)


def taken(setup: Setup, state: State) -> list[Tool]:
    """The Detections that are missing from the Market of the player whose turn it is."""
    holders = state.survivors if setup.house.shared_deck else [state.seat]
    return [tool for seat in holders for tool in state.players[seat].toolbox]


def market(setup: Setup, state: State) -> list[Detection]:
    gone = {tool.key for tool in taken(setup, state)}
    return [card for card in setup.detections.values() if card.id not in gone]


def price_now(state: State, price: int) -> int:
    return max(0, price - state.phase.discount)


def buy(setup: Setup, state: State, move: Buy, step: Step) -> State:
    require_playing(setup, state, move)
    side, player, phase = setup.sides[state.seat], state.player, state.phase
    require(not state.prep_due, f"{side} must play a PREP card first.")
    require(not phase.acted, "Purchases come before the action.")
    require(phase.buys, f"{side} has already bought a Detection this turn.")
    tool, price = _ware(setup, state, move)
    cost = price_now(state, price)
    _require_funds(setup, state, cost)
    toolbox, returned = player.toolbox, ""
    if len(toolbox) >= setup.numbers.toolbox:
        held = listed((each.name for each in toolbox), "or")
        require(move.replace, f"The Toolbox is full. Say which to replace: {held}.")
        old = find_tool(setup, state, state.seat, move.replace or "")
        toolbox, returned = tuple(t for t in toolbox if t != old), f", and returns {old.name}"
    else:
        require(not move.replace, "The Toolbox has room, so nothing is replaced.")
    if any(each.key == tool.key for each in toolbox):
        step.warn(f"{side} already holds {tool.name}, and a Core Deck has only one.")
    tool = tool.but(name=_unused(tool.name, toolbox))
    step.name(f"Buy {tool.name}", cost=cost)
    bought = f"{side} buys {tool.name} for {cost} RP{returned}."
    step.announce(bought, moment=moments.detection(tool.name, bought))
    state = state.with_player(
        state.seat, rp=player.rp - cost, spent=player.spent + cost, toolbox=(*toolbox, tool)
    ).with_phase(buys=phase.buys - 1, discount=0, unexplained=False)
    for seat in state.opponents(state.seat):
        state = effects.fire_traps(setup, state, seat, "purchase", step)
    return state


def _ware(setup: Setup, state: State, move: Buy) -> tuple[Tool, int]:
    card, gone = setup.detection(move.name), taken(setup, state)
    require(card or not setup.dealt, f"There is no Detection {quoted(move.name)}.")
    if card and setup.known:
        name, price = card.name, setup.price(card)
        price = price if setup.dealt or move.cost is None else move.cost
    elif move.cost is None:
        raise Refusal("Say what the Detection costs, with 'cost'.")
    else:
        name, price = move.name or _unused("Detection", gone, first=1), move.cost
        if not setup.house.shared_deck:
            gone = []  # the table may have a second copy that the app knows nothing of
    key = card.id if card else name.casefold()
    require(all(tool.key != key for tool in gone), f"{name} is not in the Market.")
    return Tool(name=name, key=key), price


def _unused(name: str, tools: Sequence[Tool], first: int = 2) -> str:
    """Each Detection in a Toolbox needs a name of its own, since that names its tracker."""
    held = {tool.name.casefold() for tool in tools}
    numbered = [f"{name[: LONGEST_LABEL - 3]} {n}" for n in range(first, first + len(held) + 1)]
    return next(n for n in ([name] if first > 1 else []) + numbered if n.casefold() not in held)
