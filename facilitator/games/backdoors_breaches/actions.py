"""The Action phase: attack, steal and defend, with their criticals."""

from facilitator.engine.errors import Refusal, require
from facilitator.engine.moves import Move
from facilitator.engine.rolls import Check, Modifier
from facilitator.engine.step import Step
from facilitator.engine.words import count
from facilitator.games.backdoors_breaches import chains, effects, moments
from facilitator.games.backdoors_breaches.cards import SLOTS
from facilitator.games.backdoors_breaches.core_deck import named
from facilitator.games.backdoors_breaches.moves import AttackRoll, Defend, Identify, Steal
from facilitator.games.backdoors_breaches.setup import Setup
from facilitator.games.backdoors_breaches.state import (
    Atk,
    Run,
    State,
    Tool,
    find_tool,
    opponent_seat,
)
from facilitator.games.backdoors_breaches.turns import require_playing

CRITICAL, FUMBLE = 20, 1
BIG_STEAL = 5


def _opponent(setup: Setup, state: State, move: Move, name: str | None) -> int:
    require_playing(setup, state, move)
    require(not state.prep_due, f"{setup.sides[state.seat]} must play a PREP card first.")
    if name is None and state.run:
        return state.run.opponent
    return opponent_seat(setup, state, state.seat, name)


def _begin(setup: Setup, state: State, wanted: Run) -> State:
    """Goes on with the run, or else spends an action."""
    run, name = state.run, setup.sides[state.seat]
    if run == wanted:
        return state.with_phase(run=None)
    if run and not state.phase.actions:
        other = setup.sides[run.opponent]
        only = {
            "attack": f"keep attacking {other}",
            "steal": f"steal from {other}",
            "defend": f"defend against {other}'s other cards that list {run.detection}",
        }
        raise Refusal(f"{name} can only {only[run.kind]}, or end the turn.")
    require(state.phase.actions, f"{name}'s action is over.")
    actions = state.phase.actions - 1
    return state.with_phase(run=None, acted=True, actions=actions, unexplained=False)


def attack(setup: Setup, state: State, move: AttackRoll, step: Step) -> State:
    seat, target = state.seat, _opponent(setup, state, move, move.target)
    victim, gaps = setup.sides[target], chains.gaps(state.chain(seat, target))
    require(gaps, f"The chain on {victim} is complete, so the attack is a steal.")
    state = _begin(setup, state, Run(kind="attack", opponent=target))
    step.name(f"Attack {victim}")
    modifiers, needs = effects.modifiers(state, "attack"), setup.numbers.target
    check = Check(label=f"Attack on {victim}", target=needs, modifiers=modifiers, criticals=True)
    roll = step.roll(check, open_odds=True)
    if roll.face == FUMBLE:
        return _fumble(setup, state, target, step)
    if not roll.passed:
        step.announce(f"{setup.sides[seat]} misses, which ends the attack on {victim}.")
        return state
    critical = roll.face == CRITICAL
    if critical:
        step.announce("Critical success!", "good")
    state = chains.place(setup, state, seat, target, gaps if critical else gaps[:1], step)
    placed = [slot for slot in gaps if state.chain(seat, target)[slot]]
    if 0 in placed:
        state = effects.fire_traps(setup, state, target, "intrusion", step, 0)
    if all(state.chain(seat, target)):
        state = effects.fire_traps(setup, state, target, "completion", step, placed[-1])
    gaps = chains.gaps(state.chain(seat, target))
    if not gaps and (critical or not setup.house.steal_next_turn):
        return state.with_phase(run=Run(kind="steal", opponent=target))
    if gaps and placed and not critical:
        if chains.top_card(setup, state, seat, gaps[0]):
            return state.with_phase(run=Run(kind="attack", opponent=target))
        step.announce(f"The {SLOTS[gaps[0]]} stack is empty, which ends the attack.", "warn")
    return state


def _fumble(setup: Setup, state: State, target: int, step: Step) -> State:
    name = setup.sides[state.seat]
    state, gone = chains.clear(setup, state, state.seat, target)
    if not gone:
        step.announce(f"Critical failure, and {name} has no ATK to lose.", "bad")
        return effects.lose_rp(setup, state, state.seat, setup.numbers.fumble, step)
    words = f"{name} loses {count(gone, 'ATK')}"
    step.announce(
        f"Critical failure: {words}.",
        "bad",
        turning_point=words if gone > 2 else "",
        moment=moments.critical("Critical failure", name, gone),
    )
    return state


def steal(setup: Setup, state: State, move: Steal, step: Step) -> State:
    seat, target = state.seat, _opponent(setup, state, move, move.target)
    name, victim = setup.sides[seat], setup.sides[target]
    require(all(state.chain(seat, target)), f"{name} has no complete chain on {victim}.")
    state = _begin(setup, state, Run(kind="steal", opponent=target))
    step.name(f"Steal from {victim}")
    face = step.roll(Check(label=f"Steal from {victim}"), open_odds=True).face
    if face == FUMBLE and setup.house.steal_fumbles:
        return _fumble(setup, state, target, step)
    amount = min(face - setup.numbers.steal_over, state.players[target].rp)
    if amount <= 0:
        step.announce(f"{name} gets nothing. The chain stays.")
        return state
    if amount >= BIG_STEAL:
        step.turning_point = f"{name} steals {amount}"
    state = effects.transfer(setup, state, seat, target, amount, step)
    return effects.fire_traps(setup, state, target, "steal", step)


def trusted(setup: Setup, card: Atk) -> bool:
    """Whether the referee, not the app, has the last word on what the card lists."""
    return not (setup.dealt and card.lists)


