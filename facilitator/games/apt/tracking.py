"""The trackers, and what correcting each one does to the cards."""

from facilitator.engine.trackers import Tracker
from facilitator.games.apt import piles
from facilitator.games.apt.moves import LARGEST_HAND
from facilitator.games.apt.setup import Setup
from facilitator.games.apt.state import UNSEEN, Backdoor, Stack, State
from facilitator.games.apt.turns import MOST_VULNS

MOST_PROJECTS = 99
ADDED_VULN = "Unnamed vuln"


def trackers(setup: Setup, state: State) -> list[Tracker]:
    return [each for seat in range(len(setup.sides)) for each in trackers_of(setup, state, seat)]


def trackers_of(setup: Setup, state: State, seat: int) -> list[Tracker]:
    player = state.players[seat]
    rows = (
        ("initiatives", "Initiatives", player.initiatives, setup.numbers.initiatives),
        ("projects", "Projects", player.projects, MOST_PROJECTS),
        ("vulns", "Vulns", player.vulns, MOST_VULNS),
        ("backdoored", "Backdoored", int(player.backdoor is not None), 1),
        ("hand", "Cards in hand", len(player.hand), LARGEST_HAND),
    )
    counted = [
        Tracker(
            side=setup.sides[seat],
            key=key,
            label=label,
            value=value,
            high=high,
            shown=False,
            ranked=key in ("initiatives", "projects"),
        )
        for key, label, value, high in rows
    ]
    # One line a player for the debrief's chart, on which a theft shows as a dip.
    progress = Tracker(
        side=setup.sides[seat],
        key="progress",
        label="Projects owned",
        value=player.initiatives * setup.set_size + player.projects,
        shown=False,
        derived="Correct Initiatives or Projects instead.",
    )
    return [*counted, progress]


def correct(setup: Setup, state: State, tracker: Tracker, value: int) -> State:
    seat = setup.sides.index(tracker.side)
    player = state.players[seat]
    match tracker.key:
        case "hand":
            return _resize_hand(setup, state, seat, value)
        case "vulns":
            return _resize_row(setup, state, seat, value)
        case "backdoored" if not value:
            return piles.close_backdoor(setup, state, seat)
        case "backdoored":
            # The likeliest owner: the Attacker, or else whoever attacked last.
            owner = state.active if seat != state.active else state.clockwise()[-1]
            return state.seated(seat, player.but(backdoor=player.backdoor or Backdoor(owner=owner)))
    return state.seated(seat, player.but(**{tracker.key: value}))


def _resize_hand(setup: Setup, state: State, seat: int, size: int) -> State:
    player = state.players[seat]
    more = max(0, size - len(player.hand))
    drawn = (state.draw_pile + state.discards)[:more] if setup.dealt else (UNSEEN,) * more
    return state.seated(
        seat,
        player.but(hand=player.hand[:size] + drawn),
        draw_pile=state.draw_pile[more:],
        discards=state.discards[max(0, more - len(state.draw_pile)) :] + player.hand[size:],
    )


def _resize_row(setup: Setup, state: State, seat: int, size: int) -> State:
    """Adds from the pile, or takes from the newest stack and last of all from a backdoor."""
    for _ in range(size - state.players[seat].vulns):
        if not setup.dealt:
            player = piles.stacked(state.players[seat], ADDED_VULN)
            state = state.seated(seat, player, vuln_pile=state.vuln_pile[1:])
        elif state.vuln_pile:
            state = piles.give_vulns(setup, state, [seat])
    while (player := state.players[seat]).vulns > size:
        if player.stacks:
            stack = player.stacks[-1]
            player = player.but(stacks=player.stacks[:-1] + _lowered(stack))
        else:
            assert player.backdoor and player.backdoor.stack
            stack = player.backdoor.stack
            player = player.but(
                backdoor=player.backdoor.but(stack=next(iter(_lowered(stack)), None))
            )
        state = piles.discard(setup, state.seated(seat, player), None, stack.but(height=1))
    return state


def _lowered(stack: Stack) -> tuple[Stack, ...]:
    return (stack.but(height=stack.height - 1),) if stack.height > 1 else ()
