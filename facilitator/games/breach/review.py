"""What the debrief's first page says of one game."""

from facilitator.engine.review import Gauge, Review
from facilitator.engine.words import count, listed
from facilitator.games.breach.cards import LANES, SEATS
from facilitator.games.breach.setup import Setup
from facilitator.games.breach.state import State, ahead, scores


def review(setup: Setup, state: State) -> Review:
    lanes = dict(zip(LANES.values(), scores(setup, state), strict=True))
    led = [[name for name, pair in lanes.items() if ahead(pair) == seat] for seat in SEATS]
    held, breached = led
    goal = setup.numbers.lanes_to_win
    well, improve = [], []
    for seat, side in enumerate(setup.sides):
        if led[seat]:
            well.append(f"{side} came out ahead in {listed(led[seat])}.")
        if sum(end.unspent[seat] for end in state.history) >= setup.numbers.off_surface_cost:
            improve.append(f"{side} left resources unspent that could have gone into play.")
    actions = ["List the AI systems in real use, and name who is responsible for each."]
    if breached:
        improve.insert(0, f"The defense of {listed(breached)} was outmatched.")
        actions.insert(0, f"Find out which real controls protect {breached[0]}.")
    return Review(
        summary=(
            f"{setup.sides[0]} defended three kinds of AI system against {setup.sides[1]} for "
            f"{count(state.turn, 'turn')}. The defense led in {len(held) or 'none'} of them, "
            f"and the attack in {len(breached) or 'none'}."
        ),
        standard=f"A side wins by leading in {goal} systems, or failing that on its total Power.",
        gauges=tuple(
            Gauge("lanes", "Systems led", len(names), len(LANES), ((goal, "Win"),), side=side)
            for side, names in zip(setup.sides, led, strict=True)
        ),
        went_well=tuple(well),
        to_improve=tuple(improve),
        next_actions=tuple(actions),
        picture="The three systems",
    )
