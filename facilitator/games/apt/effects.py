"""What special cards do: picked from the palette for a physical card, or read from a known one."""

from collections.abc import Sequence

from facilitator.engine.cards import without
from facilitator.engine.errors import require
from facilitator.engine.step import Step
from facilitator.engine.turns import require_started
from facilitator.engine.words import count, listed
from facilitator.games.apt import moments, piles, turns
from facilitator.games.apt.cards import HELPFUL, Effect, FurtherEffect
from facilitator.games.apt.moves import LARGEST_HAND, Special
from facilitator.games.apt.setup import Setup
from facilitator.games.apt.state import UNSEEN, Backdoor, Stack, State, seat_of


def special(setup: Setup, state: State, move: Special, step: Step) -> State:
    """A physical card's text overrides the order of play, so anyone may play one at any time."""
    require_started(state.turn)
    if move.card:
        return special_control(setup, state, move, step)
    require(move.effect, "Say what the card does, with 'effect'.")
    effect = move.effect or "none"
    seat = seat_of(setup, move.by) if move.by else state.active
    target = seat_of(setup, move.target) if move.target else seat
    needs_rival = effect in ("steal", "backdoor") or any(p.effect == "steal" for p in move.also)
    require(target != seat or not needs_rival, "Pick another player as target.")
    if effect == "remove-backdoor":
        require(state.players[target].backdoor, f"{setup.sides[target]} has no backdoor to remove.")
    step.name("Special card")
    if not move.same_card:
        state = piles.spend(setup, state, seat, UNSEEN, step)
        state = state.but(played=state.played or seat == state.active)
        said = f"{setup.sides[seat]} plays {move.name or 'a special card'}"
        step.announce(f"{said}.", moment=moments.special(said))
    if effect == "backdoor":
        state = plant(setup, state, target, None, None if move.same_card else UNSEEN, seat, step)
        return run_parts(setup, state, move.also, seat, target, step)
    if effect == "patch" and move.vuln:
        name = piles.live_stack(setup, state, target, move.vuln).name
        state = _patch(setup, state, target, [name], step)
    else:
        state = run(setup, state, effect, move.amount, seat, target, step)
    state = run_parts(setup, state, move.also, seat, target, step)
    return state if move.same_card else piles.discard(setup, state, UNSEEN)


def special_control(setup: Setup, state: State, move: Special, step: Step) -> State:
    side, control = turns.require_turn(setup, state, move), turns.named_control(setup, move.card)
    assert control is not None
    require(control.effect != "none", f"{control.title} has no effect of its own.")
    require(move.effect is None, "Give either the card or an effect.")
    require(
        has_use(setup, state, control.effect, control.amount),
        f"{control.title} would do nothing for {side} now.",
    )
    step.name("Special card")
    said = f"{side} plays {control.title}"
    step.announce(f"{said}.", moment=moments.card("control", said, control.text))
    state = piles.spend(setup, state, state.active, control.id, step).but(played=True)
    state = run(setup, state, control.effect, control.amount, state.active, state.active, step)
    state = run_parts(setup, state, control.also, state.active, state.active, step)
    return piles.discard(setup, state, control.id)


def run_parts(
    setup: Setup, state: State, parts: Sequence[FurtherEffect], by: int, target: int, step: Step
) -> State:
    """A card's further effects."""
    for part in parts:
        seat = by if part.effect in HELPFUL else target
        state = run(setup, state, part.effect, part.amount, by, seat, step)
    return state


def has_use(setup: Setup, state: State, effect: Effect, amount: int) -> bool:
    """No control is played without a target."""
    if effect == "score":
        return state.attacker.projects + amount >= setup.set_size
    return bool(state.attacker.stacks) if effect == "patch" else effect != "none"


