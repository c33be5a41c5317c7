"""What PREP cards and traps do, whether the app runs the card or a referee enters it."""

from collections.abc import Callable

from facilitator.engine.cards import without
from facilitator.engine.errors import require
from facilitator.engine.rolls import Modifier
from facilitator.engine.step import Step
from facilitator.engine.words import count, listed
from facilitator.games.backdoors_breaches import chains, moments
from facilitator.games.backdoors_breaches.cards import EFFECTS, Effective, EffectKind, Trigger
from facilitator.games.backdoors_breaches.setup import Setup
from facilitator.games.backdoors_breaches.state import (
    UNSEEN,
    Boost,
    Effect,
    RollKind,
    State,
    find_tool,
    opponent_seat,
)

BOOSTS: dict[EffectKind, tuple[RollKind, int]] = {
    "attack-bonus": ("attack", 1),
    "defense-bonus": ("defense", 1),
    "prep-bonus": ("prep", 1),
    "attack-penalty": ("attack", -1),
    "defense-penalty": ("defense", -1),
    "prep-penalty": ("prep", -1),
}
THIS_TURN = ("extra-action", "discount", "extra-buy")


def modifiers(state: State, roll: RollKind) -> tuple[Modifier, ...]:
    boosts = (boost for boost in state.player.boosts if boost.roll == roll)
    return tuple(Modifier(label=boost.source or "card", value=boost.amount) for boost in boosts)


def of_card(card: Effective, owner: int) -> Effect:
    return Effect(
        kind=card.effect,
        owner=owner,
        amount=card.amount,
        turns=card.turns,
        source=card.title,
        also=card.also,
    )


def lose_rp(setup: Setup, state: State, seat: int, amount: int, step: Step) -> State:
    name, before = setup.sides[seat], state.players[seat].rp
    after = max(0, before - amount)
    step.announce(f"{name} loses {before - after} RP and has {after}.", "bad")
    if not after:
        step.announce(
            f"{name} is out.",
            "bad",
            turning_point=f"{name} is out",
            moment=moments.out(name, "No RP is left."),
        )
    return state.with_player(seat, rp=after)


def transfer(setup: Setup, state: State, thief: int, victim: int, amount: int, step: Step) -> State:
    taken, player = min(amount, state.players[victim].rp), state.players[thief]
    step.announce(
        f"{setup.sides[thief]} takes {taken} RP and has {player.rp + taken}.",
        "good",
        moment=moments.theft(setup.sides[thief], setup.sides[victim], taken),
    )
    state = state.with_player(thief, rp=player.rp + taken, stolen=player.stolen + taken)
    return lose_rp(setup, state, victim, taken, step)


def burn(state: State, seat: int, number: int) -> State:
    player = state.players[seat]
    return state.with_player(
        seat, deck=player.deck[number:], burned=player.burned + player.deck[:number]
    )


def check(setup: Setup, state: State, effect: Effect, target: str | None) -> int | None:
    """Refuses an effect that cannot apply. Gives whom it falls on, or None while that is open."""
    owner = effect.owner
    if effect.kind in THIS_TURN:
        playing = owner == state.seat and not state.idle
        require(playing, "That effect is only for the player whose turn it is.")
    if not EFFECTS[effect.kind].aimed:
        seat = owner
    elif target is None and owner != state.seat and not state.player.out:
        seat = state.seat
    elif target is None and len(state.opponents(owner)) > 1:
        return None
    else:
        seat = opponent_seat(setup, state, owner, target)
    if effect.detection and effect.kind in ("ready", "cool", "scrap"):
        find_tool(setup, state, seat, effect.detection)
    return seat


