"""Threats, counters, theft and backdoors."""

from facilitator.engine.cards import find_card
from facilitator.engine.errors import require
from facilitator.engine.step import Step
from facilitator.games.apt import effects, moments, piles, turns
from facilitator.games.apt.cards import Control, ThreatEffect
from facilitator.games.apt.moves import Attack
from facilitator.games.apt.setup import Setup
from facilitator.games.apt.state import UNSEEN, State, Strike, seat_of

# The rules do not say what a DDoS does, so its text is entered afterwards as a special.
UNSEEN_THREATS: dict[str, tuple[str, ThreatEffect]] = {
    "ordinary": ("a threat", "exploit"),
    "apt": ("APT", "persistent"),
    "ddos": ("DDoS", "none"),
}


def attack(setup: Setup, state: State, move: Attack, step: Step) -> State:
    """With physical cards, the threat and its answer are entered together."""
    control = turns.named_control(setup, move.control)
    state = declare(setup, state, move, step)
    countered = move.countered or control is not None
    target = seat_of(setup, move.target)
    state = resolve(setup, state, countered, control, step)
    return state.but(ddos_target=target) if move.threat == "ddos" and not countered else state


def declare(setup: Setup, state: State, move: Attack, step: Step) -> State:
    side, target = turns.require_turn(setup, state, move), seat_of(setup, move.target)
    require(target != state.active, f"{side} is the Attacker: pick a Defender.")
    require(not (move.vuln and move.height), "Give either the vuln or the stack's height.")
    stack = piles.live_stack(setup, state, target, move.vuln) if move.vuln else None
    title, effect = UNSEEN_THREATS[move.threat or "ordinary"]
    card, amount = UNSEEN, 1
    if move.card:
        require(setup.known, turns.NO_CARD_LIST)
        require(move.threat is None, "Give either the card or the kind of threat.")
        threats = setup.deck.threats
        threat = threats.get(move.card) or find_card(threats.values(), move.card, "threat")
        title, effect, card, amount = threat.title, threat.effect, threat.id, threat.amount
        if stack and effect != "persistent":
            require(stack.name in threat.exploits, f"{title} does not exploit {stack.name}.")
    require(
        stack or move.height or effect != "exploit",
        f"An ordinary threat needs one of {move.target}'s vulns to exploit.",
    )
    hand = piles.taken_from_hand(setup, state, state.active, card, step)
    piles.doubt_height(setup, state, target, move.height, step)
    step.name("Attack")
    aim = f"'s {piles.stack_words(stack)}" if stack else ""
    aim += f"'s stack of {move.height}" if move.height else ""
    moment = moments.card("threat", f"{side} plays {title}", f"Against {move.target}{aim}.")
    step.announce(f"{side} plays {title} against {move.target}{aim}.", moment=moment)
    strike = Strike(
        target=target,
        title=title,
        effect=effect,
        amount=amount,
        card=card,
        vuln=stack.name if stack else None,
        height=move.height,
    )
    player = state.attacker.but(hand=hand, attacks=state.attacker.attacks + 1)
    return state.seated(state.active, player, strike=strike, phase="attack", played=True)


def resolve(
    setup: Setup, state: State, countered: bool, control: Control | None, step: Step
) -> State:
    strike, by = state.strike, state.active
    assert strike is not None
    state = _first_effect(setup, state, strike, countered, control, step)
    threat = setup.deck.threats.get(strike.card)
    further = threat.also if threat and not countered else ()
    return effects.run_parts(setup, state, further, by, strike.target, step)


def _first_effect(
    setup: Setup, state: State, strike: Strike, countered: bool, control: Control | None, step: Step
) -> State:
    seat, side, by = strike.target, setup.sides[strike.target], state.active
    row, stack = piles.lift(state.players[seat], strike.vuln, strike.height)
    state = state.seated(seat, state.players[seat].but(**row), strike=None)
    height, vuln = (stack.height, stack.name) if stack else (1, "")
    if countered:
        state = _counter(setup, state, strike, control, step)
        if strike.effect == "persistent":
            state = piles.steal(setup, state, by, seat, 1, step, vuln)
    elif strike.effect == "backdoor":
        return effects.plant(setup, state, seat, stack, strike.card, by, step)
    elif strike.effect == "none":
        step.announce(f"{strike.title} hits {side}, and does what its card says.", "bad")
    elif strike.effect != "exploit" and strike.effect != "persistent":
        state = effects.run(setup, state, strike.effect, strike.amount, by, seat, step)
    elif state.players[seat].projects or (height > 1 and setup.house.single_vuln_backdoors):
        state = piles.steal(setup, state, by, seat, height, step, vuln)
    else:
        step.announce(f"{side} has no project to steal.")
        return effects.plant(setup, state, seat, stack, strike.card, by, step)
    return piles.discard(setup, state, strike.card, stack)


def _counter(
    setup: Setup, state: State, strike: Strike, control: Control | None, step: Step
) -> State:
    seat = strike.target
    if control and strike.card != UNSEEN:
        require(
            strike.card in setup.deck.countered_by(control),
            f"{control.title} does not counter {strike.title}.",
        )
    card = control.id if control else UNSEEN
    hand = piles.taken_from_hand(setup, state, seat, card, step)
    using = f" with {control.title}" if control else ""
    side = setup.sides[seat]
    moment = moments.card("control", f"{side} counters {strike.title}{using}")
    step.announce(f"{side} counters it{using}.", "good", moment=moment)
    player = state.players[seat]
    player = player.but(hand=hand, countered=player.countered + 1)
    return state.seated(seat, player, **piles.discarded(setup, state, card))