def defend(setup: Setup, state: State, move: Defend, step: Step) -> State:
    seat, owner, slot = state.seat, _opponent(setup, state, move, move.against), move.slot - 1
    name, attacker, card = setup.sides[seat], setup.sides[owner], state.chain(owner, seat)[slot]
    if card is None:
        raise Refusal(f"{attacker} has no {SLOTS[slot]} card on {name}.")
    tool = _ready_copy(setup, state, move.detection) if move.detection else None
    listed = tool is not None and tool.key in card.lists
    if tool and trusted(setup, card):
        listed = (listed or move.listed) and not move.unlisted
    run = Run(kind="defend", opponent=owner, detection=tool.name if tool and listed else "")
    state = _begin(setup, state, run)
    twins = _twins(setup, state, move, owner, card)
    modifiers = effects.modifiers(state, "defense")
    if tool:
        state = _deploy(setup, state, tool, step)
        if listed:
            modifiers += (Modifier(label=tool.name, value=setup.numbers.detection_bonus),)
        else:
            step.warn(f"{tool.name} adds nothing unless the card lists it, and cools down anyway.")
    title = chains.title(card, slot)
    step.name(f"Defend against {attacker}")
    needs = setup.numbers.target
    check = Check(label=f"Defense, {title}", target=needs, modifiers=modifiers, criticals=True)
    roll = step.roll(check, open_odds=True)
    if roll.face == FUMBLE:
        return _defense_fumble(setup, state.with_phase(actions=0), owner, step)
    if not roll.passed:
        step.announce(f"{name} misses, and {attacker}'s {title} stays.")
        return state
    if roll.face == CRITICAL:
        state, gone = chains.clear(setup, state.with_phase(actions=0), owner, seat)
        words = f"{attacker} loses {count(gone, 'ATK')}"
        step.announce(
            f"Critical success: {words}.",
            "good",
            turning_point=words if gone > 2 else "",
            moment=moments.critical("Critical success", attacker, gone),
        )
    else:
        state, gone = chains.remove(setup, state, owner, seat, [slot]), 1
        step.announce(
            f"{name} removes {attacker}'s {title}.",
            "good",
            moment=moments.removal(name, attacker, title),
        )
        state = state.with_phase(run=run if listed else None)
    for twin in twins:
        state = chains.remove(setup, state, twin, seat, [slot])
        step.announce(f"{setup.sides[twin]}'s copy of it goes too.", "good")
    state = state.with_player(seat, removed=state.player.removed + gone + len(twins))
    for loser in (owner, *twins):
        state = effects.fire_traps(setup, state, loser, "removal", step)
    rest = [each for each in state.chain(owner, seat) if each]
    more = tool and any(trusted(setup, each) or tool.key in each.lists for each in rest)
    return state if more else state.with_phase(run=None)


def _ready_copy(setup: Setup, state: State, name: str) -> Tool:
    """The Detection of this name, or a second copy of it while that one cools."""
    tool = find_tool(setup, state, state.seat, name)
    copies = (tool, *(each for each in state.player.toolbox if each.key == tool.key))
    return next(filter(state.usable, copies), tool)


def _twins(setup: Setup, state: State, move: Defend, owner: int, card: Atk) -> list[int]:
    slot, title = move.slot - 1, card.title.casefold()
    copies = {o: c for o, s, c in state.aimed_at(state.seat) if s == slot and o != owner}
    twins = {other for other, copy in copies.items() if title and copy.title.casefold() == title}
    for name in () if setup.dealt else move.twins:
        other = opponent_seat(setup, state, state.seat, name)
        require(other in copies, f"{name} has no second {SLOTS[slot]} card to remove.")
        twins.add(other)
    return sorted(twins)


def _deploy(setup: Setup, state: State, tool: Tool, step: Step) -> State:
    require(
        state.usable(tool), f"{tool.name} is cooling down for {count(tool.cooldown, 'more turn')}."
    )
    if tool.cooldown:
        return state
    toolbox = (t.but(cooldown=setup.cooldown) if t == tool else t for t in state.player.toolbox)
    step.announce(f"{setup.sides[state.seat]} deploys {tool.name}.")
    state = state.with_player(state.seat, toolbox=tuple(toolbox))
    return state.with_phase(deployed=(*state.phase.deployed, tool.name))


def _defense_fumble(setup: Setup, state: State, owner: int, step: Step) -> State:
    step.announce("Critical failure!", "bad")
    if gaps := chains.gaps(state.chain(owner, state.seat)):
        return chains.place(setup, state, owner, state.seat, gaps, step)
    return effects.lose_rp(setup, state, state.seat, setup.numbers.fumble, step)


def identify(setup: Setup, state: State, move: Identify, step: Step) -> State:
    require(not setup.dealt, "The app already knows every dealt card.")
    owner, slot = setup.sides.index(move.by) if move.by else state.seat, move.slot - 1
    target = opponent_seat(setup, state, owner, move.target)
    attacker, victim = setup.sides[owner], setup.sides[target]
    require(state.chain(owner, target)[slot], f"{attacker} has no {SLOTS[slot]} card on {victim}.")
    card = Atk(title=move.name)
    in_slot_first = sorted(setup.attacks.values(), key=lambda each: each.slot != move.slot)
    if known := named(in_slot_first, move.name):
        belongs = f"{known.title} belongs in {SLOTS[known.slot - 1]}, not {SLOTS[slot]}."
        require(known.slot == move.slot, belongs)
        card = chains.in_play(setup, known)
    if names := [each.strip() for each in move.lists.split(",") if each.strip()]:
        card = card.but(lists=tuple(map(setup.detection_key, names)))
    step.name(f"Name {card.title}")
    step.announce(
        f"{attacker}'s {SLOTS[slot]} on {victim} is {card.title}.",
        moment=moments.attack_card(attacker, victim, card.title, slot),
    )
    return chains.put(setup, state, owner, target, slot, card)