def apply(setup: Setup, state: State, effect: Effect, seat: int | None, step: Step) -> State:
    """`seat` is the player that it falls on: the owner, unless the effect is aimed."""
    if seat is None:
        return state.with_phase(owed=effect)
    state = _apply_one(setup, state, effect, seat, step)
    victim = seat if EFFECTS[effect.kind].aimed else None
    for done, part in enumerate(effect.also, 1):
        further = Effect(
            kind=part.effect,
            owner=effect.owner,
            amount=part.amount,
            turns=part.turns,
            source=effect.source,
        )
        if not _can_follow(state, further, victim):
            continue
        falls_on = check(setup, state, further, None if victim is None else setup.sides[victim])
        if falls_on is None:
            return state.with_phase(owed=further.but(also=effect.also[done:]))
        victim = falls_on if EFFECTS[part.effect].aimed else victim
        state = _apply_one(setup, state, further, falls_on, step)
    return state


def _can_follow(state: State, effect: Effect, victim: int | None) -> bool:
    """A card has one victim, and an earlier part of it may have put a player out."""
    if state.players[effect.owner].out or not state.opponents(effect.owner):
        return False
    if effect.kind in THIS_TURN:
        return effect.owner == state.seat and not state.idle
    return not (EFFECTS[effect.kind].aimed and victim is not None and state.players[victim].out)


def _apply_one(setup: Setup, state: State, effect: Effect, seat: int, step: Step) -> State:
    name, player, amount, phase = setup.sides[seat], state.players[seat], effect.amount, state.phase
    match effect.kind:
        case "none":
            return state
        case "gain":
            step.announce(f"{name} gains {amount} RP and has {player.rp + amount}.", "good")
            return state.with_player(seat, rp=player.rp + amount)
        case "pay" | "fine":
            return lose_rp(setup, state, seat, amount, step)
        case "take":
            return transfer(setup, state, effect.owner, seat, amount, step)
        case "extra-action":
            step.announce(f"{name} has {count(amount, 'extra action')} this turn.", "good")
            return state.with_phase(actions=phase.actions + amount)
        case "extra-buy":
            step.announce(f"{name} may make {count(amount, 'extra purchase')}.", "good")
            return state.with_phase(buys=phase.buys + amount)
        case "discount":
            step.announce(f"{name} pays {amount} RP less for a Detection this turn.", "good")
            return state.with_phase(discount=phase.discount + amount)
        case "lose-turn":
            step.announce(f"{name} will lose {count(amount, 'turn')}.", "warn")
            return state.with_player(seat, lost_turns=player.lost_turns + amount)
    return _HANDLERS.get(effect.kind, _boost)(setup, state, effect, seat, step)


def fire_traps(
    setup: Setup, state: State, seat: int, trigger: Trigger, step: Step, slot: int | None = None
) -> State:
    """Springs the dealt traps of `seat` on the player whose turn it is."""
    for card_id in state.players[seat].traps if setup.dealt else ():
        card = setup.traps[card_id]
        if card.trigger != trigger or state.player.out or state.players[seat].out:
            continue
        state = reveal_trap(setup, state, seat, card_id, card.title, step)
        effect = of_card(card, seat)
        if effect.kind == "evict":
            effect = effect.but(slot=slot)
        if effect.kind in THIS_TURN:
            effect = effect.but(kind="none")
        state = apply(setup, state, effect, check(setup, state, effect, None), step)
    return state


def reveal_trap(
    setup: Setup, state: State, seat: int, card_id: str, title: str, step: Step
) -> State:
    player, words = state.players[seat], f"{setup.sides[seat]} springs {title or 'a trap'}"
    rule = setup.traps[card_id].rule if card_id else ""
    step.announce(f"{words}!", "warn", turning_point=words, moment=moments.trap(f"{words}!", rule))
    traps = without(player.traps, card_id if setup.dealt else UNSEEN)
    return state.with_player(seat, traps=traps, burned=(*player.burned, card_id))