def plant(
    setup: Setup,
    state: State,
    seat: int,
    stack: Stack | None,
    card: str | None,
    by: int,
    step: Step,
) -> State:
    player, side, owner = state.players[seat], setup.sides[seat], setup.sides[by]
    if player.backdoor:
        step.warn(f"{side} already has a backdoor, so this gains nothing.")
        step.announce(f"{side} already has a backdoor, so nothing comes of it.")
        return piles.discard(setup, state, card, stack)
    said, takes = (
        f"{owner} plants a backdoor",
        f"The next project that {side} lays goes to {owner}.",
    )
    step.announce(
        f"{said}. {takes}", "bad", moment=moments.headline(moments.BACKDOOR_ICON, said, takes)
    )
    backdoor = Backdoor(owner=by, stack=stack, card=card)
    return state.seated(seat, player.but(backdoor=backdoor), backdoors=state.backdoors + 1)


def run(
    setup: Setup, state: State, effect: Effect, amount: int, by: int, seat: int, step: Step
) -> State:
    """Every effect but a backdoor, which keeps its card on the table: see `plant`."""
    player, side = state.players[seat], setup.sides[seat]
    match effect:
        case "steal":
            return piles.steal(setup, state, by, seat, amount, step)
        case "destroy":
            return _destroy(setup, state, seat, min(amount, player.projects), step)
        case "skip":
            said = f"{side} will lose {count(amount, 'turn')}"
            step.announce(f"{said}.", "bad", moment=moments.headline("timer-sand", said))
            return state.seated(seat, player.but(lost_turns=player.lost_turns + amount))
        case "expose":
            return _expose(setup, state, seat, amount, step)
        case "discard":
            gone, hand = step.shuffle("hand", player.hand)[:amount], player.hand
            for card in gone:
                hand = without(hand, card)
            step.announce(f"{side} discards {turns.discard_words(setup, gone)}.", "bad")
            return state.seated(seat, player.but(hand=hand), discards=state.discards + gone)
        case "draw":
            return piles.draw(
                setup, state, seat, min(amount, LARGEST_HAND - len(player.hand)), step
            )
        case "gain":
            step.announce(f"{side} gains {count(amount, 'project')}.", "good")
            return piles.gain(setup, state, seat, amount, step, stolen=False)
        case "patch":
            tallest = sorted(player.stacks, key=lambda stack: -stack.height)[:amount]
            return _patch(setup, state, seat, [stack.name for stack in tallest], step)
        case "remove-backdoor":
            step.announce(f"{side}'s backdoor is removed.", "good")
            return piles.close_backdoor(setup, state, seat)
        case "score":
            enough = player.projects + amount >= setup.set_size
            require(enough, f"{side}'s row is more than {count(amount, 'project')} short.")
            return piles.score(setup, state, seat, step, short_by=amount)
    step.announce("It changes nothing that the app tracks.")
    return state


def _destroy(setup: Setup, state: State, seat: int, number: int, step: Step) -> State:
    player = state.players[seat]
    said = f"{setup.sides[seat]} discards {count(number, 'project')} from the row"
    step.announce(f"{said}.", "bad", moment=moments.headline("bomb", said) if number else None)
    # Projects are all alike in play, so a row keeps only their number.
    card = next(iter(setup.deck.projects)) if setup.dealt else UNSEEN
    player = player.but(projects=player.projects - number, lost=player.lost + number)
    return state.seated(seat, player, discards=state.discards + (card,) * number)


def _expose(setup: Setup, state: State, seat: int, amount: int, step: Step) -> State:
    if len(state.vuln_pile) < amount:
        state = piles.rebuild_vuln_pile(state, step)
    dealt = state.vuln_pile[:amount]
    state = piles.give_vulns(setup, state, [seat] * len(dealt))
    words = listed(dealt) if setup.dealt and dealt else count(len(dealt), "more vuln")
    step.announce(f"{setup.sides[seat]} is dealt {words}.", "bad")
    return state


def _patch(setup: Setup, state: State, seat: int, names: list[str], step: Step) -> State:
    cleared = []
    for name in names:
        row, stack = piles.lift(state.players[seat], name, None)
        assert stack is not None
        gone = piles.discarded(setup, state, None, stack)
        state = state.seated(seat, state.players[seat].but(**row), **gone)
        cleared.append(stack)
    words = listed(map(piles.stack_words, cleared)) or "no recorded vuln"
    step.announce(f"{setup.sides[seat]} clears {words}.", "good")
    player = state.players[seat]
    total = player.mitigated + sum(stack.height for stack in cleared)
    return state.seated(seat, player.but(mitigated=total))
