"""Playing from a hand that the app holds."""

from typing import NamedTuple

from facilitator.engine.cards import find_card
from facilitator.engine.errors import Refusal, require
from facilitator.engine.step import Step
from facilitator.games.apt import attacks, effects, turns
from facilitator.games.apt.cards import Control, Threat
from facilitator.games.apt.moves import Attack, Mitigate, Play, RemoveBackdoor, Respond, Special
from facilitator.games.apt.setup import Setup
from facilitator.games.apt.state import Stack, State


class Use(NamedTuple):
    """One way to play one card."""

    card: Threat | Control
    target: int | None = None
    stack: Stack | None = None


def uses(setup: Setup, state: State) -> list[Use]:
    """Every legal play of the Attacker's. It is as secret as the hand."""
    found: list[Use] = []
    phase, deck = state.phase, setup.deck
    if phase == "refill" or (phase == "lay" and not may_remove_backdoor(setup, state)):
        return found
    for card in dict.fromkeys(state.attacker.hand):
        if control := deck.controls.get(card):
            found += _control_uses(setup, state, control)
        elif (threat := deck.threats.get(card)) and phase != "lay":
            for seat in state.clockwise()[1:]:
                for stack in state.players[seat].stacks:
                    if stack.name in threat.exploits or threat.effect == "persistent":
                        found.append(Use(threat, seat, stack))
                if threat.effect != "exploit":
                    found.append(Use(threat, seat))
    return found


def may_remove_backdoor(setup: Setup, state: State) -> bool:
    early = state.phase == "lay" and not setup.house.late_backdoor_removal
    return state.attacker.backdoor is not None and (early or state.phase == "mitigate")


def _control_uses(setup: Setup, state: State, control: Control) -> list[Use]:
    found = []
    if state.phase == "mitigate":
        stacks = state.attacker.stacks
        found = [Use(control, None, stack) for stack in stacks if stack.name in control.mitigates]
    if removes_backdoor(setup, state, control) or (
        state.phase != "lay" and effects.has_use(setup, state, control.effect, control.amount)
    ):
        found.append(Use(control))
    return found


def removes_backdoor(setup: Setup, state: State, control: Control) -> bool:
    return control.removes_backdoor and may_remove_backdoor(setup, state)


def counters(setup: Setup, state: State) -> list[Control]:
    """What the Defender could answer with. It is as secret as the hand."""
    assert state.strike is not None
    held = map(setup.deck.controls.get, dict.fromkeys(state.players[state.strike.target].hand))
    return [each for each in held if each and state.strike.card in setup.deck.countered_by(each)]


def play(setup: Setup, state: State, move: Play, step: Step) -> State:
    side, deck = turns.require_turn(setup, state, move, laid=False), setup.deck
    if move.card is None:
        require(not move.target and not move.vuln, "Say which card is played on that target.")
        step.name("Keep the cards")
        step.announce(f"{side} plays no card.")
        return state
    card = deck.threats.get(move.card) or deck.controls.get(move.card)
    if card is None:
        playable: list[Threat | Control] = [*deck.threats.values(), *deck.controls.values()]
        card = find_card(playable, move.card, "threat or control")
    if isinstance(card, Threat):
        if move.target is None:
            raise Refusal(f"Say who is attacked: {card.title} needs a target.")
        # The game always waits for an answer, or the pause itself would show a counter in hand.
        attack = Attack(target=move.target, vuln=move.vuln, card=card.id)
        return attacks.declare(setup, state, attack, step)
    require(move.target in (None, side), "A control protects only its own player.")
    if move.vuln:
        return turns.mitigate(setup, state, Mitigate(vuln=move.vuln, card=card.id), step)
    if removes_backdoor(setup, state, card) or (card.removes_backdoor and card.effect == "none"):
        return turns.remove_backdoor(setup, state, RemoveBackdoor(card=card.id), step)
    require(card.effect != "none", f"Say which vuln {card.title} mitigates.")
    return effects.special_control(setup, state, Special(card=card.id), step)


def respond(setup: Setup, state: State, move: Respond, step: Step) -> State:
    if state.strike is None:
        raise Refusal("There is no attack to answer.")
    side = setup.sides[state.strike.target]
    require(move.by in (None, side), f"Only {side} may answer this attack.")
    if threat := setup.deck.threats.get(move.card or ""):
        raise Refusal(f"{threat.title} is a threat. Only a control can counter an attack.")
    control = turns.named_control(setup, move.card)
    step.name("Counter" if control else "Take the hit")
    return attacks.resolve(setup, state, control is not None, control, step)
