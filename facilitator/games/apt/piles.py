"""Moving cards between hands, rows and piles."""

from facilitator.engine.cards import without
from facilitator.engine.errors import Refusal, require
from facilitator.engine.step import Step
from facilitator.engine.words import count, listed, quoted
from facilitator.games.apt.setup import Setup
from facilitator.games.apt.state import UNSEEN, Player, Stack, State, Theft, name_key


def spend(setup: Setup, state: State, seat: int, card: str) -> State:
    """Takes a card out of a hand. The caller says where it goes."""
    player, side = state.players[seat], setup.sides[seat]
    if setup.dealt:
        require(card in player.hand, f"{side} does not hold that card.")
        return state.seated(seat, player.but(hand=without(player.hand, card)))
    require(player.hand, f"{side} has no card left. If that is wrong, correct the hand's size.")
    return state.seated(seat, player.but(hand=player.hand[1:]))


def discard(setup: Setup, state: State, card: str) -> State:
    return state.but(discards=(*state.discards, card if setup.dealt else UNSEEN))


def play_out(setup: Setup, state: State, seat: int, card: str) -> State:
    return discard(setup, spend(setup, state, seat, card), card)


def draw(setup: Setup, state: State, seat: int, number: int, step: Step) -> State:
    if number <= 0:
        return state
    cards, pile, discards = step.draw("draw", state.draw_pile, state.discards, number)
    if state.discards and not discards:
        step.announce("The draw pile runs out, and is rebuilt from its shuffled discards.", "warn")
    player = state.players[seat]
    short = ": no more are left" * (len(cards) < number)
    step.announce(f"{setup.sides[seat]} draws {count(len(cards), 'card')}{short}.")
    player = player.but(hand=player.hand + cards)
    return state.seated(seat, player, draw_pile=pile, discards=discards)


def stacked(player: Player, name: str) -> Player:
    old = player.stack(name)
    if old is None:
        return player.but(stacks=(*player.stacks, Stack(name=name, height=1)))
    taller = Stack(name=old.name, height=old.height + 1)
    return player.but(stacks=tuple(taller if each is old else each for each in player.stacks))


def give_vuln(setup: Setup, state: State, seat: int) -> State:
    """From the top of the vuln pile, which must not be empty."""
    player, pile = state.players[seat], state.vuln_pile
    if setup.dealt:
        return state.seated(seat, stacked(player, pile[0]), vuln_pile=pile[1:])
    to_record = (*state.to_record, seat) if setup.track_vulns else ()
    player = player.but(unnamed=player.unnamed + 1)
    return state.seated(seat, player, vuln_pile=pile[1:], to_record=to_record)


def rebuild_vuln_pile(state: State, step: Step) -> State:
    if not state.vuln_discards:
        return state
    step.announce("The vuln discards are shuffled into the vuln pile.", "warn")
    pile = step.shuffle("vulns", state.vuln_pile + state.vuln_discards)
    return state.but(vuln_pile=pile, vuln_discards=())


def live_stack(setup: Setup, state: State, seat: int, name: str) -> Stack:
    player, side = state.players[seat], setup.sides[seat]
    if stack := player.stack(name):
        return stack
    frozen = player.backdoor and player.backdoor.stack
    if frozen and name_key(frozen.name) == name_key(name):
        raise Refusal(f"{side}'s {frozen.name} is part of a backdoor, and so out of play.")
    held = listed(each.name for each in player.stacks)
    raise Refusal(f"{side} has no vuln {quoted(name)}." + f" The row holds {held}." * bool(held))


def lift(
    state: State, seat: int, name: str | None, height: int | None
) -> tuple[State, Stack | None]:
    """Takes a stack out of a row: a recorded one by its name, any other by its height."""
    player = state.players[seat]
    if height:
        player = player.but(unnamed=max(0, player.unnamed - height))
        return state.seated(seat, player), Stack(name="", height=height)
    stack = player.stack(name)
    stacks = tuple(each for each in player.stacks if each is not stack)
    return state.seated(seat, player.but(stacks=stacks)), stack


def discard_stack(setup: Setup, state: State, stack: Stack | None) -> State:
    if stack is None:
        return state
    cards = (stack.name if setup.dealt else UNSEEN,) * stack.height
    return state.but(vuln_discards=state.vuln_discards + cards)


def close_backdoor(setup: Setup, state: State, seat: int) -> State:
    player = state.players[seat]
    if player.backdoor is None:
        return state
    state = discard_stack(
        setup, state.seated(seat, player.but(backdoor=None)), player.backdoor.stack
    )
    return discard(setup, state, player.backdoor.card) if player.backdoor.card else state


def stack_words(stack: Stack) -> str:
    if not stack.name:
        return f"stack of {stack.height}" if stack.height > 1 else "vuln"
    return stack.name + f" ×{stack.height}" * (stack.height > 1)


def score(setup: Setup, state: State, seat: int, step: Step, *, short_by: int = 0) -> State:
    """Every full set scores, and the surplus stays in the row."""
    player, side, goal = state.players[seat], setup.sides[seat], setup.numbers.initiatives
    sets = min((player.projects + short_by) // setup.set_size, goal - player.initiatives)
    if sets <= 0:
        return state
    left, total = max(0, player.projects - sets * setup.set_size), player.initiatives + sets
    step.announce(
        f"{side} completes {'an initiative' if sets == 1 else f'{sets} initiatives'}: "
        f"{total} of {goal}.",
        "good",
        turning_point=f"{side}: initiative {total}",
    )
    return state.seated(seat, player.but(projects=left, initiatives=total))


def gain(setup: Setup, state: State, seat: int, number: int, step: Step, *, stolen: bool) -> State:
    """Projects that reach a row other than by being laid."""
    player = state.players[seat]
    player = player.but(projects=player.projects + number, stolen=player.stolen + number * stolen)
    state = state.seated(seat, player)
    return score(setup, state, seat, step) if setup.house.score_at_once else state


def steal(
    setup: Setup, state: State, thief: int, seat: int, most: int, step: Step, vuln: str = ""
) -> State:
    victim, side = state.players[seat], setup.sides[seat]
    number = min(most, victim.projects)
    if not number:
        step.announce(f"{side} has no project to lose.")
        return state
    step.announce(
        f"{setup.sides[thief]} steals {count(number, 'project')} from {side}.",
        "bad",
        turning_point=f"{setup.sides[thief]} steals {number}" * (number > 2),
    )
    biggest = state.biggest_theft
    if biggest is None or number > biggest.projects:
        biggest = Theft(turn=state.turn, thief=thief, victim=seat, projects=number, vuln=vuln)
    losses = {**state.losses, vuln: state.losses.get(vuln, 0) + number} if vuln else state.losses
    victim = victim.but(projects=victim.projects - number, lost=victim.lost + number)
    state = state.seated(seat, victim, losses=losses, biggest_theft=biggest)
    return gain(setup, state, thief, number, step, stolen=True)
