"""Moving cards between hands, rows and piles."""

from collections.abc import Sequence

from facilitator.engine.cards import without
from facilitator.engine.errors import Refusal
from facilitator.engine.step import Step
from facilitator.engine.words import count, listed, quoted, times
from facilitator.games.apt import moments
from facilitator.games.apt.setup import Setup
from facilitator.games.apt.state import UNSEEN, Player, Stack, State, Theft, name_key


def taken_from_hand(
    setup: Setup, state: State, seat: int, card: str, step: Step
) -> tuple[str, ...]:
    """A hand with one card played from it. The caller says where the card goes."""
    hand = state.players[seat].hand
    if not setup.dealt:
        return taken_unseen(setup, state, seat, 1, step)
    if card not in hand:
        raise Refusal(f"{setup.sides[seat]} does not hold that card.")
    return without(hand, card)


def taken_unseen(setup: Setup, state: State, seat: int, number: int, step: Step) -> tuple[str, ...]:
    """One special card left unentered puts the count out, so the table is believed over it."""
    hand = state.players[seat].hand
    if number > len(hand):
        held = count(len(hand), "card") if hand else "no cards"
        doubt = f"By the app's count, {setup.sides[seat]} holds {held}. Check the hand."
        step.warn(doubt)
        step.announce(doubt, "warn")
    return hand[number:]


def most_playable(setup: Setup, player: Player) -> int:
    return max(setup.numbers.hand, len(player.hand))


def spend(setup: Setup, state: State, seat: int, card: str, step: Step) -> State:
    hand = taken_from_hand(setup, state, seat, card, step)
    return state.seated(seat, state.players[seat].but(hand=hand))


def discarded(
    setup: Setup, state: State, card: str | None, stack: Stack | None = None
) -> dict[str, tuple[str, ...]]:
    """Both discard piles with a card and a stack added, as changes to the state."""
    cards = (card if setup.dealt else UNSEEN,) if card else ()
    vulns = (stack.name if setup.dealt else UNSEEN,) * stack.height if stack else ()
    return {"discards": state.discards + cards, "vuln_discards": state.vuln_discards + vulns}


def discard(setup: Setup, state: State, card: str | None, stack: Stack | None = None) -> State:
    return state.but(**discarded(setup, state, card, stack))


def draw(setup: Setup, state: State, seat: int, number: int, step: Step) -> State:
    if number <= 0:
        return state
    cards, pile, discards = step.draw("draw", state.draw_pile, state.discards, number)
    if state.discards and not discards:
        step.announce("The draw pile runs out, and is rebuilt from its shuffled discards.", "warn")
    player = state.players[seat]
    short = ": no more are left" if len(cards) < number else ""
    step.announce(f"{setup.sides[seat]} draws {count(len(cards), 'card')}{short}.")
    player = player.but(hand=player.hand + cards)
    return state.seated(seat, player, draw_pile=pile, discards=discards)


def stacked(player: Player, name: str) -> Player:
    old = player.stack(name)
    if old is None:
        return player.but(stacks=(*player.stacks, Stack(name=name, height=1)))
    taller = old.but(height=old.height + 1)
    return player.but(stacks=tuple([taller if each is old else each for each in player.stacks]))


def give_vulns(setup: Setup, state: State, seats: Sequence[int]) -> State:
    """One to each of `seats` from the top of the vuln pile, which must hold enough."""
    players, pile = list(state.players), state.vuln_pile
    for seat, name in zip(seats, pile, strict=False):
        player = players[seat]
        players[seat] = (
            stacked(player, name) if setup.dealt else player.but(unnamed=player.unnamed + 1)
        )
    to_record = (*state.to_record, *seats) if setup.track_vulns and not setup.dealt else ()
    return state.but(players=tuple(players), vuln_pile=pile[len(seats) :], to_record=to_record)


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
    raise Refusal(
        f"{side} has no vuln {quoted(name)}." + (f" The row holds {held}." if held else "")
    )


def doubt_height(setup: Setup, state: State, seat: int, height: int | None, step: Step) -> None:
    """The table is believed over the app's count, so this only warns."""
    player = state.players[seat]
    held = player.unnamed + sum(stack.height for stack in player.stacks)
    if height and height > held:
        vulns = count(held, "open vuln") if held else "no open vulns"
        step.warn(f"By the app's count, {setup.sides[seat]} has {vulns}. Check the stack's height.")


def lift(
    player: Player, name: str | None, height: int | None
) -> tuple[dict[str, object], Stack | None]:
    """The change to a row that loses a stack: a recorded one by name, any other by height."""
    if height:
        return {"unnamed": max(0, player.unnamed - height)}, Stack(name="", height=height)
    stack = player.stack(name)
    return {"stacks": tuple([each for each in player.stacks if each is not stack])}, stack


def close_backdoor(setup: Setup, state: State, seat: int) -> State:
    player = state.players[seat]
    if player.backdoor is None:
        return state
    gone = discarded(setup, state, player.backdoor.card, player.backdoor.stack)
    return state.seated(seat, player.but(backdoor=None), **gone)


def stack_words(stack: Stack) -> str:
    if not stack.name:
        return f"stack of {stack.height}" if stack.height > 1 else "vuln"
    return times(stack.name, stack.height)


def score(setup: Setup, state: State, seat: int, step: Step, *, short_by: int = 0) -> State:
    """Every full set scores, and the surplus stays in the row."""
    player, side, goal = state.players[seat], setup.sides[seat], setup.numbers.initiatives
    sets = min((player.projects + short_by) // setup.set_size, goal - player.initiatives)
    if sets <= 0:
        return state
    left, total = max(0, player.projects - sets * setup.set_size), player.initiatives + sets
    done = "an initiative" if sets == 1 else f"{sets} initiatives"
    said = f"{side} completes {done}: {total} of {goal}"
    moment = moments.headline(moments.INITIATIVE_ICON, said)
    step.announce(f"{said}.", "good", turning_point=f"{side}: initiative {total}", moment=moment)
    return state.seated(seat, player.but(projects=left, initiatives=total))


def gain(setup: Setup, state: State, seat: int, number: int, step: Step, *, stolen: bool) -> State:
    """Projects that reach a row other than by being laid."""
    player = state.players[seat]
    player = player.but(
        projects=player.projects + number, stolen=player.stolen + (number if stolen else 0)
    )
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
    said = f"{setup.sides[thief]} steals {count(number, 'project')} from {side}"
    step.announce(
        f"{said}.",
        "bad",
        moment=moments.headline("robber", said),
        turning_point=f"{setup.sides[thief]} steals {number}" if number > 2 else "",
    )
    biggest = state.biggest_theft
    if biggest is None or number > biggest.projects:
        biggest = Theft(turn=state.turn, thief=thief, victim=seat, projects=number, vuln=vuln)
    losses = {**state.losses, vuln: state.losses.get(vuln, 0) + number} if vuln else state.losses
    victim = victim.but(projects=victim.projects - number, lost=victim.lost + number)
    state = state.seated(seat, victim, losses=losses, biggest_theft=biggest)
    return gain(setup, state, thief, number, step, stolen=True)
