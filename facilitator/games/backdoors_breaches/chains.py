"""Putting ATKs into chains and taking them out."""

from collections.abc import Iterable

from facilitator.engine.cards import without
from facilitator.engine.step import Step
from facilitator.games.backdoors_breaches import moments
from facilitator.games.backdoors_breaches.cards import SHORT_SLOTS, SLOTS, Attack
from facilitator.games.backdoors_breaches.setup import Setup
from facilitator.games.backdoors_breaches.state import Atk, Chain, State, swapped


def in_play(setup: Setup, card: Attack) -> Atk:
    return Atk(id=card.id, title=card.title, lists=tuple(map(setup.detection_key, card.detections)))


def title(card: Atk | None, slot: int) -> str:
    return card.title if card and card.title else SLOTS[slot]


def short_title(setup: Setup, card: Atk, slot: int) -> str:
    return (card.id and setup.attacks[card.id].short) or card.title or SHORT_SLOTS[slot]


def gaps(chain: Chain) -> list[int]:
    return [slot for slot, card in enumerate(chain) if card is None]


def top_card(setup: Setup, state: State, owner: int, slot: int) -> Atk | None:
    """None where the stack is empty."""
    shared = setup.house.shared_deck
    if not (shared or setup.dealt):
        return Atk()
    targets = state.survivors
    owners = targets if shared else [owner]
    out = [card.id for o in owners for t in targets if (card := state.players[o].chains[t][slot])]
    if not setup.dealt:
        size = sum(card.slot == slot + 1 for card in setup.attacks.values())
        return Atk() if len(out) < size else None
    free = next((c for c in state.stacks[0 if shared else owner][slot] if c not in out), None)
    return in_play(setup, setup.attacks[free]) if free else None


def put(setup: Setup, state: State, owner: int, target: int, slot: int, card: Atk | None) -> State:
    player = state.players[owner]
    chain, stacks = player.chains[target], state.stacks
    player = player.but(chains=swapped(player.chains, target, swapped(chain, slot, card)))
    if setup.dealt and (moved := card or chain[slot]):
        whose = 0 if setup.house.shared_deck else owner
        stack = (*without(stacks[whose][slot], moved.id), moved.id)
        stacks = swapped(stacks, whose, swapped(stacks[whose], slot, stack))
    return state.but(players=swapped(state.players, owner, player), stacks=stacks)


def place(
    setup: Setup, state: State, owner: int, target: int, slots: Iterable[int], step: Step | None
) -> State:
    titles = {}
    for slot in slots:
        if card := top_card(setup, state, owner, slot):
            state = put(setup, state, owner, target, slot, card)
            titles[slot] = title(card, slot)
        elif step:
            step.announce(f"The {SLOTS[slot]} stack is empty.", "warn")
    if step and titles:
        attacker, victim = setup.sides[owner], setup.sides[target]
        complete, last = all(state.chain(owner, target)), max(titles)
        card_up = moments.attack_card(attacker, victim, titles[last], last)
        step.announce(
            f"{attacker} plays on {victim}: {', '.join(titles.values())}.",
            moment=None if complete or len(titles) > 1 else card_up,
        )
        if complete:
            words = f"{attacker}'s chain on {victim} is complete"
            step.announce(
                f"{words}.",
                "warn",
                turning_point=words,
                moment=moments.chain_complete(attacker, victim),
            )
    return state


def remove(setup: Setup, state: State, owner: int, target: int, slots: Iterable[int]) -> State:
    for slot in slots:
        state = put(setup, state, owner, target, slot, None)
    return state


def filled(chain: Chain) -> list[int]:
    return [slot for slot, card in enumerate(chain) if card]


def clear(setup: Setup, state: State, owner: int, contested: int) -> tuple[State, int]:
    """What a critical does to the owner's ATKs, and how many it took."""
    gone = 0
    for target in [contested] if setup.house.one_chain_criticals else state.opponents(owner):
        slots = filled(state.chain(owner, target))
        state, gone = remove(setup, state, owner, target, slots), gone + len(slots)
    return state, gone