def _boost(setup: Setup, state: State, effect: Effect, seat: int, step: Step) -> State:
    roll, sign = BOOSTS[effect.kind]
    phase, amount = state.phase, sign * effect.amount
    # A turn whose rolls of this kind are over does not count against the duration.
    over = phase.prepared if roll == "prep" else not (phase.actions or state.run)
    turns = effect.turns + (seat == state.seat and over)
    boost = Boost(roll=roll, amount=amount, turns=turns, source=effect.source)
    rolls = f"{'PREP' if roll == 'prep' else roll} rolls for {count(effect.turns, 'turn')}"
    step.announce(f"{setup.sides[seat]} has {amount:+} on {rolls}.", "good" if sign > 0 else "warn")
    return state.with_player(seat, boosts=(*state.players[seat].boosts, boost))


def _plant(setup: Setup, state: State, effect: Effect, seat: int, step: Step) -> State:
    slots = [s for s in chains.gaps(state.chain(effect.owner, seat)) if effect.slot in (None, s)]
    if not slots:
        step.announce("The chain has no room for it.")
    return chains.place(setup, state, effect.owner, seat, slots[: effect.amount], step)


def _evict(setup: Setup, state: State, effect: Effect, seat: int, step: Step) -> State:
    chain = state.chain(seat, effect.owner)
    slots = [s for s in chains.filled(chain) if effect.slot in (None, s)][-effect.amount :]
    titles = listed(chains.title(chain[slot], slot) for slot in slots)
    step.announce(f"{setup.sides[seat]} loses {titles}." if slots else "There is no ATK to remove.")
    return chains.remove(setup, state, seat, effect.owner, slots)


def _burn(setup: Setup, state: State, effect: Effect, seat: int, step: Step) -> State:
    gone = state.players[seat].deck[: effect.amount]
    titles = listed(setup.prep_card(each).title for each in gone if setup.dealt)
    step.announce(f"{setup.sides[seat]} burns {titles or count(len(gone), 'PREP card')}.", "warn")
    return burn(state, seat, effect.amount)


def _recover(setup: Setup, state: State, effect: Effect, seat: int, step: Step) -> State:
    player = state.players[seat]
    # The oldest come back first, so that a card which does this seldom returns itself.
    back = player.burned[: effect.amount] if setup.dealt else (UNSEEN,) * effect.amount
    step.announce(f"{setup.sides[seat]} regains {count(len(back), 'PREP card')}.", "good")
    # A physical card that comes back may be a trap that has fired.
    ever = max(len(player.traps), player.traps_set - len(back))
    burned = player.burned[len(back) :]
    return state.with_player(seat, deck=player.deck + back, burned=burned, traps_set=ever)


def _tools(setup: Setup, state: State, effect: Effect, seat: int, step: Step) -> State:
    name, toolbox = setup.sides[seat], state.players[seat].toolbox
    fitting = [tool for tool in toolbox if tool.cooldown or effect.kind != "ready"]
    chosen = fitting[-effect.amount :]
    if effect.detection:
        chosen = [find_tool(setup, state, seat, effect.detection)]
    if not chosen:
        step.announce(f"{name} has no Detection that it affects.")
        return state
    names = listed(tool.name for tool in chosen)
    if effect.kind == "scrap":
        step.announce(f"{name} returns {names} to the Market.", "warn")
        return state.with_player(seat, toolbox=tuple(t for t in toolbox if t not in chosen))
    cooldown = 0 if effect.kind == "ready" else setup.cooldown
    step.announce(f"{name} must cool {names}." if cooldown else f"{name} readies {names}.")
    changed = (tool.but(cooldown=cooldown) if tool in chosen else tool for tool in toolbox)
    return state.with_player(seat, toolbox=tuple(changed))


_HANDLERS: dict[EffectKind, Callable[[Setup, State, Effect, int, Step], State]] = {
    "plant": _plant,
    "evict": _evict,
    "burn": _burn,
    "recover": _recover,
    "ready": _tools,
    "cool": _tools,
    "scrap": _tools,
}
